/* Looks over a valid level: for likely mistakes, whether it can be finished, its par and the best line. */
#ifndef WORKSHOP_REVIEW_H
#define WORKSHOP_REVIEW_H

#include <stdatomic.h>

#include "game/game.h"
#include "game/maker.h"

enum review_effort {
    REVIEW_QUICK,    /* until there is a run, unless a stated par has to be checked */
    REVIEW_THOROUGH, /* until par is proved */
};

struct review {
    warning_list warnings;
    bool searched; /* the mode has a solver, and this is its report: */
    struct solve_report report;
    ARRAY(struct vec) line; /* of the best run found */
};

/* For a game that has not begun, and in which the best run is left played. The solver is given at most a fixed amount
 * of work, and less if `stop`, which may be NULL, comes true. */
struct review review_level(struct game *game, enum review_effort effort, const atomic_bool *stop);
void review_free(struct review *review);

#endif
