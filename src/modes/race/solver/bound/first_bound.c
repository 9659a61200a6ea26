#include "modes/race/solver/bound/first_bound.h"

#include "modes/race/solver/estimate.h"

struct origin_scan {
    struct estimator estimator;
    int origins_tried, least_moves;
};

static bool advance(void *context, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct origin_scan *scan = context;
    struct distances *distances = &problem->distances;
    scan->estimator.distances = distances;
    if (!distances_prepare(distances, nodes * DISTANCE_CELLS_PER_NODE))
        return false;
    if (!scan->origins_tried)
        scan->least_moves = COST_NO_WAY; /* If this does not change, the level is unsolvable. */
    int64_t lookup_limit = distances_lookup_limit(distances, nodes);
    while (scan->origins_tried < problem->origins.count) {
        if (distances->lookup_count >= lookup_limit)
            return false;
        int moves = estimate_admissible(&scan->estimator, &problem->origins.items[scan->origins_tried++]);
        if (moves != ASTAR_DEAD_END)
            scan->least_moves = int_min(scan->least_moves, moves);
        lookup_limit--; /* An origin that needed no lookup has still taken time. */
    }
    findings_raise_bound(findings, scan->least_moves);
    return true;
}

static void release(void *scan)
{
    estimator_free(&((struct origin_scan *)scan)->estimator);
}

const struct method first_bound = {.state_size = sizeof(struct origin_scan), .advance = advance, .release = release};
