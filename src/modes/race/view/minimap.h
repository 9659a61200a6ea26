/* Draws the whole track in half blocks: as a minimap, as a map to plan a route on, or as a picture in the menu. */
#ifndef RACE_VIEW_MINIMAP_H
#define RACE_VIEW_MINIMAP_H

#include "modes/race/view/draw_cars.h"

/* `close_up` is the part of the track that the main view is showing, which is outlined. It may be empty. */
void draw_minimap(struct canvas canvas, const struct frame *frame, struct rect close_up);

#endif
