/* A diagram of one fish: its three zones (zones.h), blind angle and neighbours, and the *pulls* that steer it. */
#ifndef SCHOOL_VIEW_CLOSE_UP_H
#define SCHOOL_VIEW_CLOSE_UP_H

#include "modes/school/view/focus.h"

/* Returns how many of a canvas's columns the close-up should have. */
int close_up_width(struct canvas available);

/* `toward_viewer` points at the viewer of the sea, so that left and right are the same in both pictures. */
void close_up_draw(struct canvas canvas, const struct school *school, const struct focus *focus,
                   struct vec3 toward_viewer);

#endif
