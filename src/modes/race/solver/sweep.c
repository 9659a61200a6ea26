/* A move changes the velocity and then travels by it, so one step of the search undoes those two in turn:
 *
 * 1. Undo the travel (find_launches). A car that is at x with velocity vx came from x - vx. The cells of one
 * velocity are the bits of one word, so a shift moves 64 cars at once. The result is a *launch*: the cell where a
 * move starts, with the velocity of that move.
 *
 * 2. Undo the acceleration (find_sources). A car can make a launch if its own velocity is within the grip of the
 * launch's. So the states of one velocity are the OR of the launches of the velocities around it.
 *
 * The states not reached before are the next frontier. Every move costs one, and a seed joins when the search gets
 * to its cost, so each state is first reached at its least cost. sweep_map.h explains sets, blocks, strips and
 * lanes. */
#include "modes/race/solver/sweep.h"

#include <string.h>

#include "base/parallel.h"
#include "modes/race/solver/arena.h"

/* MARGIN is the greatest acceleration, and so how far a launch spreads among the velocities. */
enum { GROUP = SWEEP_LANE_GROUP, MAX_LANES = 96, COST_BITS = 24, MARGIN = 2 };

/* Seeds are filed by their cost modulo SEED_BUCKETS, so a step looks through one bucket and nothing is sorted. */
enum { SEED_BUCKETS = 64, SEED_WORK = 2, LARGE_BUCKET = 1 << 16 };

/* The parts of a step, in order. A step can pause within any of them. */
enum step_part { BETWEEN_STEPS, EXPANDING, ADDING_SEEDS, RECORDING_COSTS };

/* A few neighbouring lanes, which the compiler puts in a vector register. Operators act on each lane separately. The
 * low alignment lets a group be loaded from any word, so that GROUP_AT(p + 1) is GROUP_AT(p) moved by one lane. */
typedef uint64_t group __attribute__((vector_size(GROUP * sizeof(uint64_t)), aligned(8)));

#define GROUP_AT(words) (*(group *)(words))
/* Inlining into a VECTORISED function is what compiles these helpers for each vector unit too. */
#define INLINE static inline __attribute__((always_inline))

INLINE uint64_t merge_lanes(const group *lanes)
{
    uint64_t bits = 0;
    for (int i = 0; i < GROUP; i++)
        bits |= (*lanes)[i];
    return bits;
}

struct seed {
    int16_t x, y;
    int8_t vx, vy;
    int cost;
};

typedef ARRAY(struct seed) seed_list;

/* The states of one cost. Only the strips in a block's span are valid; the rest of the set is stale. */
struct frontier {
    uint64_t *set;
    struct span *spans;
    uint64_t *cells; /* for each block, the cells that hold a state at any velocity */
    ARRAY(int) blocks;
};

struct sweep {
    const struct sweep_map *map;
    struct arena arena;
    bool keeps_costs;
    int first_cost, cost;
    int64_t work;
    enum step_part part;
    int part_done;    /* how many blocks or seeds that part has dealt with */
    int blocks_reset; /* by a reset that has paused */
    seed_list seeds[SEED_BUCKETS];
    int least_seed, greatest_seed; /* their costs */
    struct frontier frontier, next;
    uint64_t *reached;
    struct span *touched;           /* the strips of each block that a reset must clear */
    uint64_t *cost_bits[COST_BITS]; /* set i holds bit i of each reached state's cost, less first_cost */
    uint64_t *launches;             /* scratch for one block, with margins so that neighbours need no checks */
    uint64_t rightward[MAX_LANES], leftward[MAX_LANES]; /* each lane's vx, and -vx, or 0 if that is negative */
};

static const uint64_t empty_strip[MAX_LANES];

static struct span *new_spans(struct sweep *sweep)
{
    struct span *spans = arena_take(&sweep->arena, (size_t)sweep->map->blocks.count * sizeof *spans);
    for (int block = 0; block < sweep->map->blocks.count; block++)
        spans[block] = SPAN_EMPTY;
    return spans;
}

