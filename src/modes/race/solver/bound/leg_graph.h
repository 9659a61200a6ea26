/* A rally, a race to take checkpoints (*stops*) in any order, as a graph. A node is a *landing*: a stop, with the
 * velocity at which the car comes down on it. An edge is a *leg*: the fewest moves from one landing to another. Every
 * way to drive the rally is a path through one landing of each stop.
 *
 * There are too many legs to measure them all, and the long ones are seldom wanted. So each landing lists the legs into
 * it only up to some length, and that list is extended on request, by a *sweep*: a backward search (sweep.h). */
#ifndef RACE_LEG_GRAPH_H
#define RACE_LEG_GRAPH_H

#include "modes/race/solver/distance.h"
#include "modes/race/solver/rally.h"
#include "modes/race/solver/sweep.h"

enum { LEG_MAX_LANDINGS = 1 << 20, LEG_MAX_MOVES = (1 << 12) - 1 };

/* There are millions of legs, so each is packed into four bytes. The widths match the two limits above. */
struct leg {
    unsigned landing : 20; /* the number of the landing at the leg's other end */
    unsigned moves : 12;
};

static inline struct leg leg_make(int landing, int moves)
{
    return (struct leg){(unsigned)landing % LEG_MAX_LANDINGS, (unsigned)moves % (LEG_MAX_MOVES + 1)};
}

struct landing {
    struct vec velocity;
    int measured_moves;     /* every leg into this landing of at most this many moves is listed */
    ARRAY(struct leg) legs; /* the legs into this landing, shortest first */
    int opening_moves;      /* from the start: exact if at most `measured_moves`, and otherwise a lower bound */
    int closing_moves;      /* to the finish if this is the last stop, or SWEEP_BYTE_UNREACHED */
};

/* Callers read the first four members and never write them. */
struct leg_graph {
    const struct rally *rally;
    ARRAY(struct landing) landings;
    ARRAY(uint8_t) landing_stops; /* by landing: its stop */
    size_t bytes;                 /* the memory in use, roughly */

    int *landing_numbers;  /* by stop and velocity number (sweep_map.h): the index in `landings` */
    int *velocity_scratch; /* for sweep_list_velocities */
    struct sweep *sweep;
    int swept_landing; /* the landing that the sweep was started from, or NO_LANDING */
};

/* Returns the most landings that a rally's graph could have. A graph needs this to be less than LEG_MAX_LANDINGS. */
int64_t leg_graph_max_landings(const struct rally *rally);

/* The rally must have been through problem_prepare_rally. `distances` is used only during this call. */
struct leg_graph *leg_graph_new(const struct rally *rally, struct distances *distances);
void leg_graph_free(struct leg_graph *graph);

/* Lists the legs into a landing that are up to `max_moves` long, or LEG_MAX_MOVES if that is less. It subtracts its
 * work (in sweep.h's unit) from `*budget`. If the budget runs out it returns false, and the next call resumes. */
bool leg_graph_measure(struct leg_graph *graph, int landing_number, int max_moves, int64_t *budget);

#endif
