#include "search/astar.h"

#include <limits.h>

#include "base/rng.h"
#include "base/vec.h"

enum { FIRST_SLOTS = 1024, TIE_BITS = 12, H_BITS = 22, F_SCALE = 4, MAX_NODES = 1 << 30 };
enum { DEPTH_MASK = (1 << 23) - 1 }; /* the width of a node's `depth` */

struct astar *astar_new(const struct astar_problem *problem)
{
    struct astar *search = mem_zeroed(1, sizeof *search);
    search->problem = *problem;
    search->current = -1;
    search->slot_count = FIRST_SLOTS;
    search->slots = mem_zeroed(FIRST_SLOTS, sizeof *search->slots);
    return search;
}

void astar_free(struct astar *search)
{
    if (!search)
        return;
    array_free(&search->nodes);
    array_free(&search->open);
    free(search->slots);
    free(search);
}

/* Packs three sort keys into one number, the most significant first: f = g + weight h, in quarters; then h, so that
 * of equals the node nearest the goal comes first; then a hash of the seed and the state. */
static uint64_t priority_of(const struct astar *search, const struct astar_node *node)
{
    double f = F_SCALE * (node->g + search->problem.weight * node->h);
    double most = (double)(UINT64_MAX >> (H_BITS + TIE_BITS));
    uint64_t h = search->problem.weight > 0 ? (uint64_t)int_min(node->h, (1 << H_BITS) - 1) : 0;
    uint64_t tie = rng_combine(search->problem.seed, node->key) >> (64 - TIE_BITS);
    return ((uint64_t)(f < most ? f : most) << H_BITS | h) << TIE_BITS | tie;
}

static void push_open(struct astar *search, int number)
{
    const struct astar_node *node = &search->nodes.items[number];
    struct astar_entry entry = {priority_of(search, node), number, node->g};
    array_push(&search->open, entry);
    struct astar_entry *heap = search->open.items;
    int at = search->open.count - 1;
    for (; at && heap[(at - 1) / 2].priority > entry.priority; at = (at - 1) / 2)
        heap[at] = heap[(at - 1) / 2];
    heap[at] = entry;
    search->peak_open = int_max(search->peak_open, search->open.count);
}

static struct astar_entry pop_open(struct astar *search)
{
    struct astar_entry *heap = search->open.items;
    int count = --search->open.count, at = 0;
    struct astar_entry top = heap[0], last = heap[count];
    for (int child = 1; child < count; at = child, child = 2 * at + 1) {
        /* The lesser child is picked by arithmetic, since a branch here would be mispredicted half the time. */
        child += child + 1 < count && heap[child + 1].priority < heap[child].priority;
        if (heap[child].priority >= last.priority)
            break;
        heap[at] = heap[child];
    }
    heap[at] = last;
    return top;
}

/* Linear probing finds the slot that holds the key, or else the empty one where it belongs. */
static uint32_t *find_slot(const struct astar *search, uint64_t key)
{
    size_t mask = search->slot_count - 1, slot = rng_mix(key) & mask;
    while (search->slots[slot] && search->nodes.items[search->slots[slot] - 1].key != key)
        slot = (slot + 1) & mask;
    return &search->slots[slot];
}

static void grow_slots(struct astar *search)
{
    free(search->slots);
    search->slot_count *= 2;
    search->slots = mem_zeroed(search->slot_count, sizeof *search->slots);
    for (int i = 0; i < search->nodes.count; i++)
        *find_slot(search, search->nodes.items[i].key) = (uint32_t)i + 1;
}

void astar_add(struct astar *search, uint64_t key, int cost, int move)
{
    struct astar_node node = {.key = key, .parent = search->current, .g = cost, .move = (uint8_t)move};
    if (search->current >= 0) {
        const struct astar_node *parent = &search->nodes.items[search->current];
        node.g += parent->g;
        node.depth = (parent->depth + 1U) & DEPTH_MASK;
    }
    if (2 * (size_t)search->nodes.count >= search->slot_count)
        grow_slots(search);
    uint32_t *slot = find_slot(search, key);
    if (*slot) {
        struct astar_node *old = &search->nodes.items[*slot - 1];
        if (old->g <= node.g)
            return;
        node.h = old->h;
        *old = node;
    } else {
        node.h = search->problem.estimate(search->problem.context, key);
        if (node.h == ASTAR_DEAD_END)
            return;
        array_push(&search->nodes, node);
        *slot = (uint32_t)search->nodes.count;
    }
    push_open(search, (int)*slot - 1);
}

/* Counts the hash table at its next size, so that growing it cannot pass the limit. */
static bool over_limit(const struct astar *search)
{
    size_t bytes = (size_t)search->nodes.count * sizeof *search->nodes.items +
                   (size_t)search->peak_open * sizeof *search->open.items +
                   2 * search->slot_count * sizeof *search->slots;
    if (search->problem.bytes)
        bytes += search->problem.bytes(search->problem.context);
    return bytes > search->problem.memory_limit || search->nodes.count > MAX_NODES;
}

static enum astar_status expand_next(struct astar *search)
{
    if (over_limit(search))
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

enum astar_status astar_advance(struct astar *search, int64_t nodes)
{
    while (search->status == ASTAR_RUNNING && nodes-- > 0)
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
        bound = int_min(bound, entry->g + search->nodes.items[entry->node].h);
    }
    return bound;
}

struct astar_node *astar_path(const struct astar *search, int node, int *steps)
{
    *steps = -1;
    for (int at = node; at >= 0; at = search->nodes.items[at].parent)
        ++*steps;
    struct astar_node *path = mem_zeroed((size_t)*steps + 1, sizeof *path);
    for (int at = node, i = *steps; at >= 0; at = search->nodes.items[at].parent)
        path[i--] = search->nodes.items[at];
    return path;
}