static uint64_t *new_words(struct sweep *sweep, size_t count)
{
    return arena_take(&sweep->arena, count * sizeof(uint64_t));
}

static void start_frontier(struct sweep *sweep, struct frontier *frontier)
{
    frontier->set = new_words(sweep, sweep_map_set_words(sweep->map));
    frontier->spans = new_spans(sweep);
    frontier->cells = new_words(sweep, (size_t)sweep->map->blocks.count);
}

static void clear_frontier(struct frontier *frontier)
{
    for (int i = 0; i < frontier->blocks.count; i++) {
        frontier->spans[frontier->blocks.items[i]] = SPAN_EMPTY;
        frontier->cells[frontier->blocks.items[i]] = 0;
    }
    frontier->blocks.count = 0;
}

struct sweep *sweep_new(const struct sweep_map *map, bool keeps_costs)
{
    struct sweep *sweep = mem_zeroed(1, sizeof *sweep);
    size_t scratch = (size_t)(map->strips + 4 * MARGIN) * (size_t)(map->lanes + GROUP) + GROUP;
    size_t set_bytes = sweep_map_set_words(map) * sizeof(uint64_t);
    /* A huge page pays where the sets fill much of it and still fit. */
    bool wants_huge_page = set_bytes > ARENA_HUGE_PAGE / 16 && set_bytes < ARENA_HUGE_PAGE / 4;
    *sweep = (struct sweep){.map = map,
                            .arena = arena_new(wants_huge_page),
                            .keeps_costs = keeps_costs,
                            .cost = -1,
                            .least_seed = SWEEP_UNREACHED,
                            .greatest_seed = -1};
    start_frontier(sweep, &sweep->frontier);
    start_frontier(sweep, &sweep->next);
    sweep->reached = new_words(sweep, sweep_map_set_words(map));
    sweep->touched = new_spans(sweep);
    sweep->launches = new_words(sweep, scratch);
    for (int lane = 0; lane < map->lanes; lane++) {
        sweep->rightward[lane] = (uint64_t)int_max(0, lane - map->top.x);
        sweep->leftward[lane] = (uint64_t)int_max(0, map->top.x - lane);
    }
    return sweep;
}

void sweep_free(struct sweep *sweep)
{
    if (!sweep)
        return;
    array_free(&sweep->frontier.blocks);
    array_free(&sweep->next.blocks);
    for (int i = 0; i < SEED_BUCKETS; i++)
        array_free(&sweep->seeds[i]);
    arena_free(&sweep->arena);
    free(sweep);
}

static int64_t words_in(const struct sweep_map *map, struct span span)
{
    return (int64_t)int_max(0, span.high - span.low + 1) * map->lanes;
}

static void clear_strips(const struct sweep_map *map, uint64_t *set, int block, struct span span)
{
    if (span.low <= span.high)
        memset(&set[sweep_map_strip(map, block, span.low)], 0,
               (size_t)(span.high - span.low + 1) * (size_t)map->lanes * sizeof *set);
}

static void forget_seeds(struct sweep *sweep)
{
    for (int i = 0; i < SEED_BUCKETS; i++) {
        if (sweep->seeds[i].count > LARGE_BUCKET) /* the next seeds will most likely go in other buckets */
            array_free(&sweep->seeds[i]);
        sweep->seeds[i].count = 0;
    }
    sweep->least_seed = SWEEP_UNREACHED;
    sweep->greatest_seed = -1;
}

bool sweep_reset_within(struct sweep *sweep, int64_t *budget)
{
    const struct sweep_map *map = sweep->map;
    for (; sweep->blocks_reset < map->blocks.count; sweep->blocks_reset++) {
        if (*budget <= 0)
            return false;
        int block = sweep->blocks_reset, bits = 0;
        clear_strips(map, sweep->reached, block, sweep->touched[block]);
        for (; bits < COST_BITS && sweep->cost_bits[bits] && (sweep->cost - sweep->first_cost) >> bits > 0; bits++)
            clear_strips(map, sweep->cost_bits[bits], block, sweep->touched[block]);
        *budget -= 1 + (1 + bits) * words_in(map, sweep->touched[block]) / GROUP;
        sweep->touched[block] = SPAN_EMPTY;
    }
    clear_frontier(&sweep->frontier);
    clear_frontier(&sweep->next);
    forget_seeds(sweep);
    sweep->part = BETWEEN_STEPS;
    sweep->part_done = sweep->blocks_reset = 0;
    sweep->cost = -1;
    return true;
}

