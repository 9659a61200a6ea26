/* Checks a valid level for likely mistakes, and finds whether it can be finished, its par and the best line. */
#ifndef WORKSHOP_LEVEL_CHECK_H
#define WORKSHOP_LEVEL_CHECK_H

#include "engine/game.h"
#include "workshop/maker.h"

enum check_effort {
    CHECK_WARNINGS, /* search only as far as the warnings need; the report and the line may cover part of a run */
    CHECK_QUICK,    /* search until there is a run, unless a stated par has to be checked */
    CHECK_THOROUGH, /* search until par is proved */
};

struct level_check {
    warning_list warnings;
    bool searched; /* the mode has a solver, so `report` is filled in */
    struct solve_report report;
    ARRAY(struct vec) line; /* the cells where the moves of the best run end */
};

/* Takes a game that has not begun, and leaves the best run played in it. The solver is given at most a fixed amount
 * of work. `watcher` may be NULL. */
struct level_check level_check_run(struct game *game, enum check_effort effort, const struct check_watcher *watcher);
void level_check_free(struct level_check *check);

#endif
