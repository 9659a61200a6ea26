/* This is Held and Karp's dynamic programming over sets of stops, pruned as in A*.
 *
 * A *partial tour* is a set of stops that have been taken and the last landing, with the fewest moves that get there.
 * Layer k holds those with k stops, and is made from the layer before. The rest of a run earns the prizes of the stops
 * that are left, so its moves are those prizes plus its net cost, and the loop search has found a floor under that. A
 * partial tour is dropped if even this estimate takes it past the limit. The estimate is never too high, so an empty
 * layer proves that no run keeps to the limit.
 *
 * The work grows about eightfold with each move of *slack*, which is the limit less the sum of the prizes. */
#include "modes/race/solver/bound/tour_search.h"

#include "search/hash_index.h"

enum { STOP_BITS = 6, MAX_LAYER = 1 << (32 - STOP_BITS) };
enum { LEG_WORK = 2, LIST_WORK = 8, SORT_WORK = 50, TOUR_WORK = 80 };

/* The first two members are the key in the hash index. */
struct partial_tour {
    uint64_t taken;
    int landing, moves;
};

typedef ARRAY(struct partial_tour) tour_list;

/* A leg out of a landing. */
struct onward_leg {
    int net_cost; /* the least of any path to the end that begins with this leg */
    struct leg leg;
};

struct onward_legs {
    ARRAY(struct onward_leg) legs;
    bool is_sorted; /* by net cost, which is done when they are first used */
};

struct tour_search {
    struct leg_graph *graph;
    const struct net_costs *costs;
    int limit, slack;           /* in PRIZE_UNITs */
    struct onward_legs *onward; /* by landing, and after those for the start */
    int landings_listed;        /* the legs into these are in `onward` */
    tour_list layer, next;
    struct hash_index index; /* of `next` */
    int stops_taken;         /* by the tours in `layer` */
    int extended;            /* how many of those have been */
    /* By layer and tour: its number in the layer before << STOP_BITS | its last stop. Old layers keep only this. */
    ARRAY(uint32_t) trails[TOUR_SEARCH_MAX_STOPS];
    size_t bytes; /* of `onward` and the finished trails */
};

static int prizes_left(const struct tour_search *search, uint64_t taken)
{
    int sum = 0;
    for (int stop = 0; stop < search->graph->rally->count; stop++)
        sum += taken >> stop & 1 ? 0 : search->costs->prizes[stop];
    return sum;
}

struct tour_search *tour_search_new(struct leg_graph *graph, const struct net_costs *costs, int moves)
{
    struct tour_search *search = mem_zeroed(1, sizeof *search);
    *search = (struct tour_search){.graph = graph, .costs = costs, .limit = moves * PRIZE_UNIT};
    search->slack = search->limit - prizes_left(search, 0) - costs->from_start;
    search->onward = mem_zeroed((size_t)graph->landings.count + 1, sizeof *search->onward);
    array_push(&search->layer, (struct partial_tour){.landing = graph->landings.count});
    return search;
}

void tour_search_free(struct tour_search *search)
{
    if (!search)
        return;
    for (int i = 0; i <= search->graph->landings.count; i++)
        array_free(&search->onward[i].legs);
    for (int i = 0; i < TOUR_SEARCH_MAX_STOPS; i++)
        array_free(&search->trails[i]);
    array_free(&search->layer);
    array_free(&search->next);
    hash_index_free(&search->index);
    free(search->onward);
    free(search);
}

size_t tour_search_bytes(const struct tour_search *search)
{
    return search->bytes + search->index.bytes + (size_t)search->next.count * sizeof(uint32_t) +
           (size_t)(search->layer.count + search->next.count) * sizeof(struct partial_tour);
}

static void add_onward_leg(struct tour_search *search, int from, int to, int moves, int net_cost)
{
    struct onward_legs *onward = &search->onward[from];
    int capacity = onward->legs.capacity;
    array_push(&onward->legs, (struct onward_leg){net_cost, leg_make(to, moves)});
    search->bytes += (size_t)(onward->legs.capacity - capacity) * sizeof(struct onward_leg);
}

/* Files the legs into a landing under the landings that they leave. A leg is left out if taking it loses more than the
 * slack, beside a way on that is open to any tour. Returns false if it paused. */
static bool list_legs_into(struct tour_search *search, int to, int64_t *budget)
{
    struct leg_graph *graph = search->graph;
    const struct net_costs *costs = search->costs;
    const struct landing *landing = &graph->landings.items[to];
    int earned = costs->from_landing[to][LOOP_MEMORIES - 1] - costs->prizes[graph->stops.items[to]];
    int longest = (costs->ceiling + search->slack - earned) / PRIZE_UNIT;
    int longest_opening = (costs->from_start + search->slack - earned) / PRIZE_UNIT;
    if (!leg_graph_measure(graph, to, longest, budget) ||
        (landing->opening <= longest_opening && !leg_graph_measure(graph, to, longest_opening, budget)))
        return false;
    if (landing->opening <= int_min(longest_opening, LEG_MAX_MOVES))
        add_onward_leg(search, graph->landings.count, to, landing->opening, earned + landing->opening * PRIZE_UNIT);
    for (int i = 0; i < landing->legs.count && landing->legs.items[i].moves <= longest; i++, *budget -= LIST_WORK) {
        struct leg leg = landing->legs.items[i];
        int net_cost = earned + leg.moves * PRIZE_UNIT;
        if (net_cost <= costs->from_landing[leg.landing][0] + search->slack)
            add_onward_leg(search, leg.landing, to, leg.moves, net_cost);
    }
    return true;
}

