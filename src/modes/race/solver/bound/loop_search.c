/* This is the Bellman-Ford method for shortest paths, run backward from the end of the race, with a leg's length being
 * its moves less the prize that it lands on. A loop that earns more than it costs is a negative cycle.
 *
 * Each path is extended by one leg at its front. It is kept only if no known path from the same landing is as cheap and
 * remembers no more. Without a negative cycle the paths stop improving. With one, some path comes round to a landing
 * that it already holds, more cheaply than before, and the stretch between is the loop. */
#include "modes/race/solver/bound/loop_search.h"

#include <string.h>

enum { BARRED = UINT8_MAX, NO_PATH = -1 };

/* Paths wait in queues by their net cost, half a move to a queue. */
enum { QUEUES_BY_COST = 64, QUEUES = 2 * QUEUES_BY_COST, QUEUE_SPAN = PRIZE_UNIT / 2 };

/* A path may end anywhere for this many moves more than the best ending takes. That can only lower the bound, and it
 * keeps the ceiling low, so that few long legs need to be measured. */
enum { CLOSING_SPREAD = 3 };

enum { PATH_WORK = 60, LEG_WORK = 2, LANDING_WORK = 8 };

/* A path from a landing to the end of the race: one leg, and then another path. */
struct path {
    int landing, net_cost;
    int rest;       /* the number of that other path, or NO_PATH */
    uint16_t moves; /* of the leg, or to the finish if there is no rest */
    uint8_t memory; /* the neighbours that may not come just before it, since it takes them too soon after */
};

struct queue {
    ARRAY(int) paths;
    int head;
};

struct loop_search {
    struct leg_graph *graph;
    struct net_costs costs;
    uint8_t *memory_before; /* by stop, memory and the stop before it: the memory there, or BARRED */
    bool *has_looped;       /* of each landing: it has been on a loop */
    ARRAY(struct path) paths;
    int endings_added;
    struct queue queues[QUEUES];
    int urgent; /* no queue after this one holds a path */
};

static bool is_listed(const int *stops, int count, int stop)
{
    for (int i = 0; i < count; i++)
        if (stops[i] == stop)
            return true;
    return false;
}

/* In a rally with too few stops, the spare places hold the stop itself. */
static void find_neighbours(const struct rally *rally, struct distances *distances, int stop, int *neighbours)
{
    for (int i = 0; i < LOOP_NEIGHBOURS; i++) {
        int least = INT32_MAX;
        neighbours[i] = stop;
        for (int other = 0; other < rally->count; other++) {
            int cells = distance_to(distances, rally->targets[stop], rally->cells[other]);
            if (cells < least && other != stop && !is_listed(neighbours, i, other)) {
                least = cells;
                neighbours[i] = other;
            }
        }
    }
}

/* Applies the ng-route rule to a leg from stop `before` to `stop`, where the path has this memory. */
static uint8_t find_memory_before(const struct net_costs *costs, int stop, int memory, int before)
{
    int remembered[LOOP_NEIGHBOURS + 1] = {stop}, count = 1, kept = 0;
    for (int i = 0; i < LOOP_NEIGHBOURS; i++)
        if (memory >> i & 1)
            remembered[count++] = costs->neighbours[stop][i];
    if (is_listed(remembered, count, before))
        return BARRED;
    for (int i = 0; i < LOOP_NEIGHBOURS; i++)
        kept |= is_listed(remembered, count, costs->neighbours[before][i]) << i;
    return (uint8_t)kept;
}

static int find_ceiling(const struct leg_graph *graph)
{
    struct span closing = SPAN_EMPTY;
    for (int i = 0; i < graph->landings.count; i++)
        span_include(&closing, graph->landings.items[i].closing);
    return int_min(closing.high, closing.low + CLOSING_SPREAD) * PRIZE_UNIT;
}

struct loop_search *loop_search_new(struct leg_graph *graph, struct distances *distances)
{
    struct loop_search *search = mem_zeroed(1, sizeof *search);
    int stops = graph->rally->count;
    search->graph = graph;
    search->has_looped = mem_zeroed((size_t)graph->landings.count, sizeof(bool));
    search->costs.from_landing = mem_zeroed((size_t)graph->landings.count, sizeof *search->costs.from_landing);
    search->costs.ceiling = find_ceiling(graph);
    for (int stop = 0; stop < stops; stop++)
        find_neighbours(graph->rally, distances, stop, search->costs.neighbours[stop]);
    uint8_t *entry = search->memory_before = mem_zeroed((size_t)stops * (size_t)stops, LOOP_MEMORIES);
    for (int stop = 0; stop < stops; stop++)
        for (int memory = 0; memory < LOOP_MEMORIES; memory++)
            for (int before = 0; before < stops; before++)
                *entry++ = find_memory_before(&search->costs, stop, memory, before);
    return search;
}

void loop_search_free(struct loop_search *search)
{
    if (!search)
        return;
    for (int i = 0; i < QUEUES; i++)
        array_free(&search->queues[i].paths);
    array_free(&search->paths);
    free(search->costs.from_landing);
    free(search->memory_before);
    free(search->has_looped);
    free(search);
}

size_t loop_search_bytes(const struct loop_search *search)
{
    return (size_t)search->graph->landings.count * sizeof *search->costs.from_landing +
           (size_t)search->paths.capacity * (sizeof(struct path) + sizeof(int));
}

/* Any order of work gives the same answer. Loops come to light soonest if the cheapest paths go first, and before all
 * others those at the landings of earlier loops. */
static void enqueue(struct loop_search *search, struct path path)
{
    int urgency = int_min((search->costs.ceiling - path.net_cost) / QUEUE_SPAN, QUEUES_BY_COST - 1);
    if (search->has_looped[path.landing])
        urgency += QUEUES_BY_COST;
    array_push(&search->queues[urgency].paths, search->paths.count);
    array_push(&search->paths, path);
    search->urgent = int_max(search->urgent, urgency);
}

