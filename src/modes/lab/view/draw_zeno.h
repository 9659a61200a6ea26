/* Draws Achilles and the tortoise: their distances against time, and below that a *lane*, one row of race track, for
 * each *stage* of Zeno's paradox. In a stage, Achilles runs to where the tortoise was when the stage began. */
#ifndef LAB_VIEW_DRAW_ZENO_H
#define LAB_VIEW_DRAW_ZENO_H

#include "modes/lab/view/preview.h"

void draw_zeno(struct canvas canvas, const struct lab *lab, const struct preview *preview);

#endif
