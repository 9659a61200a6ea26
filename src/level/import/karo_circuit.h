/* Stops a car from skipping the lap on a circuit imported from Karopapier (an online paper-racing game) that has no
 * *gate*, a line that cars must cross before the finish. */
#ifndef LEVEL_IMPORT_KARO_CIRCUIT_H
#define LEVEL_IMPORT_KARO_CIRCUIT_H

#include "level/level.h"

/* If the level, already translated into our tiles, is such a circuit, makes its finish one-way, pointing at the starts.
 * If a car could still skip the lap, adds gates and notes them among the level's guesses. */
void karo_enforce_lap(struct level *level);

#endif