void loop_search_begin(struct loop_search *search, const int *prizes)
{
    const struct leg_graph *graph = search->graph;
    struct net_costs *costs = &search->costs;
    memcpy(costs->prizes, prizes, (size_t)(graph->rally->count + 1) * sizeof *prizes);
    costs->from_start = INT32_MAX;
    search->paths.count = search->urgent = 0;
    for (int i = 0; i < QUEUES; i++)
        search->queues[i].paths.count = search->queues[i].head = 0;
    search->endings_added = 0;
}

/* The first paths have no legs: each is a landing at which the race ends. Returns false if it paused. */
static bool add_endings(struct loop_search *search, int64_t *budget)
{
    const struct leg_graph *graph = search->graph;
    for (; search->endings_added<graph->landings.count && * budget> 0; *budget -= LANDING_WORK) {
        int landing = search->endings_added++;
        int moves = int_min(graph->landings.items[landing].closing, search->costs.ceiling / PRIZE_UNIT);
        for (int memory = 0; memory < LOOP_MEMORIES; memory++)
            search->costs.from_landing[landing][memory] = moves * PRIZE_UNIT;
        enqueue(search, (struct path){landing, moves * PRIZE_UNIT, NO_PATH, (uint16_t)moves, 0});
    }
    return search->endings_added == graph->landings.count;
}

/* A path serves for its own memory, and for every memory that holds more. */
static void keep(struct loop_search *search, struct path path)
{
    int *least = search->costs.from_landing[path.landing];
    for (int memory = path.memory; memory < LOOP_MEMORIES; memory = (memory + 1) | path.memory)
        least[memory] = int_min(least[memory], path.net_cost);
    enqueue(search, path);
}

/* Puts each leg into a path's landing in front of it. `earned` is its net cost with that landing's prize taken off. */
static void extend(struct loop_search *search, int number, int earned, int64_t *budget)
{
    const struct leg_graph *graph = search->graph;
    const struct path path = search->paths.items[number];
    const struct landing *landing = &graph->landings.items[path.landing];
    const uint8_t *stops = graph->stops.items;
    const uint8_t *memory_before =
        &search->memory_before[(stops[path.landing] * LOOP_MEMORIES + path.memory) * graph->rally->count];
    int tried = 0;
    for (; tried < landing->legs.count; tried++) {
        struct leg leg = landing->legs.items[tried];
        int net_cost = earned + leg.moves * PRIZE_UNIT;
        if (net_cost >= search->costs.ceiling)
            break;
        uint8_t memory = memory_before[stops[leg.landing]];
        if (memory != BARRED && net_cost < search->costs.from_landing[leg.landing][memory])
            keep(search, (struct path){leg.landing, net_cost, number, leg.moves, memory});
    }
    *budget -= tried * LEG_WORK;
}

/* Returns the later part of a path that begins at the same landing, if the stretch before it is a loop that pays and
 * that the memory allows to be driven again; or else NO_PATH. */
static int find_return(const struct loop_search *search, const struct path *path, int64_t *budget)
{
    for (int number = path->rest; number != NO_PATH; number = search->paths.items[number].rest, --*budget) {
        const struct path *later = &search->paths.items[number];
        if (later->landing == path->landing && later->net_cost > path->net_cost && !(path->memory & ~later->memory))
            return number;
    }
    return NO_PATH;
}

/* Adds to a loop the stretch of a path from `first` up to `end`. */
static enum loop_status copy_loop(struct loop_search *search, int first, int end, struct loop *loop)
{
    for (int number = first; number != end; number = search->paths.items[number].rest) {
        const struct path *path = &search->paths.items[number];
        array_push(&loop->stops, search->graph->stops.items[path->landing]);
        loop->moves += path->moves;
        search->has_looped[path->landing] = true;
    }
    return LOOP_FOUND;
}

/* Returns LOOP_NONE once the path has been dealt with. */
static enum loop_status examine(struct loop_search *search, int number, struct loop *loop, int64_t *budget)
{
    struct leg_graph *graph = search->graph;
    struct net_costs *costs = &search->costs;
    const struct path *path = &search->paths.items[number];
    if (path->net_cost > costs->from_landing[path->landing][path->memory])
        return LOOP_NONE; /* a better path has turned up since */
    int end = find_return(search, path, budget);
    if (end != NO_PATH)
        return copy_loop(search, number, end, loop);
    int earned = path->net_cost - costs->prizes[graph->stops.items[path->landing]];
    if (!leg_graph_measure(graph, path->landing, (costs->ceiling - earned - 1) / PRIZE_UNIT, budget))
        return LOOP_PAUSED;
    int opening = graph->landings.items[path->landing].opening, start = graph->rally->count;
    costs->from_start = int_min(costs->from_start, opening * PRIZE_UNIT + earned);
    if (costs->from_start < costs->prizes[start]) {
        array_push(&loop->stops, start);
        loop->moves = opening;
        return copy_loop(search, number, NO_PATH, loop);
    }
    extend(search, number, earned, budget);
    return LOOP_NONE;
}

enum loop_status loop_search_advance(struct loop_search *search, struct loop *loop, int64_t *budget)
{
    if (!add_endings(search, budget))
        return LOOP_PAUSED;
    while (search->urgent >= 0) {
        struct queue *queue = &search->queues[search->urgent];
        if (queue->head == queue->paths.count) {
            queue->head = queue->paths.count = 0;
            search->urgent--;
            continue;
        }
        if (*budget <= 0)
            return LOOP_PAUSED;
        enum loop_status status = examine(search, queue->paths.items[queue->head], loop, budget);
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
