#include "modes/slide/ida_star.h"

enum { SPLIT_DEPTH = 14 };              /* the workers divide the moves, and their subtrees, at this depth */
enum { MIN_NODES_FOR_THREADS = 20000 }; /* a smaller search, or a smaller budget, runs on one thread */

void ida_start(struct ida_search *search, const struct slide_board *board, const struct pattern_database *pdb,
               const uint8_t *tiles, int bound)
{
    struct ida_worker *worker = search->workers;
    *search = (struct ida_search){.pdb = pdb};
    for (int cell = 0; cell < board->cell_count; cell++) {
        int count = 0;
        for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE)
            if (slide_neighbour(board, cell, heading) != NO_CELL)
                search->neighbours[cell][count++] = (int8_t)slide_neighbour(board, cell, heading);
        search->neighbours[cell][count] = NO_CELL;
        worker->tiles[cell] = tiles[cell];
    }
    struct ida_frame *root = worker->frames;
    *root = (struct ida_frame){.gap = (int8_t)tiles_find(tiles, GAP), .previous_gap = NO_CELL};
    for (int is_mirrored = 0; is_mirrored < 2; is_mirrored++)
        root->estimates[is_mirrored] = (uint8_t)pdb_look_up(pdb, tiles, is_mirrored, worker->indices[is_mirrored]);
    search->workers[1] = *worker;
    search->bound = int_max(bound, pdb_estimate(pdb, tiles));
    /* A solution has the parity of the gap's distance from its goal cell, so round the bound up to that. */
    search->bound += (search->bound + slide_distance(board, root->gap, tiles_find(board->goal, GAP))) % 2;
}

/* Sliding a tile changes its group's index in the pattern database: XOR with `flip` swaps its old cell for its new. */
struct index_change {
    int group;
    uint32_t flip;
};

static inline struct index_change plain_change_for(const struct pattern_database *pdb, int tile, int from, int to)
{
    return (struct index_change){pdb->group_of_tile[tile], (uint32_t)(from ^ to) << pdb->shift_of_tile[tile]};
}

static inline struct index_change mirror_change_for(const struct pattern_database *pdb, int tile, int from, int to)
{
    return plain_change_for(pdb, pdb->mirror_tile[tile], pdb->mirror_cell[from], pdb->mirror_cell[to]);
}

/* Returns how much the estimate would rise with this change of an index. A fall is negative. */
static inline int estimate_rise(const struct pattern_database *pdb, const uint32_t *indices, struct index_change change)
{
    const uint8_t *table = pdb->tables[change.group];
    return table[indices[change.group] ^ change.flip] - table[indices[change.group]];
}

/* Leaves a stale tile in `from`, the new gap, which is never read. */
static inline void slide_tile(const struct pattern_database *pdb, struct ida_worker *worker, int from, int to)
{
    int tile = worker->tiles[to] = worker->tiles[from];
    struct index_change plain = plain_change_for(pdb, tile, from, to),
                        mirrored = mirror_change_for(pdb, tile, from, to);
    worker->indices[IDA_PLAIN][plain.group] ^= plain.flip;
    worker->indices[IDA_MIRRORED][mirrored.group] ^= mirrored.flip;
}

/* Runs one worker until it is at the goal (where the estimate is 0), has exhausted this bound, or has spent its
 * budget. It changes a local copy, so that the two cores never write to one cache line. */
