/* Plain breadth-first search over (cell, velocity, progress), with a bit for each move tried. It is there to be
 * compared with, and to check the cleverer solvers against. */
#ifndef RACE_BREADTH_H
#define RACE_BREADTH_H

#include "modes/race/rules/move.h"
#include "search/astar.h"
#include "search/intern.h"

struct breadth {
    const struct track *track;
    size_t memory_limit, tried_bytes;
    struct vec reach; /* the greatest speeds of any move, finishing ones too */
    struct intern progresses;
    ARRAY(uint8_t *) tried; /* by progress and row: a bit for each cell and velocity, or NULL for none */
    ARRAY(uint64_t) queue;
    ARRAY(int) layer_starts; /* by depth: where its states begin in the queue */
    int untraced, scanned; /* the last move that breadth_trace has yet to find, and how much of its layer it has seen */
    int head, layer_end, depth, most_taken;
    enum astar_status status;
};

struct breadth *breadth_new(const struct track *track, const car_list *origins, size_t memory_limit);
void breadth_free(struct breadth *search);

/* Expands up to `nodes` states. Once found, the goal is the last in the queue. */
enum astar_status breadth_advance(struct breadth *search, int64_t nodes);

/* Once the goal is found, works out the way to it in `run`, which starts empty. Returns true when that is whole. */
bool breadth_trace(struct breadth *search, car_list *run, int64_t nodes);

#endif
