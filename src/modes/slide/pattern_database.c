#include "modes/slide/pattern_database.h"

#include <string.h>

#include "base/parallel.h"

enum { UNKNOWN = UINT8_MAX, PREFETCH_DISTANCE = 6 };

/* A position as one group sees it. `index` holds the cell of each of its tiles, in four bits each. */
struct abstract_state {
    uint32_t index;
    uint16_t gap; /* the cells that the gap can get to without moving a tile of the group */
};

typedef ARRAY(struct abstract_state) state_list;

/* A breadth-first search backwards from the goal, which fills one group's table. An entry is the depth at which its
 * index is first reached, wherever the gap is. */
struct table_search {
    int group, size;        /* `size` counts the group's tiles */
    uint16_t *seen;         /* for each index, the gap cells already reached; NULL before the search starts */
    state_list layer, next; /* the states at this depth, and at the next */
    int depth, visited;     /* `visited` counts the states of this layer that have been expanded */
};

/* A set of cells is a mask, with bit n for cell n. */
struct pdb_builder {
    const struct slide_board *board;
    unsigned all, not_first_column, not_last_column;
    unsigned neighbours[PACKED_MAX_CELLS];
    struct pattern_database *pdb;                   /* NULL once it is finished and handed over */
    struct table_search searches[PARALLEL_WORKERS]; /* the workers take the groups alternately */
    int64_t slice_states;                           /* what each worker may expand in this slice */
};

/* Grows `cells` to all that they connect to in `within`. Shifting a mask by 1 moves every cell a column, and
 * shifting by the width moves it a row; the column masks stop a cell wrapping round to the next row. */
static unsigned flood_fill(const struct pdb_builder *builder, unsigned cells, unsigned within)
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

/* Appends the unseen states that are one move of a group's tile away. Moving other tiles costs nothing, so the gap
 * counts as being everywhere in its region at once. `seen` holds, for each index, the gap cells already reached.
 * `targets &= targets - 1` drops the lowest cell of a set, which is the one that ctz finds. */
