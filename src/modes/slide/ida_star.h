/* Iterative-deepening A* (IDA*; Korf, 1985) for the sliding puzzle. It searches depth first, and cuts off a path
 * when its moves plus the estimate of those still needed exceed a bound. If that finds nothing, it raises the bound
 * and starts again. The estimate is never too high, so the first solution found is a shortest one. Only the current
 * path is kept, in an array and not on the call stack, so that the search can pause.
 *
 * Two workers share each iteration. Both walk the top of the tree, and they take the subtrees below it alternately.
 * The solution in the earliest subtree wins, so the answer is the one that a single worker would give. */
#ifndef SLIDE_IDA_STAR_H
#define SLIDE_IDA_STAR_H

#include "base/parallel.h"
#include "modes/common/puzzle.h"
#include "modes/slide/pattern_database.h"

enum { IDA_MAX_DEPTH = 200 }; /* more than any board of 16 cells needs */

/* Indices into the pairs below: one entry is for the position itself, and one for its mirror image. */
enum { IDA_PLAIN, IDA_MIRRORED };

/* One position on the current path. */
struct ida_frame {
    int8_t gap, previous_gap; /* the gap's cell, now and one move ago */
    int8_t next_neighbour;    /* an index into the neighbours of the gap: the next one to try */
    uint8_t estimates[2];     /* the moves still needed, by the position and by its mirror image */
};

struct ida_worker {
    uint8_t tiles[PACKED_MAX_CELLS];
    uint32_t indices[2][PACKED_MAX_CELLS]; /* into each tile group's table, for the position and its mirror image */
    struct ida_frame frames[IDA_MAX_DEPTH];
    int depth;
    int subtree_count;      /* the subtrees reached so far, including those left to the other worker */
    bool is_exhausted;      /* the worker has searched all its subtrees under this bound, in vain */
    int64_t expanded_count; /* in the worker's latest turn only */
};

struct ida_search {
    const struct pattern_database *pdb;
    int8_t neighbours[PACKED_MAX_CELLS][5]; /* by cell: up to four, and then NO_CELL */
    int bound;                              /* no solution is shorter */
    int64_t expanded_count;
    struct ida_worker workers[PARALLEL_WORKERS];
    int64_t node_budgets[PARALLEL_WORKERS]; /* the positions that each worker may expand in its next turn */
};

/* Starts a search from `tiles`, which must be solvable. `bound` is a known lower bound on the moves, or 0. */
void ida_start(struct ida_search *search, const struct slide_board *board, const struct pattern_database *pdb,
               const uint8_t *tiles, int bound);

/* Expands about `node_budget` positions. Returns true once the goal is found. It returns false early when it has
 * raised the bound, as the caller may know a solution of that length. */
bool ida_advance(struct ida_search *search, int64_t node_budget);

/* Replaces `solution` with the gap's moves on the path that was found. */
void ida_get_solution(const struct ida_search *search, const struct slide_board *board, heading_list *solution);

#endif
