/* Where the bodies of a physics simulation (a *run*) have been. A trail has a fixed size, however long the run is. */
#ifndef LAB_TRAIL_H
#define LAB_TRAIL_H

#include "modes/lab/state.h"

enum { TRAIL_MAX_POINTS = 256 };

struct trail {
    int length, stride;                                /* there is a point for every `stride` steps */
    float points[TRAIL_MAX_POINTS][LAB_MAX_BODIES][2]; /* x and y; for a pendulum, x is the angle */
};

/* Records where the bodies are, if a point is due. A run that has taken no step restarts the trail. */
void trail_record(struct trail *trail, const struct run *run);

/* Returns a point of a body's trail. The point at index `length` is the body's present position. */
struct vec3 trail_point(const struct trail *trail, const struct run *run, int body, int index);

#endif
