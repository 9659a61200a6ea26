/* This is the Bellman-Ford method for shortest paths, run backward from the end of the race, with a leg's length being
 * its moves less the prize that it lands on. A loop that earns more than it costs is a negative cycle.
 *
 * Each path is extended by one leg at its front. The new path is dropped if a known path from the same landing is as
 * cheap and has nothing more in its memory. Without a negative cycle the paths stop improving. With one, some path
 * returns to a landing that it already contains, more cheaply than before, and the stretch in between is the loop. */
#include "modes/race/solver/bound/loop_search.h"

#include <string.h>

enum { BARRED = UINT8_MAX, NO_PATH = -1 }; /* in place of a memory, and of an index into `paths` */

/* Paths wait in queues by their net cost, half a move to a queue. A second bank of queues is for urgent paths. */
enum { QUEUES_BY_COST = 64, QUEUE_COUNT = 2 * QUEUES_BY_COST, QUEUE_SPAN = PRIZE_UNIT / 2 };

/* A landing's moves to the finish are capped at this many above the least of any landing. That can only lower the
 * bound, and it keeps net_costs.ceiling low, so that few long legs need to be measured. */
enum { CLOSING_SPREAD_MOVES = 3 };

enum { PATH_WORK = 60, LEG_WORK = 2, LANDING_WORK = 8 }; /* what handling one of each takes from the budget */

/* A path from a landing to the end of the race: one leg, and then another path. */
struct path {
    int landing, net_cost;
    int rest;       /* the index of the path that follows the leg, or NO_PATH */
    uint16_t moves; /* of the leg, or to the finish if there is no rest */
    uint8_t memory; /* see loop_search.h */
};

struct queue {
    ARRAY(int) paths;
    int head;
};

struct loop_search {
    struct leg_graph *graph;
    struct net_costs costs;
    uint8_t *memory_before; /* the results of find_memory_before, by stop, memory and previous stop */
    bool *has_been_on_loop; /* by landing */
    ARRAY(struct path) paths;
    int endings_added_count;
    struct queue queues[QUEUE_COUNT];
    int top_queue; /* no queue with a higher index holds a path */
};

static bool is_listed(const int *stops, int count, int stop)
{
    for (int i = 0; i < count; i++)
        if (stops[i] == stop)
            return true;
    return false;
}

/* Finds the stops nearest to `stop`. In a rally with too few stops, the spare places hold the stop itself. */
static void find_neighbours(const struct rally *rally, struct distances *distances, int stop, int *neighbours)
{
    for (int i = 0; i < LOOP_NEIGHBOUR_COUNT; i++) {
        int least_distance = INT32_MAX;
        neighbours[i] = stop;
        for (int other = 0; other < rally->stop_count; other++) {
            int distance = distance_to(distances, rally->targets[stop], rally->cells[other]);
            if (distance < least_distance && other != stop && !is_listed(neighbours, i, other)) {
                least_distance = distance;
                neighbours[i] = other;
            }
        }
    }
}

/* Applies the ng-route rule to a leg from stop `previous_stop` onto a path that begins at `stop` and has this memory.
 * Returns the longer path's memory, or BARRED if the rule forbids the leg. */
static uint8_t find_memory_before(const struct net_costs *costs, int stop, int memory, int previous_stop)
{
    int remembered[LOOP_NEIGHBOUR_COUNT + 1] = {stop}, count = 1, new_memory = 0;
    for (int i = 0; i < LOOP_NEIGHBOUR_COUNT; i++)
        if (memory >> i & 1)
            remembered[count++] = costs->neighbours[stop][i];
    if (is_listed(remembered, count, previous_stop))
        return BARRED;
    for (int i = 0; i < LOOP_NEIGHBOUR_COUNT; i++)
        new_memory |= is_listed(remembered, count, costs->neighbours[previous_stop][i]) << i;
    return (uint8_t)new_memory;
}

static int find_ceiling(const struct leg_graph *graph)
{
    struct span closing = SPAN_EMPTY;
    for (int i = 0; i < graph->landings.count; i++)
        span_include(&closing, graph->landings.items[i].closing_moves);
    return int_min(closing.high, closing.low + CLOSING_SPREAD_MOVES) * PRIZE_UNIT;
}

