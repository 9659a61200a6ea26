/* What the view works out ahead of the game: the present run and the earlier ones, each taken to its end, and the
 * convergence study. They depend only on the settings, so they are kept until those change. */
#ifndef LAB_VIEW_PREVIEW_H
#define LAB_VIEW_PREVIEW_H

#include "modes/lab/convergence.h"
#include "modes/lab/rules.h"

struct whole_run {
    struct run run;
    struct trail trail;
    double dt; /* the run's own, or a longer one if that would take too long to show */
};

/* All zeros is empty. */
struct preview {
    struct whole_run present, earlier[LAB_EARLIER_RUNS];
    double error_at_half_dt; /* 0 if it is not known */
    bool has_study;
    struct convergence study;
};

/* Brings the runs up to date with the game. A steered prey has no future to work out, so that leaves them empty. */
void preview_update(struct preview *preview, const struct lab *lab);

const struct convergence *preview_study(struct preview *preview);

/* Returns the largest error of the run's first integrated body, or 0 if that is not known. */
double preview_worst_error(const struct whole_run *whole);

#endif
