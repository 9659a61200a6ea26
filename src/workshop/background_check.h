/* Reviews a level on a thread of its own, so that the editor never waits for the solver. */
#ifndef WORKSHOP_BACKGROUND_CHECK_H
#define WORKSHOP_BACKGROUND_CHECK_H

#include "workshop/level_check.h"

struct check_result {
    bool valid;
    struct error fault; /* if it is not */
    struct level_check review;
};

struct background_check;

/* Takes over the level. */
struct background_check *background_check_start(struct level *level, enum check_effort effort);

/* Asks it to end soon, with findings that are of no use. */
void background_check_cancel(struct background_check *background_check);

bool background_check_is_done(const struct background_check *background_check);

/* Waits for it and frees it. The caller frees the review. */
struct check_result background_check_finish(struct background_check *background_check);

#endif
