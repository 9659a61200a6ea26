/* The rules of the sliding puzzle. A command is the compass direction in which the gap moves. */
#ifndef SLIDE_RULES_H
#define SLIDE_RULES_H

#include "engine/rules.h"
#include "modes/slide/map.h"

struct slide {
    uint8_t tiles[SLIDE_MAX_CELLS]; /* the tile in each cell */
    int64_t move_count;
};

extern const struct rules_ops slide_rules_ops;

#endif
