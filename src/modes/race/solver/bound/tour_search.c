/* This is Held and Karp's dynamic programming over sets of stops, pruned as in A*.
 *
 * A *partial tour* is a set of stops that have been taken and the last landing, with the fewest moves that get there.
 * Layer k holds those with k stops, and is made from the layer before. Each stop has a *prize* (prizes.h), and a path's
 * *net cost* is its moves less its prizes. So the moves still needed are at least the prizes of the stops left plus the
 * least net cost in struct net_costs. A partial tour is dropped if this estimate takes it past the limit. The estimate
 * is never too high, so an empty layer proves that no run keeps to the limit.
 *
 * The work grows about eightfold with each move of *slack*: the limit less the least that any run could take,
 * which is the stops' prizes plus the least net cost from the start. */
#include "modes/race/solver/bound/tour_search.h"

#include "search/intern.h"

enum { STOP_BITS = 6, MAX_LAYER_TOURS = 1 << (32 - STOP_BITS), NONE = -1, NO_STOPS = 0 /* the empty set */ };
/* The budget charged for trying a leg, listing one, sorting one, making or extending a tour, and beginning a set. */
enum { LEG_WORK = 2, LIST_WORK = 8, SORT_WORK = 50, TOUR_WORK = 15, SET_WORK = 100 };
enum { NO_NEIGHBOURS_LEFT = 0, ALL_NEIGHBOURS_LEFT = LOOP_MEMORY_COUNT - 1 }; /* sets, as in struct net_costs */

_Static_assert(TOUR_SEARCH_MAX_STOPS == 1 << STOP_BITS, "a back pointer keeps its stop in the low bits");

struct partial_tour {
    struct leg so_far; /* the last landing, and the moves from the start to it */
    int next_in_set;   /* the next tour with the same set of stops, or NONE */
};

struct layer {
    struct intern sets;   /* of stops, each a uint64_t */
    ARRAY(int) set_heads; /* the first tour of each set */
    ARRAY(struct partial_tour) tours;
};

/* The set of stops whose tours are being extended, and what all those tours share. */
struct current_set {
    uint64_t taken_stops;
    int next_tour;                         /* the next tour to extend, or NONE */
    int remaining_prizes;                  /* the sum of the prizes of the stops not taken */
    int first_new_tour;                    /* the tours made from this set begin here in the next layer */
    int larger_set[TOUR_SEARCH_MAX_STOPS]; /* by stop: this set plus that stop, in the next layer; or NONE */
    uint8_t untaken_neighbours[TOUR_SEARCH_MAX_STOPS]; /* by stop: a bit for each neighbour not yet taken */
};

/* A leg out of a landing. */
struct onward_leg {
    int net_cost; /* the least net cost of a path to the end that begins with this leg */
    struct leg leg;
};

struct onward_legs {
    ARRAY(struct onward_leg) legs;
    bool is_sorted; /* the legs are sorted by net cost when they are first used */
};

struct tour_search {
    struct leg_graph *graph;
    const struct net_costs *costs;
    int cost_limit, slack;      /* in PRIZE_UNITs */
    struct onward_legs *onward; /* by landing, including start_landing */
    int landings_listed_count;  /* how many landings have had their incoming legs added to `onward` */
    struct layer layer, next;
    int stops_taken_count; /* by the tours in `layer` */
    int sets_begun_count;  /* in `layer` */
    struct current_set current;
    int *newest_tour_by_landing; /* the last tour made that ends there; never cleared, so it may be stale */
    /* By layer and tour: (the number of its parent in the layer before) << STOP_BITS | (its last stop). This is all
     * that is kept of the old layers. */
    ARRAY(uint32_t) back_pointers[TOUR_SEARCH_MAX_STOPS];
    size_t bytes; /* of `onward` and the finished back_pointers */
};

/* The start is numbered as if it were one more landing. */
static int start_landing(const struct leg_graph *graph)
{
    return graph->landings.count;
}

static inline bool has_stop(uint64_t stops, int stop)
{
    return stops >> stop & 1;
}

static int sum_remaining_prizes(const struct tour_search *search, uint64_t taken_stops)
{
    int sum = 0;
    for (int stop = 0; stop < search->graph->rally->stop_count; stop++)
        sum += has_stop(taken_stops, stop) ? 0 : search->costs->prizes[stop];
    return sum;
}

static int find_or_add_set(struct layer *layer, uint64_t taken_stops)
{
    int number = intern_add(&layer->sets, &taken_stops);
    if (number == layer->set_heads.count)
        array_push(&layer->set_heads, NONE);
    return number;
}

static void add_tour(struct layer *layer, int set, struct leg so_far)
{
    array_push(&layer->tours, (struct partial_tour){so_far, layer->set_heads.items[set]});
    layer->set_heads.items[set] = layer->tours.count - 1;
}

static size_t layer_bytes(const struct layer *layer)
{
    return intern_bytes(&layer->sets) + (size_t)layer->set_heads.count * sizeof(int) +
           (size_t)layer->tours.count * sizeof(struct partial_tour);
}

