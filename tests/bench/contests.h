/* Measures how close and how fair the races between drivers are. */
#ifndef TESTS_BENCH_CONTESTS_H
#define TESTS_BENCH_CONTESTS_H

void bench_contests(void);

#endif
