/* The middle line of a random circuit: the outline of a blob of squares on a coarse lattice, with its corners rounded
 * off. A side of the blob is a straight, and a finger of it a hairpin. */
#ifndef RACE_MAKER_LOOP_H
#define RACE_MAKER_LOOP_H

#include "base/mem.h"
#include "base/real.h"
#include "base/rng.h"
#include "base/vec.h"

/* A closed line, with its points about a cell apart. */
typedef ARRAY(struct vec3) loop;

/* Makes a loop that stays `margin` from the edges of a map of `size`, and whose parts are about `pitch` apart. */
loop loop_make(struct rng *rng, struct vec size, double margin, double pitch);

static inline struct vec3 loop_at(const loop *line, int index)
{
    return line->items[int_wrap(index, line->count)];
}

#endif
