/* Iterative-deepening A* for the sliding puzzle: depth-first searches under a rising bound on g + h. It keeps only the
 * path, so it needs no memory to speak of, and it keeps that in an array, so that it can stop and go on.
 *
 * Two divers share each search. Both go through the top of the tree, and they take the branches below it in turn. The
 * answer is the first in depth-first order, just as if there were one. */
#ifndef SLIDE_DEEPEN_H
#define SLIDE_DEEPEN_H

#include "base/parallel.h"
#include "modes/common/puzzle.h"
#include "modes/slide/patterns.h"

enum { DEEPEN_MAX_DEPTH = 100 }; /* no 4x4 board needs more than 80 moves */

struct deepen_frame {
    int8_t gap, came_from; /* cells */
    int8_t next_side;      /* to try */
    uint8_t moves[2];      /* still needed, by the tables and by their mirror */
};

struct diver {
    uint8_t tiles[TRAY_MAX_CELLS];
    uint32_t indices[2][TRAY_MAX_CELLS];
    struct deepen_frame frames[DEEPEN_MAX_DEPTH];
    int depth;
    int branches;  /* that it has come to, its own or not */
    bool surfaced; /* it has found nothing under this bound */
    int64_t expanded;
};

struct deepen {
    const struct patterns *patterns;
    int8_t neighbours[TRAY_MAX_CELLS][5]; /* each list ends with NO_CELL */
    int bound;                            /* no solution is shorter */
    int64_t expanded;
    struct diver divers[PARALLEL_WORKERS];
    int64_t shares[PARALLEL_WORKERS]; /* of the slice at hand */
};

/* For a board that can be solved, in no fewer than `bound` moves. */
void deepen_start(struct deepen *search, const struct tray *tray, const struct patterns *patterns, tile_board board,
                  int bound);

/* Expands about `nodes` boards. True once it has found the goal. */
bool deepen_advance(struct deepen *search, int64_t nodes);

void deepen_run(const struct deepen *search, const struct tray *tray, heading_list *run);

#endif
