/* Three ways to chase, and the point in a maze that each of them heads for. */
#ifndef STEER_PURSUIT_H
#define STEER_PURSUIT_H

#include "steer/paths.h"

enum pursuit {
    PURSUIT_PURE,       /* where the prey is */
    PURSUIT_PREDICTIVE, /* where the prey will be once the hunter has run the distance now between them (Reynolds) */
    PURSUIT_INTERCEPT,  /* the first point on the prey's course that the hunter can reach in time */
};

struct mover {
    struct vec at;
    int heading; /* a compass point, or NO_HEADING at rest */
};

/* Returns the cell that a hunter heads for. `speed_percent` is the hunter's speed as a percentage of the prey's. */
struct vec pursuit_target(struct paths *paths, enum pursuit pursuit, struct vec hunter, int speed_percent,
                          struct mover prey);

#endif
