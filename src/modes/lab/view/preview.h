/* What the physics lab's view computes ahead of the game: the *runs* (simulations) with the present settings and with
 * earlier ones, each taken to its end, and the convergence study, which shows how the error falls with the time step
 * dt. These depend only on the settings, so they are cached until the settings change. */
#ifndef LAB_VIEW_PREVIEW_H
#define LAB_VIEW_PREVIEW_H

#include "modes/lab/convergence.h"
#include "modes/lab/rules.h"

struct finished_run {
    struct run run;
    struct trail trail;
    double dt; /* the run's dt, or a longer step if that would take too long to simulate; 0 if there is no run */
};

/* A zeroed preview is empty. */
struct preview {
    struct finished_run present, earlier[LAB_EARLIER_RUNS];
    double error_at_half_dt; /* the present run's worst error if dt is halved; 0 if it is not known */
    bool has_study;
    struct convergence study;
};

/* Brings the runs up to date with the game. A steered prey's future is unknown, so its preview stays empty. */
void preview_update(struct preview *preview, const struct lab *lab);

/* Returns the present run's convergence study, which is made when it is first asked for. */
const struct convergence *preview_study(struct preview *preview);

/* Returns the largest error of the run's first integrated body, or 0 if the run was simulated with a longer dt. */
double preview_worst_error(const struct finished_run *finished);

#endif
