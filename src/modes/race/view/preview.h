/* Works out what each move open to the player would do, so that the race view can mark it and describe it. */
#ifndef RACE_PREVIEW_H
#define RACE_PREVIEW_H

#include "modes/race/rules/rules.h"

/* A doomed move is legal, but every sequence of moves after it ends in a crash. Untried moves stay at 0. */
enum safety { SAFETY_NOT_ALLOWED, SAFETY_SAFE, SAFETY_DOOMED, SAFETY_CRASH };

struct move_choice {
    enum safety safety;
    struct vec velocity;
    struct move move;
    struct car after;
    bool earns_boost, spends_boost;
};

enum { PREVIEW_MAX_ACCELERATION = 3 }; /* the greatest `acceleration` rule, plus one for a boost (slipstream.h) */

struct preview {
    const struct track *track;
    const struct race *race;
    const struct racer *racer;
    int seat;
    int grip;           /* the most that the car may accelerate on each axis, with a boost if it has one */
    bool warns_of_doom; /* doomed moves are marked as such; otherwise they are shown as safe */
    struct move_choice candidates[2 * PREVIEW_MAX_ACCELERATION + 1][2 * PREVIEW_MAX_ACCELERATION + 1];
};

/* Previews every move of the car whose turn it is. */
void preview_make(struct preview *preview, const struct track *track, const struct race *race, bool warns_of_doom);

static inline const struct move_choice *preview_at(const struct preview *preview, struct vec acceleration)
{
    return &preview->candidates[acceleration.y + PREVIEW_MAX_ACCELERATION][acceleration.x + PREVIEW_MAX_ACCELERATION];
}

/* Appends one sentence on what the move does. */
void preview_describe(const struct preview *preview, struct vec acceleration, struct text *text);

#endif
