/* A *method* is one algorithm of the race solver. It reads the problem, and adds a *run* (a drive to the finish) or a
 * lower bound to the findings. Methods share nothing else, so they can be used alone or in any order.
 *
 * A method works a *slice* at a time, so that its caller can watch the clock and the keys. The size of a slice is given
 * in *nodes*: a node is the time that A* takes to expand one state, about a microsecond. */
#ifndef RACE_METHOD_H
#define RACE_METHOD_H

#include "modes/race/solver/car_search.h"
#include "modes/race/solver/findings.h"

struct method {
    size_t state_size; /* in bytes, of the method's own data, `state` below, which starts as zeros */
    /* Works for one slice, and returns true when the method is over. */
    bool (*advance)(void *state, struct problem *problem, struct findings *findings, int64_t nodes);
    void (*release)(void *state); /* frees what the state holds */
    /* Optional: called when the solve is stopped early, to offer any run that can be completed quickly. */
    void (*wind_up)(void *state, struct problem *problem, struct findings *findings);
    /* Optional: returns the A* that is running, or NULL. */
    const struct car_search *(*search)(const void *state);
};

/* A method in progress, with its state. A task of all zeros has no method. */
struct task {
    const struct method *method;
    void *state;
};

static inline struct task task_new(const struct method *method)
{
    return (struct task){method, mem_zeroed(1, method->state_size)};
}

static inline bool task_advance(struct task task, struct problem *problem, struct findings *findings, int64_t nodes)
{
    return task.method->advance(task.state, problem, findings, nodes);
}

static inline void task_wind_up(struct task task, struct problem *problem, struct findings *findings)
{
    if (task.method && task.method->wind_up)
        task.method->wind_up(task.state, problem, findings);
}

static inline void task_free(struct task *task)
{
    if (task->method)
        task->method->release(task->state);
    free(task->state);
    *task = (struct task){0};
}

#endif
