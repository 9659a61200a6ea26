/* Draws a scene's simulated paths over the exact ones. */
#ifndef LAB_PLOT_H
#define LAB_PLOT_H

#include "modes/lab/rules.h"

/* Returns the colour of a body. */
enum role plot_role(int body);

/* `finished` is the same scene run to its end, which decides how much of the plane is shown. */
void plot_scene(struct canvas canvas, const struct lab *lab, const struct lab *finished);

#endif
