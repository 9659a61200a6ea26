/* Draws the track in two layers: the ground, under the cars' trails, and the features, over them. */
#ifndef RACE_VIEW_DRAW_TRACK_H
#define RACE_VIEW_DRAW_TRACK_H

#include "draw/board.h"
#include "modes/race/rules/rules.h"

enum { TRACK_LARGEST_SCALE = 3 };

/* The track as one car sees it: which gate is next, which checkpoints are left, and the wakes of the others. */
struct track_picture {
    const struct track *track;
    const struct race *race;
    const struct setup *setup;
    int seat;
};

void draw_track_ground(struct board board, const struct track_picture *picture);

/* Stones, checkpoints, the gates' numbers, and whatever else must differ in glyph and not only in colour. */
void draw_track_features(struct board board, const struct track_picture *picture);

/* Puts a mark on a point, or beside it where it would hide a checkpoint or a stone. */
void draw_track_mark(struct board board, const struct track *track, struct vec point, uint32_t glyph,
                     struct style style);

/* The glyph and style of a checkpoint, which show whether it is still to take, taken, or claimed by a car. */
struct cell checkpoint_appearance(const struct track_picture *picture, int checkpoint);

#endif
