/* A* over states that fit in 64 bits. It repeatedly expands the open node with the least g + weight * h. The search
 * runs a few expansions at a time and can be inspected in between. A state is reopened when a cheaper path to it turns
 * up, so at weight 1 the result is optimal if the estimate is admissible, even if it is not consistent. */
#ifndef SEARCH_ASTAR_H
#define SEARCH_ASTAR_H

#include <stdbool.h>
#include <stddef.h>
#include <stdint.h>

#include "base/mem.h"
#include "search/hash_index.h"

enum { ASTAR_DEAD_END = -1 };

struct astar;

struct astar_node {
    uint64_t key; /* the state, as the problem encodes it */
    int parent;   /* an index into `nodes`, or -1 for a root */
    int g, h;     /* the cost from the root, and the estimate of the cost still to come */
    unsigned depth : 23;
    unsigned move : 8; /* the problem's own label for the step from the parent */
    unsigned closed : 1;
};

struct astar_problem {
    void *context;
    /* Calls astar_add for each successor. `node` is a copy, so it stays valid while nodes are added. */
    void (*expand)(void *context, struct astar *search, const struct astar_node *node);
    /* The cost still to come, or ASTAR_DEAD_END. */
    int (*estimate)(void *context, uint64_t key);
    bool (*is_goal)(void *context, const struct astar_node *node);
    /* Optional: the memory that the problem itself holds, counted against the limit. */
    size_t (*bytes)(const void *context);
    double weight;       /* on the estimate: 1 is plain A*; 0 is Dijkstra's, or breadth first if each step costs 1 */
    uint64_t seed;       /* breaks ties */
    size_t memory_limit; /* in bytes */
};

enum astar_status { ASTAR_RUNNING, ASTAR_FOUND, ASTAR_EXHAUSTED, ASTAR_OUT_OF_MEMORY };

struct astar_entry {
    uint64_t priority;
    int node, g; /* an index into `nodes`, and the g that the node had when it was queued */
};

/* Callers read these fields and never write them. */
struct astar {
    struct astar_problem problem;
    enum astar_status status;
    int current;      /* the node last taken from the open set, which is the goal once found; -1 at first */
    int64_t expanded; /* the number of nodes expanded so far */
    int peak_open;    /* the greatest size of the open set */
    ARRAY(struct astar_node) nodes;
    ARRAY(struct astar_entry) open; /* a binary heap */
    ARRAY(int) improved;            /* a log of the nodes reached again more cheaply, for showing the search */
    struct hash_index index;        /* of the nodes, by key */
};

struct astar *astar_new(const struct astar_problem *problem);
void astar_free(struct astar *search);

/* Adds a successor of the node being expanded or, before the first astar_advance, a root. `cost` is that of the one
 * step, and `move` is its label, from 0 to 255. */
void astar_add(struct astar *search, uint64_t key, int cost, int move);

enum astar_status astar_advance(struct astar *search, int64_t max_expansions);

/* What the open set is ordered by, the least first. */
uint64_t astar_priority(const struct astar *search, const struct astar_node *node);

/* The least g + h of an open node or a found goal, or INT_MAX. No solution is cheaper, if h is admissible. */
int astar_lower_bound(const struct astar *search);

/* Returns the path from a root to the given node: `*step_count` + 1 nodes, which the caller frees. */
struct astar_node *astar_path(const struct astar *search, int node_index, int *step_count);

#endif
