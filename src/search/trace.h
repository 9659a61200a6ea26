/* A record of an A* search, from which its open and closed lists can be read as they were after any step. A *step*
 * takes one state from the open list; step 0 is the start.
 *
 * Nothing in the record is overwritten. A state that is reached again more cheaply gets a second node, and each node
 * keeps the steps at which it joined the open list and left it. So stepping back needs no undoing. */
#ifndef SEARCH_TRACE_H
#define SEARCH_TRACE_H

#include "base/vec.h"
#include "search/astar.h"

enum { TRACE_NONE = -1, TRACE_NEVER = INT32_MAX };

struct trace_node {
    uint64_t key, priority; /* `key` identifies the state; the least priority is taken first */
    int parent;             /* or TRACE_NONE */
    int g, h;               /* the cost so far, and the estimate of the cost to come */
    int opened_step;        /* when the node joined the open list */
    int left_step;          /* when it left the open list, or TRACE_NEVER */
    int16_t x, y;           /* where the state is on the map; the trace leaves these for its owner to fill in */
    bool was_taken;         /* by a step; if not, it is still open or a cheaper node has replaced it */
};

struct trace_step {
    int node, attempt; /* the node taken, and an index into `attempts` */
};

/* All zeros is an empty trace. Callers read the first three fields. */
struct trace {
    ARRAY(struct trace_node) nodes; /* in the order in which they were opened */
    ARRAY(struct trace_step) steps; /* step n is at index n - 1 */
    ARRAY(int) attempts;            /* the first node of each search; a solver may drop one and start another */
    ARRAY(int) newest_nodes;        /* for each node of the A*, the index of its newest trace node */
    int improvements_seen;          /* how many of the A*'s `improved` are recorded */
    int64_t taken_count;            /* the steps recorded in the current attempt */
    int64_t expanded_before;        /* as last given to trace_record */
};

/* The nodes from `first` up to but excluding `end`. */
struct trace_range {
    int first, end;
};

void trace_free(struct trace *trace);

/* Adds what the search has done since the last call, which must be one step at most. `expanded_before` is the number of
 * nodes that the solver's earlier searches expanded, so a change in it marks the start of a new attempt. */
void trace_record(struct trace *trace, const struct astar *search, int64_t expanded_before);

/* Returns the nodes that a step's attempt had opened by the end of that step. Here and below, a step past the last
 * means the last. */
struct trace_range trace_nodes_at(const struct trace *trace, int step);

/* The node that a step took; at step 0, the first node; or TRACE_NONE if the trace is empty. */
int trace_current(const struct trace *trace, int step);

/* Which of the solver's searches a step belongs to, counted from 0. */
int trace_attempt_at(const struct trace *trace, int step);

/* The nodes that were opened by expanding this one, if that had been done by `step`. */
struct trace_range trace_children(const struct trace *trace, int node, int step);

/* Fills `best_nodes` with up to `max_count` nodes from the head of the open list. Returns the whole list's length. */
int trace_open_list(const struct trace *trace, int step, int *best_nodes, int max_count);

static inline bool trace_is_open(const struct trace_node *node, int step)
{
    return node->opened_step <= step && step < node->left_step;
}

static inline bool trace_is_closed(const struct trace_node *node, int step)
{
    return node->was_taken && node->left_step <= step;
}

#endif
