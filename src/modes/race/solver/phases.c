/* What the phases tell the solver: the runs that they find and the bounds that they prove. */
#include "modes/race/solver/phases.h"

#include <stdio.h>

#include "modes/race/rules/reach.h"

bool solver_explain_unreachable(struct solver *solver, bool thoroughly)
{
    enum { MAX_ORIGINS = 16 };
    int target = NO_TARGET;
    if (solver->has_looked_for_unreachable)
        return false;
    solver->has_looked_for_unreachable = thoroughly;
    for (int i = 0; i < solver->origins.count; i++) {
        const struct car *car = &solver->origins.items[i];
        target = thoroughly ? reach_hopeless(&solver->track, car, false) : reach_walled_off(&solver->track, car);
        if (target == NO_TARGET || i == MAX_ORIGINS)
            return false;
    }
    struct text name = {0};
    track_name_target(&solver->track, target, &name);
    snprintf(solver->report.note, sizeof solver->report.note, "%s cannot be reached%s", text_string(&name),
             solver->is_speed_limited ? " at this speed" : "");
    text_free(&name);
    return true;
}

void attempt_free(struct attempt *attempt)
{
    cost_to_go_free(attempt->cost_to_go);
    sweep_map_free(attempt->map);
    array_free(&attempt->run);
    *attempt = (struct attempt){0};
}

void solver_submit_candidate(struct solver *solver)
{
    struct attempt *candidate = &solver->candidate;
    int moves = candidate->run.count - 1, best = solver->report.moves;
    /* An exact table wins a tie, because the drivers and the coach go on to use it. */
    bool is_better = best == SOLVE_NO_RUN || moves < best || (moves == best && candidate->exact);
    if (moves > solver->track.rules.max_rounds) {
        snprintf(solver->report.note, sizeof solver->report.note,
                 "a run of %d moves is longer than the level's max_rounds; raise it with --set", moves);
        solver->report.done |= moves <= solver->report.lower_bound;
    } else if (candidate->run.count && progress_is_complete(&solver->track, &array_last(&candidate->run).progress) &&
               is_better) {
        struct attempt beaten = solver->best;
        solver->best = *candidate;
        *candidate = beaten;
        solver->report.moves = moves;
        solver->report.goals_taken = solver->report.goal_count;
    }
    solver->report.done |= solve_is_optimal(&solver->report) || solver->best.exact;
    bool failed = solver->report.moves == SOLVE_NO_RUN && candidate->cost_to_go && !solver->report.done;
    if (failed && solver_explain_unreachable(solver, true)) {
        solver->report.unsolvable = !solver->is_speed_limited;
        solver->report.done = true;
    }
    attempt_free(candidate);
}

void solver_raise_bound(struct solver *solver, int moves)
{
    struct solve_report *report = &solver->report;
    if (moves == COST_NO_WAY) {
        if (!solver_explain_unreachable(solver, true))
            snprintf(report->note, sizeof report->note, "no run %s takes everything without a crash",
                     solver->is_speed_limited ? "at this speed" : "from the start");
        report->unsolvable = !solver->is_speed_limited;
        report->done = true;
    } else if (!solver->is_speed_limited) {
        report->lower_bound = int_max(report->lower_bound, moves);
        report->done |= !solver->is_quick && solve_is_optimal(report);
    }
}

void solver_note_peak(struct solver *solver, int64_t open)
{
    solver->report.open = open;
    if (open > solver->report.peak_open)
        solver->report.peak_open = open;
}
