/* The phases that get a run out of an atlas. */
#include "modes/race/solver/phases.h"

/* Of the origins that cost least, the first. False while the sweep is not ready. */
static bool choose_origin(struct solver *solver, int64_t budget)
{
    struct drive *trial = &solver->trial;
    int least = ATLAS_NO_WAY;
    if (!atlas_warm(trial->atlas, &solver->origins.items[0], budget))
        return false;
    for (int i = 0; i < solver->origins.count; i++) {
        int cost = atlas_cost(trial->atlas, &solver->origins.items[i], least - 1);
        if (cost < least) {
            least = cost;
            trial->run.count = 0;
            array_push(&trial->run, solver->origins.items[i]);
        }
    }
    if (trial->exact)
        solver_prove(solver, least);
    return true;
}

bool phase_drive(struct solver *solver, int64_t nodes)
{
    struct drive *trial = &solver->trial;
    int64_t budget = nodes * WORDS_PER_NODE, work = 0;
    bool over = false;
    if (atlas_build(trial->atlas, budget) && (trial->run.count || choose_origin(solver, budget)))
        while (!over && work < budget) {
            over = !trial->run.count || progress_is_complete(&solver->track, &array_last(&trial->run).progress) ||
                   !atlas_extend(trial->atlas, &trial->run, solver->options.seed);
            work += atlas_take_work(trial->atlas) + 1;
        }
    solver->report.expanded += work + atlas_take_work(trial->atlas);
    solver_note_peak(solver, atlas_peak_frontier(trial->atlas));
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
    if (!solver->trial.atlas) {
        solver->trial.atlas = atlas_new(solver->map, &solver->origins.items[0].progress, NULL);
        solver->trial.exact = sweep_map_is_whole(solver->map);
    }
    return phase_drive(solver, nodes);
}

static void follow_route(struct solver *solver, const struct sweep_map *map)
{
    struct route route = route_by_distance(&solver->distances, &solver->origins.items[0]);
    solver->trial.atlas = atlas_new(map, &solver->origins.items[0].progress, &route);
}

bool phase_quick_route(struct solver *solver, int64_t nodes)
{
    if (!solver->trial.atlas)
        follow_route(solver, solver->map);
    return phase_drive(solver, nodes);
}

/* A quick route at a low speed, whose planes are small. Each sketch is faster than the one before. */
bool phase_sketch(struct solver *solver, int64_t nodes)
{
    static const int speeds[SKETCHES] = {3, 11};
    if (!solver->trial.atlas) {
        solver->trial.map = sweep_map_new(&solver->track, speeds[solver->sketches++]);
        follow_route(solver, solver->trial.map);
    }
    return phase_drive(solver, nodes);
}