void sweep_reset(struct sweep *sweep)
{
    sweep_reset_within(sweep, &(int64_t){INT64_MAX});
}

INLINE void file_seed(struct sweep *sweep, struct vec at, struct vec velocity, int cost)
{
    seed_list *bucket = &sweep->seeds[(unsigned)cost % SEED_BUCKETS];
    array_push(bucket, (struct seed){(int16_t)at.x, (int16_t)at.y, (int8_t)velocity.x, (int8_t)velocity.y, cost});
    sweep->least_seed = int_min(sweep->least_seed, cost);
    sweep->greatest_seed = int_max(sweep->greatest_seed, cost);
}

void sweep_seed(struct sweep *sweep, struct vec at, struct vec velocity, int cost)
{
    if (sweep_map_holds(sweep->map, at, velocity))
        file_seed(sweep, at, velocity, cost);
}

void sweep_seed_cell(struct sweep *sweep, struct vec at, const uint8_t *costs)
{
    const struct sweep_map *map = sweep->map;
    struct span vx = sweep_map_speeds(map, at.x, map->track->grid.width, map->top.x);
    struct span vy = sweep_map_speeds(map, at.y, map->track->grid.height, map->top.y);
    for (int y = vy.low; y <= vy.high; y++)
        for (int x = vx.low; x <= vx.high; x++) {
            int cost = costs[sweep_map_velocity_index(map, vec(x, y))];
            if (cost != SWEEP_BYTE_UNREACHED)
                file_seed(sweep, at, vec(x, y), cost);
        }
}

static size_t word_of(const struct sweep_map *map, int block, struct vec velocity)
{
    return sweep_map_strip(map, block, velocity.y) + (size_t)(velocity.x + map->top.x);
}

/* Adds a seed to the frontier, unless it was reached more cheaply. Strips that join the span are stale until
 * cleared. */
static void add_seed_to_frontier(struct sweep *sweep, struct seed seed)
{
    const struct sweep_map *map = sweep->map;
    struct frontier *frontier = &sweep->frontier;
    int block = sweep_map_block(map, seed.y, seed.x / 64);
    size_t word = word_of(map, block, vec(seed.vx, seed.vy));
    uint64_t bit = (uint64_t)1 << seed.x % 64;
    if (sweep->reached[word] & bit)
        return;
    struct span *span = &frontier->spans[block];
    if (!frontier->cells[block]) {
        array_push(&frontier->blocks, block);
        *span = (struct span){seed.vy + 1, seed.vy};
    }
    clear_strips(map, frontier->set, block, (struct span){seed.vy, span->low - 1});
    clear_strips(map, frontier->set, block, (struct span){span->high + 1, seed.vy});
    span_include(span, seed.vy);
    span_include(&sweep->touched[block], seed.vy);
    frontier->cells[block] |= bit;
    frontier->set[word] |= bit;
    sweep->reached[word] |= bit;
}

/* Lists in `next` the blocks from which a move lands in the frontier, and the vy of those moves. */
static void find_launch_blocks(struct sweep *sweep)
{
    const struct sweep_map *map = sweep->map;
    struct frontier *next = &sweep->next;
    for (int i = 0; i < sweep->frontier.blocks.count; i++) {
        int landing = sweep->frontier.blocks.items[i];
        const struct sweep_block *block = &map->blocks.items[landing];
        struct span span = sweep->frontier.spans[landing];
        uint64_t cells = sweep->frontier.cells[landing];
        /* A move may start in the next word of the row if it lands within the top speed of that end of this one. */
        int first = block->word, last = block->word;
        if (__builtin_ctzll(cells) < map->top.x)
            first--;
        if (__builtin_clzll(cells) < map->top.x)
            last++;
        for (int word = int_max(first, 0); word <= int_min(last, map->words - 1); word++)
            for (int vy = span.low; vy <= span.high; vy++) {
                int launch = sweep_map_block(map, block->y - vy, word);
                if (launch == NO_BLOCK)
                    continue;
                if (next->spans[launch].low > next->spans[launch].high)
                    array_push(&next->blocks, launch);
                span_include(&next->spans[launch], vy);
            }
    }
}

