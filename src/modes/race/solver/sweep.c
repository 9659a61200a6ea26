/* A move changes the velocity and then travels by it, so one step of the search undoes those two in turn:
 *
 * 1. Undo the travel (find_launches). A car that is at x with velocity vx came from x - vx. The cells of one
 * velocity are the bits of one word, so a shift moves 64 cars at once. The result is a *launch*: the cell where a
 * move starts, with the velocity of that move.
 *
 * 2. Undo the acceleration (find_sources). A car can make a launch if the cell's *grip* lets it accelerate to the
 * launch's velocity. So the states of one velocity are the OR of the launches of the velocities around it.
 *
 * The states not reached before are the next frontier. Every move costs one, and a seed joins when the search gets
 * to its cost, so each state is first reached at its least cost. A set of states is cut into *blocks*, each 64 cells of
 * one row. A block has a *strip* for each vy, and a strip has a word, or *lane*, for each vx (see sweep_map.h). */
#include "modes/race/solver/sweep.h"

#include <string.h>

#include "base/parallel.h"
#include "modes/race/solver/arena.h"

enum {
    GROUP_LANES = SWEEP_LANE_GROUP,
    MAX_LANES = 96, /* no less than lane_count on the widest map */
    COST_BITS = 24, /* the most bits of a cost that are stored */
    MAX_GRIP = 2,   /* the greatest acceleration, and so how far a launch spreads among the velocities */
};

/* Seeds are kept in buckets by cost modulo SEED_BUCKET_COUNT, so a step reads one bucket and nothing is sorted. */
enum { SEED_BUCKET_COUNT = 64, WORK_PER_SEED = 2, LARGE_BUCKET_SEEDS = 1 << 16 };

/* The parts of a step, in order. A step can pause within any of them. */
enum step_part { BETWEEN_STEPS, EXPANDING, ADDING_SEEDS, RECORDING_COSTS };

/* A few neighbouring lanes, which the compiler puts in a vector register. Operators act on each lane separately. The
 * low alignment lets a group be loaded from any word, so that GROUP_AT(p + 1) is GROUP_AT(p) moved by one lane. */
typedef uint64_t lane_group __attribute__((vector_size(GROUP_LANES * sizeof(uint64_t)), aligned(8)));

#define GROUP_AT(words) (*(lane_group *)(words))
/* A VECTORISED function is compiled once for each kind of vector unit, and so are the helpers inlined into it. */
#define INLINE static inline __attribute__((always_inline))

INLINE uint64_t or_of_lanes(const lane_group *lanes)
{
    uint64_t bits = 0;
    for (int i = 0; i < GROUP_LANES; i++)
        bits |= (*lanes)[i];
    return bits;
}

struct seed {
    int16_t x, y;
    int8_t vx, vy;
    int cost;
};

typedef ARRAY(struct seed) seed_list;

/* The states of one cost. Only the strips in a block's span of vy are valid; the rest of the set is stale. */
struct frontier {
    uint64_t *set;
    struct span *vy_spans; /* by block */
    uint64_t *cells;       /* for each block, the cells that hold a state at any velocity */
    ARRAY(int) blocks;     /* the indices of the blocks that hold any state */
};

struct sweep {
    const struct sweep_map *map;
    struct arena arena;
    bool keeps_costs;
    int first_cost, cost; /* of the first frontier and the current one; `cost` is -1 before the first step */
    int64_t work;         /* since the last sweep_take_work */
    enum step_part part;
    int items_done;         /* how many blocks or seeds the current part has dealt with */
    int blocks_reset_count; /* the progress of a reset that has paused */
    seed_list seeds[SEED_BUCKET_COUNT];
    int least_seed_cost, greatest_seed_cost;
    struct frontier frontier, next;
    uint64_t *reached;              /* the set of all states found so far */
    struct span *touched_spans;     /* the strips of each block that a reset must clear */
    uint64_t *cost_bits[COST_BITS]; /* set i holds bit i of each reached state's cost, less first_cost */
    uint64_t *launches;             /* scratch for one block, with margins so that neighbours need no checks */
    uint64_t rightward[MAX_LANES], leftward[MAX_LANES]; /* each lane's vx, and -vx, or 0 if that is negative */
};

