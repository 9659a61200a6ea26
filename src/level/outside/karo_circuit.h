/* Tells which way a Karopapier circuit with no gate is driven. */
#ifndef LEVEL_OUTSIDE_KARO_CIRCUIT_H
#define LEVEL_OUTSIDE_KARO_CIRCUIT_H

#include "level/level.h"

/* If the level, which is in our tiles, is such a circuit, makes its finish one-way, pointing at the starts. */
void karo_orient_finish(struct level *level);

#endif
