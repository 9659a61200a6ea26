#include "modes/race/solver/exact/state_search.h"

#include "modes/race/solver/estimate.h"
#include "modes/race/solver/exact/breadth.h"
#include "modes/race/solver/exact/tables.h"

enum { MAX_QUICK_NODES = 300000 }; /* A* gives up after this many states if `problem->is_quick` */

/* The state of the A* and greedy methods. */
struct best_first {
    struct subsets *subsets; /* NULL if the method has no such table, or it could not be made */
    bool is_subsets_phase_over;
    struct estimator estimator;
    struct car_search *search;
    int origins_added_count;
};

static int admissible_callback(void *estimator, const struct car *car)
{
    return estimate_admissible(estimator, car);
}

static int greedy_callback(void *estimator, const struct car *car)
{
    return estimate_greedy(estimator, car);
}

static size_t remaining_memory(const struct problem *problem, size_t used_bytes)
{
    used_bytes += problem->distances.bytes;
    return used_bytes < problem->options.memory_limit ? problem->options.memory_limit - used_bytes : 0;
}

/* If the search has ended, reports its result to the findings and returns true. */
static bool report_if_ended(struct findings *findings, enum astar_status status, struct candidate *found)
{
    if (status == ASTAR_FOUND)
        findings_offer(findings, found);
    if (status == ASTAR_EXHAUSTED)
        findings_raise_bound(findings, COST_NO_WAY);
    if (status == ASTAR_OUT_OF_MEMORY)
        findings_note_memory_limit(findings);
    return status != ASTAR_RUNNING;
}

static void begin_best_first(struct best_first *state, struct problem *problem,
                             int (*estimate)(void *, const struct car *))
{
    size_t used_bytes = state->subsets ? subsets_bytes(&problem->rally) : 0;
    state->estimator.distances = &problem->distances;
    state->search = car_search_new(&problem->track, &(car_list){0},
                                   (struct car_search_ops){.context = &state->estimator, .estimate = estimate},
                                   (struct astar_problem){.weight = problem->options.weight,
                                                          .seed = problem->options.seed,
                                                          .memory_limit = remaining_memory(problem, used_bytes)});
}

/* Runs A* for one slice (method.h). Adding the origins counts toward the slice, since a map can have thousands. */
static void expand_states(struct best_first *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct astar *astar = state->search->astar;
    int64_t expanded_before = astar->expanded, lookup_limit = distances_lookup_limit(&problem->distances, nodes);
    while (nodes > 0 && astar->status == ASTAR_RUNNING && problem->distances.lookup_count < lookup_limit) {
        if (state->origins_added_count < problem->origins.count) {
            car_search_add_origin(state->search, &problem->origins.items[state->origins_added_count++]);
            lookup_limit--; /* An origin that needed no lookup has still taken time. */
        } else {
            astar_advance(astar, 1);
            nodes--;
        }
    }
    findings->report.expanded += astar->expanded - expanded_before;
    findings->report.goals_taken = int_max(findings->report.goals_taken, state->search->most_targets_taken);
    findings_note_open_count(findings, astar->peak_open); /* This call sets the peak, and the next the present size. */
    findings_note_open_count(findings, astar->open.count);
}

static bool report_best_first_if_ended(const struct best_first *state, struct findings *findings)
{
    const struct astar *astar = state->search->astar;
    struct candidate found = {0};
    if (astar->status == ASTAR_FOUND)
        car_search_get_path(state->search, astar->current, &found.run);
    return report_if_ended(findings, astar->status, &found);
}

static bool advance_astar(void *context, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct best_first *state = context;
    if (problem->is_quick && findings->best.run.count)
        return true;
    if (!state->search)
        begin_best_first(state, problem, admissible_callback);
    expand_states(state, problem, findings, nodes);
    if (state->origins_added_count < problem->origins.count)
        return false;
    /* With a weight other than 1, astar_lower_bound scans every open state, so it is called only at the end. */
    const struct astar *astar = state->search->astar;
    bool is_bound_due = astar->status != ASTAR_RUNNING || problem->options.weight == 1;
    if (is_bound_due && astar->status != ASTAR_EXHAUSTED)
        findings_raise_bound(findings, int_min(COST_NO_WAY, astar_lower_bound(astar)));
    return report_best_first_if_ended(state, findings) || (problem->is_quick && astar->expanded > MAX_QUICK_NODES);
}

static bool advance_astar_with_subsets(void *context, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct best_first *state = context;
    if (state->is_subsets_phase_over)
        return advance_astar(state, problem, findings, nodes);
    state->is_subsets_phase_over =
        tables_fill_subsets(&state->subsets, problem, findings, nodes, /* ends_sweeps_early */ false);
    /* The estimate looks up stops by checkpoint number. The two agree only if the car starts with none taken. */
    if (state->is_subsets_phase_over && problem->rally.stop_count == problem->track.checkpoint_count)
        state->estimator.subsets = state->subsets;
    return false;
}

static bool advance_greedy(void *context, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct best_first *state = context;
    if (!state->search)
        begin_best_first(state, problem, greedy_callback);
    expand_states(state, problem, findings, nodes);
    return report_best_first_if_ended(state, findings);
}

static void release_best_first(void *context)
{
    struct best_first *state = context;
    car_search_free(state->search);
    estimator_free(&state->estimator);
    subsets_free(state->subsets);
}

static const struct car_search *running_search(const void *state)
{
    return ((const struct best_first *)state)->search;
}

const struct method search_astar = {.state_size = sizeof(struct best_first),
                                    .advance = advance_astar,
                                    .release = release_best_first,
                                    .search = running_search};

const struct method search_astar_with_subsets = {.state_size = sizeof(struct best_first),
                                                 .advance = advance_astar_with_subsets,
                                                 .release = release_best_first,
                                                 .search = running_search};

const struct method search_greedy = {.state_size = sizeof(struct best_first),
                                     .advance = advance_greedy,
                                     .release = release_best_first,
                                     .search = running_search};

struct breadth_first {
    struct breadth *search;
    struct candidate found;
};

static bool advance_breadth_first(void *context, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct breadth_first *state = context;
    if (!state->search)
        state->search = breadth_new(&problem->track, &problem->origins, remaining_memory(problem, 0));
    struct breadth *search = state->search;
    bool is_still_tracing = false;
    if (breadth_advance(search, nodes) == ASTAR_FOUND)
        is_still_tracing = !breadth_trace_path(search, &state->found.run, nodes);
    findings->report.expanded = search->head;
    findings->report.goals_taken = search->most_targets_taken;
    findings_note_open_count(findings, search->queue.count - search->head);
    findings_raise_bound(findings, search->depth + 1); /* No run finishes within `depth` moves. */
    return !is_still_tracing && report_if_ended(findings, search->status, &state->found);
}

static void release_breadth_first(void *context)
{
    struct breadth_first *state = context;
    breadth_free(state->search);
    candidate_free(&state->found);
}

const struct method search_breadth_first = {
    .state_size = sizeof(struct breadth_first), .advance = advance_breadth_first, .release = release_breadth_first};