static const uint64_t empty_strip[MAX_LANES];

static struct span *new_spans(struct sweep *sweep)
{
    struct span *spans = arena_alloc(&sweep->arena, (size_t)sweep->map->blocks.count * sizeof *spans);
    for (int block = 0; block < sweep->map->blocks.count; block++)
        spans[block] = SPAN_EMPTY;
    return spans;
}

static uint64_t *new_words(struct sweep *sweep, size_t count)
{
    return arena_alloc(&sweep->arena, count * sizeof(uint64_t));
}

static void init_frontier(struct sweep *sweep, struct frontier *frontier)
{
    frontier->set = new_words(sweep, sweep_map_set_words(sweep->map));
    frontier->vy_spans = new_spans(sweep);
    frontier->cells = new_words(sweep, (size_t)sweep->map->blocks.count);
}

static void clear_frontier(struct frontier *frontier)
{
    for (int i = 0; i < frontier->blocks.count; i++) {
        frontier->vy_spans[frontier->blocks.items[i]] = SPAN_EMPTY;
        frontier->cells[frontier->blocks.items[i]] = 0;
    }
    frontier->blocks.count = 0;
}

struct sweep *sweep_new(const struct sweep_map *map, bool keeps_costs)
{
    struct sweep *sweep = mem_zeroed(1, sizeof *sweep);
    /* The scratch has 2 * MAX_GRIP empty strips above and below, and an empty group on each side of every strip. */
    size_t scratch_words =
        (size_t)(map->strip_count + 4 * MAX_GRIP) * (size_t)(map->lane_count + GROUP_LANES) + GROUP_LANES;
    size_t set_bytes = sweep_map_set_words(map) * sizeof(uint64_t);
    /* A huge page is worth having if the sets, of which there are at least three, fill much of it and still fit. */
    bool wants_huge_page = set_bytes > ARENA_HUGE_PAGE_BYTES / 16 && set_bytes < ARENA_HUGE_PAGE_BYTES / 4;
    *sweep = (struct sweep){.map = map,
                            .arena = arena_new(wants_huge_page),
                            .keeps_costs = keeps_costs,
                            .cost = -1,
                            .least_seed_cost = SWEEP_UNREACHED,
                            .greatest_seed_cost = -1};
    init_frontier(sweep, &sweep->frontier);
    init_frontier(sweep, &sweep->next);
    sweep->reached = new_words(sweep, sweep_map_set_words(map));
    sweep->touched_spans = new_spans(sweep);
    sweep->launches = new_words(sweep, scratch_words);
    for (int lane = 0; lane < map->lane_count; lane++) {
        sweep->rightward[lane] = (uint64_t)int_max(0, lane - map->top_speed.x);
        sweep->leftward[lane] = (uint64_t)int_max(0, map->top_speed.x - lane);
    }
    return sweep;
}

void sweep_free(struct sweep *sweep)
{
    if (!sweep)
        return;
    array_free(&sweep->frontier.blocks);
    array_free(&sweep->next.blocks);
    for (int i = 0; i < SEED_BUCKET_COUNT; i++)
        array_free(&sweep->seeds[i]);
    arena_free(&sweep->arena);
    free(sweep);
}

static int64_t words_in_span(const struct sweep_map *map, struct span span)
{
    return (int64_t)int_max(0, span.high - span.low + 1) * map->lane_count;
}

static void clear_strips(const struct sweep_map *map, uint64_t *set, int block, struct span span)
{
    if (span.low <= span.high)
        memset(&set[sweep_map_strip_offset(map, block, span.low)], 0, (size_t)words_in_span(map, span) * sizeof *set);
}

static void clear_seeds(struct sweep *sweep)
{
    for (int i = 0; i < SEED_BUCKET_COUNT; i++) {
        if (sweep->seeds[i].count > LARGE_BUCKET_SEEDS) /* the next seeds will most likely go in other buckets */
            array_free(&sweep->seeds[i]);
        sweep->seeds[i].count = 0;
    }
    sweep->least_seed_cost = SWEEP_UNREACHED;
    sweep->greatest_seed_cost = -1;
}