struct loop_search *loop_search_new(struct leg_graph *graph, struct distances *distances)
{
    struct loop_search *search = mem_zeroed(1, sizeof *search);
    int stop_count = graph->rally->stop_count;
    search->graph = graph;
    search->has_been_on_loop = mem_zeroed((size_t)graph->landings.count, sizeof(bool));
    search->costs.from_landing = mem_zeroed((size_t)graph->landings.count, sizeof *search->costs.from_landing);
    search->costs.ceiling = find_ceiling(graph);
    for (int stop = 0; stop < stop_count; stop++)
        find_neighbours(graph->rally, distances, stop, search->costs.neighbours[stop]);
    uint8_t *entry = search->memory_before = mem_zeroed((size_t)stop_count * (size_t)stop_count, LOOP_MEMORY_COUNT);
    for (int stop = 0; stop < stop_count; stop++)
        for (int memory = 0; memory < LOOP_MEMORY_COUNT; memory++)
            for (int previous_stop = 0; previous_stop < stop_count; previous_stop++)
                *entry++ = find_memory_before(&search->costs, stop, memory, previous_stop);
    return search;
}

void loop_search_free(struct loop_search *search)
{
    if (!search)
        return;
    for (int i = 0; i < QUEUE_COUNT; i++)
        array_free(&search->queues[i].paths);
    array_free(&search->paths);
    free(search->costs.from_landing);
    free(search->memory_before);
    free(search->has_been_on_loop);
    free(search);
}

size_t loop_search_bytes(const struct loop_search *search)
{
    return (size_t)search->graph->landings.count * sizeof *search->costs.from_landing +
           (size_t)search->paths.capacity * (sizeof(struct path) + sizeof(int));
}

/* Any order of work gives the same answer. Loops are found soonest if the cheapest paths go first, and if paths from
 * the landings of earlier loops go before all others. */
static void enqueue(struct loop_search *search, struct path path)
{
    int urgency = int_min((search->costs.ceiling - path.net_cost) / QUEUE_SPAN, QUEUES_BY_COST - 1);
    if (search->has_been_on_loop[path.landing])
        urgency += QUEUES_BY_COST;
    array_push(&search->queues[urgency].paths, search->paths.count);
    array_push(&search->paths, path);
    search->top_queue = int_max(search->top_queue, urgency);
}

void loop_search_begin(struct loop_search *search, const int *prizes)
{
    const struct leg_graph *graph = search->graph;
    struct net_costs *costs = &search->costs;
    memcpy(costs->prizes, prizes, (size_t)(graph->rally->stop_count + 1) * sizeof *prizes);
    costs->from_start = INT32_MAX;
    search->paths.count = search->top_queue = search->endings_added_count = 0;
    for (int i = 0; i < QUEUE_COUNT; i++)
        search->queues[i].paths.count = search->queues[i].head = 0;
}

/* The first paths have no legs: each is a landing at which the race ends. False if the budget ran out. */
static bool add_endings(struct loop_search *search, int64_t *budget)
{
    const struct leg_graph *graph = search->graph;
    for (; *budget > 0 && search->endings_added_count < graph->landings.count; *budget -= LANDING_WORK) {
        int landing = search->endings_added_count++;
        int moves = int_min(graph->landings.items[landing].closing_moves, search->costs.ceiling / PRIZE_UNIT);
        for (int memory = 0; memory < LOOP_MEMORY_COUNT; memory++)
            search->costs.from_landing[landing][memory] = moves * PRIZE_UNIT;
        enqueue(search,
                (struct path){
                    .landing = landing, .net_cost = moves * PRIZE_UNIT, .rest = NO_PATH, .moves = (uint16_t)moves});
    }
    return search->endings_added_count == graph->landings.count;
}

/* Records a path's cost under its own memory and under every superset of that memory, and queues the path. */
static void keep_path(struct loop_search *search, struct path path)
{
    int *least_costs = search->costs.from_landing[path.landing];
    for (int memory = path.memory; memory < LOOP_MEMORY_COUNT; memory = (memory + 1) | path.memory)
        least_costs[memory] = int_min(least_costs[memory], path.net_cost);
    enqueue(search, path);
}

/* Makes a longer path from each leg into the path's landing. `cost_after_prize` is the path's net cost less the prize
 * of that landing. */
