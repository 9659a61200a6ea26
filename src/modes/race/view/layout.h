/* Where the parts of the race screen go, for a track and a window. */
#ifndef RACE_LAYOUT_H
#define RACE_LAYOUT_H

#include "modes/race/view/frame.h"

/* `board` is the main view of the track, `map` an overview of all of it, and `pad` the small grid of accelerations to
 * choose from. A part that is not shown has a width of 0. */
struct layout {
    struct rect board, map, pad, standings;
};

/* `wants_large_map` gives `map` most of the room, if the track does not fit on the board. */
struct layout layout_for(const struct frame *frame, struct vec window, bool wants_large_map);

#endif
