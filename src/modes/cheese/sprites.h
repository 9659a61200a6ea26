/* Draws the floor, the trail of cells that the mouse has visited, the cheeses, the mouse and the cats. */
#ifndef CHEESE_SPRITES_H
#define CHEESE_SPRITES_H

#include "draw/camera.h"
#include "engine/game.h"
#include "modes/cheese/rules.h"

enum role cheese_cat_colour(enum pursuit kind);

/* Aims the camera at `focus`, and draws all but the animals. */
struct board cheese_draw_floor(const struct game *game, struct canvas canvas, struct camera *camera, struct vec focus);

/* Over the animation of a move, `phase` going from 0 to 1, the mouse takes its step and then the cats take theirs. */
void cheese_draw_animals(struct board board, const struct game *game, double phase);

#endif
