#include "modes/slide/ida_star.h"

/* The workers divide the subtrees that start SPLIT_DEPTH moves from the root. */
enum { SPLIT_DEPTH = 14, MIN_NODES_FOR_THREADS = 20000 };

void ida_start(struct ida_search *search, const struct slide_board *board, const struct pattern_database *pdb,
               const uint8_t *tiles, int bound)
{
    struct ida_worker *worker = search->workers;
    *search = (struct ida_search){.pdb = pdb};
    for (int cell = 0; cell < board->cells; cell++) {
        int count = 0;
        for (int heading = 0; heading < COMPASS_POINTS; heading += 2)
            if (slide_neighbour(board, cell, heading) != NO_CELL)
                search->neighbours[cell][count++] = (int8_t)slide_neighbour(board, cell, heading);
        search->neighbours[cell][count] = NO_CELL;
        worker->tiles[cell] = tiles[cell];
    }
    struct ida_frame *root = worker->frames;
    *root = (struct ida_frame){.gap = (int8_t)tiles_find(tiles, GAP), .came_from = NO_CELL};
    for (int side = 0; side < 2; side++)
        root->estimates[side] = (uint8_t)pdb_look_up(pdb, tiles, side, worker->indices[side]);
    search->workers[1] = *worker;
    search->bound = int_max(bound, pdb_estimate(pdb, tiles));
    /* A solution has the parity of the gap's distance from its goal cell, so round the bound up to that. */
    search->bound += (search->bound + slide_distance(board, root->gap, tiles_find(board->goal, GAP))) % 2;
}

/* Sliding a tile changes one group's table index: XOR with `flip` swaps the tile's old cell for its new one. */
struct index_change {
    int group;
    uint32_t flip;
};

static inline struct index_change change_for(const struct pattern_database *pdb, int tile, int from, int to)
{
    return (struct index_change){pdb->group[tile], (uint32_t)(from ^ to) << pdb->shift[tile]};
}

static inline struct index_change mirror_change_for(const struct pattern_database *pdb, int tile, int from, int to)
{
    return change_for(pdb, pdb->mirror_tile[tile], pdb->mirror_cell[from], pdb->mirror_cell[to]);
}

static inline int estimate_change(const struct pattern_database *pdb, const uint32_t *indices,
                                  struct index_change change)
{
    const uint8_t *table = pdb->tables[change.group];
    return table[indices[change.group] ^ change.flip] - table[indices[change.group]];
}

static inline void slide_tile(const struct pattern_database *pdb, struct ida_worker *worker, int from, int to)
{
    int tile = worker->tiles[to] = worker->tiles[from];
    struct index_change plain = change_for(pdb, tile, from, to), mirrored = mirror_change_for(pdb, tile, from, to);
    worker->indices[0][plain.group] ^= plain.flip;
    worker->indices[1][mirrored.group] ^= mirrored.flip;
}

/* Runs one worker until it is at the goal (where the estimate is 0), has exhausted this bound, or has spent its
 * budget. It works on a local copy, so that the two cores never write to one cache line. */