bool sweep_reset_within(struct sweep *sweep, int64_t *budget)
{
    const struct sweep_map *map = sweep->map;
    for (; sweep->blocks_reset_count < map->blocks.count; sweep->blocks_reset_count++) {
        if (*budget <= 0)
            return false;
        int block = sweep->blocks_reset_count, cost_set_count = 0;
        clear_strips(map, sweep->reached, block, sweep->touched_spans[block]);
        /* Only the sets for the bits of the greatest cost so far can hold anything. */
        for (; cost_set_count < COST_BITS && sweep->cost_bits[cost_set_count] &&
               (sweep->cost - sweep->first_cost) >> cost_set_count > 0;
             cost_set_count++)
            clear_strips(map, sweep->cost_bits[cost_set_count], block, sweep->touched_spans[block]);
        /* The work is 1 for the block, and 1 for each group of lanes cleared in `reached` and in the cost sets. */
        *budget -= 1 + (1 + cost_set_count) * words_in_span(map, sweep->touched_spans[block]) / GROUP_LANES;
        sweep->touched_spans[block] = SPAN_EMPTY;
    }
    clear_frontier(&sweep->frontier);
    clear_frontier(&sweep->next);
    clear_seeds(sweep);
    sweep->part = BETWEEN_STEPS;
    sweep->items_done = sweep->blocks_reset_count = 0;
    sweep->cost = -1;
    return true;
}

void sweep_reset(struct sweep *sweep)
{
    sweep_reset_within(sweep, &(int64_t){INT64_MAX});
}

INLINE void store_seed(struct sweep *sweep, struct vec at, struct vec velocity, int cost)
{
    seed_list *bucket = &sweep->seeds[(unsigned)cost % SEED_BUCKET_COUNT];
    array_push(bucket, (struct seed){(int16_t)at.x, (int16_t)at.y, (int8_t)velocity.x, (int8_t)velocity.y, cost});
    sweep->least_seed_cost = int_min(sweep->least_seed_cost, cost);
    sweep->greatest_seed_cost = int_max(sweep->greatest_seed_cost, cost);
}

void sweep_seed(struct sweep *sweep, struct vec at, struct vec velocity, int cost)
{
    if (sweep_map_holds(sweep->map, at, velocity))
        store_seed(sweep, at, velocity, cost);
}

void sweep_seed_cell(struct sweep *sweep, struct vec at, const uint8_t *costs)
{
    const struct sweep_map *map = sweep->map;
    struct span vx = sweep_map_reachable_speeds(map, at.x, map->track->grid.width, map->top_speed.x);
    struct span vy = sweep_map_reachable_speeds(map, at.y, map->track->grid.height, map->top_speed.y);
    for (int y = vy.low; y <= vy.high; y++)
        for (int x = vx.low; x <= vx.high; x++) {
            int cost = costs[sweep_map_velocity_number(map, vec(x, y))];
            if (cost != SWEEP_BYTE_UNREACHED)
                store_seed(sweep, at, vec(x, y), cost);
        }
}

static size_t word_offset(const struct sweep_map *map, int block, struct vec velocity)
{
    return sweep_map_strip_offset(map, block, velocity.y) + (size_t)(velocity.x + map->top_speed.x);
}

/* Adds a seed to the frontier, unless it was reached more cheaply. Stale strips are cleared as they join the span. */
static void add_seed_to_frontier(struct sweep *sweep, struct seed seed)
{
    const struct sweep_map *map = sweep->map;
    struct frontier *frontier = &sweep->frontier;
    int block = sweep_map_block(map, seed.y, seed.x / 64);
    size_t offset = word_offset(map, block, vec(seed.vx, seed.vy));
    uint64_t bit = (uint64_t)1 << seed.x % 64;
    if (sweep->reached[offset] & bit)
        return;
    struct span *span = &frontier->vy_spans[block];
    if (!frontier->cells[block]) {
        array_push(&frontier->blocks, block);
        *span = (struct span){seed.vy + 1, seed.vy}; /* empty, and placed so that only the seed's strip is cleared */
    }
    clear_strips(map, frontier->set, block, (struct span){seed.vy, span->low - 1});
    clear_strips(map, frontier->set, block, (struct span){span->high + 1, seed.vy});
    span_include(span, seed.vy);
    span_include(&sweep->touched_spans[block], seed.vy);
    frontier->cells[block] |= bit;
    frontier->set[offset] |= bit;
    sweep->reached[offset] |= bit;
}