static void expand(const struct pdb_builder *builder, struct abstract_state from, int size, uint16_t *seen,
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
prefetch_successors(const struct pdb_builder *builder, struct abstract_state from, int size, const uint16_t *seen)
{
    for (int shift = 0; shift < 4 * size; shift += 4) {
        unsigned cell = from.index >> shift & 15;
        for (unsigned targets = builder->neighbours[cell] & from.gap; targets; targets &= targets - 1)
            __builtin_prefetch(&seen[from.index ^ (cell ^ (unsigned)__builtin_ctz(targets)) << shift]);
    }
}

static void start_table(const struct pdb_builder *builder, struct table_search *search)
{
    struct pattern_database *pdb = builder->pdb;
    uint32_t home = 0;
    for (int tile = 1; tile < builder->board->cells; tile++)
        if (pdb->group[tile] == search->group) {
            home |= (uint32_t)tiles_find(builder->board->goal, tile) << pdb->shift[tile];
            search->size++;
        }
    size_t entries = (size_t)1 << 4 * search->size;
    pdb->tables[search->group] = memset(mem_resize(NULL, entries, 1), UNKNOWN, entries);
    search->seen = mem_zeroed(entries, sizeof *search->seen);
    search->seen[home] =
        (uint16_t)flood_fill(builder, 1U << pdb->gap_goal, builder->all & ~cells_of(home, search->size));
    array_push(&search->layer, (struct abstract_state){home, search->seen[home]});
}

/* Expands the next state of the layer, and goes on to the next layer if that was the last. */
static inline void visit_state(const struct pdb_builder *builder, struct table_search *search)
{
    uint8_t *table = builder->pdb->tables[search->group];
    state_list layer = search->layer;
    struct abstract_state ahead = layer.items[int_min(search->visited + PREFETCH_DISTANCE, layer.count - 1)];
    struct abstract_state state = layer.items[search->visited++];
    __builtin_prefetch(&table[ahead.index]);
    prefetch_successors(builder, ahead, search->size, search->seen);
    table[state.index] = (uint8_t)int_min(table[state.index], search->depth);
    expand(builder, state, search->size, search->seen, &search->next);
    if (search->visited < layer.count)
        return;
    search->layer = search->next;
    search->next = layer;
    search->next.count = search->visited = 0;
    search->depth++;
}

static void free_search(struct table_search *search)
{
    array_free(&search->layer);
    array_free(&search->next);
    free(search->seen);
}

/* One worker's share of a slice. It works on a local copy, so that the two cores never write to one cache line. */
static void build_tables(void *context, int worker)
{
    struct pdb_builder *builder = context;
    struct table_search search = builder->searches[worker];
    for (int64_t left = builder->slice_states; left > 0 && search.group < builder->pdb->groups; left--) {
        if (!search.seen)
            start_table(builder, &search);
        visit_state(builder, &search);
        if (!search.layer.count) {
            free_search(&search);
            search = (struct table_search){.group = search.group + PARALLEL_WORKERS};
        }
    }
    builder->searches[worker] = search;
}

/* Tiles whose goal cells are close obstruct each other most, so on the 4x4 board the groups are compact blocks. The
 * lists give the goal cells group by group for a gap at the top left, and are flipped toward a gap elsewhere. */
static void assign_groups(struct pattern_database *pdb, const struct slide_board *board)
{
    static const int fives[] = {0, 1, 2, 3, 6, 7, 4, 5, 8, 9, 12, 10, 11, 13, 14, 15};
    static const int sixes[] = {0, 4, 5, 8, 9, 12, 13, 6, 7, 10, 11, 14, 15, 1, 2, 3};
    const int *compact = pdb->group_size == PDB_LARGE ? sixes : fives;
    struct vec gap = slide_point(board, pdb->gap_goal);
    int count = 0;
    for (int i = 0; i < board->cells; i++) {
        int cell = i;
        if (board->width == 4 && board->height == 4) {
            struct vec at = slide_point(board, compact[i]);
            cell = slide_cell(board, vec(gap.x < 2 ? at.x : 3 - at.x, gap.y < 2 ? at.y : 3 - at.y));
        }
        int tile = board->goal[cell];
        if (tile == GAP)
            continue;
        pdb->group[tile] = (uint8_t)(count / pdb->group_size);
        pdb->shift[tile] = (uint8_t)(4 * (count++ % pdb->group_size));
    }
    pdb->groups = int_divide_up(count, pdb->group_size);
}

static void assign_mirror(struct pattern_database *pdb, const struct slide_board *board)
{
    struct vec gap = slide_point(board, pdb->gap_goal);
    int last = board->width - 1;
    pdb->has_mirror = board->width == board->height && pdb->group_size > 1 && (gap.x == gap.y || gap.x + gap.y == last);
    for (int cell = 0; cell < board->cells; cell++) {
        struct vec at = slide_point(board, cell);
        if (pdb->has_mirror)
            at = gap.x == gap.y ? vec(at.y, at.x) : vec(last - at.y, last - at.x);
        pdb->mirror_cell[cell] = (uint8_t)slide_cell(board, at);
        pdb->mirror_tile[board->goal[cell]] = board->goal[pdb->mirror_cell[cell]];
    }
}

/* Returns a database that has all but its tables. */
static struct pattern_database *lay_out(const struct slide_board *board, int group_size)
{
    struct pattern_database pdb = {.width = board->width,
                                   .height = board->height,
                                   .group_size = group_size,
                                   .goal = slide_pack(board, board->goal),
                                   .gap_goal = tiles_find(board->goal, GAP)};
    assign_groups(&pdb, board);
    assign_mirror(&pdb, board);
    return mem_copy(&pdb, sizeof pdb);
}

struct pdb_builder *pdb_builder_new(const struct slide_board *board, int group_size)
{
    struct pdb_builder builder = {.board = board, .all = (1U << board->cells) - 1, .pdb = lay_out(board, group_size)};
    for (int cell = 0; cell < board->cells; cell++) {
        struct vec at = slide_point(board, cell);
        builder.not_first_column |= (unsigned)(at.x > 0) << cell;
        builder.not_last_column |= (unsigned)(at.x < board->width - 1) << cell;
        for (int other = 0; other < board->cells; other++)
            builder.neighbours[cell] |= (unsigned)(slide_distance(board, cell, other) == 1) << other;
    }
    for (int worker = 0; worker < PARALLEL_WORKERS; worker++)
        builder.searches[worker].group = worker;
    return mem_copy(&builder, sizeof builder);
}

void pdb_builder_free(struct pdb_builder *builder)
{
    if (!builder)
        return;
    for (int worker = 0; worker < PARALLEL_WORKERS; worker++)
        free_search(&builder->searches[worker]);
    for (int group = 0; builder->pdb && group < builder->pdb->groups; group++)
        free(builder->pdb->tables[group]);
    free(builder->pdb);
    free(builder);
}

static ARRAY(struct pattern_database *) built;

const struct pattern_database *pdb_if_built(const struct slide_board *board, int group_size)
{
    const struct pattern_database *alike = NULL;
    for (int i = 0; i < built.count; i++) {
        const struct pattern_database *pdb = built.items[i];
        if (pdb->width != board->width || pdb->height != board->height || pdb->group_size != group_size)
            continue;
        if (pdb->goal == slide_pack(board, board->goal))
            return pdb;
        if (pdb->gap_goal == tiles_find(board->goal, GAP))
            alike = pdb;
    }
    if (!alike)
        return NULL;
    struct pattern_database *renamed = lay_out(board, group_size);
    memcpy(renamed->tables, alike->tables, sizeof renamed->tables);
    array_push(&built, renamed);
    return renamed;
}

bool pdb_builder_advance(struct pdb_builder *builder, int64_t states)
{
    builder->slice_states = states;
    parallel_run(build_tables, builder);
    for (int worker = 0; worker < PARALLEL_WORKERS; worker++)
        if (builder->searches[worker].group < builder->pdb->groups)
            return false;
    array_push(&built, builder->pdb);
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

int pdb_look_up(const struct pattern_database *pdb, const uint8_t *tiles, bool mirrored,
                uint32_t indices[PACKED_MAX_CELLS])
{
    memset(indices, 0, PACKED_MAX_CELLS * sizeof *indices);
    for (int cell = 0; cell < pdb->width * pdb->height; cell++) {
        int tile = mirrored ? pdb->mirror_tile[tiles[cell]] : tiles[cell];
        if (tile != GAP)
            indices[pdb->group[tile]] |= (uint32_t)(mirrored ? pdb->mirror_cell[cell] : cell) << pdb->shift[tile];
    }
    int moves = 0;
    for (int group = 0; group < pdb->groups; group++)
        moves += pdb->tables[group][indices[group]];
    return moves;
}

int pdb_estimate(const struct pattern_database *pdb, const uint8_t *tiles)
{
    uint32_t indices[PACKED_MAX_CELLS];
    int moves = pdb_look_up(pdb, tiles, false, indices);
    return pdb->has_mirror ? int_max(moves, pdb_look_up(pdb, tiles, true, indices)) : moves;
}
