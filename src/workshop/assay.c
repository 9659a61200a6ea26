#include "workshop/assay.h"

#include <pthread.h>

struct assay {
    struct level *level;
    enum review_effort effort;
    struct findings findings;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancelled, done;
};

static void *work(void *context)
{
    struct assay *assay = context;
    struct game *game = game_new(assay->level, &assay->findings.fault);
    assay->findings.valid = game != NULL;
    if (game)
        assay->findings.review = review_level(game, assay->effort, &assay->cancelled);
    game_free(game);
    assay->done = true;
    return NULL;
}

struct assay *assay_start(struct level *level, enum review_effort effort)
{
    struct assay *assay = mem_zeroed(1, sizeof *assay);
    assay->level = level;
    assay->effort = effort;
    assay->has_thread = pthread_create(&assay->thread, NULL, work, assay) == 0;
    if (!assay->has_thread)
        work(assay);
    return assay;
}

void assay_cancel(struct assay *assay)
{
    assay->cancelled = true;
}

bool assay_is_done(const struct assay *assay)
{
    return assay->done;
}

struct findings assay_finish(struct assay *assay)
{
    if (assay->has_thread)
        pthread_join(assay->thread, NULL);
    struct findings findings = assay->findings;
    free(assay);
    return findings;
}
