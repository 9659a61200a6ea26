/* The phases that get a run out of an atlas. */
#include "modes/race/solver/phases.h"

/* Of the origins that cost least, the first. False while the sweep is not ready. */
static bool choose_origin(struct solver *solver, int64_t budget)
{
    struct drive *is_editor_test = &solver->is_editor_test;
    int least = COST_NO_WAY;
    if (!cost_to_go_warm(is_editor_test->cost_to_go, &solver->origins.items[0], budget))
        return false;
    for (int i = 0; i < solver->origins.count; i++) {
        int cost = cost_to_go_moves(is_editor_test->cost_to_go, &solver->origins.items[i], least - 1);
        if (cost < least) {
            least = cost;
            is_editor_test->run.count = 0;
            array_push(&is_editor_test->run, solver->origins.items[i]);
        }
    }
    if (is_editor_test->exact)
        solver_prove(solver, least);
    return true;
}

bool phase_drive(struct solver *solver, int64_t nodes)
{
    struct drive *is_editor_test = &solver->is_editor_test;
    int64_t budget = nodes * WORDS_PER_NODE, work = 0;
    bool over = false;
    if (cost_to_go_build(is_editor_test->cost_to_go, budget) &&
        (is_editor_test->run.count || choose_origin(solver, budget)))
        while (!over && work < budget) {
            over = !is_editor_test->run.count ||
                   progress_is_complete(&solver->track, &array_last(&is_editor_test->run).progress) ||
                   !cost_to_go_extend(is_editor_test->cost_to_go, &is_editor_test->run, solver->options.seed);
            work += cost_to_go_take_work(is_editor_test->cost_to_go) + 1;
        }
    solver->report.expanded += work + cost_to_go_take_work(is_editor_test->cost_to_go);
    solver_note_peak(solver, cost_to_go_peak_frontier(is_editor_test->cost_to_go));
    if (over)
        solver_offer_trial(solver);
    return over;
}

bool phase_chart(struct solver *solver, int64_t nodes)
{
    return sweep_map_chart(solver->map, nodes * WORDS_PER_NODE);
}

bool phase_exact_atlas(struct solver *solver, int64_t nodes)
{
    if (!solver->is_editor_test.cost_to_go) {
        solver->is_editor_test.cost_to_go = cost_to_go_new(solver->map, &solver->origins.items[0].progress, NULL);
        solver->is_editor_test.exact = sweep_map_is_whole(solver->map);
    }
    return phase_drive(solver, nodes);
}

static void follow_route(struct solver *solver, const struct sweep_map *map)
{
    struct route route = route_by_distance(&solver->distances, &solver->origins.items[0]);
    solver->is_editor_test.cost_to_go = cost_to_go_new(map, &solver->origins.items[0].progress, &route);
}

bool phase_quick_route(struct solver *solver, int64_t nodes)
{
    if (!solver->is_editor_test.cost_to_go)
        follow_route(solver, solver->map);
    return phase_drive(solver, nodes);
}

/* A quick route at a low speed, whose planes are small. Each sketch is faster than the one before. */
bool phase_sketch(struct solver *solver, int64_t nodes)
{
    static const int speeds[SKETCHES] = {3, 11};
    if (!solver->is_editor_test.cost_to_go) {
        solver->is_editor_test.map = sweep_map_new(&solver->track, speeds[solver->sketches++]);
        follow_route(solver, solver->is_editor_test.map);
    }
    return phase_drive(solver, nodes);
}
