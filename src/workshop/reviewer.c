#include "workshop/reviewer.h"

#include <pthread.h>

struct reviewer {
    struct level *level;
    enum review_effort effort;
    struct findings findings;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancelled, done;
};

static void *work(void *context)
{
    struct reviewer *reviewer = context;
    struct game *game = game_new(reviewer->level, &reviewer->findings.fault);
    reviewer->findings.valid = game != NULL;
    if (game)
        reviewer->findings.review = review_level(game, reviewer->effort, &reviewer->cancelled);
    game_free(game);
    reviewer->done = true;
    return NULL;
}

struct reviewer *reviewer_start(struct level *level, enum review_effort effort)
{
    struct reviewer *reviewer = mem_zeroed(1, sizeof *reviewer);
    reviewer->level = level;
    reviewer->effort = effort;
    reviewer->has_thread = pthread_create(&reviewer->thread, NULL, work, reviewer) == 0;
    if (!reviewer->has_thread)
        work(reviewer);
    return reviewer;
}

void reviewer_cancel(struct reviewer *reviewer)
{
    reviewer->cancelled = true;
}

bool reviewer_is_done(const struct reviewer *reviewer)
{
    return reviewer->done;
}

struct findings reviewer_finish(struct reviewer *reviewer)
{
    if (reviewer->has_thread)
        pthread_join(reviewer->thread, NULL);
    struct findings findings = reviewer->findings;
    free(reviewer);
    return findings;
}
