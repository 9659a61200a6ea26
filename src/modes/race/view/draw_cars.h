/* Draws the cars on the track, with the pen lines behind them and the plans ahead. */
#ifndef RACE_VIEW_DRAW_CARS_H
#define RACE_VIEW_DRAW_CARS_H

#include "modes/race/view/draw_track.h"
#include "modes/race/view/frame.h"

/* The track, the lines and the plans: all that lies under the cars. */
void draw_race_ground(struct board board, const struct frame *frame);

/* No car is ever hidden by another. */
void draw_cars(struct board board, const struct frame *frame);

/* A run as a dashed line with a ring where each move ends. */
void draw_run(struct board board, const struct track *track, const car_list *run, enum role role);

/* What is left of a seat's plan, if it is to be shown; otherwise empty. It is borrowed from the AI. */
car_list plan_to_show(const struct frame *frame, int seat);

#endif
