/* Draws the track and the marks that cars leave on it, close up and from above. */
#ifndef RACE_SCENERY_H
#define RACE_SCENERY_H

#include "draw/board.h"
#include "draw/overview.h"
#include "modes/race/rules/race.h"

/* Targets are shown as they stand for `progress`: open, waiting or taken. */
void scenery_draw(struct board board, const struct track *track, const struct progress *progress);

/* Puts a mark on a point without hiding a checkpoint, a stone or a gate's number. */
void scenery_mark(struct board board, const struct track *track, struct vec at, uint32_t glyph, struct style style);

/* Dots along a move's line, without its end. */
void scenery_line(struct board board, const struct track *track, struct vec from, struct vec velocity,
                  struct style style);

void scenery_car(struct board board, struct vec at, int seat, uint32_t glyph);

/* The track from above. Checkpoints that `progress` has and `rival` lacks are in the colour of `rival_seat`. */
void scenery_overview(struct overview *overview, const struct track *track, const struct progress *progress,
                      const struct progress *rival, int rival_seat);

/* The ranks of pixels in an overview. */
enum { RANK_GROUND = 1, RANK_SURFACE, RANK_TRAIL, RANK_GATE, RANK_TARGET, RANK_CAR };

#endif