/* Returns the frontier's strip in which moves from row `y` at `vy` land. */
INLINE const uint64_t *landing_strip(const struct sweep *sweep, int y, int word, int vy)
{
    int block = sweep_map_block(sweep->map, y + vy, word);
    if (block == NO_BLOCK || !span_has(sweep->frontier.spans[block], vy))
        return empty_strip;
    return &sweep->frontier.set[sweep_map_strip(sweep->map, block, vy)];
}

INLINE uint64_t *launch_strip(const struct sweep *sweep, int vy)
{
    return sweep->launches + GROUP + (ptrdiff_t)(vy + sweep->map->top.y + 2 * MARGIN) * (sweep->map->lanes + GROUP);
}

/* Shifts the frontier back by its own velocities, which gives the moves from this block that land in it. Bit x is
 * cell x, so >> undoes a move to the right and << a move to the left. In each lane one of the two counts is 0. */
INLINE void find_launches(const struct sweep *sweep, int index, int vy)
{
    const struct sweep_map *map = sweep->map;
    const struct sweep_block *block = &map->blocks.items[index];
    const int lanes = map->lanes;
    const uint64_t *middle = landing_strip(sweep, block->y, block->word, vy);
    uint64_t *launches = launch_strip(sweep, vy);
    if (map->words == 1) {
        for (int lane = 0; lane < lanes; lane += GROUP)
            GROUP_AT(launches + lane) = GROUP_AT(middle + lane) >> GROUP_AT(sweep->rightward + lane)
                                                                       << GROUP_AT(sweep->leftward + lane);
    } else {
        const uint64_t *left = landing_strip(sweep, block->y, block->word - 1, vy);
        const uint64_t *right = landing_strip(sweep, block->y, block->word + 1, vy);
        for (int lane = 0; lane < lanes; lane += GROUP) {
            group rightward = GROUP_AT(sweep->rightward + lane), leftward = GROUP_AT(sweep->leftward + lane);
            /* The words on each side supply the bits that are shifted in. Their shift by 64 - n is made in two
             * parts, because n may be 0 and a shift by 64 is undefined. */
            GROUP_AT(launches + lane) = GROUP_AT(middle + lane) >> rightward << leftward |
                                        GROUP_AT(right + lane) << 1 << (63 - rightward) |
                                        GROUP_AT(left + lane) >> 1 >> (63 - leftward);
        }
    }
    if (map->clear) {
        const uint64_t *clear = &map->clear[sweep_map_strip(map, index, vy)];
        for (int lane = 0; lane < lanes; lane += GROUP)
            GROUP_AT(launches + lane) &= GROUP_AT(clear + lane);
    }
}

/* Spreads each launch over the velocities from which a car can accelerate to it, and keeps the states that are new.
 * Returns the cells that gained a state.
 *
 * The spread is a dilation by a square of 1, 3 or 5 velocities a side, as the cell's grip is 0, 1 or 2, and is done
 * one axis at a time. Along vx it is an OR of loads that are one and two lanes apart. Along vy the loop goes through
 * the strips in order, and the launch at vy adds to the strips from vy - 2 to vy + 2. No later launch reaches vy -
 * 2, so that strip is complete and is stored; the other four wait in registers, which move down by one each time. */
