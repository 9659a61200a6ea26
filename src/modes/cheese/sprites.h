/* Draws the floor, the trail of cells that the mouse has visited, the cheeses, the mouse and the cats. */
#ifndef CHEESE_SPRITES_H
#define CHEESE_SPRITES_H

#include "draw/camera.h"
#include "engine/game.h"
#include "modes/cheese/rules.h"

/* A cat in pure pursuit heads for where the mouse is, and a predictive cat for where it will be. */
enum figure_kind { FIGURE_MOUSE, FIGURE_CHEESE, FIGURE_PURE_CAT, FIGURE_PREDICTIVE_CAT };

enum role cheese_cat_colour(enum pursuit kind);

/* Fills the cell whose middle is at `anchor` on the screen with a sprite, a face or a letter, as the scale allows. */
void cheese_draw_figure(struct board board, struct vec anchor, enum figure_kind kind);

/* Draws the letter that stands for a cat in another cat's cell. */
void cheese_draw_cat_letter(struct canvas canvas, struct vec at, enum pursuit kind);

/* Aims the camera at `focus`, and draws all but the animals. */
struct board cheese_draw_floor(const struct game *game, struct canvas canvas, struct camera *camera, struct vec focus);

/* Over the animation of a move, `phase` going from 0 to 1, the mouse takes its step and then the cats take theirs. */
void cheese_draw_animals(struct board board, const struct game *game, double phase);

#endif
