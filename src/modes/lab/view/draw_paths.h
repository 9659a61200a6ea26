/* Draws a scene from above or from the side: the simulated paths over the exact ones, with the hunters' aim points. */
#ifndef LAB_VIEW_DRAW_PATHS_H
#define LAB_VIEW_DRAW_PATHS_H

#include "modes/lab/view/preview.h"

void draw_paths(struct canvas canvas, const struct lab *lab, const struct preview *preview);

#endif
