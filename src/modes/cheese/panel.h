/* The panel beside the board: the count of cheeses, a legend of the figures, and the level's hint. */
#ifndef CHEESE_PANEL_H
#define CHEESE_PANEL_H

#include "draw/canvas.h"
#include "engine/game.h"

/* The legend's figures look like those of a board at `board_scale`, as far as there is room. */
void cheese_draw_panel(struct canvas panel, const struct game *game, int board_scale);

#endif
