#include "modes/race/solver/bound/bound.h"

#include "modes/race/solver/bound/prizes.h"
#include "modes/race/solver/bound/tour_search.h"

struct bound {
    size_t memory_limit;
    struct leg_graph *graph;   /* a node (*landing*) is a stop and a velocity; an edge (*leg*) is a drive between two */
    struct loop_search *loops; /* tests the prizes, by seeking a cycle of legs that earns more than it costs */
    struct prizes *prizes;     /* NULL once the prizes have stopped rising */
    struct tour_search *tours; /* NULL except while a search for a run of `result.moves` is under way */
    struct bound_result result;
};

struct bound *bound_new(const struct rally *rally, struct distances *distances, size_t memory_limit)
{
    enum { BYTES_PER_LANDING = 200 };
    int64_t landing_count = leg_graph_max_landings(rally);
    if (!rally->stop_count || !sweep_map_has_all_speeds(rally->map) || landing_count >= LEG_MAX_LANDINGS ||
        (size_t)landing_count * BYTES_PER_LANDING > memory_limit)
        return NULL;
    struct bound *bound = mem_zeroed(1, sizeof *bound);
    bound->memory_limit = memory_limit;
    bound->graph = leg_graph_new(rally, distances);
    bound->loops = loop_search_new(bound->graph, distances);
    bound->prizes = prizes_new(bound->loops, rally->stop_count);
    return bound;
}

void bound_free(struct bound *bound)
{
    if (!bound)
        return;
    tour_search_free(bound->tours);
    prizes_free(bound->prizes);
    loop_search_free(bound->loops);
    leg_graph_free(bound->graph);
    free(bound);
}

static void raise_prizes(struct bound *bound, int64_t *budget)
{
    bool has_settled = prizes_advance(bound->prizes, budget);
    /* The graph leaves out legs longer than LEG_MAX_MOVES, so it can prove no higher bound. */
    bound->result.moves = int_min(prizes_bound(bound->prizes), LEG_MAX_MOVES);
    if (!has_settled)
        return;
    prizes_free(bound->prizes);
    bound->prizes = NULL;
    bound->result.is_searching_tours = true;
    bound->result.is_over = bound->graph->rally->stop_count > TOUR_SEARCH_MAX_STOPS;
}

static void search_tours(struct bound *bound, int64_t *budget)
{
    struct bound_result *result = &bound->result;
    if (!bound->tours)
        bound->tours = tour_search_new(bound->graph, loop_search_net_costs(bound->loops), result->moves);
    enum tour_status status = tour_search_advance(bound->tours, budget);
    result->open_count = tour_search_width(bound->tours);
    if (status == TOUR_PAUSED)
        return;
    result->has_order = status == TOUR_FOUND;
    if (result->has_order)
        tour_search_order(bound->tours, result->order);
    if (status == TOUR_IMPOSSIBLE)
        result->moves++;
    result->is_over = status != TOUR_IMPOSSIBLE; /* it found an order, or gave up */
    tour_search_free(bound->tours);
    bound->tours = NULL;
}

void bound_advance(struct bound *bound, int64_t budget)
{
    struct bound_result *result = &bound->result;
    int64_t remaining_budget = budget;
    if (bound->prizes)
        raise_prizes(bound, &remaining_budget);
    else
        search_tours(bound, &remaining_budget);
    result->work += budget - remaining_budget;
    size_t bytes = bound->graph->bytes + loop_search_bytes(bound->loops);
    if (bound->tours)
        bytes += tour_search_bytes(bound->tours);
    result->is_over |= bytes > bound->memory_limit || result->moves >= LEG_MAX_MOVES;
}

const struct bound_result *bound_result(const struct bound *bound)
{
    return &bound->result;
}
