#include "modes/slide/patterns.h"

#include <string.h>

#include "base/parallel.h"

enum { UNKNOWN = UINT8_MAX, LOOK_AHEAD = 6 };

/* Sets of cells are bit masks. */
struct shape {
    const struct tray *tray;
    unsigned all, not_first_column, not_last_column;
    unsigned neighbours[TRAY_MAX_CELLS];
    struct patterns *patterns;
};

struct placing {
    uint32_t index;
    uint16_t gap; /* the cells that the gap can get to without moving a tile of the group */
};

static unsigned spread(const struct shape *shape, unsigned cells, unsigned within)
{
    for (unsigned before = 0; cells != before;) {
        before = cells;
        cells |= ((cells & shape->not_last_column) << 1 | (cells & shape->not_first_column) >> 1 |
                  cells << shape->tray->width | cells >> shape->tray->width) &
                 within;
    }
    return cells;
}

static unsigned cells_of(uint32_t index, int size)
{
    unsigned cells = 0;
    for (int i = 0; i < size; i++)
        cells |= 1U << (index >> 4 * i & 15);
    return cells;
}

typedef ARRAY(struct placing) placing_list;

/* Moving other tiles is free, so the gap is a whole region at once. `seen` holds the regions met with each index. */
static void expand(const struct shape *shape, struct placing from, int size, uint16_t *seen, placing_list *next)
{
    unsigned held = cells_of(from.index, size);
    for (int shift = 0; shift < 4 * size; shift += 4) {
        int cell = (int)(from.index >> shift & 15);
        for (unsigned ways = shape->neighbours[cell] & from.gap; ways; ways &= ways - 1) {
            int to = __builtin_ctz(ways);
            uint32_t index = from.index ^ (uint32_t)(cell ^ to) << shift;
            if (seen[index] >> cell & 1)
                continue;
            uint16_t gap = (uint16_t)spread(shape, 1U << cell, shape->all & ~(held ^ 1U << cell ^ 1U << to));
            seen[index] |= gap;
            array_push(next, (struct placing){index, gap});
        }
    }
}

/* Nearly every look at `seen` misses the cache, so the lines are sent for some placings ahead. */
static inline __attribute__((always_inline)) void send_for(const struct shape *shape, struct placing from, int size,
                                                           const uint16_t *seen)
{
    for (int shift = 0; shift < 4 * size; shift += 4) {
        unsigned cell = from.index >> shift & 15;
        for (unsigned ways = shape->neighbours[cell] & from.gap; ways; ways &= ways - 1)
            __builtin_prefetch(&seen[from.index ^ (cell ^ (unsigned)__builtin_ctz(ways)) << shift]);
    }
}

/* Breadth first from the goal. */
static uint8_t *make_table(const struct shape *shape, uint32_t home, int size)
{
    size_t entries = (size_t)1 << 4 * size;
    uint8_t *table = memset(mem_resize(NULL, entries, 1), UNKNOWN, entries);
    uint16_t *seen = mem_zeroed(entries, sizeof *seen);
    placing_list layers[2] = {0};
    seen[home] = (uint16_t)spread(shape, 1U << tiles_find(shape->tray->goal, GAP), shape->all & ~cells_of(home, size));
    array_push(&layers[0], (struct placing){home, seen[home]});
    for (int moves = 0; layers[moves % 2].count; moves++) {
        placing_list *layer = &layers[moves % 2];
        for (int i = 0; i < layer->count; i++) {
            struct placing ahead = layer->items[int_min(i + LOOK_AHEAD, layer->count - 1)];
            __builtin_prefetch(&table[ahead.index]);
            send_for(shape, ahead, size, seen);
            table[layer->items[i].index] = (uint8_t)int_min(table[layer->items[i].index], moves);
            expand(shape, layer->items[i], size, seen, &layers[1 - moves % 2]);
        }
        layer->count = 0;
    }
    array_free(&layers[0]);
    array_free(&layers[1]);
    free(seen);
    return table;
}

static void make_tables(void *context, int worker)
{
    const struct shape *shape = context;
    struct patterns *patterns = shape->patterns;
    uint32_t homes[TRAY_MAX_CELLS] = {0};
    int sizes[TRAY_MAX_CELLS] = {0};
    for (int tile = 1; tile < shape->tray->cells; tile++) {
        homes[patterns->group[tile]] |= (uint32_t)tiles_find(patterns->goal, tile) << patterns->shift[tile];
        sizes[patterns->group[tile]]++;
    }
    for (int group = worker; group < patterns->groups; group += PARALLEL_WORKERS)
        patterns->tables[group] = make_table(shape, homes[group], sizes[group]);
}

