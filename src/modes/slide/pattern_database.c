#include "modes/slide/pattern_database.h"

#include <string.h>

#include "base/parallel.h"

enum { UNKNOWN = UINT8_MAX, PREFETCH_DISTANCE = 6 };

/* What building the tables needs to know of the board. A set of cells is a mask, with bit n for cell n. */
struct table_builder {
    const struct slide_board *board;
    unsigned all, not_first_column, not_last_column;
    unsigned neighbours[SLIDE_MAX_CELLS];
    struct pattern_database *pdb;
};

/* A position as one group sees it. `index` holds the cell of each of its tiles, in four bits each. */
struct abstract_state {
    uint32_t index;
    uint16_t gap; /* the cells that the gap can get to without moving a tile of the group */
};

/* Grows `cells` to all that they connect to in `within`. Shifting a mask by 1 moves every cell a column, and
 * shifting by the width moves it a row; the column masks stop a cell wrapping round to the next row. */
static unsigned flood_fill(const struct table_builder *builder, unsigned cells, unsigned within)
{
    for (unsigned before = 0; cells != before;) {
        before = cells;
        cells |= ((cells & builder->not_last_column) << 1 | (cells & builder->not_first_column) >> 1 |
                  cells << builder->board->width | cells >> builder->board->width) &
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

typedef ARRAY(struct abstract_state) state_list;

/* Appends the unseen states that are one move of a group's tile away. Moving other tiles costs nothing, so the gap
 * counts as being everywhere in its region at once. `seen` holds, for each index, the gap cells already reached.
 * `targets &= targets - 1` drops the lowest cell of a set, which is the one that ctz finds. */
static void expand(const struct table_builder *builder, struct abstract_state from, int size, uint16_t *seen,
                   state_list *next)
{
    unsigned occupied = cells_of(from.index, size);
    for (int shift = 0; shift < 4 * size; shift += 4) {
        int cell = (int)(from.index >> shift & 15);
        for (unsigned targets = builder->neighbours[cell] & from.gap; targets; targets &= targets - 1) {
            int to = __builtin_ctz(targets);
            uint32_t index = from.index ^ (uint32_t)(cell ^ to) << shift;
            if (seen[index] >> cell & 1)
                continue;
            uint16_t gap =
                (uint16_t)flood_fill(builder, 1U << cell, builder->all & ~(occupied ^ 1U << cell ^ 1U << to));
            seen[index] |= gap;
            array_push(next, (struct abstract_state){index, gap});
        }
    }
}

/* Nearly every read of `seen` misses the cache, so this prefetches the entries that expand() will soon need. */
static inline __attribute__((always_inline)) void
prefetch_successors(const struct table_builder *builder, struct abstract_state from, int size, const uint16_t *seen)
{
    for (int shift = 0; shift < 4 * size; shift += 4) {
        unsigned cell = from.index >> shift & 15;
        for (unsigned targets = builder->neighbours[cell] & from.gap; targets; targets &= targets - 1)
            __builtin_prefetch(&seen[from.index ^ (cell ^ (unsigned)__builtin_ctz(targets)) << shift]);
    }
}

/* Fills one group's table by breadth-first search backwards from `home`, its index at the goal. An entry is the
 * depth at which its index is first reached, wherever the gap is. */
static uint8_t *build_table(const struct table_builder *builder, uint32_t home, int size)
{
    size_t entries = (size_t)1 << 4 * size;
    uint8_t *table = memset(mem_resize(NULL, entries, 1), UNKNOWN, entries);
    uint16_t *seen = mem_zeroed(entries, sizeof *seen);
    state_list layers[2] = {0};
    seen[home] = (uint16_t)flood_fill(builder, 1U << tiles_find(builder->board->goal, GAP),
                                      builder->all & ~cells_of(home, size));
    array_push(&layers[0], (struct abstract_state){home, seen[home]});
    for (int moves = 0; layers[moves % 2].count; moves++) {
        state_list *layer = &layers[moves % 2];
        for (int i = 0; i < layer->count; i++) {
            struct abstract_state ahead = layer->items[int_min(i + PREFETCH_DISTANCE, layer->count - 1)];
            __builtin_prefetch(&table[ahead.index]);
            prefetch_successors(builder, ahead, size, seen);
            table[layer->items[i].index] = (uint8_t)int_min(table[layer->items[i].index], moves);
            expand(builder, layer->items[i], size, seen, &layers[1 - moves % 2]);
        }
        layer->count = 0;
    }
    array_free(&layers[0]);
    array_free(&layers[1]);
    free(seen);
    return table;
}

static void build_tables(void *context, int worker)
{
    const struct table_builder *builder = context;
    struct pattern_database *pdb = builder->pdb;
    uint32_t homes[SLIDE_MAX_CELLS] = {0};
    int sizes[SLIDE_MAX_CELLS] = {0};
    for (int tile = 1; tile < builder->board->cells; tile++) {
        homes[pdb->group[tile]] |= (uint32_t)tiles_find(pdb->goal, tile) << pdb->shift[tile];
        sizes[pdb->group[tile]]++;
    }
    for (int group = worker; group < pdb->groups; group += PARALLEL_WORKERS)
        pdb->tables[group] = build_table(builder, homes[group], sizes[group]);
}

/* Tiles whose goal cells are close obstruct each other most, so on the 4x4 board the groups are compact blocks. The
 * lists give the goal cells group by group for a gap in the first cell, and are reversed for a gap in the last. */
static void assign_groups(struct pattern_database *pdb, const struct slide_board *board)
{
    static const int fives[] = {0, 1, 2, 3, 6, 7, 4, 5, 8, 9, 12, 10, 11, 13, 14, 15};
    static const int sixes[] = {0, 4, 5, 8, 9, 12, 13, 6, 7, 10, 11, 14, 15, 1, 2, 3};
    const int *compact = pdb->group_size == PDB_LARGE ? sixes : fives;
    int gap = tiles_find(board->goal, GAP), count = 0;
    for (int i = 0; i < board->cells; i++) {
        int cell = i;
        if (board->cells == SLIDE_MAX_CELLS)
            cell = gap == 0 ? compact[i] : gap - compact[i];
        int tile = tiles_at(board->goal, cell);
        if (tile == GAP)
            continue;
        pdb->group[tile] = (uint8_t)(count / pdb->group_size);
        pdb->shift[tile] = (uint8_t)(4 * (count++ % pdb->group_size));
    }
    pdb->groups = int_divide_up(count, pdb->group_size);
}

static struct pattern_database *build_database(const struct slide_board *board, int group_size)
{
    struct pattern_database *pdb = mem_zeroed(1, sizeof *pdb);
    *pdb = (struct pattern_database){.width = board->width,
                                     .height = board->height,
                                     .group_size = group_size,
                                     .goal = board->goal,
                                     .has_mirror = board->width == board->height && group_size > 1};
    struct table_builder builder = {.board = board, .all = (1U << board->cells) - 1, .pdb = pdb};
    for (int cell = 0; cell < board->cells; cell++) {
        struct vec at = slide_point(board, cell);
        builder.not_first_column |= (unsigned)(at.x > 0) << cell;
        builder.not_last_column |= (unsigned)(at.x < board->width - 1) << cell;
        for (int other = 0; other < board->cells; other++)
            builder.neighbours[cell] |= (unsigned)(slide_distance(board, cell, other) == 1) << other;
        pdb->mirror_cell[cell] = (uint8_t)(pdb->has_mirror ? at.x * board->width + at.y : cell);
        pdb->mirror_tile[tiles_at(board->goal, cell)] = (uint8_t)tiles_at(board->goal, pdb->mirror_cell[cell]);
    }
    assign_groups(pdb, board);
    parallel_run(build_tables, &builder);
    return pdb;
}

static ARRAY(struct pattern_database *) built;

const struct pattern_database *pdb_if_built(const struct slide_board *board, int group_size)
{
    for (int i = 0; i < built.count; i++)
        if (built.items[i]->width == board->width && built.items[i]->height == board->height &&
            built.items[i]->goal == board->goal && built.items[i]->group_size == group_size)
            return built.items[i];
    return NULL;
}

const struct pattern_database *pdb_get(const struct slide_board *board, int group_size)
{
    if (!pdb_if_built(board, group_size))
        array_push(&built, build_database(board, group_size));
    return pdb_if_built(board, group_size);
}

int pdb_look_up(const struct pattern_database *pdb, packed_tiles tiles, bool mirrored,
                uint32_t indices[SLIDE_MAX_CELLS])
{
    memset(indices, 0, SLIDE_MAX_CELLS * sizeof *indices);
    for (int cell = 0; cell < pdb->width * pdb->height; cell++) {
        int tile = mirrored ? pdb->mirror_tile[tiles_at(tiles, cell)] : tiles_at(tiles, cell);
        if (tile != GAP)
            indices[pdb->group[tile]] |= (uint32_t)(mirrored ? pdb->mirror_cell[cell] : cell) << pdb->shift[tile];
    }
    int moves = 0;
    for (int group = 0; group < pdb->groups; group++)
        moves += pdb->tables[group][indices[group]];
    return moves;
}

int pdb_estimate(const struct pattern_database *pdb, packed_tiles tiles)
{
    uint32_t indices[SLIDE_MAX_CELLS];
    int moves = pdb_look_up(pdb, tiles, false, indices);
    return pdb->has_mirror ? int_max(moves, pdb_look_up(pdb, tiles, true, indices)) : moves;
}

int nilsson_estimate(const struct slide_board *board, packed_tiles tiles)
{
    enum { CENTRE = 4, RIM = 8 };
    static const int clockwise[RIM] = {0, 1, 2, 5, 8, 7, 6, 3};
    int score = tiles_at(tiles, CENTRE) != GAP;
    for (int i = 0; i < RIM; i++) {
        int tile = tiles_at(tiles, clockwise[i]);
        if (tile != GAP && tiles_at(tiles, clockwise[(i + 1) % RIM]) != tile % RIM + 1)
            score += 2;
    }
    return pdb_estimate(pdb_get(board, PDB_MANHATTAN), tiles) + 3 * score;
}
