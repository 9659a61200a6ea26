#include "modes/slide/pattern_database.h"

#include <string.h>

#include "base/parallel.h"

enum { UNREACHED = UINT8_MAX /* in a table */, PREFETCH_DISTANCE = 6 /* in states */ };

/* A position as one group sees it. */
struct abstract_state {
    uint32_t index;      /* into the group's table: the cell of each of its tiles, in four bits each */
    uint16_t gap_region; /* the cells that the gap can get to without moving a tile of the group */
};

typedef ARRAY(struct abstract_state) state_list;

/* A breadth-first search backwards from the goal, which fills one group's table. An entry is the depth at which its
 * index is first reached, wherever the gap is. */
struct table_search {
    int group, tile_count;
    uint16_t *seen_gaps;          /* for each index, the gap cells already reached; NULL before the search starts */
    state_list layer, next_layer; /* the states at this depth, and at the next */
    int depth, next_to_expand;    /* `next_to_expand` is an index into `layer` */
};

/* A set of cells is a mask, with bit n for cell n. */
struct pdb_builder {
    const struct slide_board *board;
    unsigned all_cells, not_first_column, not_last_column;
    unsigned neighbours[PACKED_MAX_CELLS];
    struct pattern_database *pdb;                   /* NULL once it is finished and in built_databases */
    struct table_search searches[PARALLEL_WORKERS]; /* the workers take the groups alternately */
    int64_t state_budget; /* the states that each worker may expand in one pdb_builder_advance */
};

/* Grows `cells` to every cell connected to them within `open_cells`. Shifting a mask by 1 moves every cell a column,
 * and shifting by the width moves it a row; the column masks stop a cell wrapping round to the next row. */
static unsigned flood_fill(const struct pdb_builder *builder, unsigned cells, unsigned open_cells)
{
    for (unsigned before = 0; cells != before;) {
        before = cells;
        cells |= ((cells & builder->not_last_column) << 1 | (cells & builder->not_first_column) >> 1 |
                  cells << builder->board->width | cells >> builder->board->width) &
                 open_cells;
    }
    return cells;
}

static unsigned occupied_cells(uint32_t index, int tile_count)
{
    unsigned cells = 0;
    for (int i = 0; i < tile_count; i++)
        cells |= 1U << (index >> NIBBLE_BITS * i & NIBBLE_MASK);
    return cells;
}

/* Appends the unseen states that are one move of a group's tile away. Moving other tiles costs nothing, so the gap
 * counts as being everywhere in its region at once. `targets &= targets - 1` drops the cell that ctz has found. */
static void expand(const struct pdb_builder *builder, struct abstract_state from, int tile_count, uint16_t *seen_gaps,
                   state_list *next_layer)
{
    unsigned occupied = occupied_cells(from.index, tile_count);
    for (int shift = 0; shift < NIBBLE_BITS * tile_count; shift += NIBBLE_BITS) {
        int cell = (int)(from.index >> shift & NIBBLE_MASK);
        for (unsigned targets = builder->neighbours[cell] & from.gap_region; targets; targets &= targets - 1) {
            int to = __builtin_ctz(targets);
            uint32_t index = from.index ^ (uint32_t)(cell ^ to) << shift; /* replaces `cell` with `to` */
            if (seen_gaps[index] >> cell & 1)
                continue;
            unsigned occupied_after = occupied ^ 1U << cell ^ 1U << to; /* The gap is now in `cell`. */
            uint16_t gap_region = (uint16_t)flood_fill(builder, 1U << cell, builder->all_cells & ~occupied_after);
            seen_gaps[index] |= gap_region;
            array_push(next_layer, (struct abstract_state){index, gap_region});
        }
    }
}

/* Nearly every read of `seen_gaps` misses the cache, so this prefetches the entries that expand() will soon need. */
static inline __attribute__((always_inline)) void prefetch_successors(const struct pdb_builder *builder,
                                                                      struct abstract_state from, int tile_count,
                                                                      const uint16_t *seen_gaps)
{
    for (int shift = 0; shift < NIBBLE_BITS * tile_count; shift += NIBBLE_BITS) {
        unsigned cell = from.index >> shift & NIBBLE_MASK;
        for (unsigned targets = builder->neighbours[cell] & from.gap_region; targets; targets &= targets - 1)
            __builtin_prefetch(&seen_gaps[from.index ^ (cell ^ (unsigned)__builtin_ctz(targets)) << shift]);
    }
}

