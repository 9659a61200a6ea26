#include "modes/chase/solver_bound.h"

#include <math.h>

enum { FAILURES_PER_PACE = 30 };

static const double first_pace = 1, last_pace = 0.002, slowing = 0.7;
static const double momentum = 0.9; /* a grid has many trees of one length, between which plain steps would zigzag */
static const double rounding_error = 1e-4; /* far more than a sum of thousands of edges can have */

struct tree_bound tree_bound_new(const struct stops *stops)
{
    return (struct tree_bound){.stops = stops,
                               .penalties = mem_zeroed((size_t)stops_end(stops), sizeof(double)),
                               .drifts = mem_zeroed((size_t)stops_end(stops), sizeof(double)),
                               .pace = first_pace};
}

void tree_bound_free(struct tree_bound *bound)
{
    free(bound->penalties);
    free(bound->drifts);
}

bool tree_bound_is_settled(const struct tree_bound *bound)
{
    return bound->pace < last_pace;
}

int tree_bound_steps(const struct tree_bound *bound)
{
    return (int)ceil(bound->best - rounding_error);
}

/* Returns the length of the shortest edge from the start or the end to a dot, and counts it at that dot. */
static double attach(const struct tree_bound *bound, int stop, int *degrees)
{
    double least = INFINITY;
    int nearest = 1;
    for (int dot = 1; dot <= bound->stops->dots; dot++) {
        double length = stops_distance(bound->stops, stop, dot) + bound->penalties[dot];
        if (length < least) {
            least = length;
            nearest = dot;
        }
    }
    degrees[nearest]++;
    return least;
}

/* Returns the bound that the present penalties give, and counts the tree's edges at each dot. */
static double evaluate(const struct tree_bound *bound, int *degrees)
{
    const struct stops *stops = bound->stops;
    int *members = mem_zeroed((size_t)stops->dots, sizeof *members);
    double value = attach(bound, 0, degrees) + attach(bound, stops_end(stops), degrees);
    for (int dot = 1; dot <= stops->dots; dot++) {
        members[dot - 1] = dot;
        value -= 2 * bound->penalties[dot];
    }
    value += stops_spanning_tree(stops, members, stops->dots, bound->penalties, degrees);
    free(members);
    return value;
}

int tree_bound_advance(struct tree_bound *bound, int best_route)
{
    int dots = bound->stops->dots;
    int *degrees = mem_zeroed((size_t)dots + 1, sizeof *degrees);
    double value = evaluate(bound, degrees);
    if (value > bound->best + rounding_error) {
        bound->best = value;
        bound->failures = 0;
    } else if (++bound->failures == FAILURES_PER_PACE) {
        bound->pace *= slowing;
        bound->failures = 0;
    }
    double squares = 0;
    for (int dot = 1; dot <= dots; dot++) {
        bound->drifts[dot] = momentum * bound->drifts[dot] + degrees[dot] - 2;
        squares += bound->drifts[dot] * bound->drifts[dot];
    }
    for (int dot = 1; dot <= dots; dot++)
        bound->penalties[dot] += bound->pace * (best_route - value) / fmax(squares, 1) * bound->drifts[dot];
    free(degrees);
    return dots * dots;
}