/* Tiles that live close together get in each other's way most, so on the largest board the groups are compact. */
static void assign_groups(struct patterns *patterns, const struct tray *tray)
{
    static const int fives[] = {0, 1, 2, 3, 6, 7, 4, 5, 8, 9, 12, 10, 11, 13, 14, 15};
    static const int sixes[] = {0, 4, 5, 8, 9, 12, 13, 6, 7, 10, 11, 14, 15, 1, 2, 3};
    const int *compact = patterns->group_size == PATTERNS_LARGE ? sixes : fives;
    int gap = tiles_find(tray->goal, GAP), count = 0;
    for (int i = 0; i < tray->cells; i++) {
        int tile = tiles_at(tray->goal, tray->cells < TRAY_MAX_CELLS ? i : gap ? gap - compact[i] : compact[i]);
        if (tile == GAP)
            continue;
        patterns->group[tile] = (uint8_t)(count / patterns->group_size);
        patterns->shift[tile] = (uint8_t)(4 * (count++ % patterns->group_size));
    }
    patterns->groups = int_divide_up(count, patterns->group_size);
}

static struct patterns *make_patterns(const struct tray *tray, int group_size)
{
    struct patterns *patterns = mem_zeroed(1, sizeof *patterns);
    *patterns = (struct patterns){.width = tray->width,
                                  .height = tray->height,
                                  .group_size = group_size,
                                  .goal = tray->goal,
                                  .has_mirror = tray->width == tray->height && group_size > 1};
    struct shape shape = {.tray = tray, .all = (1U << tray->cells) - 1, .patterns = patterns};
    for (int cell = 0; cell < tray->cells; cell++) {
        struct vec at = tray_point(tray, cell);
        shape.not_first_column |= (unsigned)(at.x > 0) << cell;
        shape.not_last_column |= (unsigned)(at.x < tray->width - 1) << cell;
        for (int other = 0; other < tray->cells; other++)
            shape.neighbours[cell] |= (unsigned)(tray_distance(tray, cell, other) == 1) << other;
        patterns->mirror_cell[cell] = (uint8_t)(patterns->has_mirror ? at.x * tray->width + at.y : cell);
        patterns->mirror_tile[tiles_at(tray->goal, cell)] = (uint8_t)tiles_at(tray->goal, patterns->mirror_cell[cell]);
    }
    assign_groups(patterns, tray);
    parallel_run(make_tables, &shape);
    return patterns;
}

static ARRAY(struct patterns *) made;

const struct patterns *patterns_at_hand(const struct tray *tray, int group_size)
{
    for (int i = 0; i < made.count; i++)
        if (made.items[i]->width == tray->width && made.items[i]->height == tray->height &&
            made.items[i]->goal == tray->goal && made.items[i]->group_size == group_size)
            return made.items[i];
    return NULL;
}

const struct patterns *patterns_for(const struct tray *tray, int group_size)
{
    if (!patterns_at_hand(tray, group_size))
        array_push(&made, make_patterns(tray, group_size));
    return patterns_at_hand(tray, group_size);
}

int patterns_index(const struct patterns *patterns, tile_board board, bool mirrored, uint32_t indices[TRAY_MAX_CELLS])
{
    memset(indices, 0, TRAY_MAX_CELLS * sizeof *indices);
    for (int cell = 0; cell < patterns->width * patterns->height; cell++) {
        int tile = mirrored ? patterns->mirror_tile[tiles_at(board, cell)] : tiles_at(board, cell);
        if (tile != GAP)
            indices[patterns->group[tile]] |= (uint32_t)(mirrored ? patterns->mirror_cell[cell] : cell)
                                              << patterns->shift[tile];
    }
    int moves = 0;
    for (int group = 0; group < patterns->groups; group++)
        moves += patterns->tables[group][indices[group]];
    return moves;
}

int patterns_estimate(const struct patterns *patterns, tile_board board)
{
    uint32_t indices[TRAY_MAX_CELLS];
    int moves = patterns_index(patterns, board, false, indices);
    return patterns->has_mirror ? int_max(moves, patterns_index(patterns, board, true, indices)) : moves;
}

int patterns_sequence(const struct tray *tray, tile_board board)
{
    enum { CENTRE = 4, RIM = 8 };
    static const int clockwise[RIM] = {0, 1, 2, 5, 8, 7, 6, 3};
    int score = tiles_at(board, CENTRE) != GAP;
    for (int i = 0; i < RIM; i++) {
        int tile = tiles_at(board, clockwise[i]);
        if (tile != GAP && tiles_at(board, clockwise[(i + 1) % RIM]) != tile % RIM + 1)
            score += 2;
    }
    return patterns_estimate(patterns_for(tray, PATTERNS_MANHATTAN), board) + 3 * score;
}
