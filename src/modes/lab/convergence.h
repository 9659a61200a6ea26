/* A convergence study: how each integrator's error in a physics scene shrinks as the time step, dt, is halved. */
#ifndef LAB_CONVERGENCE_H
#define LAB_CONVERGENCE_H

#include "modes/lab/map.h"

enum { CONVERGENCE_POINTS = 10 }; /* how many values of dt are tried */

struct convergence {
    double time;                                    /* how much of the scene was run, in seconds */
    bool has_closed_form;                           /* if not, RK4 with far shorter steps served as the reference */
    double dts[CONVERGENCE_POINTS];                 /* each is half of the one before */
    double errors[INTEGRATORS][CONVERGENCE_POINTS]; /* in metres */
    double rounding_floor;                          /* an error below this may be just rounding */
    double slopes[INTEGRATORS]; /* of log error against log dt; NAN if exact but for rounding, INFINITY if diverging */
};

/* Studies the scene's first integrated body. The dt and the integrator in `rules` do not matter. */
struct convergence convergence_study(const struct lab_rules *rules);

#endif
