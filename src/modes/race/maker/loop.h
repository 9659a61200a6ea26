/* Generates the centre line of a random circuit. The line is the outline of a random blob of squares on a coarse
 * lattice, with its corners rounded off. A side of the blob becomes a straight, and a narrow arm becomes a hairpin. */
#ifndef RACE_MAKER_LOOP_H
#define RACE_MAKER_LOOP_H

#include "base/mem.h"
#include "base/real.h"
#include "base/rng.h"
#include "base/vec.h"

/* A closed curve, with its points about a cell apart. The z coordinates are 0. */
typedef ARRAY(struct vec3) loop;

/* Makes a loop that stays `margin` cells from the edges of a map of `size`. Neighbouring parts of the loop are about
 * `spacing` cells apart. */
loop loop_make(struct rng *rng, struct vec size, double margin, double spacing);

static inline struct vec3 loop_at(const loop *curve, int index)
{
    return curve->items[int_wrap(index, curve->count)];
}

#endif
