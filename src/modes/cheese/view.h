/* Mouse and cheese on screen. */
#ifndef CHEESE_VIEW_H
#define CHEESE_VIEW_H

#include "game/mode.h"

extern const struct view_ops cheese_view;

/* The board and everything on it, around `focus`. */
struct zoom cheese_backdrop(const struct game *game, struct canvas canvas, struct vec focus, uint64_t key);

#endif
