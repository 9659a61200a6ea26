#include "search/solve.h"

#include <stdio.h>

#include "base/vec.h"

void solve_update_report(struct solve_report *report, const struct astar *search, int64_t expanded_before,
                         bool is_admissible)
{
    report->expanded = expanded_before + search->expanded;
    report->open = search->open.count;
    if (search->peak_open > report->peak_open)
        report->peak_open = search->peak_open;
    /* At any weight but 1, astar_lower_bound scans the whole open set, so it is left until the search has ended. */
    bool is_bound_cheap = search->status != ASTAR_RUNNING || search->problem.weight == 1;
    bool has_bound = search->open.count || search->status == ASTAR_FOUND;
    if (is_admissible && is_bound_cheap && has_bound)
        report->lower_bound = int_max(report->lower_bound, astar_lower_bound(search));
    if (search->status == ASTAR_OUT_OF_MEMORY)
        snprintf(report->note, sizeof report->note, "the memory limit was reached");
}

double solve_weight(const struct solve_options *options)
{
    if (options->algorithm == SOLVE_BFS)
        return 0;
    return options->algorithm == SOLVE_GREEDY ? SOLVE_GREEDY_WEIGHT : options->weight;
}
