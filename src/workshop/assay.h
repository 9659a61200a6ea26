/* Reviews a level on a thread of its own, so that the editor never waits for the solver. */
#ifndef WORKSHOP_ASSAY_H
#define WORKSHOP_ASSAY_H

#include "workshop/review.h"

struct findings {
    bool valid;
    struct error fault; /* if it is not */
    struct review review;
};

struct assay;

/* Takes over the level. */
struct assay *assay_start(struct level *level, enum review_effort effort);

/* Asks it to end soon, with findings that are of no use. */
void assay_cancel(struct assay *assay);

bool assay_is_done(const struct assay *assay);

/* Waits for it and frees it. The caller frees the review. */
struct findings assay_finish(struct assay *assay);

#endif
