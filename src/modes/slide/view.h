/* The sliding puzzle on screen. */
#ifndef SLIDE_VIEW_H
#define SLIDE_VIEW_H

#include "game/mode.h"

extern const struct view_ops slide_view;

/* Draws the board `key`, or the game's own if that is 0. */
struct zoom slide_backdrop(const struct game *game, struct canvas canvas, struct vec cursor, uint64_t key);

#endif