static void start_table(const struct pdb_builder *builder, struct table_search *search)
{
    struct pattern_database *pdb = builder->pdb;
    uint32_t goal_index = 0;
    for (int tile = 1; tile < builder->board->cell_count; tile++)
        if (pdb->group_of_tile[tile] == search->group) {
            goal_index |= (uint32_t)tiles_find(builder->board->goal, tile) << pdb->shift_of_tile[tile];
            search->tile_count++;
        }
    size_t entries = (size_t)1 << NIBBLE_BITS * search->tile_count;
    pdb->tables[search->group] = memset(mem_resize(NULL, entries, 1), UNREACHED, entries);
    search->seen_gaps = mem_zeroed(entries, sizeof *search->seen_gaps);
    search->seen_gaps[goal_index] = (uint16_t)flood_fill(
        builder, 1U << pdb->gap_goal, builder->all_cells & ~occupied_cells(goal_index, search->tile_count));
    array_push(&search->layer, (struct abstract_state){goal_index, search->seen_gaps[goal_index]});
}

/* Expands the next state of the layer, and goes on to the next layer if that was the last. */
static inline void visit_state(const struct pdb_builder *builder, struct table_search *search)
{
    uint8_t *table = builder->pdb->tables[search->group];
    state_list layer = search->layer;
    struct abstract_state ahead = layer.items[int_min(search->next_to_expand + PREFETCH_DISTANCE, layer.count - 1)];
    struct abstract_state state = layer.items[search->next_to_expand++];
    __builtin_prefetch(&table[ahead.index]);
    prefetch_successors(builder, ahead, search->tile_count, search->seen_gaps);
    table[state.index] = (uint8_t)int_min(table[state.index], search->depth);
    expand(builder, state, search->tile_count, search->seen_gaps, &search->next_layer);
    if (search->next_to_expand < layer.count)
        return;
    search->layer = search->next_layer;
    search->next_layer = layer;
    search->next_layer.count = search->next_to_expand = 0;
    search->depth++;
}

static void free_search(struct table_search *search)
{
    array_free(&search->layer);
    array_free(&search->next_layer);
    free(search->seen_gaps);
}

/* Does one worker's share of an advance. It changes a local copy, so that two cores never write to one cache line. */
static void build_tables(void *context, int worker)
{
    struct pdb_builder *builder = context;
    struct table_search search = builder->searches[worker];
    for (int64_t states_remaining = builder->state_budget;
         states_remaining > 0 && search.group < builder->pdb->group_count; states_remaining--) {
        if (!search.seen_gaps)
            start_table(builder, &search);
        visit_state(builder, &search);
        if (!search.layer.count) {
            free_search(&search);
            search = (struct table_search){.group = search.group + PARALLEL_WORKERS};
        }
    }
    builder->searches[worker] = search;
}

/* Tiles whose goal cells are close obstruct each other most, so on the 4x4 board the groups are compact blocks. Each
 * list gives the gap's goal cell, at the top left, and then the groups' cells. It is flipped toward a gap elsewhere. */
static void assign_groups(struct pattern_database *pdb, const struct slide_board *board)
{
    static const int cells_for_small_groups[] = {0, 1, 2, 3, 6, 7, 4, 5, 8, 9, 12, 10, 11, 13, 14, 15};
    static const int cells_for_large_groups[] = {0, 4, 5, 8, 9, 12, 13, 6, 7, 10, 11, 14, 15, 1, 2, 3};
    const int *cell_order = pdb->group_size == PDB_LARGE ? cells_for_large_groups : cells_for_small_groups;
    struct vec gap = slide_point(board, pdb->gap_goal);
    int assigned_count = 0;
    for (int i = 0; i < board->cell_count; i++) {
        int cell = i;
        if (board->width == 4 && board->height == 4) {
            struct vec point = slide_point(board, cell_order[i]);
            bool is_gap_left = gap.x < 2, is_gap_high = gap.y < 2;
            struct vec flipped = vec_sub(vec(3, 3), point);
            cell = slide_cell(board, vec(is_gap_left ? point.x : flipped.x, is_gap_high ? point.y : flipped.y));
        }
        int tile = board->goal[cell];
        if (tile == GAP)
            continue;
        pdb->group_of_tile[tile] = (uint8_t)(assigned_count / pdb->group_size);
        pdb->shift_of_tile[tile] = (uint8_t)(NIBBLE_BITS * (assigned_count++ % pdb->group_size));
    }
    pdb->group_count = int_divide_up(assigned_count, pdb->group_size);
}

/* Mirrors the cells and tiles in the diagonal that holds the gap's goal. With no mirror, each maps to itself. */
static void assign_mirror(struct pattern_database *pdb, const struct slide_board *board)
{
    struct vec gap = slide_point(board, pdb->gap_goal);
    int last_column = board->width - 1;
    pdb->has_mirror = board->width == board->height && pdb->group_size > PDB_MANHATTAN &&
                      (gap.x == gap.y || gap.x + gap.y == last_column);
    for (int cell = 0; cell < board->cell_count; cell++) {
        struct vec point = slide_point(board, cell);
        if (pdb->has_mirror)
            point = gap.x == gap.y ? vec(point.y, point.x) : vec(last_column - point.y, last_column - point.x);
        pdb->mirror_cell[cell] = (uint8_t)slide_cell(board, point);
        pdb->mirror_tile[board->goal[cell]] = board->goal[pdb->mirror_cell[cell]];
    }
}

