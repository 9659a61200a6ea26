/* Runs one solver against the clock, the node limit and Ctrl-C, with live progress on a terminal. */
#ifndef CLI_ATTEMPT_H
#define CLI_ATTEMPT_H

#include "cli/commands.h"

struct attempt {
    struct solve_report report; /* its note says which limit stopped it */
    double seconds;
    bool interrupted;
};

/* Leaves the best run, if there is one, played out in the game. */
bool attempt_run(struct attempt *attempt, struct game *game, const struct options *options, struct error *error);

#endif