INLINE uint64_t find_sources(const struct sweep *sweep, int index, struct span span)
{
    const struct sweep_map *map = sweep->map;
    const struct sweep_block *block = &map->blocks.items[index];
    const uint64_t grip0 = block->grip[0], grip1 = block->grip[1], grip2 = block->grip[2];
    const int lanes = map->lanes;
    const uint64_t *first_launch = launch_strip(sweep, span.low - MARGIN);
    const uint64_t *has_room = &map->has_room[(ptrdiff_t)block->word * lanes];
    uint64_t *reached = &sweep->reached[sweep_map_strip(map, index, span.low)];
    uint64_t *next = &sweep->next.set[sweep_map_strip(map, index, span.low)];
    const int end = (span.high - span.low + 1) * lanes;
    group cells = {0};
    for (int lane = 0; lane < lanes; lane += GROUP) {
        const uint64_t *from = first_launch + lane;
        const group room = GROUP_AT(has_room + lane);
        group sum_two_below = {0}, sum_one_below = {0}, sum_here = {0}, sum_one_above = {0};
        for (int word = lane - 2 * MARGIN * lanes; word < end; word += lanes, from += lanes + GROUP) {
            group within_one = GROUP_AT(from - 1) | GROUP_AT(from) | GROUP_AT(from + 1);
            /* by_two goes to the strips up to two away, and by_one to those up to one away. */
            group by_two = (GROUP_AT(from - 2) | within_one | GROUP_AT(from + 2)) & grip2;
            group by_one = (within_one & grip1) | by_two;
            group sources = sum_two_below | by_two;
            sum_two_below = sum_one_below | by_one;
            sum_one_below = sum_here | by_one | (GROUP_AT(from) & grip0);
            sum_here = sum_one_above | by_one;
            sum_one_above = by_two;
            /* The first rounds only fill the registers. */
            if (word < 0)
                continue;
            group fresh = sources & room & ~GROUP_AT(reached + word);
            GROUP_AT(reached + word) |= fresh;
            GROUP_AT(next + word) = fresh;
            cells |= fresh;
        }
    }
    return merge_lanes(&cells);
}

/* A car at rest can push off by one even on ice, which find_sources does not allow for. */
INLINE uint64_t find_standing_starts(const struct sweep *sweep, int index)
{
    const struct sweep_map *map = sweep->map;
    size_t word = word_of(map, index, vec(0, 0));
    uint64_t fresh = 0;
    for (int vy = -1; vy <= 1; vy++) {
        const uint64_t *still = launch_strip(sweep, vy) + map->top.x;
        fresh |= (still[-1] | still[0] | still[1]) & map->blocks.items[index].grip[0] & ~sweep->reached[word];
    }
    sweep->reached[word] |= fresh;
    sweep->next.set[word] |= fresh;
    return fresh;
}

INLINE bool is_empty(const struct sweep *sweep, int index, int vy)
{
    const uint64_t *strip = &sweep->next.set[sweep_map_strip(sweep->map, index, vy)];
    group cells = {0};
    for (int lane = 0; lane < sweep->map->lanes; lane += GROUP)
        cells |= GROUP_AT(strip + lane);
    return !merge_lanes(&cells);
}

/* Steps one block, whose launches have the vy in `moves`. Returns the span of its new states, and leaves the scratch
 * space empty again. */
INLINE struct span expand_block(struct sweep *sweep, int index, struct span moves)
{
    const struct sweep_map *map = sweep->map;
    struct span room = map->blocks.items[index].speed;
    int grip = map->track->rules.acceleration;
    struct span span = {int_max(moves.low - grip, room.low), int_min(moves.high + grip, room.high)};
    if (span.low > span.high)
        return SPAN_EMPTY;
    for (int vy = moves.low; vy <= moves.high; vy++)
        find_launches(sweep, index, vy);
    uint64_t cells = find_sources(sweep, index, span);
    if (span_has(span, 0))
        cells |= find_standing_starts(sweep, index);
    memset(launch_strip(sweep, moves.low), 0,
           (size_t)(moves.high - moves.low + 1) * (size_t)(map->lanes + GROUP) * sizeof(uint64_t));
    sweep->work += (int64_t)(moves.high - moves.low + 1) * map->lanes;
    sweep->next.cells[index] = cells;
    if (!cells)
        return SPAN_EMPTY;
    while (is_empty(sweep, index, span.low))
        span.low++;
    while (is_empty(sweep, index, span.high))
        span.high--;
    span_include(&sweep->touched[index], span.low);
    span_include(&sweep->touched[index], span.high);
    return span;
}

