/* Runs a job on two cores. There are always two workers, so a result never depends on the machine. */
#ifndef BASE_PARALLEL_H
#define BASE_PARALLEL_H

enum { PARALLEL_WORKERS = 2, CACHE_LINE_BYTES = 64 };

/* Calls `job` for worker 0 on this thread and for worker 1 on a new one, and returns when both are done. If no thread
 * can be started, the calls run one after the other. */
void parallel_run(void (*job)(void *context, int worker), void *context);

/* Marks a hot loop to be compiled once for each vector unit, the best being picked as the program starts. */
#ifdef HAVE_TARGET_CLONES
#define VECTORISED __attribute__((target_clones("avx512f", "avx2", "default")))
#else
#define VECTORISED
#endif

#endif
