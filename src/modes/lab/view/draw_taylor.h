/* Draws the lab's Taylor series experiment. One pendulum is driven by the true sine of its angle, and another by the
 * first few terms of the sine's series. Each is a *body* of the simulation, and a *run* is one simulation. */
#ifndef LAB_VIEW_DRAW_TAYLOR_H
#define LAB_VIEW_DRAW_TAYLOR_H

#include "modes/lab/view/preview.h"

void draw_taylor(struct canvas canvas, const struct lab *lab, const struct preview *preview);

#endif
