#include "search/trace.h"

void trace_free(struct trace *trace)
{
    array_free(&trace->nodes);
    array_free(&trace->steps);
    array_free(&trace->attempts);
    array_free(&trace->newest_nodes);
    *trace = (struct trace){0};
}

/* Adds a trace node for a node of the search, unless the trace already has that node at the same cost. */
static void record_opening(struct trace *trace, const struct astar *search, int search_node_index)
{
    const struct astar_node *node = &search->nodes.items[search_node_index];
    int *newest = &trace->newest_nodes.items[search_node_index];
    if (*newest != TRACE_NONE) {
        struct trace_node *old = &trace->nodes.items[*newest];
        if (old->g == node->g)
            return;
        old->left_step = int_min(old->left_step, trace->steps.count);
    }
    int parent = node->parent < 0 ? TRACE_NONE : trace->newest_nodes.items[node->parent];
    *newest = trace->nodes.count;
    array_push(&trace->nodes, (struct trace_node){.key = node->key,
                                                  .priority = astar_priority(search, node),
                                                  .parent = parent,
                                                  .g = node->g,
                                                  .h = node->h,
                                                  .opened_step = trace->steps.count,
                                                  .left_step = TRACE_NEVER});
}

/* Records the search's nodes from `first_new` on, and those reached more cheaply, but no child of `skipped_parent`. */
static void record_openings(struct trace *trace, const struct astar *search, int first_new, int skipped_parent)
{
    for (int search_node_index = first_new; search_node_index < search->nodes.count; search_node_index++)
        if (search->nodes.items[search_node_index].parent != skipped_parent)
            record_opening(trace, search, search_node_index);
    for (int i = trace->improvements_seen; i < search->improved.count; i++)
        if (search->nodes.items[search->improved.items[i]].parent != skipped_parent)
            record_opening(trace, search, search->improved.items[i]);
}

/* Between two calls, a solver may both add the last successors of one node and take the next node from the open list.
 * So nodes that are not children of the node just taken are recorded first, as part of the previous step. */
void trace_record(struct trace *trace, const struct astar *search, int64_t expanded_before)
{
    enum { SKIP_NOTHING = -2 }; /* No node has this parent; -1 would match the roots. */
    bool is_new_attempt = !trace->attempts.count || expanded_before != trace->expanded_before;
    if (is_new_attempt) {
        array_push(&trace->attempts, trace->nodes.count);
        trace->newest_nodes.count = trace->improvements_seen = 0;
        trace->taken_count = 0;
        trace->expanded_before = expanded_before;
    }
    int first_new = trace->newest_nodes.count;
    while (trace->newest_nodes.count < search->nodes.count)
        array_push(&trace->newest_nodes, TRACE_NONE);
    int64_t taken_count = search->expanded + (search->status == ASTAR_FOUND); /* The goal is taken but not expanded. */
    if (taken_count > trace->taken_count) {
        record_openings(trace, search, first_new, search->current);
        int node = trace->newest_nodes.items[search->current];
        array_push(&trace->steps, (struct trace_step){.node = node, .attempt = trace->attempts.count - 1});
        trace->nodes.items[node].left_step = trace->steps.count;
        trace->nodes.items[node].was_taken = true;
        trace->taken_count = taken_count;
    }
    record_openings(trace, search, first_new, SKIP_NOTHING);
    trace->improvements_seen = search->improved.count;
}

/* The first node that was opened after this step, by binary search. */
static int first_opened_after(const struct trace *trace, int step)
{
    int low = 0, high = trace->nodes.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (trace->nodes.items[middle].opened_step <= step)
            low = middle + 1;
        else
            high = middle;
    }
    return low;
}

int trace_attempt_at(const struct trace *trace, int step)
{
    step = int_min(step, trace->steps.count);
    return step ? trace->steps.items[step - 1].attempt : 0;
}

struct trace_range trace_nodes_at(const struct trace *trace, int step)
{
    if (!trace->attempts.count)
        return (struct trace_range){0, 0};
    int attempt = trace_attempt_at(trace, step);
    struct trace_range range = {trace->attempts.items[attempt], first_opened_after(trace, step)};
    if (attempt + 1 < trace->attempts.count)
        range.end = int_min(range.end, trace->attempts.items[attempt + 1]);
    return range;
}

int trace_current(const struct trace *trace, int step)
{
    step = int_min(step, trace->steps.count);
    if (step)
        return trace->steps.items[step - 1].node;
    return trace->nodes.count ? 0 : TRACE_NONE;
}

struct trace_range trace_children(const struct trace *trace, int node, int step)
{
    const struct trace_node *parent = &trace->nodes.items[node];
    if (!trace_is_closed(parent, step))
        return (struct trace_range){0, 0};
    int expansion_step = parent->left_step; /* The children are all the nodes that this one step opened. */
    return (struct trace_range){first_opened_after(trace, expansion_step - 1),
                                trace_nodes_at(trace, expansion_step).end};
}

/* Between nodes of equal priority, the node that the search took earlier comes first, if the trace records that. */
static bool comes_before(const struct trace_node *a, const struct trace_node *b)
{
    if (a->priority != b->priority)
        return a->priority < b->priority;
    return a->was_taken && (!b->was_taken || a->left_step < b->left_step);
}

/* `best_nodes` is kept in order by insertion sort, which is quick because few nodes belong in it. */
int trace_open_list(const struct trace *trace, int step, int *best_nodes, int max_count)
{
    const struct trace_node *nodes = trace->nodes.items;
    struct trace_range range = trace_nodes_at(trace, step);
    int open_count = 0;
    for (int node = range.first; node < range.end; node++) {
        if (!trace_is_open(&nodes[node], step))
            continue;
        int slot = int_min(open_count++, max_count); /* A node in slot `max_count` has fallen off the list. */
        for (; slot > 0 && comes_before(&nodes[node], &nodes[best_nodes[slot - 1]]); slot--)
            if (slot < max_count)
                best_nodes[slot] = best_nodes[slot - 1];
        if (slot < max_count)
            best_nodes[slot] = node;
    }
    return open_count;
}