static void layer_free(struct layer *layer)
{
    intern_free(&layer->sets);
    array_free(&layer->set_heads);
    array_free(&layer->tours);
}

struct tour_search *tour_search_new(struct leg_graph *graph, const struct net_costs *costs, int moves)
{
    struct tour_search *search = mem_zeroed(1, sizeof *search);
    *search = (struct tour_search){.graph = graph, .costs = costs, .cost_limit = moves * PRIZE_UNIT};
    search->slack = search->cost_limit - sum_remaining_prizes(search, NO_STOPS) - costs->from_start;
    search->onward = mem_zeroed((size_t)graph->landings.count + 1, sizeof *search->onward);
    search->newest_tour_by_landing = mem_zeroed((size_t)graph->landings.count, sizeof *search->newest_tour_by_landing);
    search->layer.sets.record_size = search->next.sets.record_size = sizeof(uint64_t);
    search->current.next_tour = NONE;
    add_tour(&search->layer, find_or_add_set(&search->layer, NO_STOPS), leg_make(start_landing(graph), 0));
    return search;
}

void tour_search_free(struct tour_search *search)
{
    if (!search)
        return;
    for (int i = 0; i <= search->graph->landings.count; i++)
        array_free(&search->onward[i].legs);
    for (int i = 0; i < TOUR_SEARCH_MAX_STOPS; i++)
        array_free(&search->back_pointers[i]);
    layer_free(&search->layer);
    layer_free(&search->next);
    free(search->newest_tour_by_landing);
    free(search->onward);
    free(search);
}

size_t tour_search_bytes(const struct tour_search *search)
{
    return search->bytes + layer_bytes(&search->layer) + layer_bytes(&search->next) +
           (size_t)search->next.tours.count * sizeof(uint32_t);
}

static void add_onward_leg(struct tour_search *search, int from, int to, int moves, int net_cost)
{
    struct onward_legs *onward = &search->onward[from];
    int old_capacity = onward->legs.capacity;
    array_push(&onward->legs, (struct onward_leg){net_cost, leg_make(to, moves)});
    search->bytes += (size_t)(onward->legs.capacity - old_capacity) * sizeof(struct onward_leg);
}

/* Adds each leg into the landing `to` to the onward legs of the landing where it begins. Returns false if it paused.
 *
 * Most legs can be left out. At best, a leg is followed by the cheapest path from `to` with all of its neighbours still
 * to take. A tour that reaches the leg's start has already been charged for the cheapest path from that landing, which
 * at worst is the path with no neighbours left. If the best case exceeds that worst case by more than the slack, no
 * tour can afford the leg. */