static void search_depth_first(void *context, int number)
{
    struct ida_search *search = context;
    const struct pattern_database *pdb = search->pdb;
    struct ida_worker worker = search->workers[number];
    struct ida_frame *frame = &worker.frames[worker.depth];
    int moves_allowed = search->bound - worker.depth - 1; /* the moves that may follow the next one */
    int64_t left = search->node_budgets[number];
    while (frame->estimates[0] && left > 0 && !worker.exhausted) {
        int cell = (int)search->neighbours[frame->gap][frame->next_neighbour++];
        if (cell == NO_CELL && frame == worker.frames) {
            worker.exhausted = true;
        } else if (cell == NO_CELL) { /* Every move has been tried here, so backtrack. */
            slide_tile(pdb, &worker, frame->came_from, frame->gap);
            frame--;
            moves_allowed++;
        } else if (cell != frame->came_from) {
            int tile = worker.tiles[cell];
            int plain =
                frame->estimates[0] + estimate_change(pdb, worker.indices[0], change_for(pdb, tile, cell, frame->gap));
            if (plain > moves_allowed)
                continue;
            int mirrored = 0;
            if (pdb->has_mirror)
                mirrored = frame->estimates[1] +
                           estimate_change(pdb, worker.indices[1], mirror_change_for(pdb, tile, cell, frame->gap));
            if (mirrored > moves_allowed)
                continue;
            if (frame == worker.frames + SPLIT_DEPTH) {
                int owner = worker.subtrees++ % PARALLEL_WORKERS;
                if (owner != number)
                    continue;
            }
            slide_tile(pdb, &worker, cell, frame->gap);
            frame[1] = (struct ida_frame){
                .gap = (int8_t)cell, .came_from = frame->gap, .estimates = {(uint8_t)plain, (uint8_t)mirrored}};
            frame++;
            moves_allowed--;
            left--;
        }
    }
    worker.depth = (int)(frame - worker.frames);
    worker.expanded = search->node_budgets[number] - left;
    search->workers[number] = worker;
}

static bool is_at_goal(const struct ida_worker *worker)
{
    return !worker->frames[worker->depth].estimates[0];
}

/* Returns the worker that has reached the goal in the earlier subtree, or NULL if neither has. */
static const struct ida_worker *first_at_goal(const struct ida_search *search)
{
    const struct ida_worker *first = &search->workers[0], *second = &search->workers[1];
    if (is_at_goal(first) && is_at_goal(second))
        return second->subtrees < first->subtrees ? second : first;
    if (is_at_goal(first))
        return first;
    return is_at_goal(second) ? second : NULL;
}

/* A worker goes on for as long as it could still find a solution in an earlier subtree. */
static bool is_needed(const struct ida_search *search, const struct ida_worker *worker)
{
    return !worker->exhausted && !is_at_goal(worker) &&
           (!first_at_goal(search) || worker->subtrees < first_at_goal(search)->subtrees);
}

/* The gap's distance from its goal cell changes by one with every move, so the bound rises in twos. */
static void raise_bound(struct ida_search *search)
{
    search->bound += 2;
    for (struct ida_worker *worker = search->workers; worker < search->workers + PARALLEL_WORKERS; worker++) {
        worker->exhausted = false;
        worker->subtrees = 0;
        worker->frames[0].next_neighbour = 0;
    }
}

bool ida_advance(struct ida_search *search, int64_t nodes)
{
    for (int64_t end = search->expanded + nodes; search->expanded < end;) {
        bool first = is_needed(search, &search->workers[0]), second = is_needed(search, &search->workers[1]);
        if (!first && !second && first_at_goal(search))
            return true;
        if (!first && !second) {
            raise_bound(search);
            return false;
        }
        int64_t left = end - search->expanded;
        if (first && second)
            search->node_budgets[0] = (left + 1) / 2;
        else
            search->node_budgets[0] = first ? left : 0;
        search->node_budgets[1] = second ? left - search->node_budgets[0] : 0;
        if (first && second && search->expanded > MIN_NODES_FOR_THREADS && left > MIN_NODES_FOR_THREADS) {
            parallel_run(search_depth_first, search);
        } else {
            search_depth_first(search, 0);
            search_depth_first(search, 1);
        }
        search->expanded += search->workers[0].expanded + search->workers[1].expanded;
    }
    return false;
}

void ida_solution(const struct ida_search *search, const struct slide_board *board, heading_list *run)
{
    const struct ida_worker *worker = first_at_goal(search);
    run->count = 0;
    for (int i = 1; worker && i <= worker->depth; i++)
        array_push(run, vec_bearing(vec_sub(slide_point(board, worker->frames[i].gap),
                                            slide_point(board, worker->frames[i].came_from))));
}
