#include "workshop/background_check.h"

#include <pthread.h>

struct background_check {
    struct level *level;
    enum check_effort effort;
    struct check_result findings;
    pthread_t thread;
    bool has_thread;
    atomic_bool cancelled, done;
};

static void *work(void *context)
{
    struct background_check *background_check = context;
    struct game *game = game_new(background_check->level, &background_check->findings.fault);
    background_check->findings.valid = game != NULL;
    if (game)
        background_check->findings.review =
            level_check_run(game, background_check->effort, &background_check->cancelled);
    game_free(game);
    background_check->done = true;
    return NULL;
}

struct background_check *background_check_start(struct level *level, enum check_effort effort)
{
    struct background_check *background_check = mem_zeroed(1, sizeof *background_check);
    background_check->level = level;
    background_check->effort = effort;
    background_check->has_thread = pthread_create(&background_check->thread, NULL, work, background_check) == 0;
    if (!background_check->has_thread)
        work(background_check);
    return background_check;
}

void background_check_cancel(struct background_check *background_check)
{
    background_check->cancelled = true;
}

bool background_check_is_done(const struct background_check *background_check)
{
    return background_check->done;
}

struct check_result background_check_finish(struct background_check *background_check)
{
    if (background_check->has_thread)
        pthread_join(background_check->thread, NULL);
    struct check_result findings = background_check->findings;
    free(background_check);
    return findings;
}
