/* Draws what moves on the track: cars, trails, plans and the moves on offer. */
#ifndef RACE_TRAFFIC_H
#define RACE_TRAFFIC_H

#include "modes/race/view/preview.h"
#include "modes/race/view/scenery.h"

/* Where a car is to be shown, part of the way through the last move. */
struct vec traffic_position(const struct scene *scene, int seat);

void traffic_trails(struct board board, const struct scene *scene, int focus);
void traffic_cars(struct board board, const struct scene *scene, int focus);

/* A run as a dotted line with a ring at each turn's end. */
void traffic_run(struct board board, const struct track *track, const car_list *run, struct style style);

/* The ghost car as it was after so many moves. */
void traffic_phantom(struct board board, struct game *phantom, int moves);

/* The move that was made, and the better line. */
void traffic_remark(struct board board, const struct track *track, const struct remark *remark);

/* Each AI's plan. */
void traffic_plans(struct board board, const struct scene *scene);

void traffic_candidates(struct board board, const struct preview *preview, struct vec aim);

/* The aim alone, to go on top of the cars. */
void traffic_aim(struct board board, const struct preview *preview, struct vec aim);

/* The whole race from above. `preview` may be NULL. */
void traffic_overview(struct canvas canvas, const struct scene *scene, int focus, const struct preview *preview,
                      struct vec aim);

#endif
