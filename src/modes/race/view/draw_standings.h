/* The standings during a race: each car's place, name and boosts, and how it stands against the leader. */
#ifndef RACE_VIEW_DRAW_STANDINGS_H
#define RACE_VIEW_DRAW_STANDINGS_H

#include "modes/race/view/frame.h"

/* A row's greatest width, with room for boosts, and the least width at which it can be drawn. */
enum { STANDINGS_WIDTH = 38, STANDINGS_MIN_WIDTH = 24 };

/* Rows that do not fit go into further columns. */
void draw_standings(struct canvas canvas, const struct frame *frame);

#endif