/* Lists in `next` the blocks from which a move lands in the frontier, each with the span of those moves' vy. */
static void find_launch_blocks(struct sweep *sweep)
{
    const struct sweep_map *map = sweep->map;
    struct frontier *next = &sweep->next;
    for (int i = 0; i < sweep->frontier.blocks.count; i++) {
        int landing_block = sweep->frontier.blocks.items[i];
        const struct sweep_block *block = &map->blocks.items[landing_block];
        struct span span = sweep->frontier.vy_spans[landing_block];
        uint64_t cells = sweep->frontier.cells[landing_block];
        /* A move that lands within the top speed of an end of this block may have started in the block beside it. */
        int first_word = block->word_index, last_word = block->word_index;
        if (__builtin_ctzll(cells) < map->top_speed.x)
            first_word--;
        if (__builtin_clzll(cells) < map->top_speed.x)
            last_word++;
        for (int word = int_max(first_word, 0); word <= int_min(last_word, map->words_per_row - 1); word++)
            for (int vy = span.low; vy <= span.high; vy++) {
                int launch_block = sweep_map_block(map, block->y - vy, word);
                if (launch_block == NO_BLOCK)
                    continue;
                if (next->vy_spans[launch_block].low > next->vy_spans[launch_block].high) /* not listed yet */
                    array_push(&next->blocks, launch_block);
                span_include(&next->vy_spans[launch_block], vy);
            }
    }
}

/* Returns the frontier's strip in which moves from row `y` at `vy` land. */
INLINE const uint64_t *landing_strip(const struct sweep *sweep, int y, int word_index, int vy)
{
    int block = sweep_map_block(sweep->map, y + vy, word_index);
    if (block == NO_BLOCK || !span_has(sweep->frontier.vy_spans[block], vy))
        return empty_strip;
    return &sweep->frontier.set[sweep_map_strip_offset(sweep->map, block, vy)];
}

/* Returns the strip for `vy` in the scratch space of launches. */
INLINE uint64_t *launch_strip(const struct sweep *sweep, int vy)
{
    return sweep->launches + GROUP_LANES +
           (ptrdiff_t)(vy + sweep->map->top_speed.y + 2 * MAX_GRIP) * (sweep->map->lane_count + GROUP_LANES);
}

/* Shifts the frontier back by its own velocities, which gives the moves from this block that land in it. Bit x is
 * cell x, so >> undoes a move to the right and << a move to the left. In each lane one of the two counts is 0. */
INLINE void find_launches(const struct sweep *sweep, int block_index, int vy)
{
    const struct sweep_map *map = sweep->map;
    const struct sweep_block *block = &map->blocks.items[block_index];
    const int lane_count = map->lane_count;
    const uint64_t *middle = landing_strip(sweep, block->y, block->word_index, vy);
    uint64_t *launches = launch_strip(sweep, vy);
    if (map->words_per_row == 1) {
        for (int lane = 0; lane < lane_count; lane += GROUP_LANES)
            GROUP_AT(launches + lane) = GROUP_AT(middle + lane) >> GROUP_AT(sweep->rightward + lane)
                                                                       << GROUP_AT(sweep->leftward + lane);
    } else {
        const uint64_t *left = landing_strip(sweep, block->y, block->word_index - 1, vy);
        const uint64_t *right = landing_strip(sweep, block->y, block->word_index + 1, vy);
        for (int lane = 0; lane < lane_count; lane += GROUP_LANES) {
            lane_group rightward = GROUP_AT(sweep->rightward + lane), leftward = GROUP_AT(sweep->leftward + lane);
            /* The words on each side supply the bits that are shifted in. Their shift by 64 - n is made in two
             * parts, because n may be 0 and a shift by 64 is undefined. */
            GROUP_AT(launches + lane) = GROUP_AT(middle + lane) >> rightward << leftward |
                                        GROUP_AT(right + lane) << 1 << (63 - rightward) |
                                        GROUP_AT(left + lane) >> 1 >> (63 - leftward);
        }
    }
    if (map->clear_moves) {
        const uint64_t *clear = &map->clear_moves[sweep_map_strip_offset(map, block_index, vy)];
        for (int lane = 0; lane < lane_count; lane += GROUP_LANES)
            GROUP_AT(launches + lane) &= GROUP_AT(clear + lane);
    }
}

