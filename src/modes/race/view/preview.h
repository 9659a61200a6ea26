/* What each move that a person could make would do, in marks and in words. */
#ifndef RACE_PREVIEW_H
#define RACE_PREVIEW_H

#include "draw/role.h"
#include "modes/race/rules/rules.h"

/* A doomed move is legal, but every way on from it ends in a crash. */
enum safety { SAFETY_NOT_ALLOWED, SAFETY_SAFE, SAFETY_DOOMED, SAFETY_CRASH };

struct candidate {
    enum safety safety;
    struct vec velocity;
    struct move move;
    struct car after;
};

struct preview {
    const struct track *track;
    const struct race *race;
    const struct racer *racer;
    int seat, grip;
    struct candidate candidates[5][5];
};

/* For the car whose turn it is. */
void preview_make(struct preview *preview, const struct track *track, const struct race *race);

static inline const struct candidate *preview_at(const struct preview *preview, struct vec acceleration)
{
    return &preview->candidates[acceleration.y + 2][acceleration.x + 2];
}

uint32_t safety_glyph(enum safety safety);
enum role safety_role(enum safety safety);
enum role safety_tint(enum safety safety);

/* One sentence on what the move does. */
void preview_describe(const struct preview *preview, struct vec acceleration, struct text *text);

#endif
