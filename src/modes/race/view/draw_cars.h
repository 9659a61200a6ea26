/* Draws the cars on the track, with their trails behind them and their plans ahead. */
#ifndef RACE_VIEW_DRAW_CARS_H
#define RACE_VIEW_DRAW_CARS_H

#include "modes/race/view/draw_track.h"
#include "modes/race/view/frame.h"

/* Draws everything that lies under the cars: the track, the trails and the plans. */
void draw_race_ground(struct board board, const struct frame *frame);

/* No car is ever hidden by another. */
void draw_cars(struct board board, const struct frame *frame);

/* Draws a path as a dashed line, with a ring where each move ends. */
void draw_path(struct board board, const struct track *track, const car_list *path, enum role role);

/* The rest of a seat's plan, if it is to be shown; otherwise an empty list. The list is borrowed from the AI. */
car_list plan_to_show(const struct frame *frame, int seat);

#endif
