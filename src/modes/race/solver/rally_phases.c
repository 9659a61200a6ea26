/* The phases for checkpoints in any order: exact by subsets, or near-best by annealing. */
#include <stdio.h>
#include <string.h>

#include "modes/race/solver/phases.h"

enum { FINE_ROUNDS = 50 };

/* Fills in the moves from each stop to the finish, for `car`, which has taken them all. Returns true when it is over.
 */
static bool find_closing_costs(struct solver *solver, struct car car, int64_t budget)
{
    enum { LOOKUP_WORK = 10 };
    struct rally *rally = &solver->rally;
    const struct sweep_map *map = rally->map;
    int velocities = sweep_map_velocities(map);
    for (; solver->closing_costs_found < rally->count * velocities; budget -= LOOKUP_WORK) {
        int number = solver->closing_costs_found % velocities;
        car.at = rally->cells[solver->closing_costs_found / velocities];
        car.velocity = vec(number % map->lanes - map->top.x, number / map->lanes - map->top.y);
        int cost =
            budget > 0 ? cost_to_go_moves_within(solver->home_stretch, &car, COST_NO_WAY - 1, &budget) : COST_NOT_YET;
        if (cost == COST_NOT_YET)
            return false;
        if (cost != COST_NO_WAY && cost >= SWEEP_BYTE_UNREACHED)
            rally->count = 0; /* the cost does not fit in a byte, so the later phases must do nothing */
        rally->closing[solver->closing_costs_found++] = (uint8_t)int_min(cost, SWEEP_BYTE_UNREACHED);
    }
    return true;
}

bool phase_closing_costs(struct solver *solver, int64_t nodes)
{
    struct rally *rally = &solver->rally;
    struct car car = solver->origins.items[0];
    for (int stop = 0; stop < rally->count; stop++)
        progress_take(&solver->track, &car.progress, rally->targets[stop]);
    if (!solver->home_stretch) {
        rally->closing = mem_zeroed((size_t)rally->count, (size_t)sweep_map_velocities(rally->map));
        solver->home_stretch = cost_to_go_new(rally->map, &car.progress, NULL);
    }
    return cost_to_go_build(solver->home_stretch, nodes * WORDS_PER_NODE) &&
           (!solver->track.has_finish || find_closing_costs(solver, car, nodes * WORDS_PER_NODE));
}

bool phase_subsets(struct solver *solver, int64_t nodes)
{
    if (!solver->rally.count)
        return true;
    if (!solver->subsets)
        solver->subsets = subsets_new(&solver->rally);
    solver->report.expanded += subsets_advance(solver->subsets, nodes * WORDS_PER_NODE);
    solver->report.goals_taken = int_max(solver->report.goals_taken, subsets_level(solver->subsets));
    if (sweep_map_has_all_speeds(solver->map))
        solver_raise_bound(solver, subsets_lower_bound(solver->subsets));
    if (subsets_overflowed(solver->subsets)) {
        subsets_free(solver->subsets);
        solver->subsets = NULL;
        return true;
    }
    return subsets_is_done(solver->subsets);
}

bool phase_follow_subsets(struct solver *solver, int64_t nodes)
{
    if (!solver->subsets)
        return true;
    if (solver->home_stretch) {
        solver->candidate =
            (struct attempt){.cost_to_go = solver->home_stretch, .exact = sweep_map_has_all_speeds(solver->map)};
        solver->home_stretch = NULL;
        cost_to_go_use_subsets(solver->candidate.cost_to_go, solver->subsets);
    }
    return phase_follow_table(solver, nodes);
}

bool phase_legs(struct solver *solver, int64_t nodes)
{
    if (!solver->rally.count)
        return true;
    if (!solver->legs)
        solver->legs = legs_new(&solver->rally, &solver->distances, solver->refined);
    if (2 * legs_bytes(solver->legs) > solver->options.memory_limit) {
        snprintf(solver->report.note, sizeof solver->report.note, "the memory limit was reached");
        return true;
    }
    solver->report.expanded += legs_advance(solver->legs, nodes * WORDS_PER_NODE);
    return legs_is_done(solver->legs);
}

static void start_annealing(struct solver *solver)
{
    const struct rally *rally = &solver->rally;
    struct route route = solver->best.run.count ? route_of_run(&solver->track, &solver->best.run)
                                                : route_by_distance(&solver->distances, &solver->origins.items[0]);
    uint8_t order[TRACK_MAX_CHECKPOINTS];
    int count = 0;
    for (int i = 0; i < route.count; i++)
        for (int stop = 0; stop < rally->count; stop++)
            if (rally->targets[stop] == route.targets[i])
                order[count++] = (uint8_t)stop;
    solver->anneal = anneal_new(solver->legs, order, count, solver->options.seed, solver->options.memory_limit / 4);
    solver->annealed_cost = INT32_MAX;
}

void solver_take_annealed_tour(struct solver *solver)
{
    uint8_t order[TRACK_MAX_CHECKPOINTS];
    int cost = anneal_best(solver->anneal, order);
    if (cost >= solver->annealed_cost)
        return;
    solver->annealed_cost = cost;
    const struct progress *from = &solver->origins.items[0].progress;
    struct route route = {0};
    for (int target = 0; target < solver->track.checkpoints; target++)
        if (progress_has(from, target))
            route.targets[route.count++] = (int16_t)target;
    for (int i = 0; i < solver->rally.count; i++)
        route.targets[route.count++] = (int16_t)solver->rally.targets[order[i]];
    if (solver->track.has_finish)
        route.targets[route.count++] = (int16_t)track_finish(&solver->track);
    solver->candidate.cost_to_go = cost_to_go_new(solver->map, from, &route);
}

bool phase_refine(struct solver *solver, int64_t nodes)
{
    (void)nodes;
    anneal_free(solver->anneal);
    legs_free(solver->legs);
    solver->anneal = NULL;
    solver->legs = NULL;
    solver->annealed_rounds = 0;
    solver->refined = true;
    return true;
}

/* The best tour is driven at the end of each round. */
bool phase_anneal(struct solver *solver, int64_t nodes)
{
    if (!solver->legs || !legs_is_done(solver->legs))
        return true;
    if (!solver->anneal)
        start_annealing(solver);
    if (solver->candidate.cost_to_go) {
        phase_follow_table(solver, nodes);
        return false;
    }
    if (solver->annealed_rounds >= (solver->refined ? FINE_ROUNDS : solver->coarse_rounds))
        return true;
    anneal_advance(solver->anneal, nodes);
    solver->report.expanded += nodes;
    if (anneal_rounds(solver->anneal) > solver->annealed_rounds) {
        solver->annealed_rounds++;
        solver_take_annealed_tour(solver);
    }
    return false;
}