static int compare_legs(const void *a, const void *b)
{
    const struct onward_leg *first = a, *second = b;
    int order = first->net_cost - second->net_cost;
    return order ? order : first->leg.landing - second->leg.landing;
}

static const struct onward_legs *sorted_legs_from(struct tour_search *search, int landing, int64_t *budget)
{
    struct onward_legs *onward = &search->onward[landing];
    if (!onward->is_sorted && onward->legs.count) {
        qsort(onward->legs.items, (size_t)onward->legs.count, sizeof *onward->legs.items, compare_legs);
        *budget -= (int64_t)onward->legs.count * SORT_WORK;
    }
    onward->is_sorted = true;
    return onward;
}

/* Returns a floor under the net cost of finishing a partial tour. With every stop taken, it is the true cost. */
static int net_cost_to_end(const struct tour_search *search, const struct partial_tour *tour)
{
    const struct leg_graph *graph = search->graph;
    if (search->stops_taken + 1 == graph->rally->count) {
        int closing = graph->landings.items[tour->landing].closing;
        return (closing == SWEEP_BYTE_UNREACHED ? LEG_MAX_MOVES : closing) * PRIZE_UNIT;
    }
    const int *neighbours = search->costs->neighbours[graph->stops.items[tour->landing]];
    int untaken = 0;
    for (int i = 0; i < LOOP_NEIGHBOURS; i++)
        untaken |= (int)(~tour->taken >> neighbours[i] & 1) << i;
    return search->costs->from_landing[tour->landing][untaken];
}

static struct keyed_records next_layer(const struct tour_search *search)
{
    return (struct keyed_records){search->next.items, sizeof(struct partial_tour),
                                  offsetof(struct partial_tour, moves)};
}

/* Of the tours with the same stops and the same last landing, only the quickest is kept. */
static void add_to_next_layer(struct tour_search *search, struct partial_tour tour, uint32_t trail)
{
    int known = hash_index_find(&search->index, next_layer(search), &tour);
    if (known < 0) {
        array_push(&search->next, tour);
        array_push(&search->trails[search->stops_taken], trail);
        hash_index_add(&search->index, next_layer(search), search->next.count - 1);
    } else if (tour.moves < search->next.items[known].moves) {
        search->next.items[known] = tour;
        search->trails[search->stops_taken].items[known] = trail;
    }
}

static void extend(struct tour_search *search, int number, int64_t *budget)
{
    const struct partial_tour tour = search->layer.items[number];
    const struct onward_legs *onward = sorted_legs_from(search, tour.landing, budget);
    int allowed = search->limit - tour.moves * PRIZE_UNIT - prizes_left(search, tour.taken), tried = 0;
    for (; tried < onward->legs.count && onward->legs.items[tried].net_cost <= allowed; tried++) {
        struct leg leg = onward->legs.items[tried].leg;
        int stop = search->graph->stops.items[leg.landing];
        if (tour.taken >> stop & 1)
            continue;
        struct partial_tour longer = {tour.taken | (uint64_t)1 << stop, leg.landing, tour.moves + leg.moves};
        if (leg.moves * PRIZE_UNIT - search->costs->prizes[stop] + net_cost_to_end(search, &longer) > allowed)
            continue;
        add_to_next_layer(search, longer, (uint32_t)number << STOP_BITS | (uint32_t)stop);
        *budget -= TOUR_WORK;
    }
    *budget -= TOUR_WORK + tried * LEG_WORK;
}

static void move_to_next_layer(struct tour_search *search)
{
    array_free(&search->layer);
    hash_index_free(&search->index);
    search->layer = search->next;
    search->next = (tour_list){0};
    search->bytes += (size_t)search->layer.count * sizeof(uint32_t);
    search->stops_taken++;
    search->extended = 0;
}

enum tour_status tour_search_advance(struct tour_search *search, int64_t *budget)
{
    for (; search->landings_listed < search->graph->landings.count; search->landings_listed++, *budget -= LIST_WORK)
        if (*budget <= 0 || !list_legs_into(search, search->landings_listed, budget))
            return TOUR_PAUSED;
    while (search->layer.count && search->stops_taken < search->graph->rally->count) {
        if (search->next.count > MAX_LAYER)
            return TOUR_TOO_MANY;
        if (*budget <= 0)
            return TOUR_PAUSED;
        if (search->extended < search->layer.count)
            extend(search, search->extended++, budget);
        else
            move_to_next_layer(search);
    }
    return search->layer.count ? TOUR_FOUND : TOUR_IMPOSSIBLE;
}

void tour_search_order(const struct tour_search *search, uint8_t *order)
{
    uint32_t number = 0;
    for (int place = search->stops_taken - 1; place >= 0; place--) {
        uint32_t trail = search->trails[place].items[number];
        order[place] = trail % TOUR_SEARCH_MAX_STOPS;
        number = trail >> STOP_BITS;
    }
}

int tour_search_width(const struct tour_search *search)
{
    return int_max(search->layer.count, search->next.count);
}
