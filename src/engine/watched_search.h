/* A mode's solver that is run one step at a time and traced, so that someone can watch it and step back. */
#ifndef ENGINE_WATCHED_SEARCH_H
#define ENGINE_WATCHED_SEARCH_H

#include "engine/game.h"
#include "search/trace.h"

/* All three are A*, and differ only in the weight that they give to the estimate. */
enum search_method { SEARCH_ASTAR, SEARCH_BREADTH_FIRST, SEARCH_GREEDY, SEARCH_METHODS };

enum search_ending { SEARCH_GOES_ON, SEARCH_FOUND, SEARCH_NO_WAY, SEARCH_TOO_LARGE };

struct watched_search {
    const struct game *game; /* borrowed */
    enum search_method method;
    const struct estimate_info *estimate;
    void *solver; /* NULL before the first slice, and again once it has ended */
    struct trace trace;
    enum search_ending ending;
    int moves; /* of the run that it found */
};

/* The estimates that a game's solver offers for it, which are at least one. The caller frees the list. */
typedef ARRAY(const struct estimate_info *) estimate_list;
estimate_list watched_search_estimates(const struct game *game);

/* Does a little work, which takes one step at most. Set the first three fields, and leave the rest zero. */
void watched_search_advance(struct watched_search *search);
void watched_search_free(struct watched_search *search);

/* Whether it had ended by this step. */
static inline bool watched_search_is_over(const struct watched_search *search, int step)
{
    return search->ending != SEARCH_GOES_ON && step >= search->trace.steps.count;
}

/* The states that it had expanded by this step. The goal is taken but not expanded. */
static inline int watched_search_expanded(const struct watched_search *search, int step)
{
    return int_clamp(step, 0, search->trace.steps.count - (search->ending == SEARCH_FOUND));
}

/* Whether a run that it finds is sure to be a shortest one. */
static inline bool watched_search_is_exact(const struct watched_search *search)
{
    return search->method == SEARCH_BREADTH_FIRST || (search->method == SEARCH_ASTAR && search->estimate->admissible);
}

#endif