static void search_depth_first(void *context, int worker_index)
{
    struct ida_search *search = context;
    const struct pattern_database *pdb = search->pdb;
    struct ida_worker worker = search->workers[worker_index];
    struct ida_frame *frame = &worker.frames[worker.depth];
    int moves_allowed = search->bound - worker.depth - 1; /* the moves that may follow the next one */
    int64_t nodes_remaining = search->node_budgets[worker_index];
    while (frame->estimates[IDA_PLAIN] && nodes_remaining > 0 && !worker.is_exhausted) {
        int cell = (int)search->neighbours[frame->gap][frame->next_neighbour++];
        if (cell == NO_CELL && frame == worker.frames) { /* Every move from the root has been tried. */
            worker.is_exhausted = true;
        } else if (cell == NO_CELL) { /* Every move has been tried here, so backtrack. */
            slide_tile(pdb, &worker, frame->previous_gap, frame->gap);
            frame--;
            moves_allowed++;
        } else if (cell != frame->previous_gap) {
            int tile = worker.tiles[cell];
            int plain_estimate =
                frame->estimates[IDA_PLAIN] +
                estimate_rise(pdb, worker.indices[IDA_PLAIN], plain_change_for(pdb, tile, cell, frame->gap));
            if (plain_estimate > moves_allowed)
                continue;
            int mirrored_estimate = 0;
            if (pdb->has_mirror)
                mirrored_estimate =
                    frame->estimates[IDA_MIRRORED] +
                    estimate_rise(pdb, worker.indices[IDA_MIRRORED], mirror_change_for(pdb, tile, cell, frame->gap));
            if (mirrored_estimate > moves_allowed)
                continue;
            if (frame == worker.frames + SPLIT_DEPTH) {
                int owner = worker.subtree_count++ % PARALLEL_WORKERS;
                if (owner != worker_index)
                    continue;
            }
            slide_tile(pdb, &worker, cell, frame->gap);
            frame[1] = (struct ida_frame){.gap = (int8_t)cell,
                                          .previous_gap = frame->gap,
                                          .estimates = {(uint8_t)plain_estimate, (uint8_t)mirrored_estimate}};
            frame++;
            moves_allowed--;
            nodes_remaining--;
        }
    }
    worker.depth = (int)(frame - worker.frames);
    worker.expanded_count = search->node_budgets[worker_index] - nodes_remaining;
    search->workers[worker_index] = worker;
}

static bool is_at_goal(const struct ida_worker *worker)
{
    return !worker->frames[worker->depth].estimates[IDA_PLAIN];
}

/* Returns the worker that has reached the goal in the earlier subtree, or NULL if neither has. */
static const struct ida_worker *first_at_goal(const struct ida_search *search)
{
    const struct ida_worker *first = &search->workers[0], *second = &search->workers[1];
    if (is_at_goal(first) && is_at_goal(second))
        return second->subtree_count < first->subtree_count ? second : first;
    if (is_at_goal(first))
        return first;
    return is_at_goal(second) ? second : NULL;
}

/* A worker is needed for as long as it could find a solution in an earlier subtree than any found so far. */
static bool is_needed(const struct ida_search *search, const struct ida_worker *worker)
{
    return !worker->is_exhausted && !is_at_goal(worker) &&
           (!first_at_goal(search) || worker->subtree_count < first_at_goal(search)->subtree_count);
}

/* The gap's distance from its goal cell changes by one with every move, so the bound rises in twos. */
static void raise_bound(struct ida_search *search)
{
    search->bound += 2;
    for (struct ida_worker *worker = search->workers; worker < search->workers + PARALLEL_WORKERS; worker++) {
        worker->is_exhausted = false;
        worker->subtree_count = 0;
        worker->frames[0].next_neighbour = 0;
    }
}

bool ida_advance(struct ida_search *search, int64_t node_budget)
{
    for (int64_t expanded_limit = search->expanded_count + node_budget; search->expanded_count < expanded_limit;) {
        bool needs_first_worker = is_needed(search, &search->workers[0]);
        bool needs_second_worker = is_needed(search, &search->workers[1]);
        if (!needs_first_worker && !needs_second_worker) {
            if (first_at_goal(search))
                return true;
            raise_bound(search);
            return false;
        }
        int64_t nodes_remaining = expanded_limit - search->expanded_count;
        if (needs_first_worker && needs_second_worker)
            search->node_budgets[0] = (nodes_remaining + 1) / 2;
        else
            search->node_budgets[0] = needs_first_worker ? nodes_remaining : 0;
        search->node_budgets[1] = needs_second_worker ? nodes_remaining - search->node_budgets[0] : 0;
        if (needs_first_worker && needs_second_worker && search->expanded_count > MIN_NODES_FOR_THREADS &&
            nodes_remaining > MIN_NODES_FOR_THREADS) {
            parallel_run(search_depth_first, search);
        } else {
            search_depth_first(search, 0);
            search_depth_first(search, 1);
        }
        search->expanded_count += search->workers[0].expanded_count + search->workers[1].expanded_count;
    }
    return false;
}

void ida_get_solution(const struct ida_search *search, const struct slide_board *board, heading_list *solution)
{
    const struct ida_worker *worker = first_at_goal(search);
    solution->count = 0;
    for (int i = 1; worker && i <= worker->depth; i++)
        array_push(solution, vec_bearing(vec_sub(slide_point(board, worker->frames[i].gap),
                                                 slide_point(board, worker->frames[i].previous_gap))));
}
