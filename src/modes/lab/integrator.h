/* Three numerical methods that advance a *body* (a position and a velocity) by one time step of its equation. */
#ifndef LAB_INTEGRATOR_H
#define LAB_INTEGRATOR_H

#include "steer/open_space.h"

enum integrator { INTEGRATOR_EULER, INTEGRATOR_SEMI_IMPLICIT, INTEGRATOR_RK4, INTEGRATORS };

extern const char *const integrator_names[]; /* in the order of the enum, and ending with NULL */

/* How fast a body's position and its velocity are changing. */
struct rates {
    struct vec3 velocity, acceleration;
};

/* An equation of motion gives the rates of a body that is in some state at `delay` seconds into the step. */
struct equation {
    struct rates (*rates)(const void *context, struct body body, double delay);
    const void *context;
};

/* Returns the body as it is `dt` seconds later. */
struct body integrator_step(enum integrator integrator, struct equation equation, struct body body, double dt);

#endif
