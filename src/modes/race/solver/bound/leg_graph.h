/* A rally as a graph. A node is a *landing*: a stop, with the velocity at which the car comes down on it. An edge is a
 * *leg*: the fewest moves from one landing to another. Every run is a path through one landing of each stop.
 *
 * There are too many legs to measure them all, and the long ones are seldom wanted. So each landing lists the legs into
 * it only up to some length, and that list is extended on request, by a backward search from the landing (sweep.h). */
#ifndef RACE_LEG_GRAPH_H
#define RACE_LEG_GRAPH_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/rally.h"
#include "modes/race/solver/sweep.h"

enum { LEG_MAX_LANDINGS = 1 << 20, LEG_MAX_MOVES = (1 << 12) - 1 };

/* There are millions of these, so they are packed into four bytes. */
struct leg {
    unsigned landing : 20; /* the number of the one at its other end */
    unsigned moves : 12;
};

static inline struct leg leg_make(int landing, int moves)
{
    return (struct leg){(unsigned)landing % LEG_MAX_LANDINGS, (unsigned)moves % (LEG_MAX_MOVES + 1)};
}

struct landing {
    struct vec velocity;
    int measured;           /* every leg into it of at most this many moves is listed */
    ARRAY(struct leg) legs; /* shortest first */
    int opening;            /* the moves to it from the start: exact if at most `measured`, and never too many */
    int closing;            /* the moves from it to the finish if it is the last, or SWEEP_BYTE_UNREACHED */
};

/* Callers read the first four members and never write them. */
struct leg_graph {
    const struct rally *rally;
    ARRAY(struct landing) landings;
    ARRAY(uint8_t) stops; /* of each landing */
    size_t bytes;

    int *numbers;    /* of the landings, by stop and velocity number */
    int *velocities; /* scratch, for sweep_list */
    struct sweep *sweep;
    int swept_from; /* the landing that the sweep was started from, or -1 */
};

/* The most landings that a rally's graph could have. They must be fewer than LEG_MAX_LANDINGS. */
int64_t leg_graph_most_landings(const struct rally *rally);

/* The rally must be prepared. `distances` is used only during this call. */
struct leg_graph *leg_graph_new(const struct rally *rally, struct distances *distances);
void leg_graph_free(struct leg_graph *graph);

/* Lists the legs into landing `number` up to `moves` long, or LEG_MAX_MOVES if that is less. It takes its work from
 * `*budget`. If that runs out it returns false, and goes on when asked again. */
bool leg_graph_measure(struct leg_graph *graph, int number, int moves, int64_t *budget);

#endif