static void extend_path(struct loop_search *search, int path_index, int cost_after_prize, int64_t *budget)
{
    const struct leg_graph *graph = search->graph;
    const struct path path = search->paths.items[path_index];
    const struct landing *landing = &graph->landings.items[path.landing];
    const uint8_t *stops = graph->landing_stops.items;
    const uint8_t *memory_before =
        &search->memory_before[(stops[path.landing] * LOOP_MEMORY_COUNT + path.memory) * graph->rally->stop_count];
    int tried_count = 0;
    for (; tried_count < landing->legs.count; tried_count++) {
        struct leg leg = landing->legs.items[tried_count];
        int net_cost = cost_after_prize + leg.moves * PRIZE_UNIT;
        if (net_cost >= search->costs.ceiling)
            break;
        uint8_t memory = memory_before[stops[leg.landing]];
        if (memory != BARRED && net_cost < search->costs.from_landing[leg.landing][memory])
            keep_path(search, (struct path){.landing = leg.landing,
                                            .net_cost = net_cost,
                                            .rest = path_index,
                                            .moves = leg.moves,
                                            .memory = memory});
    }
    *budget -= tried_count * LEG_WORK;
}

/* Looks for a second visit by the path to its first landing, such that the stretch up to it earns more than it costs
 * and can be driven again (the path's memory is within that of the visit). Returns the path from there, or NO_PATH. */
static int find_loop_end(const struct loop_search *search, const struct path *path, int64_t *budget)
{
    for (int path_index = path->rest; path_index != NO_PATH;
         path_index = search->paths.items[path_index].rest, --*budget) {
        const struct path *later = &search->paths.items[path_index];
        if (later->landing == path->landing && later->net_cost > path->net_cost && !(path->memory & ~later->memory))
            return path_index;
    }
    return NO_PATH;
}

/* Adds to a loop the stretch of a path from `first` up to `end`. Always returns LOOP_FOUND. */
static enum loop_status copy_loop(struct loop_search *search, int first, int end, struct loop *loop)
{
    for (int path_index = first; path_index != end; path_index = search->paths.items[path_index].rest) {
        const struct path *path = &search->paths.items[path_index];
        array_push(&loop->stops, search->graph->landing_stops.items[path->landing]);
        loop->moves += path->moves;
        search->has_been_on_loop[path->landing] = true;
    }
    return LOOP_FOUND;
}

/* Tests whether a queued path contains a loop, and extends the path if not. LOOP_PAUSED asks for another call. */
static enum loop_status examine_path(struct loop_search *search, int path_index, struct loop *loop, int64_t *budget)
{
    struct leg_graph *graph = search->graph;
    struct net_costs *costs = &search->costs;
    const struct path *path = &search->paths.items[path_index];
    if (path->net_cost > costs->from_landing[path->landing][path->memory])
        return LOOP_NONE; /* a better path has turned up since */
    int end = find_loop_end(search, path, budget);
    if (end != NO_PATH)
        return copy_loop(search, path_index, end, loop);
    int cost_after_prize = path->net_cost - costs->prizes[graph->landing_stops.items[path->landing]];
    int max_leg_moves = (costs->ceiling - cost_after_prize - 1) / PRIZE_UNIT; /* A longer leg reaches the ceiling. */
    if (!leg_graph_measure(graph, path->landing, max_leg_moves, budget))
        return LOOP_PAUSED;
    int opening_moves = graph->landings.items[path->landing].opening_moves, start_stop = graph->rally->stop_count;
    costs->from_start = int_min(costs->from_start, opening_moves * PRIZE_UNIT + cost_after_prize);
    if (costs->from_start < costs->prizes[start_stop]) { /* The whole run earns more than it costs. */
        array_push(&loop->stops, start_stop);
        loop->moves = opening_moves;
        return copy_loop(search, path_index, NO_PATH, loop);
    }
    extend_path(search, path_index, cost_after_prize, budget);
    return LOOP_NONE;
}

enum loop_status loop_search_advance(struct loop_search *search, struct loop *loop, int64_t *budget)
{
    if (!add_endings(search, budget))
        return LOOP_PAUSED;
    while (search->top_queue >= 0) {
        struct queue *queue = &search->queues[search->top_queue];
        if (queue->head == queue->paths.count) {
            queue->head = queue->paths.count = 0;
            search->top_queue--;
            continue;
        }
        if (*budget <= 0)
            return LOOP_PAUSED;
        enum loop_status status = examine_path(search, queue->paths.items[queue->head], loop, budget);
        *budget -= PATH_WORK;
        if (status != LOOP_NONE)
            return status;
        queue->head++;
    }
    return LOOP_NONE;
}

const struct net_costs *loop_search_net_costs(const struct loop_search *search)
{
    return &search->costs;
}
