/* The phases that search one state at a time. They suit any level, given time and memory. */
#include <stdio.h>

#include "modes/race/solver/phases.h"

static int admissible(void *context, const struct car *car)
{
    return estimate_admissible(context, car);
}

static int greedy(void *context, const struct car *car)
{
    return estimate_greedy(context, car);
}

static bool conclude_search(struct solver *solver, enum astar_status status)
{
    if (status == ASTAR_FOUND)
        solver_submit_candidate(solver);
    if (status == ASTAR_EXHAUSTED)
        solver_raise_bound(solver, COST_NO_WAY);
    if (status == ASTAR_OUT_OF_MEMORY)
        snprintf(solver->report.note, sizeof solver->report.note, "the memory limit was reached");
    return status != ASTAR_RUNNING;
}

static size_t memory_left(const struct solver *solver)
{
    size_t used = solver->distances.bytes + (solver->subsets ? subsets_bytes(&solver->rally) : 0);
    return used < solver->options.memory_limit ? solver->options.memory_limit - used : 0;
}

static enum astar_status search(struct solver *solver, int (*estimate)(void *, const struct car *), int64_t nodes)
{
    if (!solver->search)
        solver->search = car_search_new(&solver->track, &(car_list){0},
                                        (struct car_search_ops){.context = &solver->estimator, .estimate = estimate},
                                        (struct astar_problem){.weight = solver->options.weight,
                                                               .seed = solver->options.seed,
                                                               .memory_limit = memory_left(solver)});
    struct astar *astar = solver->search->astar;
    int64_t before = astar->expanded, lookup_limit = solver_lookup_limit(solver, nodes);
    while (nodes > 0 && astar->status == ASTAR_RUNNING && solver->distances.lookups < lookup_limit) {
        if (solver->origins_added < solver->origins.count) {
            car_search_add_origin(solver->search, &solver->origins.items[solver->origins_added++]);
            lookup_limit--;
        } else {
            astar_advance(astar, 1);
            nodes--;
        }
    }
    if (astar->status == ASTAR_FOUND)
        car_search_run(solver->search, astar->current, &solver->candidate.run);
    solver->report.expanded += astar->expanded - before;
    solver->report.goals_taken = int_max(solver->report.goals_taken, solver->search->most_taken);
    solver_note_peak(solver, astar->peak_open);
    solver->report.open = astar->open.count;
    return astar->status;
}

bool phase_astar(struct solver *solver, int64_t nodes)
{
    if (solver->subsets && sweep_map_has_all_speeds(solver->map) && solver->rally.count == solver->track.checkpoints)
        solver->estimator.subsets = solver->subsets;
    enum astar_status status = search(solver, admissible, nodes);
    if (solver->origins_added < solver->origins.count)
        return false;
    if (status != ASTAR_EXHAUSTED && (status != ASTAR_RUNNING || solver->options.weight == 1))
        solver_raise_bound(solver, int_min(COST_NO_WAY, astar_lower_bound(solver->search->astar)));
    return conclude_search(solver, status);
}

bool phase_greedy(struct solver *solver, int64_t nodes)
{
    return conclude_search(solver, search(solver, greedy, nodes));
}

bool phase_breadth(struct solver *solver, int64_t nodes)
{
    if (!solver->breadth)
        solver->breadth = breadth_new(&solver->track, &solver->origins, memory_left(solver));
    struct breadth *breadth = solver->breadth;
    bool is_tracing =
        breadth_advance(breadth, nodes) == ASTAR_FOUND && !breadth_trace(breadth, &solver->candidate.run, nodes);
    solver->report.expanded = breadth->head;
    solver->report.goals_taken = breadth->most_taken;
    solver_note_peak(solver, breadth->queue.count - breadth->head);
    solver_raise_bound(solver, breadth->depth + 1);
    return !is_tracing && conclude_search(solver, breadth->status);
}
