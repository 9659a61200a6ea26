/* Draws the Taylor scene: the sine beside the first terms of its series, and the pendulum that each of them drives. */
#ifndef LAB_VIEW_DRAW_TAYLOR_H
#define LAB_VIEW_DRAW_TAYLOR_H

#include "modes/lab/view/preview.h"

void draw_taylor(struct canvas canvas, const struct lab *lab, const struct preview *preview);

#endif