static struct pattern_database *new_without_tables(const struct slide_board *board, int group_size)
{
    struct pattern_database pdb = {.width = board->width,
                                   .height = board->height,
                                   .group_size = group_size,
                                   .goal = slide_pack(board, board->goal),
                                   .gap_goal = tiles_find(board->goal, GAP)};
    assign_groups(&pdb, board);
    assign_mirror(&pdb, board);
    return mem_duplicate(&pdb, sizeof pdb);
}

struct pdb_builder *pdb_builder_new(const struct slide_board *board, int group_size)
{
    struct pdb_builder builder = {
        .board = board, .all_cells = (1U << board->cell_count) - 1, .pdb = new_without_tables(board, group_size)};
    for (int cell = 0; cell < board->cell_count; cell++) {
        struct vec point = slide_point(board, cell);
        builder.not_first_column |= (unsigned)(point.x > 0) << cell;
        builder.not_last_column |= (unsigned)(point.x < board->width - 1) << cell;
        for (int other = 0; other < board->cell_count; other++)
            builder.neighbours[cell] |= (unsigned)(slide_distance(board, cell, other) == 1) << other;
    }
    for (int worker = 0; worker < PARALLEL_WORKERS; worker++)
        builder.searches[worker].group = worker;
    return mem_duplicate(&builder, sizeof builder);
}

void pdb_builder_free(struct pdb_builder *builder)
{
    if (!builder)
        return;
    for (int worker = 0; worker < PARALLEL_WORKERS; worker++)
        free_search(&builder->searches[worker]);
    for (int group = 0; builder->pdb && group < builder->pdb->group_count; group++)
        free(builder->pdb->tables[group]);
    free(builder->pdb);
    free(builder);
}

static ARRAY(struct pattern_database *) built_databases;

/* If a built database differs only in where its goal puts the tiles, this adds one that shares its tables. */
const struct pattern_database *pdb_if_built(const struct slide_board *board, int group_size)
{
    const struct pattern_database *same_shape = NULL;
    for (int i = 0; i < built_databases.count; i++) {
        const struct pattern_database *pdb = built_databases.items[i];
        if (pdb->width != board->width || pdb->height != board->height || pdb->group_size != group_size)
            continue;
        if (pdb->goal == slide_pack(board, board->goal))
            return pdb;
        if (pdb->gap_goal == tiles_find(board->goal, GAP))
            same_shape = pdb;
    }
    if (!same_shape)
        return NULL;
    struct pattern_database *relabelled = new_without_tables(board, group_size);
    memcpy(relabelled->tables, same_shape->tables, sizeof relabelled->tables);
    array_push(&built_databases, relabelled);
    return relabelled;
}

bool pdb_builder_advance(struct pdb_builder *builder, int64_t state_budget)
{
    builder->state_budget = state_budget;
    parallel_run(build_tables, builder);
    for (int worker = 0; worker < PARALLEL_WORKERS; worker++)
        if (builder->searches[worker].group < builder->pdb->group_count)
            return false;
    array_push(&built_databases, builder->pdb);
    builder->pdb = NULL;
    return true;
}

const struct pattern_database *pdb_get(const struct slide_board *board, int group_size)
{
    if (!pdb_if_built(board, group_size)) {
        struct pdb_builder *builder = pdb_builder_new(board, group_size);
        pdb_builder_advance(builder, INT64_MAX);
        pdb_builder_free(builder);
    }
    return pdb_if_built(board, group_size);
}

int pdb_look_up(const struct pattern_database *pdb, const uint8_t *tiles, bool is_mirrored,
                uint32_t indices[PACKED_MAX_CELLS])
{
    memset(indices, 0, PACKED_MAX_CELLS * sizeof *indices);
    for (int cell = 0; cell < pdb->width * pdb->height; cell++) {
        int tile = is_mirrored ? pdb->mirror_tile[tiles[cell]] : tiles[cell];
        if (tile != GAP)
            indices[pdb->group_of_tile[tile]] |= (uint32_t)(is_mirrored ? pdb->mirror_cell[cell] : cell)
                                                 << pdb->shift_of_tile[tile];
    }
    int moves = 0;
    for (int group = 0; group < pdb->group_count; group++)
        moves += pdb->tables[group][indices[group]];
    return moves;
}

int pdb_estimate(const struct pattern_database *pdb, const uint8_t *tiles)
{
    uint32_t indices[PACKED_MAX_CELLS];
    const bool plain = false, mirrored = true;
    int moves = pdb_look_up(pdb, tiles, plain, indices);
    return pdb->has_mirror ? int_max(moves, pdb_look_up(pdb, tiles, mirrored, indices)) : moves;
}