/* This and the other parts of a step return false if they paused for want of budget. */
VECTORISED static bool expand(struct sweep *sweep, int64_t *budget)
{
    struct frontier *next = &sweep->next;
    for (; sweep->part_done<next->blocks.count && * budget> 0; sweep->part_done++) {
        int index = next->blocks.items[sweep->part_done];
        *budget -= words_in(sweep->map, next->spans[index]);
        next->spans[index] = expand_block(sweep, index, next->spans[index]);
    }
    return sweep->part_done == next->blocks.count;
}

/* Makes the blocks that gained a state the new frontier. */
static void move_frontier(struct sweep *sweep)
{
    struct frontier spent = sweep->frontier, *next = &sweep->next;
    int kept = 0;
    for (int i = 0; i < next->blocks.count; i++)
        if (next->cells[next->blocks.items[i]])
            next->blocks.items[kept++] = next->blocks.items[i];
    next->blocks.count = kept;
    sweep->frontier = *next;
    *next = spent;
    clear_frontier(next);
    sweep->cost++;
}

static bool add_seeds(struct sweep *sweep, int64_t *budget)
{
    const seed_list *bucket = &sweep->seeds[sweep->cost % SEED_BUCKETS];
    for (; sweep->part_done<bucket->count && * budget> 0; sweep->part_done++, *budget -= SEED_WORK)
        if (bucket->items[sweep->part_done].cost == sweep->cost)
            add_seed_to_frontier(sweep, bucket->items[sweep->part_done]);
    return sweep->part_done == bucket->count;
}

/* Costs are stored bit-sliced: the frontier is added to set i if bit i of its cost is set. */
VECTORISED static bool record_costs(struct sweep *sweep, int64_t *budget)
{
    const struct frontier *frontier = &sweep->frontier;
    int depth = sweep->cost - sweep->first_cost;
    for (int i = 0; i < COST_BITS && depth >> i; i++)
        if (!sweep->cost_bits[i])
            sweep->cost_bits[i] = new_words(sweep, sweep_map_set_words(sweep->map));
    for (; sweep->part_done<frontier->blocks.count && * budget> 0; sweep->part_done++) {
        int block = frontier->blocks.items[sweep->part_done];
        struct span span = frontier->spans[block];
        size_t end = sweep_map_strip(sweep->map, block, span.high + 1);
        for (unsigned bits = (unsigned)depth % (1U << COST_BITS); bits; bits &= bits - 1) {
            uint64_t *set = sweep->cost_bits[__builtin_ctz(bits)];
            for (size_t word = sweep_map_strip(sweep->map, block, span.low); word < end; word += GROUP)
                GROUP_AT(set + word) |= GROUP_AT(frontier->set + word);
            *budget -= words_in(sweep->map, span) / GROUP;
        }
    }
    return sweep->part_done == frontier->blocks.count;
}

static void begin_part(struct sweep *sweep, enum step_part part)
{
    sweep->part = part;
    sweep->part_done = 0;
}

enum sweep_status sweep_step_within(struct sweep *sweep, int64_t *budget)
{
    if (sweep->part == BETWEEN_STEPS) {
        if (!sweep->frontier.blocks.count && sweep->cost >= sweep->greatest_seed)
            return SWEEP_OVER;
        if (sweep->cost < sweep->least_seed) {
            sweep->first_cost = sweep->least_seed;
            sweep->cost = sweep->least_seed - 1;
        }
        *budget -= 1 + sweep->frontier.blocks.count;
        find_launch_blocks(sweep);
        begin_part(sweep, EXPANDING);
    }
    if (sweep->part == EXPANDING && expand(sweep, budget)) {
        move_frontier(sweep);
        begin_part(sweep, ADDING_SEEDS);
    }
    if (sweep->part == ADDING_SEEDS && add_seeds(sweep, budget))
        begin_part(sweep, RECORDING_COSTS);
    if (sweep->part != RECORDING_COSTS || (sweep->keeps_costs && !record_costs(sweep, budget)))
        return SWEEP_PAUSED;
    begin_part(sweep, BETWEEN_STEPS);
    sweep->work++;
    return SWEEP_STEPPED;
}

