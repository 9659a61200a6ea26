/* Makes a car go round a Karopapier circuit that has no gate. */
#ifndef LEVEL_OUTSIDE_KARO_CIRCUIT_H
#define LEVEL_OUTSIDE_KARO_CIRCUIT_H

#include "level/level.h"

/* If the level, which is in our tiles, is such a circuit, makes its finish one-way, pointing at the starts. Where that
 * is not enough it adds gates, and notes so among the level's guesses. */
void karo_enforce_lap(struct level *level);

#endif
