/* Draws a lab experiment from above or from the side: the simulated paths over the exact ones, with the hunters' aim
 * points. A *run* is one simulation, and the *leader* is the prey, or the walker whose dog traces the tractrix. */
#ifndef LAB_VIEW_DRAW_PATHS_H
#define LAB_VIEW_DRAW_PATHS_H

#include "modes/lab/view/preview.h"

void draw_paths(struct canvas canvas, const struct lab *lab, const struct preview *preview);

#endif
