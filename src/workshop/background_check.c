#include "workshop/background_check.h"

#include <pthread.h>
#include <stdatomic.h>

struct background_check {
    struct level *level;
    enum check_effort effort;
    struct check_result result;
    pthread_t thread;
    bool has_thread;
    atomic_bool is_cancelled, is_done;
};

static bool is_still_wanted(void *context, const struct solve_report *report)
{
    (void)report;
    return !((struct background_check *)context)->is_cancelled;
}

static void *run_check(void *context)
{
    struct background_check *job = context;
    struct game *game = game_new(job->level, &job->result.fault);
    job->result.is_level_valid = game != NULL;
    if (game)
        job->result.check = level_check_run(game, job->effort, &(struct check_watcher){is_still_wanted, job});
    game_free(game);
    job->is_done = true;
    return NULL;
}

struct background_check *background_check_start(struct level *level, enum check_effort effort)
{
    struct background_check *job = mem_zeroed(1, sizeof *job);
    job->level = level;
    job->effort = effort;
    job->has_thread = pthread_create(&job->thread, NULL, run_check, job) == 0;
    if (!job->has_thread)
        run_check(job);
    return job;
}

void background_check_cancel(struct background_check *job)
{
    job->is_cancelled = true;
}

bool background_check_is_done(const struct background_check *job)
{
    return job->is_done;
}

struct check_result background_check_finish(struct background_check *job)
{
    if (job->has_thread)
        pthread_join(job->thread, NULL);
    struct check_result result = job->result;
    free(job);
    return result;
}
