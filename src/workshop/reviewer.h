/* Reviews a level on a thread of its own, so that the editor never waits for the solver. */
#ifndef WORKSHOP_REVIEWER_H
#define WORKSHOP_REVIEWER_H

#include "workshop/review.h"

struct findings {
    bool valid;
    struct error fault; /* if it is not */
    struct review review;
};

struct reviewer;

/* Takes over the level. */
struct reviewer *reviewer_start(struct level *level, enum review_effort effort);

/* Asks it to end soon, with findings that are of no use. */
void reviewer_cancel(struct reviewer *reviewer);

bool reviewer_is_done(const struct reviewer *reviewer);

/* Waits for it and frees it. The caller frees the review. */
struct findings reviewer_finish(struct reviewer *reviewer);

#endif
