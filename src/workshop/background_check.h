/* Checks a level on a thread of its own, so that the editor never waits for the solver. */
#ifndef WORKSHOP_BACKGROUND_CHECK_H
#define WORKSHOP_BACKGROUND_CHECK_H

#include "workshop/level_check.h"

struct check_result {
    bool is_level_valid;
    struct error fault;       /* why the level is not valid */
    struct level_check check; /* all zeros if the level is not valid */
};

struct background_check;

/* Takes ownership of the level. If no thread can be started, the check is finished before this returns. */
struct background_check *background_check_start(struct level *level, enum check_effort effort);

/* Asks the check to end soon. The result of a cancelled check is incomplete and should be discarded. */
void background_check_cancel(struct background_check *job);

bool background_check_is_done(const struct background_check *job);

/* Waits for the check to end, and frees the job. The caller frees the result's `check` with level_check_free. */
struct check_result background_check_finish(struct background_check *job);

#endif
