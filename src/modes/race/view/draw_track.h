/* Draws the track and the marks that cars leave on it, close up and from above. */
#ifndef RACE_VIEW_DRAW_TRACK_H
#define RACE_VIEW_DRAW_TRACK_H

#include "draw/board.h"
#include "draw/overview.h"
#include "modes/race/rules/rules.h"

/* Targets are shown as they stand for `progress`: open, waiting or taken. */
void draw_track(struct board board, const struct track *track, const struct progress *progress);

/* Puts a mark on a point without hiding a checkpoint, a stone or a gate's number. */
void draw_track_mark(struct board board, const struct track *track, struct vec at, uint32_t glyph, struct style style);

/* Dots along a move's line, without its end. */
void draw_track_line(struct board board, const struct track *track, struct vec from, struct vec velocity,
                     struct style style);

void draw_car_badge(struct board board, struct vec at, int seat, uint32_t glyph);

/* The track from above. Checkpoints that `progress` has and `rival` lacks are in the colour of `rival_seat`. */
void draw_track_overview(struct overview *overview, const struct track *track, const struct progress *progress,
                         const struct progress *rival, int rival_seat);

/* The ranks of pixels in an overview. */
enum { RANK_GROUND = 1, RANK_SURFACE, RANK_TRAIL, RANK_GATE, RANK_TARGET, RANK_CAR };

#endif
