#include "workshop/level_check.h"

enum { NODES_PER_KILONODE = 1000, MEMORY_LIMIT_MIB = 1024 };

/* Warns if the level cannot be finished, or if the search contradicts its par. A par of 0 means that none is stated. */
static void check_par(const struct level *level, const struct solve_report *report, warning_list *warnings)
{
    bool has_run = report->moves != SOLVE_NO_RUN;
    if (report->is_unsolvable) {
        warn_at(warnings, level, WHOLE_MAP, "it cannot be finished: %s", report->note);
        return;
    }
    if (!level->par || report->moves == level->par)
        return;
    if (solve_is_optimal(report))
        warn_at(warnings, level, WHOLE_MAP, "par is stated as %d, but it is %d", level->par, report->moves);
    else if (has_run && report->moves < level->par)
        warn_at(warnings, level, WHOLE_MAP, "par is stated as %d, but %d moves are enough", level->par, report->moves);
    else if (level->par < report->lower_bound)
        warn_at(warnings, level, WHOLE_MAP, "par is stated as %d, but it is at least %d", level->par,
                report->lower_bound);
    else
        return;
    array_last(warnings).place = level->par_place;
}

static void solve_and_play_best_run(struct game *game, enum check_effort effort, const struct check_watcher *watcher,
                                    struct level_check *check)
{
    const struct solver_ops *ops = game->mode->solver;
    struct solve_options options = SOLVE_DEFAULTS;
    options.memory_limit = MEMORY_LIMIT_MIB * MIB;
    options.only_whether_solvable = effort == CHECK_FOR_WARNINGS && !game->level->par;
    void *solver = ops->begin(game, &options, &(struct error){0});
    bool stops_at_first_run = effort != CHECK_THOROUGH && (!game->level->par || game->level->is_par_unproved);
    bool is_cancelled = false;
    for (int kilonodes = 0; kilonodes < game->mode->maker->max_check_kilonodes; kilonodes++) {
        is_cancelled = watcher && !watcher->keep_going(watcher->context, ops->report(solver));
        if (is_cancelled)
            break;
        bool is_done = ops->advance(solver, NODES_PER_KILONODE);
        if (is_done || (stops_at_first_run && ops->report(solver)->moves != SOLVE_NO_RUN))
            break;
    }
    if (!is_cancelled)
        ops->play_best_run(solver, game);
    check->report = *ops->report(solver);
    ops->end(solver);
}

/* A guess is an assumption that was made in reading the level's file, such as what an unknown tile means. */
static void warn_of_guesses(const struct level *level, warning_list *warnings)
{
    for (int i = 0; i < level->guesses.count; i++) {
        warn_at(warnings, level, WHOLE_MAP, "%s", level->guesses.items[i].text);
        array_last(warnings).place = level->guesses.items[i].place;
    }
}

struct level_check level_check_run(struct game *game, enum check_effort effort, const struct check_watcher *watcher)
{
    const struct maker_ops *maker = game->mode->maker;
    struct level_check check = {0};
    warn_of_guesses(game->level, &check.warnings);
    if (maker && maker->find_warnings)
        maker->find_warnings(game, &check.warnings);
    if (!maker || !game->mode->solver)
        return check;
    check.has_report = true;
    solve_and_play_best_run(game, effort, watcher, &check);
    check_par(game->level, &check.report, &check.warnings);
    for (int turn = 0; maker->locate && game->log.count && turn <= game->log.count; turn++) {
        game_seek(game, turn);
        array_push(&check.best_path, maker->locate(game->state, /* seat */ 0));
    }
    return check;
}

void level_check_free(struct level_check *check)
{
    array_free(&check->warnings);
    array_free(&check->best_path);
}
