/* What each move that a person could make would do, in marks and in words. */
#ifndef RACE_PREVIEW_H
#define RACE_PREVIEW_H

#include "modes/race/rules/rules.h"

/* A doomed move is legal, but every way on from it ends in a crash. */
enum safety { SAFETY_NOT_ALLOWED, SAFETY_SAFE, SAFETY_DOOMED, SAFETY_CRASH };

struct candidate {
    enum safety safety;
    struct vec velocity;
    struct move move;
    struct car after;
    bool earns_boost, spends_boost;
};

enum { PREVIEW_REACH = 3 /* the greatest acceleration of all, with a boost */ };

struct preview {
    const struct track *track;
    const struct race *race;
    const struct racer *racer;
    int seat, grip;
    bool warns; /* doomed moves are marked as such; otherwise they pass for safe */
    struct candidate candidates[2 * PREVIEW_REACH + 1][2 * PREVIEW_REACH + 1];
};

/* For the car whose turn it is. */
void preview_make(struct preview *preview, const struct track *track, const struct race *race, bool warns);

static inline const struct candidate *preview_at(const struct preview *preview, struct vec acceleration)
{
    return &preview->candidates[acceleration.y + PREVIEW_REACH][acceleration.x + PREVIEW_REACH];
}

/* One sentence on what the move does. */
void preview_describe(const struct preview *preview, struct vec acceleration, struct text *text);

#endif