/* Spreads each launch over the velocities from which a car can accelerate to it, and keeps the states that are new.
 * Returns the cells that gained a state.
 *
 * The spread is a dilation by a square of 1, 3 or 5 velocities a side, as the cell's grip is 0, 1 or 2, and is done
 * one axis at a time. Along vx it is an OR of loads that are one and two lanes apart. Along vy the loop goes through
 * the strips in order, and the launch at vy adds to the strips from vy - 2 to vy + 2. No later launch reaches the
 * lowest of these, so it is complete and is stored. The other four wait in registers, which move down one each time. */
INLINE uint64_t find_sources(const struct sweep *sweep, int block_index, struct span span)
{
    const struct sweep_map *map = sweep->map;
    const struct sweep_block *block = &map->blocks.items[block_index];
    const uint64_t grip0 = block->cells_with_grip[0], grip1 = block->cells_with_grip[1],
                   grip2 = block->cells_with_grip[2];
    const int lane_count = map->lane_count;
    const uint64_t *first_launch = launch_strip(sweep, span.low - MAX_GRIP);
    const uint64_t *run_up_cells = &map->run_up_cells[(ptrdiff_t)block->word_index * lane_count];
    uint64_t *reached = &sweep->reached[sweep_map_strip_offset(map, block_index, span.low)];
    uint64_t *next = &sweep->next.set[sweep_map_strip_offset(map, block_index, span.low)];
    const int end = (span.high - span.low + 1) * lane_count;
    lane_group cells = {0};
    for (int lane = 0; lane < lane_count; lane += GROUP_LANES) {
        const uint64_t *launch = first_launch + lane;
        const lane_group has_run_up = GROUP_AT(run_up_cells + lane);
        lane_group sum_two_below = {0}, sum_one_below = {0}, sum_here = {0}, sum_one_above = {0};
        for (int offset = lane - 2 * MAX_GRIP * lane_count; offset < end;
             offset += lane_count, launch += lane_count + GROUP_LANES) {
            lane_group within_one = GROUP_AT(launch - 1) | GROUP_AT(launch) | GROUP_AT(launch + 1);
            /* by_two goes to the strips up to two away, and by_one to those up to one away. */
            lane_group by_two = (GROUP_AT(launch - 2) | within_one | GROUP_AT(launch + 2)) & grip2;
            lane_group by_one = (within_one & grip1) | by_two;
            lane_group sources = sum_two_below | by_two;
            sum_two_below = sum_one_below | by_one;
            sum_one_below = sum_here | by_one | (GROUP_AT(launch) & grip0);
            sum_here = sum_one_above | by_one;
            sum_one_above = by_two;
            if (offset < 0) /* the first rounds only fill the registers */
                continue;
            lane_group new_states = sources & has_run_up & ~GROUP_AT(reached + offset);
            GROUP_AT(reached + offset) |= new_states;
            GROUP_AT(next + offset) = new_states;
            cells |= new_states;
        }
    }
    return or_of_lanes(&cells);
}

/* A car at rest can accelerate by one even on ice, which find_sources does not allow for. Adds those states, and
 * returns their cells. */
INLINE uint64_t find_standing_starts(const struct sweep *sweep, int block_index)
{
    const struct sweep_map *map = sweep->map;
    size_t offset = word_offset(map, block_index, vec(0, 0));
    uint64_t new_states = 0;
    for (int vy = -1; vy <= 1; vy++) {
        const uint64_t *zero_vx = launch_strip(sweep, vy) + map->top_speed.x;
        new_states |= (zero_vx[-1] | zero_vx[0] | zero_vx[1]) & map->blocks.items[block_index].cells_with_grip[0] &
                      ~sweep->reached[offset];
    }
    sweep->reached[offset] |= new_states;
    sweep->next.set[offset] |= new_states;
    return new_states;
}

