#include "workshop/level_check.h"

enum { SLICE_NODES = 1000, MEMORY_MIB = 1024 };

static void check_par(const struct level *level, const struct solve_report *report, warning_list *warnings)
{
    bool found = report->moves != SOLVE_NO_RUN;
    if (report->unsolvable) {
        warn_at(warnings, level, WHOLE_MAP, "it cannot be finished: %s", report->note);
        return;
    }
    if (!level->par || report->moves == level->par)
        return;
    if (solve_is_optimal(report))
        warn_at(warnings, level, WHOLE_MAP, "par is stated as %d, but it is %d", level->par, report->moves);
    else if (found && report->moves < level->par)
        warn_at(warnings, level, WHOLE_MAP, "par is stated as %d, but %d moves are enough", level->par, report->moves);
    else if (level->par < report->lower_bound)
        warn_at(warnings, level, WHOLE_MAP, "par is stated as %d, but it is at least %d", level->par,
                report->lower_bound);
    else
        return;
    array_last(warnings).place = level->par_place;
}

static void search(struct game *game, enum check_effort effort, const struct check_watcher *watcher,
                   struct level_check *check)
{
    const struct solver_ops *ops = game->mode->solver;
    struct error ignored;
    struct solve_options options = SOLVE_DEFAULTS;
    options.memory_limit = MEMORY_MIB * MIB;
    options.only_whether_solvable = effort == CHECK_WARNINGS && !game->level->par;
    void *solver = ops->begin(game, &options, &ignored);
    bool any_run_will_do = effort != CHECK_THOROUGH && (!game->level->par || game->level->unproved);
    bool cancelled = false;
    for (int slice = 0; slice < game->mode->maker->check_kilonodes; slice++) {
        cancelled = watcher && !watcher->keep_going(watcher->context, ops->report(solver));
        if (cancelled)
            break;
        bool done = ops->advance(solver, SLICE_NODES);
        if (done || (any_run_will_do && ops->report(solver)->moves != SOLVE_NO_RUN))
            break;
    }
    if (!cancelled)
        ops->play_best_run(solver, game);
    check->report = *ops->report(solver);
    ops->end(solver);
}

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
    check.searched = true;
    search(game, effort, watcher, &check);
    check_par(game->level, &check.report, &check.warnings);
    for (int turn = 0; maker->locate && game->log.count && turn <= game->log.count; turn++) {
        game_seek(game, turn);
        array_push(&check.line, maker->locate(game->state, 0));
    }
    return check;
}

void level_check_free(struct level_check *check)
{
    array_free(&check->warnings);
    array_free(&check->line);
}
