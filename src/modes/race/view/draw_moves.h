/* Draws the moves that a person can choose from, on the track, and the one that is aimed at. */
#ifndef RACE_VIEW_DRAW_MOVES_H
#define RACE_VIEW_DRAW_MOVES_H

#include "modes/race/view/draw_track.h"
#include "modes/race/view/frame.h"

/* Call draw_moves before the cars are drawn, and draw_aim after. */
void draw_moves(struct board board, const struct frame *frame);
void draw_aim(struct board board, const struct frame *frame);

/* The glyph and style that stand for a move, on the track and on the *pad*, the panel's small grid of the choices. */
struct cell move_mark(const struct frame *frame, const struct move_choice *candidate, bool is_aimed);

#endif
