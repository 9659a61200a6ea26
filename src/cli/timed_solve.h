/* Runs one solver against the clock, the node limit and Ctrl-C, with live progress on a terminal. */
#ifndef CLI_TIMED_SOLVE_H
#define CLI_TIMED_SOLVE_H

#include "cli/commands.h"

struct timed_solve {
    struct solve_report report; /* if a limit stopped the solver, the note says which */
    double seconds;
    bool was_interrupted;
};

/* Leaves the best run (sequence of moves), if any, played out in the game. Returns false if the solver cannot start. */
bool timed_solve_run(struct timed_solve *result, struct game *game, const struct options *options, struct error *error);

#endif
