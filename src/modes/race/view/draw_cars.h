/* Draws what moves on the track: cars, trails, plans and the moves that a player can choose from. */
#ifndef RACE_VIEW_DRAW_CARS_H
#define RACE_VIEW_DRAW_CARS_H

#include "draw/view.h"
#include "modes/race/view/draw_track.h"
#include "modes/race/view/history.h"
#include "modes/race/view/preview.h"

/* Where a car is to be shown, part of the way through the last move. */
struct vec car_shown_at(const struct scene *scene, int seat);

void draw_trails(struct board board, const struct scene *scene, const struct history *history, int focus);
void draw_cars(struct board board, const struct scene *scene, int focus);

/* A run as a dotted line with a ring at each turn's end. */
void draw_run(struct board board, const struct track *track, const car_list *run, struct style style);

/* The ghost car as it was after so many moves. */
void draw_ghost_car(struct board board, struct game *ghost, struct history *history, int moves);

/* Each AI's plan. */
void draw_plans(struct board board, const struct scene *scene);

void draw_candidates(struct board board, const struct preview *preview, struct vec aim);

/* The aim alone, to go on top of the cars. */
void draw_aim(struct board board, const struct preview *preview, struct vec aim);

/* The whole race from above. `preview` may be NULL. */
void draw_race_overview(struct canvas canvas, const struct scene *scene, const struct history *history, int focus,
                        const struct preview *preview, struct vec aim);

#endif
