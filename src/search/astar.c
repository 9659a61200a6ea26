#include "search/astar.h"

#include <limits.h>

#include "base/rng.h"
#include "base/vec.h"

enum { TIE_BITS = 12, H_BITS = 22, F_STEPS_PER_UNIT = 4 }; /* the layout of a priority; see astar_priority */
enum { H_MASK = (1 << H_BITS) - 1, MAX_NODES = 1 << 30 };
enum { DEPTH_MASK = (1 << 23) - 1 }; /* must match the width of astar_node's `depth` */

struct astar *astar_new(const struct astar_problem *problem)
{
    struct astar *search = mem_zeroed(1, sizeof *search);
    search->problem = *problem;
    search->current = -1;
    return search;
}

void astar_free(struct astar *search)
{
    if (!search)
        return;
    array_free(&search->nodes);
    array_free(&search->open);
    array_free(&search->improved);
    hash_index_free(&search->index);
    free(search);
}

/* Packs three sort keys into one number, the most significant first: f = g + weight * h, in quarters; then h, so that
 * among nodes of equal f the nearest to the goal comes first; then a hash of the seed and the state. At weight 0,
 * h is left out. */
uint64_t astar_priority(const struct astar *search, const struct astar_node *node)
{
    double f = F_STEPS_PER_UNIT * (node->g + search->problem.weight * node->h);
    double max_f = (double)(UINT64_MAX >> (H_BITS + TIE_BITS));
    uint64_t h = search->problem.weight > 0 ? (uint64_t)int_min(node->h, H_MASK) : 0;
    uint64_t tie = rng_combine(search->problem.seed, node->key) >> (64 - TIE_BITS);
    return ((uint64_t)(f < max_f ? f : max_f) << H_BITS | h) << TIE_BITS | tie;
}

/* The open set is a binary min-heap: the children of slot i are slots 2i + 1 and 2i + 2. */
static void push_open(struct astar *search, int node_index)
{
    const struct astar_node *node = &search->nodes.items[node_index];
    struct astar_entry entry = {astar_priority(search, node), node_index, node->g};
    array_push(&search->open, entry);
    struct astar_entry *heap = search->open.items;
    int slot = search->open.count - 1;
    for (; slot && heap[(slot - 1) / 2].priority > entry.priority; slot = (slot - 1) / 2)
        heap[slot] = heap[(slot - 1) / 2];
    heap[slot] = entry;
    search->peak_open = int_max(search->peak_open, search->open.count);
}

static struct astar_entry pop_open(struct astar *search)
{
    struct astar_entry *heap = search->open.items;
    int count = --search->open.count, slot = 0;
    struct astar_entry top = heap[0], last = heap[count];
    for (int child = 1; child < count; slot = child, child = 2 * slot + 1) {
        /* The lesser child is picked by arithmetic, since a branch here would be mispredicted half the time. */
        child += child + 1 < count && heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority)
            break;
        heap[slot] = heap[child];
    }
    heap[slot] = last;
    return top;
}

static struct keyed_records nodes_as_records(const struct astar *search)
{
    return (struct keyed_records){
        .items = search->nodes.items, .record_size = sizeof(struct astar_node), .key_size = sizeof(uint64_t)};
}

void astar_add(struct astar *search, uint64_t key, int cost, int move)
{
    struct astar_node node = {.key = key, .parent = search->current, .g = cost, .move = (uint8_t)move};
    if (search->current >= 0) {
        const struct astar_node *parent = &search->nodes.items[search->current];
        node.g += parent->g;
        node.depth = (parent->depth + 1U) & DEPTH_MASK;
    }
    int node_index = hash_index_find(&search->index, nodes_as_records(search), &key);
    if (node_index >= 0) {
        struct astar_node *old = &search->nodes.items[node_index];
        if (old->g <= node.g)
            return;
        node.h = old->h;
        *old = node;
        array_push(&search->improved, node_index);
    } else {
        node.h = search->problem.estimate(search->problem.context, key);
        if (node.h == ASTAR_DEAD_END)
            return;
        node_index = search->nodes.count;
        array_push(&search->nodes, node);
        hash_index_add(&search->index, nodes_as_records(search), node_index);
    }
    push_open(search, node_index);
}

static bool is_over_memory_limit(const struct astar *search)
{
    size_t bytes = (size_t)search->nodes.count * sizeof *search->nodes.items +
                   (size_t)search->peak_open * sizeof *search->open.items +
                   (size_t)search->improved.count * sizeof *search->improved.items + search->index.bytes;
    if (search->problem.bytes)
        bytes += search->problem.bytes(search->problem.context);
    return bytes > search->problem.memory_limit || search->nodes.count > MAX_NODES;
}

static enum astar_status expand_next(struct astar *search)
{
    if (is_over_memory_limit(search))
        return ASTAR_OUT_OF_MEMORY;
    while (search->open.count) {
        struct astar_entry entry = pop_open(search);
        struct astar_node node = search->nodes.items[entry.node];
        if (node.g != entry.g)
            continue; /* The entry is stale: its node has since been reached more cheaply. */
        search->current = entry.node;
        if (search->problem.is_goal(search->problem.context, &node))
            return ASTAR_FOUND;
        search->nodes.items[entry.node].closed = true;
        search->expanded++;
        search->problem.expand(search->problem.context, search, &node);
        return ASTAR_RUNNING;
    }
    return ASTAR_EXHAUSTED;
}

enum astar_status astar_advance(struct astar *search, int64_t max_expansions)
{
    while (search->status == ASTAR_RUNNING && max_expansions-- > 0)
        search->status = expand_next(search);
    return search->status;
}

int astar_lower_bound(const struct astar *search)
{
    int bound = search->status == ASTAR_FOUND ? search->nodes.items[search->current].g : INT_MAX;
    /* At weight 1 the heap is in order of g + h, and only its top matters. */
    int count = search->problem.weight == 1 ? int_min(search->open.count, 1) : search->open.count;
    for (int i = 0; i < count; i++) {
        const struct astar_entry *entry = &search->open.items[i];
        /* The priority holds h unless the weight is 0. Reading h there spares a cache miss for every entry. */
        int h = search->problem.weight > 0 ? (int)(entry->priority >> TIE_BITS & H_MASK)
                                           : search->nodes.items[entry->node].h;
        bound = int_min(bound, entry->g + h);
    }
    return bound;
}

struct astar_node *astar_path(const struct astar *search, int node_index, int *step_count)
{
    *step_count = -1; /* A path has one step fewer than it has nodes. */
    for (int ancestor = node_index; ancestor >= 0; ancestor = search->nodes.items[ancestor].parent)
        ++*step_count;
    struct astar_node *path = mem_zeroed((size_t)*step_count + 1, sizeof *path);
    for (int ancestor = node_index, i = *step_count; ancestor >= 0; ancestor = search->nodes.items[ancestor].parent)
        path[i--] = search->nodes.items[ancestor];
    return path;
}
