/* Draws Achilles and the tortoise: their distances against time, and a magnified lane for each of Zeno's stages. */
#ifndef LAB_VIEW_DRAW_ZENO_H
#define LAB_VIEW_DRAW_ZENO_H

#include "modes/lab/view/preview.h"

void draw_zeno(struct canvas canvas, const struct lab *lab, const struct preview *preview);

#endif
