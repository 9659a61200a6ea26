/* A* over the states of one car. The solver and the AI drivers share it, each with its own costs and heuristic. */
#ifndef RACE_CAR_SEARCH_H
#define RACE_CAR_SEARCH_H

#include "modes/race/rules/move.h"
#include "search/astar.h"
#include "search/intern.h"

enum { CAR_FORBIDDEN = -1, CAR_MAX_CHOICES = 49 /* 7 by 7, for the greatest acceleration with a slipstream boost */ };

/* A `depth` is the number of moves from the origin to `after` or `car`. */
struct car_search_ops {
    void *context;
    int (*estimate)(void *context, const struct car *car); /* the cost still to come, or ASTAR_DEAD_END */
    /* Optional: what a move costs, or CAR_FORBIDDEN. By default 1. */
    int (*cost)(void *context, const struct car *before, const struct car *after, int depth);
    /* Optional: whether a state short of the finish also counts as a goal. */
    bool (*is_goal)(void *context, const struct car *car, int depth);
    /* Optional: lists the velocities for the first move, which a boost may add to, and returns their count. */
    int (*first_choices)(void *context, struct vec velocities[CAR_MAX_CHOICES]);
};

struct car_search {
    const struct track *track;
    struct car_search_ops ops;
    struct intern progresses; /* gives each struct progress an index, which fits in a node's key */
    struct astar *astar;
    int most_targets_taken; /* the most checkpoints, gates and finishes taken by any expanded state */
};

/* `origins` are the states to start from. Only the weight, the seed and the memory limit of `tuning` are used. */
struct car_search *car_search_new(const struct track *track, const car_list *origins, struct car_search_ops ops,
                                  struct astar_problem tuning);
void car_search_add_origin(struct car_search *search, const struct car *car); /* only before the search has begun */
void car_search_free(struct car_search *search);

/* Returns the state that a node's key stands for. */
struct car car_search_car(const struct car_search *search, uint64_t key);

/* Replaces `path` with the states from an origin to a node. */
void car_search_get_path(const struct car_search *search, int node, car_list *path);

#endif
