/* The phases that build a cost-to-go table and follow it to the finish. */
#include "modes/race/solver/phases.h"

/* Starts the candidate's run at the first of the cheapest origins. Returns false while the sweep is not ready. */
static bool choose_origin(struct solver *solver, int64_t *budget)
{
    enum { ORIGIN_WORK = 10 };
    struct attempt *candidate = &solver->candidate;
    if (!candidate->origins_tried)
        candidate->least_cost = COST_NO_WAY;
    for (; candidate->origins_tried < solver->origins.count; candidate->origins_tried++, *budget -= ORIGIN_WORK) {
        const struct car *origin = &solver->origins.items[candidate->origins_tried];
        if (*budget <= 0)
            return false;
        int cost = cost_to_go_moves_within(candidate->cost_to_go, origin, candidate->least_cost - 1, budget);
        if (cost == COST_NOT_YET)
            return false;
        if (cost < candidate->least_cost) {
            candidate->least_cost = cost;
            candidate->run.count = 0;
            array_push(&candidate->run, *origin);
        }
    }
    return true;
}

/* Extends the candidate's run, and returns true once it can go no further. */
static bool drive(struct solver *solver, int64_t *budget)
{
    struct attempt *candidate = &solver->candidate;
    while (candidate->run.count && !progress_is_complete(&solver->track, &array_last(&candidate->run).progress)) {
        if (*budget <= 0)
            return false;
        enum extension extension =
            cost_to_go_extend_within(candidate->cost_to_go, &candidate->run, solver->options.seed, budget);
        if (extension == EXTENSION_PAUSED)
            return false;
        if (extension == EXTENSION_IMPOSSIBLE)
            break;
        solver->report.expanded++;
    }
    solver->report.expanded++;
    return true;
}

bool phase_follow_table(struct solver *solver, int64_t nodes)
{
    struct attempt *candidate = &solver->candidate;
    int64_t budget = nodes * WORDS_PER_NODE;
    bool has_origin = cost_to_go_build(candidate->cost_to_go, budget) && choose_origin(solver, &budget);
    if (has_origin && candidate->exact)
        solver_raise_bound(solver, candidate->least_cost);
    bool over = has_origin && drive(solver, &budget);
    solver->report.expanded += cost_to_go_take_work(candidate->cost_to_go);
    solver_note_peak(solver, cost_to_go_peak_frontier(candidate->cost_to_go));
    if (over)
        solver_submit_candidate(solver);
    return over;
}

bool phase_find_clear_moves(struct solver *solver, int64_t nodes)
{
    return sweep_map_find_clear_moves(solver->map, nodes * WORDS_PER_NODE);
}

bool phase_exact_table(struct solver *solver, int64_t nodes)
{
    if (!solver->candidate.cost_to_go) {
        solver->candidate.cost_to_go = cost_to_go_new(solver->map, &solver->origins.items[0].progress, NULL);
        solver->candidate.exact = sweep_map_has_all_speeds(solver->map);
    }
    return phase_follow_table(solver, nodes);
}

static void follow_route(struct solver *solver, const struct sweep_map *map)
{
    struct route route = route_by_distance(&solver->distances, &solver->origins.items[0]);
    solver->candidate.cost_to_go = cost_to_go_new(map, &solver->origins.items[0].progress, &route);
}

bool phase_quick_route(struct solver *solver, int64_t nodes)
{
    if (!solver->candidate.cost_to_go)
        follow_route(solver, solver->map);
    return phase_follow_table(solver, nodes);
}

/* Finds a first run on a large map by capping the speed, which keeps the planes small. Each pass has a higher cap. */
bool phase_low_speed(struct solver *solver, int64_t nodes)
{
    static const int speeds[LOW_SPEED_PASSES] = {3, 11};
    if (!solver->candidate.cost_to_go) {
        solver->candidate.map = sweep_map_new(&solver->track, speeds[solver->low_speed_passes++]);
        follow_route(solver, solver->candidate.map);
    }
    return sweep_map_find_clear_moves(solver->candidate.map, nodes * WORDS_PER_NODE) &&
           phase_follow_table(solver, nodes);
}
