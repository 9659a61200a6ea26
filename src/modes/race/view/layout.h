/* Where the parts of the race screen go, for a track and a window. */
#ifndef RACE_LAYOUT_H
#define RACE_LAYOUT_H

#include "draw/canvas.h"
#include "modes/race/map.h"

/* A part that is not shown has no width. */
struct layout {
    struct rect board, map, pad, standings, caption;
};

/* `whole_map` asks for the overview to have most of the room. */
struct layout layout_for(const struct track *track, int cars, struct vec window, bool whole_map);

#endif
