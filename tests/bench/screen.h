/* Measures what the screen costs in a large window. */
#ifndef TESTS_BENCH_SCREEN_H
#define TESTS_BENCH_SCREEN_H

void bench_screen(void);

#endif