INLINE bool is_next_strip_empty(const struct sweep *sweep, int block_index, int vy)
{
    const uint64_t *strip = &sweep->next.set[sweep_map_strip_offset(sweep->map, block_index, vy)];
    lane_group cells = {0};
    for (int lane = 0; lane < sweep->map->lane_count; lane += GROUP_LANES)
        cells |= GROUP_AT(strip + lane);
    return !or_of_lanes(&cells);
}

/* Finds one block's states of the next cost. `launch_span` has the vy of the block's launches. Returns the span of the
 * new states, and leaves the scratch space empty again. */
INLINE struct span expand_block(struct sweep *sweep, int block_index, struct span launch_span)
{
    const struct sweep_map *map = sweep->map;
    struct span possible_vy = map->blocks.items[block_index].vy_span;
    int grip = map->track->rules.acceleration;
    struct span span = {int_max(launch_span.low - grip, possible_vy.low),
                        int_min(launch_span.high + grip, possible_vy.high)};
    if (span.low > span.high)
        return SPAN_EMPTY;
    for (int vy = launch_span.low; vy <= launch_span.high; vy++)
        find_launches(sweep, block_index, vy);
    uint64_t cells = find_sources(sweep, block_index, span);
    if (span_has(span, 0))
        cells |= find_standing_starts(sweep, block_index);
    int strip_count = launch_span.high - launch_span.low + 1, padded_lane_count = map->lane_count + GROUP_LANES;
    memset(launch_strip(sweep, launch_span.low), 0, (size_t)strip_count * (size_t)padded_lane_count * sizeof(uint64_t));
    sweep->work += (int64_t)strip_count * map->lane_count;
    sweep->next.cells[block_index] = cells;
    if (!cells)
        return SPAN_EMPTY;
    while (is_next_strip_empty(sweep, block_index, span.low))
        span.low++;
    while (is_next_strip_empty(sweep, block_index, span.high))
        span.high--;
    span_include(&sweep->touched_spans[block_index], span.low);
    span_include(&sweep->touched_spans[block_index], span.high);
    return span;
}

/* This function, add_seeds and record_costs each return false if they paused because the budget ran out. */
VECTORISED static bool expand_blocks(struct sweep *sweep, int64_t *budget)
{
    struct frontier *next = &sweep->next;
    for (; *budget > 0 && sweep->items_done < next->blocks.count; sweep->items_done++) {
        int block_index = next->blocks.items[sweep->items_done];
        *budget -= words_in_span(sweep->map, next->vy_spans[block_index]);
        next->vy_spans[block_index] = expand_block(sweep, block_index, next->vy_spans[block_index]);
    }
    return sweep->items_done == next->blocks.count;
}

/* Makes the blocks that gained a state the new frontier. */
static void advance_frontier(struct sweep *sweep)
{
    struct frontier old_frontier = sweep->frontier, *next = &sweep->next;
    int kept = 0;
    for (int i = 0; i < next->blocks.count; i++)
        if (next->cells[next->blocks.items[i]])
            next->blocks.items[kept++] = next->blocks.items[i];
    next->blocks.count = kept;
    sweep->frontier = *next;
    *next = old_frontier;
    clear_frontier(next);
    sweep->cost++;
}

static bool add_seeds(struct sweep *sweep, int64_t *budget)
{
    const seed_list *bucket = &sweep->seeds[sweep->cost % SEED_BUCKET_COUNT];
    for (; *budget > 0 && sweep->items_done < bucket->count; sweep->items_done++, *budget -= WORK_PER_SEED)
        if (bucket->items[sweep->items_done].cost == sweep->cost)
            add_seed_to_frontier(sweep, bucket->items[sweep->items_done]);
    return sweep->items_done == bucket->count;
}

