/* The phases that build a cost-to-go table and follow it to the finish. */
#include "modes/race/solver/phases.h"

/* Starts the candidate's run at the first of the cheapest origins. Returns false while the sweep is not ready. */
static bool choose_origin(struct solver *solver, int64_t budget)
{
    struct attempt *candidate = &solver->candidate;
    int least = COST_NO_WAY;
    if (!cost_to_go_prepare(candidate->cost_to_go, &solver->origins.items[0], budget))
        return false;
    for (int i = 0; i < solver->origins.count; i++) {
        int cost = cost_to_go_moves(candidate->cost_to_go, &solver->origins.items[i], least - 1);
        if (cost < least) {
            least = cost;
            candidate->run.count = 0;
            array_push(&candidate->run, solver->origins.items[i]);
        }
    }
    if (candidate->exact)
        solver_raise_bound(solver, least);
    return true;
}

bool phase_follow_table(struct solver *solver, int64_t nodes)
{
    struct attempt *candidate = &solver->candidate;
    int64_t budget = nodes * WORDS_PER_NODE, work = 0;
    bool over = false;
    if (cost_to_go_build(candidate->cost_to_go, budget) && (candidate->run.count || choose_origin(solver, budget)))
        while (!over && work < budget) {
            over = !candidate->run.count ||
                   progress_is_complete(&solver->track, &array_last(&candidate->run).progress) ||
                   !cost_to_go_extend(candidate->cost_to_go, &candidate->run, solver->options.seed);
            work += cost_to_go_take_work(candidate->cost_to_go) + 1;
        }
    solver->report.expanded += work + cost_to_go_take_work(candidate->cost_to_go);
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
    return phase_follow_table(solver, nodes);
}
