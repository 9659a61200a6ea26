/* A* over the states of one car. The solver and the AI drivers share it, each with its own costs and heuristic. */
#ifndef RACE_CAR_SEARCH_H
#define RACE_CAR_SEARCH_H

#include "modes/race/rules/move.h"
#include "search/astar.h"
#include "search/intern.h"

enum { CAR_FORBIDDEN = -1, CAR_MAX_CHOICES = 49 };

struct car_search_ops {
    void *context;
    int (*estimate)(void *context, const struct car *car);
    /* Optional: what a move costs, or CAR_FORBIDDEN. By default 1. */
    int (*cost)(void *context, const struct car *before, const struct car *after, int depth);
    /* Optional: where to stop short of the finish. */
    bool (*is_goal)(void *context, const struct car *car, int depth);
    /* Optional: lists the velocities for the first move, of which there may be more than the track alone allows. */
    int (*first_choices)(void *context, struct vec velocities[CAR_MAX_CHOICES]);
};

struct car_search {
    const struct track *track;
    struct car_search_ops ops;
    struct intern progresses;
    struct astar *astar;
    int most_taken; /* by any car so far */
};

/* `tuning` gives the weight, the seed and the memory limit. */
struct car_search *car_search_new(const struct track *track, const car_list *origins, struct car_search_ops ops,
                                  struct astar_problem tuning);
void car_search_free(struct car_search *search);

/* Adds another origin, before the search has begun. */
void car_search_add_origin(struct car_search *search, const struct car *car);

struct car car_search_car(const struct car_search *search, uint64_t key);

/* Replaces `run` by the way to a node. */
void car_search_run(const struct car_search *search, int node, car_list *run);

#endif
