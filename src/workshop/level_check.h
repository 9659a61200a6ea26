/* Checks a valid level for likely mistakes: guesses made in reading it, the mode's own warnings and a wrong *par* (the
 * fewest moves that finish it). If the mode has a solver, it searches for a *run*, a list of moves that finishes. */
#ifndef WORKSHOP_LEVEL_CHECK_H
#define WORKSHOP_LEVEL_CHECK_H

#include "engine/game.h"
#include "workshop/maker.h"

/* How far the solver searches. If the level states a par as proved, every effort acts as CHECK_THOROUGH, to test it. */
enum check_effort {
    CHECK_FOR_WARNINGS, /* as CHECK_QUICK, but if the level has no par the solver may skip repeated laps, so
                         * `report` and `best_path` may cover only part of a run */
    CHECK_QUICK,        /* stop at the first run that is found */
    CHECK_THOROUGH,     /* go on until the best run is proved to be the shortest */
};

struct level_check {
    warning_list warnings;
    bool has_report; /* the mode has a solver, so `report` is filled in */
    struct solve_report report;
    ARRAY(struct vec) best_path; /* the start, and then the cell where each move of the best run ends */
};

/* Takes a game that has not begun, and leaves the best run played in it. Whatever the effort, the solver stops after
 * the mode's `max_check_kilonodes`. `watcher` may be NULL. */
struct level_check level_check_run(struct game *game, enum check_effort effort, const struct check_watcher *watcher);
void level_check_free(struct level_check *check);

#endif
