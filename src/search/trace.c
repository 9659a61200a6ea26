#include "search/trace.h"

void trace_free(struct trace *trace)
{
    array_free(&trace->nodes);
    array_free(&trace->steps);
    array_free(&trace->attempts);
    array_free(&trace->latest);
    *trace = (struct trace){0};
}

/* Adds a node for one of the search's, unless the trace has it already at that cost. */
static void record_opening(struct trace *trace, const struct astar *search, int number)
{
    const struct astar_node *node = &search->nodes.items[number];
    int *latest = &trace->latest.items[number];
    if (*latest != TRACE_NONE) {
        struct trace_node *old = &trace->nodes.items[*latest];
        if (old->g == node->g)
            return;
        old->left = int_min(old->left, trace->steps.count);
    }
    int parent = node->parent < 0 ? TRACE_NONE : trace->latest.items[node->parent];
    *latest = trace->nodes.count;
    array_push(&trace->nodes, (struct trace_node){.key = node->key,
                                                  .priority = astar_priority(search, node),
                                                  .parent = parent,
                                                  .g = node->g,
                                                  .h = node->h,
                                                  .opened = trace->steps.count,
                                                  .left = TRACE_NEVER});
}

/* Records the nodes that are new, from `first_new` on, or improved; but none whose parent is `excepted`. */
static void record_openings(struct trace *trace, const struct astar *search, int first_new, int excepted)
{
    for (int number = first_new; number < search->nodes.count; number++)
        if (search->nodes.items[number].parent != excepted)
            record_opening(trace, search, number);
    for (int i = trace->improvements_seen; i < search->improved.count; i++)
        if (search->nodes.items[search->improved.items[i]].parent != excepted)
            record_opening(trace, search, search->improved.items[i]);
}

/* A solver may add the last successors of one node and take the next in the same slice. So the nodes that do not come
 * from the node just taken are recorded first, as part of the step before. */
void trace_record(struct trace *trace, const struct astar *search, int64_t expanded_before)
{
    enum { NO_PARENT_EXCEPTED = -2 };
    if (!trace->attempts.count || expanded_before != trace->expanded_before) {
        array_push(&trace->attempts, trace->nodes.count);
        trace->latest.count = trace->improvements_seen = 0;
        trace->taken = 0;
        trace->expanded_before = expanded_before;
    }
    int first_new = trace->latest.count;
    while (trace->latest.count < search->nodes.count)
        array_push(&trace->latest, TRACE_NONE);
    int64_t taken = search->expanded + (search->status == ASTAR_FOUND);
    if (taken > trace->taken) {
        record_openings(trace, search, first_new, search->current);
        int node = trace->latest.items[search->current];
        array_push(&trace->steps, (struct trace_step){node, trace->attempts.count - 1});
        trace->nodes.items[node].left = trace->steps.count;
        trace->nodes.items[node].was_taken = true;
        trace->taken = taken;
    }
    record_openings(trace, search, first_new, NO_PARENT_EXCEPTED);
    trace->improvements_seen = search->improved.count;
}

/* The first node that was opened after this step, by binary search. */
static int first_opened_after(const struct trace *trace, int step)
{
    int low = 0, high = trace->nodes.count;
    while (low < high) {
        int middle = low + (high - low) / 2;
        if (trace->nodes.items[middle].opened <= step)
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
    return (struct trace_range){first_opened_after(trace, parent->left - 1), trace_nodes_at(trace, parent->left).end};
}

/* Of two with the same priority, the first is the one that the search went on to take, where the trace knows. */
static bool comes_before(const struct trace_node *a, const struct trace_node *b)
{
    if (a->priority != b->priority)
        return a->priority < b->priority;
    return a->was_taken && (!b->was_taken || a->left < b->left);
}

/* The head is kept sorted by insertion, which is quick because few nodes belong in it. */
int trace_open_list(const struct trace *trace, int step, int *head, int most)
{
    const struct trace_node *nodes = trace->nodes.items;
    struct trace_range range = trace_nodes_at(trace, step);
    int length = 0;
    for (int node = range.first; node < range.end; node++) {
        if (!trace_is_open(&nodes[node], step))
            continue;
        int at = int_min(length++, most);
        for (; at > 0 && comes_before(&nodes[node], &nodes[head[at - 1]]); at--)
            if (at < most)
                head[at] = head[at - 1];
        if (at < most)
            head[at] = node;
    }
    return length;
}
