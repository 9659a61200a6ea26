/* Where the parts of the race screen go, for a track and a window. */
#ifndef RACE_LAYOUT_H
#define RACE_LAYOUT_H

#include "modes/race/view/frame.h"

/* A part that is not shown has no width. */
struct layout {
    struct rect board, map, pad, standings;
};

/* `whole_map` asks for the overview to have most of the room. */
struct layout layout_for(const struct frame *frame, struct vec window, bool whole_map);

#endif
