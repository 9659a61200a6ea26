#include "base/parallel.h"

#include <pthread.h>
#include <stdbool.h>

struct call {
    void (*job)(void *context, int worker);
    void *context;
};

static void *run_second_worker(void *argument)
{
    const struct call *call = argument;
    call->job(call->context, 1);
    return NULL;
}

void parallel_run(void (*job)(void *context, int worker), void *context)
{
    struct call call = {job, context};
    pthread_t thread;
    bool has_thread = pthread_create(&thread, NULL, run_second_worker, &call) == 0;
    job(context, 0);
    if (has_thread)
        pthread_join(thread, NULL);
    else
        job(context, 1);
}
