/* Draws a scene's paths over the exact ones. */
#ifndef LAB_PLOT_H
#define LAB_PLOT_H

#include "modes/lab/rules.h"

enum role plot_role(int body);

/* `whole` is the same scene run to its end, which sets the frame. */
void plot_scene(struct canvas canvas, const struct lab *lab, const struct lab *whole);

#endif