bool sweep_is_paused(const struct sweep *sweep)
{
    return sweep->part != BETWEEN_STEPS;
}

bool sweep_step(struct sweep *sweep)
{
    return sweep_step_within(sweep, &(int64_t){INT64_MAX}) == SWEEP_STEPPED;
}

int sweep_cost(const struct sweep *sweep)
{
    return sweep->cost;
}

static bool set_has(const struct sweep *sweep, const uint64_t *set, struct vec at, struct vec velocity)
{
    return set[word_of(sweep->map, sweep_map_block(sweep->map, at.y, at.x / 64), velocity)] >> at.x % 64 & 1;
}

bool sweep_has_reached(const struct sweep *sweep, struct vec at, struct vec velocity)
{
    return sweep_map_holds(sweep->map, at, velocity) && set_has(sweep, sweep->reached, at, velocity);
}

int sweep_cost_of(const struct sweep *sweep, struct vec at, struct vec velocity)
{
    if (!sweep_has_reached(sweep, at, velocity))
        return SWEEP_UNREACHED;
    int cost = sweep->first_cost;
    for (int i = 0; i < COST_BITS && sweep->cost_bits[i]; i++)
        cost += set_has(sweep, sweep->cost_bits[i], at, velocity) << i;
    return cost;
}

VECTORISED bool sweep_collect(const struct sweep *sweep, struct vec at, uint8_t *costs)
{
    const struct sweep_map *map = sweep->map;
    int block = sweep_map_block(map, at.y, at.x / 64), bit = at.x % 64;
    if (!(sweep->frontier.cells[block] >> bit & 1))
        return false;
    struct span span = sweep->frontier.spans[block];
    const uint64_t *words = &sweep->frontier.set[sweep_map_strip(map, block, -map->top.y)];
    const uint8_t cost = (uint8_t)sweep->cost;
    int end = (span.high + 1 + map->top.y) * map->lanes;
    for (int i = (span.low + map->top.y) * map->lanes; i < end; i++)
        costs[i] = words[i] >> bit & 1 ? cost : costs[i];
    return true;
}

int sweep_list(const struct sweep *sweep, struct vec at, int *velocities)
{
    const struct sweep_map *map = sweep->map;
    int block = sweep_map_block(map, at.y, at.x / 64), bit = at.x % 64, count = 0;
    if (!(sweep->frontier.cells[block] >> bit & 1))
        return 0;
    struct span span = sweep->frontier.spans[block];
    const uint64_t *words = &sweep->frontier.set[sweep_map_strip(map, block, -map->top.y)];
    int end = (span.high + 1 + map->top.y) * map->lanes;
    for (int first = (span.low + map->top.y) * map->lanes; first < end; first += GROUP) {
        if (!(merge_lanes((const group *)&words[first]) >> bit & 1))
            continue;
        for (int i = first; i < first + GROUP; i++) {
            velocities[count] = i;
            count += (int)(words[i] >> bit & 1);
        }
    }
    return count;
}

int64_t sweep_take_work(struct sweep *sweep)
{
    int64_t work = sweep->work;
    sweep->work = 0;
    return work;
}

int64_t sweep_frontier_size(const struct sweep *sweep)
{
    int64_t strips = 0;
    for (int i = 0; i < sweep->frontier.blocks.count; i++) {
        struct span span = sweep->frontier.spans[sweep->frontier.blocks.items[i]];
        strips += span.high - span.low + 1;
    }
    return strips * sweep->map->lanes;
}
