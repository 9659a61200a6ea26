/* A terminal reports one key at a time, so two arrow keys that are pressed together arrive one after the other. An
 * arrow_chord joins the two into a diagonal, for games that run in real time. */
#ifndef COMMON_ARROW_CHORD_H
#define COMMON_ARROW_CHORD_H

#include "base/vec.h"

struct arrow_chord {
    struct vec last_direction;
    int last_tick;
};

/* Takes the direction of a key pressed at this tick. Returns the diagonal if the key is at right angles to a key
 * pressed just before, and otherwise the key's own direction. */
static inline struct vec arrow_chord_press(struct arrow_chord *chord, struct vec direction, int tick)
{
    enum { MAX_GAP_TICKS = 4 };
    struct vec previous = chord->last_direction;
    bool is_along_axis = vec_dot(direction, direction) == 1, is_right_angle = vec_dot(direction, previous) == 0;
    bool is_chord = is_along_axis && is_right_angle && abs(tick - chord->last_tick) <= MAX_GAP_TICKS;
    *chord = (struct arrow_chord){direction, tick};
    return is_chord ? vec_add(direction, previous) : direction;
}

#endif
