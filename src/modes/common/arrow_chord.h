/* A terminal reports one key at a time, so two arrows that are pressed together arrive one after the other. This joins
 * them into a diagonal, for games that run in real time. */
#ifndef COMMON_ARROW_CHORD_H
#define COMMON_ARROW_CHORD_H

#include "base/vec.h"

struct arrow_chord {
    struct vec last_key;
    int last_tick;
};

/* Returns the direction that a key means at this tick of the game. */
static inline struct vec arrow_chord_press(struct arrow_chord *chord, struct vec key, int tick)
{
    enum { LONGEST_GAP = 4 };
    struct vec last = chord->last_key;
    bool joins = abs(tick - chord->last_tick) <= LONGEST_GAP && vec_dot(key, last) == 0 && vec_dot(key, key) == 1;
    *chord = (struct arrow_chord){key, tick};
    return joins ? vec_add(key, last) : key;
}

#endif
