/* The few sentences under a plot of the physics lab that say what it shows. Each fits three rows of 80 columns. */
#ifndef LAB_VIEW_NOTES_H
#define LAB_VIEW_NOTES_H

#include "modes/lab/convergence.h"

const char *notes_on_scene(const struct lab_rules *rules);

/* Returns the note for the plot of the integrators' errors. The caller frees it. */
char *notes_on_errors(const struct lab_rules *rules, const struct convergence *study);

#endif
