/* Seeded maps to measure on. Each returns a level's text, which the caller frees. */
#ifndef BENCH_MAPS_H
#define BENCH_MAPS_H

#include <stdint.h>

/* Open ground with patches of stone, snow and ice. */
char *maps_rally(int side, int checkpoints, uint64_t seed);

/* A wavy ring that fills 512x512, with three gates. */
char *maps_circuit(void);

/* One cheese at the far corner of 512x512, behind scattered walls. */
char *maps_cheese(void);

/* A maze with loops and no ghost. `side` is odd. */
char *maps_dots(int side, int dots, uint64_t seed);

/* A square sliding puzzle, shuffled by a long random walk of its gap. */
char *maps_slide(int side, uint64_t seed);

#endif
