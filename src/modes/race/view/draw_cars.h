/* Draws the cars on the track, with their trails behind them and their plans ahead. */
#ifndef RACE_VIEW_DRAW_CARS_H
#define RACE_VIEW_DRAW_CARS_H

#include "modes/race/view/draw_track.h"
#include "modes/race/view/frame.h"

/* Draws everything that lies under the cars: the track, the trails and the plans. */
void draw_race_below_cars(struct board board, const struct frame *frame);

/* Draws each car as a letter and an arrow. Cars that would overlap are drawn as letters alone, side by side. */
void draw_cars(struct board board, const struct frame *frame);

/* Draws a path as a dashed line, with a ring where each move ends. */
void draw_path(struct board board, const struct track *track, const car_list *path, enum role role);

/* The rest of the path that the AI plans for a seat, borrowed from the AI; or an empty list if none is to be shown. */
car_list plan_to_show(const struct frame *frame, int seat);

#endif
