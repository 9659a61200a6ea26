#include "game/review.h"

enum { SLICE_NODES = 20000, SLICES = 100 };

static bool judge_par(const struct level *level, const struct solve_report *report, struct error *warning)
{
    if (report->unsolvable)
        return error_at(warning, level->source, level_place(level, vec(0, 0)), "warning: it cannot be finished: %s",
                        report->note);
    if (!level->par || report->moves == level->par)
        return true;
    if (solve_is_optimal(report))
        return error_at(warning, level->source, level->par_place, "warning: par is stated as %d, but it is %d",
                        level->par, report->moves);
    if (report->moves != SOLVE_NO_RUN && report->moves < level->par)
        return error_at(warning, level->source, level->par_place,
                        "warning: par is stated as %d, but %d moves are enough", level->par, report->moves);
    return level->par >= report->lower_bound ||
           error_at(warning, level->source, level->par_place, "warning: par is stated as %d, but it is at least %d",
                    level->par, report->lower_bound);
}

void review_level(const struct game *game, warning_list *warnings)
{
    const struct solver_ops *ops = game->mode->solver;
    struct error warning;
    void *solver = ops ? ops->begin(game, &SOLVE_DEFAULTS, &warning) : NULL;
    if (!solver)
        return;
    for (int slice = 0; slice < SLICES && !ops->advance(solver, SLICE_NODES); slice++)
        if (!game->level->par && ops->report(solver)->moves != SOLVE_NO_RUN)
            break;
    if (!judge_par(game->level, ops->report(solver), &warning))
        array_push(warnings, warning);
    ops->end(solver);
}
