/* How fast a bot can play, and how much a second job speeds up a tournament. */
#ifndef BENCH_BOTS_H
#define BENCH_BOTS_H

void bench_bots(void);

#endif
