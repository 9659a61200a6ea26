/* The *pad* of the race screen: a small grid of the accelerations that can be chosen, with whose turn it is, the speed
 * and the boosts beside it. With slipstream, a car earns a *boost* (extra acceleration) in another car's wake. */
#ifndef RACE_VIEW_PAD_H
#define RACE_VIEW_PAD_H

#include "modes/race/view/frame.h"

/* The pad's size in characters. A boost adds a ring of moves to the grid, whose top row is drawn above the area. */
struct vec pad_size(const struct track *track, bool has_slipstream);

void draw_pad(struct canvas canvas, struct rect area, const struct frame *frame);

/* The acceleration that is drawn at a character of draw_pad's canvas. The result may be outside the legal range. */
struct vec pad_acceleration_at(struct rect area, const struct frame *frame, struct vec character);

#endif
