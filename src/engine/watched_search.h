/* Runs a mode's solver one step at a time and records a trace, so that the search viewer can show any step so far. A
 * *step* takes one node from the open list of A*. */
#ifndef ENGINE_WATCHED_SEARCH_H
#define ENGINE_WATCHED_SEARCH_H

#include "engine/game.h"
#include "search/trace.h"

/* All three are A*, and differ only in the weight that they give to the *estimate* (A*'s heuristic). */
enum search_method { SEARCH_ASTAR, SEARCH_BREADTH_FIRST, SEARCH_GREEDY, SEARCH_METHODS /* count */ };

/* SEARCH_NO_WAY means that the level has no solution, and SEARCH_TOO_LARGE that the search had to be abandoned. */
enum search_ending { SEARCH_GOES_ON, SEARCH_FOUND, SEARCH_NO_WAY, SEARCH_TOO_LARGE };

struct watched_search {
    const struct game *game; /* borrowed */
    enum search_method method;
    const struct estimate_info *estimate;
    void *solver; /* NULL before the first advance, and again after the search has ended */
    struct trace trace;
    enum search_ending ending;
    int moves; /* the length of the solution found, or SOLVE_NO_RUN */
};

/* Returns the estimates that the solver offers for this game, always at least one. The caller frees the list. */
typedef ARRAY(const struct estimate_info *) estimate_list;
estimate_list watched_search_estimates(const struct game *game);

/* Advances the search by at most one step. Before the first call, set `game`, `method` and `estimate`, and zero the
 * other fields. */
void watched_search_advance(struct watched_search *search);
void watched_search_free(struct watched_search *search);

/* Whether the search had ended by this step. */
static inline bool watched_search_is_over(const struct watched_search *search, int step)
{
    return search->ending != SEARCH_GOES_ON && step >= search->trace.steps.count;
}

/* How many states had been expanded by this step. The step that takes the goal from the open list expands nothing. */
static inline int watched_search_expanded(const struct watched_search *search, int step)
{
    return int_clamp(step, 0, search->trace.steps.count - (search->ending == SEARCH_FOUND));
}

/* Whether any solution that this search finds is sure to be a shortest one. */
static inline bool watched_search_is_exact(const struct watched_search *search)
{
    return search->method == SEARCH_BREADTH_FIRST ||
           (search->method == SEARCH_ASTAR && search->estimate->is_admissible);
}

#endif
