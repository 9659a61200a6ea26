/* Draws the water, the fish and the dolphins. */
#ifndef SCHOOL_VIEW_SEA_H
#define SCHOOL_VIEW_SEA_H

#include "modes/school/view/focus.h"
#include "modes/school/view/lens.h"

/* With a focus, which may be NULL, that fish's zones are drawn round it to scale. */
void sea_draw(const struct projection *projection, const struct school *school, const struct focus *focus);

#endif