static bool list_legs_into(struct tour_search *search, int to, int64_t *budget)
{
    struct leg_graph *graph = search->graph;
    const struct net_costs *costs = search->costs;
    const struct landing *landing = &graph->landings.items[to];
    int cost_after_leg = costs->from_landing[to][ALL_NEIGHBOURS_LEFT] - costs->prizes[graph->landing_stops.items[to]];
    /* The longest legs that can be afforded: from any landing, none of which costs more than the ceiling, and from the
     * start. */
    int max_leg_moves = (costs->ceiling + search->slack - cost_after_leg) / PRIZE_UNIT;
    int max_opening_moves = (costs->from_start + search->slack - cost_after_leg) / PRIZE_UNIT;
    if (!leg_graph_measure(graph, to, max_leg_moves, budget) ||
        (landing->opening_moves <= max_opening_moves && !leg_graph_measure(graph, to, max_opening_moves, budget)))
        return false;
    if (landing->opening_moves <= int_min(max_opening_moves, LEG_MAX_MOVES))
        add_onward_leg(search, start_landing(graph), to, landing->opening_moves,
                       cost_after_leg + landing->opening_moves * PRIZE_UNIT);
    for (int i = 0; i < landing->legs.count && landing->legs.items[i].moves <= max_leg_moves; i++) {
        *budget -= LIST_WORK;
        struct leg leg = landing->legs.items[i];
        int net_cost = cost_after_leg + leg.moves * PRIZE_UNIT;
        if (net_cost <= costs->from_landing[leg.landing][NO_NEIGHBOURS_LEFT] + search->slack)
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

static void begin_next_set(struct tour_search *search)
{
    struct current_set *set = &search->current;
    set->taken_stops = *(const uint64_t *)intern_get(&search->layer.sets, search->sets_begun_count);
    set->next_tour = search->layer.set_heads.items[search->sets_begun_count++];
    set->remaining_prizes = sum_remaining_prizes(search, set->taken_stops);
    set->first_new_tour = search->next.tours.count;
    for (int stop = 0; stop < search->graph->rally->stop_count; stop++) {
        int untaken = 0;
        for (int i = 0; i < LOOP_NEIGHBOUR_COUNT; i++)
            untaken |= (int)!has_stop(set->taken_stops, search->costs->neighbours[stop][i]) << i;
        set->untaken_neighbours[stop] = (uint8_t)untaken;
        set->larger_set[stop] = NONE;
    }
}

/* Returns a lower bound on the net cost of finishing, if this landing comes next. For the last stop it is exact. */
static int net_cost_to_end(const struct tour_search *search, int landing, int stop)
{
    if (search->stops_taken_count + 1 < search->graph->rally->stop_count)
        return search->costs->from_landing[landing][search->current.untaken_neighbours[stop]];
    int closing_moves = search->graph->landings.items[landing].closing_moves;
    return (closing_moves == SWEEP_BYTE_UNREACHED ? LEG_MAX_MOVES : closing_moves) * PRIZE_UNIT;
}

/* Of the tours with the same stops and the same last landing, only the quickest is kept. They are all made from one
 * set, so any duplicate is among the tours that have been made since that set was begun. */
static void keep_if_quickest(struct tour_search *search, int stop, struct leg so_far, uint32_t back_pointer)
{
    struct current_set *set = &search->current;
    struct layer *next = &search->next;
    int duplicate = search->newest_tour_by_landing[so_far.landing];
    bool has_duplicate = next->tours.count > 0 && duplicate >= set->first_new_tour && duplicate < next->tours.count &&
                         next->tours.items[duplicate].so_far.landing == so_far.landing;
    if (!has_duplicate) {
        if (set->larger_set[stop] == NONE)
            set->larger_set[stop] = find_or_add_set(next, set->taken_stops | (uint64_t)1 << stop);
        search->newest_tour_by_landing[so_far.landing] = next->tours.count;
        add_tour(next, set->larger_set[stop], so_far);
        array_push(&search->back_pointers[search->stops_taken_count], back_pointer);
    } else if (so_far.moves < next->tours.items[duplicate].so_far.moves) {
        next->tours.items[duplicate].so_far = so_far;
        search->back_pointers[search->stops_taken_count].items[duplicate] = back_pointer;
    }
}

static void extend_next_tour(struct tour_search *search, int64_t *budget)
{
    struct current_set *set = &search->current;
    const struct partial_tour tour = search->layer.tours.items[set->next_tour];
    const struct onward_legs *onward = sorted_legs_from(search, tour.so_far.landing, budget);
    int max_net_cost = search->cost_limit - tour.so_far.moves * PRIZE_UNIT - set->remaining_prizes;
    int tried_count = 0;
    while (tried_count < onward->legs.count && onward->legs.items[tried_count].net_cost <= max_net_cost) {
        struct leg leg = onward->legs.items[tried_count++].leg;
        int stop = search->graph->landing_stops.items[leg.landing], moves = tour.so_far.moves + leg.moves;
        if (has_stop(set->taken_stops, stop) || moves * PRIZE_UNIT > search->cost_limit ||
            leg.moves * PRIZE_UNIT - search->costs->prizes[stop] + net_cost_to_end(search, leg.landing, stop) >
                max_net_cost)
            continue;
        keep_if_quickest(search, stop, leg_make(leg.landing, moves),
                         (uint32_t)set->next_tour << STOP_BITS | (uint32_t)stop);
        *budget -= TOUR_WORK;
    }
    *budget -= TOUR_WORK + tried_count * LEG_WORK;
    set->next_tour = tour.next_in_set;
}

static void move_to_next_layer(struct tour_search *search)
{
    layer_free(&search->layer);
    search->layer = search->next;
    search->next = (struct layer){.sets.record_size = sizeof(uint64_t)};
    search->bytes += (size_t)search->layer.tours.count * sizeof(uint32_t);
    search->stops_taken_count++;
    search->sets_begun_count = 0;
}

enum tour_status tour_search_advance(struct tour_search *search, int64_t *budget)
{
    for (; search->landings_listed_count < search->graph->landings.count;
         search->landings_listed_count++, *budget -= LIST_WORK)
        if (*budget <= 0 || !list_legs_into(search, search->landings_listed_count, budget))
            return TOUR_PAUSED;
    while (search->layer.tours.count && search->stops_taken_count < search->graph->rally->stop_count) {
        if (search->next.tours.count > MAX_LAYER_TOURS)
            return TOUR_TOO_MANY;
        if (*budget <= 0)
            return TOUR_PAUSED;
        if (search->current.next_tour != NONE) {
            extend_next_tour(search, budget);
        } else if (search->sets_begun_count < search->layer.sets.count) {
            begin_next_set(search);
            *budget -= SET_WORK;
        } else {
            move_to_next_layer(search);
        }
    }
    return search->layer.tours.count ? TOUR_FOUND : TOUR_IMPOSSIBLE;
}

void tour_search_order(const struct tour_search *search, uint8_t *order)
{
    uint32_t tour_number = 0; /* Every tour in the last layer keeps to the limit, so the first will do. */
    for (int place = search->stops_taken_count - 1; place >= 0; place--) {
        uint32_t back_pointer = search->back_pointers[place].items[tour_number];
        order[place] = back_pointer % TOUR_SEARCH_MAX_STOPS;
        tour_number = back_pointer >> STOP_BITS;
    }
}

int tour_search_width(const struct tour_search *search)
{
    return int_max(search->layer.tours.count, search->next.tours.count);
}
