/* Plain breadth-first search over a car's states: its cell, its velocity and its *progress*, the checkpoints and gates
 * taken. It is a baseline for the speed of the other solvers, and a check on their answers. */
#ifndef RACE_BREADTH_H
#define RACE_BREADTH_H

#include "modes/race/rules/move.h"
#include "search/astar.h"
#include "search/intern.h"

struct breadth {
    const struct track *track;
    size_t memory_limit, tried_moves_bytes;
    struct vec max_speed;                 /* of any move on each axis, including a move that finishes */
    struct intern progresses;             /* gives each distinct progress an index */
    ARRAY(uint8_t *) tried_moves;         /* by progress and row: a bit for each cell and velocity, or NULL for none */
    ARRAY(uint64_t) queue;                /* every state found, as a car_pack key; `head` is the next to expand */
    ARRAY(int) layer_starts;              /* by depth: where its states begin in the queue */
    int trace_depth, trace_scanned_count; /* the depth that breadth_trace_path is scanning, and how far it has got */
    int head, layer_end, depth; /* the states from `head` up to `layer_end` are `depth` moves from the start */
    int most_targets_taken;     /* by any state expanded so far */
    enum astar_status status;
};

struct breadth *breadth_new(const struct track *track, const car_list *origins, size_t memory_limit);
void breadth_free(struct breadth *search);

/* Expands up to `nodes` states. Once found, the goal is the last in the queue. */
enum astar_status breadth_advance(struct breadth *search, int64_t nodes);

/* Once the goal is found, builds the path to it in `run`, which starts empty. Call it until it returns true. */
bool breadth_trace_path(struct breadth *search, car_list *run, int64_t nodes);

#endif
