/* Draws a convergence study as a log-log plot of error against dt, with a line for each integrator. */
#ifndef LAB_VIEW_DRAW_ERRORS_H
#define LAB_VIEW_DRAW_ERRORS_H

#include "modes/lab/convergence.h"

/* The dt and the integrator of `rules` are pointed out on the plot. */
void draw_errors(struct canvas canvas, const struct convergence *study, const struct lab_rules *rules);

#endif