/* Costs are stored bit-sliced: the frontier is added to set i if bit i of its cost is set. */
VECTORISED static bool record_costs(struct sweep *sweep, int64_t *budget)
{
    const struct frontier *frontier = &sweep->frontier;
    int relative_cost = sweep->cost - sweep->first_cost;
    for (int i = 0; i < COST_BITS && relative_cost >> i; i++)
        if (!sweep->cost_bits[i])
            sweep->cost_bits[i] = new_words(sweep, sweep_map_set_words(sweep->map));
    for (; *budget > 0 && sweep->items_done < frontier->blocks.count; sweep->items_done++) {
        int block = frontier->blocks.items[sweep->items_done];
        struct span span = frontier->vy_spans[block];
        size_t end = sweep_map_strip_offset(sweep->map, block, span.high + 1);
        for (unsigned bits = (unsigned)relative_cost % (1U << COST_BITS); bits; bits &= bits - 1) { /* each set bit */
            uint64_t *set = sweep->cost_bits[__builtin_ctz(bits)];
            for (size_t i = sweep_map_strip_offset(sweep->map, block, span.low); i < end; i += GROUP_LANES)
                GROUP_AT(set + i) |= GROUP_AT(frontier->set + i);
            *budget -= words_in_span(sweep->map, span) / GROUP_LANES;
        }
    }
    return sweep->items_done == frontier->blocks.count;
}

static void begin_part(struct sweep *sweep, enum step_part part)
{
    sweep->part = part;
    sweep->items_done = 0;
}

enum sweep_status sweep_step_within(struct sweep *sweep, int64_t *budget)
{
    if (sweep->part == BETWEEN_STEPS) {
        if (!sweep->frontier.blocks.count && sweep->cost >= sweep->greatest_seed_cost)
            return SWEEP_OVER;
        if (sweep->cost < sweep->least_seed_cost) { /* The first step skips to the cheapest seeds. */
            sweep->first_cost = sweep->least_seed_cost;
            sweep->cost = sweep->least_seed_cost - 1;
        }
        *budget -= 1 + sweep->frontier.blocks.count;
        find_launch_blocks(sweep);
        begin_part(sweep, EXPANDING);
    }
    if (sweep->part == EXPANDING && expand_blocks(sweep, budget)) {
        advance_frontier(sweep);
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

int sweep_frontier_cost(const struct sweep *sweep)
{
    return sweep->cost;
}

static bool set_has(const struct sweep *sweep, const uint64_t *set, struct vec at, struct vec velocity)
{
    return set[word_offset(sweep->map, sweep_map_block(sweep->map, at.y, at.x / 64), velocity)] >> at.x % 64 & 1;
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

VECTORISED bool sweep_collect_costs(const struct sweep *sweep, struct vec at, uint8_t *costs)
{
    const struct sweep_map *map = sweep->map;
    int block = sweep_map_block(map, at.y, at.x / 64), bit = at.x % 64;
    if (!(sweep->frontier.cells[block] >> bit & 1))
        return false;
    struct span span = sweep->frontier.vy_spans[block];
    const uint64_t *words = &sweep->frontier.set[sweep_map_strip_offset(map, block, -map->top_speed.y)];
    const uint8_t cost = (uint8_t)sweep->cost;
    int end = (span.high + 1 + map->top_speed.y) * map->lane_count;
    for (int i = (span.low + map->top_speed.y) * map->lane_count; i < end; i++)
        costs[i] = words[i] >> bit & 1 ? cost : costs[i];
    return true;
}

int sweep_list_velocities(const struct sweep *sweep, struct vec at, int *velocities)
{
    const struct sweep_map *map = sweep->map;
    int block = sweep_map_block(map, at.y, at.x / 64), bit = at.x % 64, count = 0;
    if (!(sweep->frontier.cells[block] >> bit & 1))
        return 0;
    struct span span = sweep->frontier.vy_spans[block];
    const uint64_t *words = &sweep->frontier.set[sweep_map_strip_offset(map, block, -map->top_speed.y)];
    int end = (span.high + 1 + map->top_speed.y) * map->lane_count;
    for (int first = (span.low + map->top_speed.y) * map->lane_count; first < end; first += GROUP_LANES) {
        if (!(or_of_lanes((const lane_group *)&words[first]) >> bit & 1))
            continue;
        for (int i = first; i < first + GROUP_LANES; i++) {
            velocities[count] = i; /* This is overwritten unless the bit is set, which saves a branch. */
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
    int64_t words = 0;
    for (int i = 0; i < sweep->frontier.blocks.count; i++)
        words += words_in_span(sweep->map, sweep->frontier.vy_spans[sweep->frontier.blocks.items[i]]);
    return words;
}
