/* Draws the water, the fish and the dolphins. */
#ifndef SCHOOL_VIEW_SEA_H
#define SCHOOL_VIEW_SEA_H

#include "modes/school/view/focus.h"
#include "modes/school/view/lens.h"

/* `focus` is the fish that the player is inspecting, or NULL. Its zones (ranges of reaction) are drawn to scale. */
void sea_draw(const struct projection *projection, const struct school *school, const struct focus *focus);

#endif
