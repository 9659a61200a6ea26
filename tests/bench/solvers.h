/* Times `solve` as a whole process, reading the level included. */
#ifndef BENCH_SOLVERS_H
#define BENCH_SOLVERS_H

/* Small rallies beside a plain search, large rallies at the default limit, and the largest maps. */
void bench_solvers(void);

/* How many checkpoints can be proved in a minute, and how near the bound gets where they cannot. */
void bench_proofs(void);

/* Eating every dot, and sliding puzzles that are too large to prove, at the default limit. */
void bench_puzzles(void);

#endif
