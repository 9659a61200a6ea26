/* The few sentences under a plot that say what it shows. Each fits three rows of an 80-column window. */
#ifndef LAB_VIEW_NOTES_H
#define LAB_VIEW_NOTES_H

#include "modes/lab/convergence.h"

const char *notes_on_scene(const struct lab_rules *rules);

/* The caller frees the note. */
char *notes_on_errors(const struct lab_rules *rules, const struct convergence *study);

#endif
