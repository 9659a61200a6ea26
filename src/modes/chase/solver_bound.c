#include "modes/chase/solver_bound.h"

#include <math.h>

enum { MAX_STALLED_ITERATIONS = 30, ROUTE_DEGREE = 2 /* a route has this many edges at each dot */ };

static const double initial_step_size = 1, min_step_size = 0.002, step_size_decay = 0.7;
static const double momentum = 0.9; /* a grid has many equally short trees, and the ascent would zigzag between them */
static const double rounding_tolerance = 1e-4; /* far above the error in a sum of thousands of edges */

struct tree_bound tree_bound_new(const struct stops *stops)
{
    return (struct tree_bound){.stops = stops,
                               .penalties = mem_zeroed((size_t)stops_end(stops), sizeof(double)),
                               .directions = mem_zeroed((size_t)stops_end(stops), sizeof(double)),
                               .step_size = initial_step_size};
}

void tree_bound_free(struct tree_bound *bound)
{
    free(bound->penalties);
    free(bound->directions);
}

bool tree_bound_is_settled(const struct tree_bound *bound)
{
    return bound->step_size < min_step_size;
}

int tree_bound_rounded_up(const struct tree_bound *bound)
{
    return (int)ceil(bound->best_bound - rounding_tolerance);
}

/* Returns the length of the shortest edge from the start or the end to a dot, and adds 1 to that dot's degree. */
static double attach_to_nearest_dot(const struct tree_bound *bound, int stop, int *degrees)
{
    double shortest_length = INFINITY;
    int nearest_dot = 1;
    for (int dot = 1; dot <= bound->stops->dot_count; dot++) {
        double length = stops_distance(bound->stops, stop, dot) + bound->penalties[dot];
        if (length < shortest_length) {
            shortest_length = length;
            nearest_dot = dot;
        }
    }
    degrees[nearest_dot]++;
    return shortest_length;
}

/* Returns the bound that the present penalties give, and counts the tree's edges at each dot. */
static double compute_bound(const struct tree_bound *bound, int *degrees)
{
    const struct stops *stops = bound->stops;
    int *members = mem_zeroed((size_t)stops->dot_count, sizeof *members);
    double current_bound =
        attach_to_nearest_dot(bound, START_STOP, degrees) + attach_to_nearest_dot(bound, stops_end(stops), degrees);
    for (int dot = 1; dot <= stops->dot_count; dot++) {
        members[dot - 1] = dot;
        current_bound -= ROUTE_DEGREE * bound->penalties[dot];
    }
    current_bound += stops_spanning_tree_length(stops, members, stops->dot_count, bound->penalties, degrees);
    free(members);
    return current_bound;
}

int tree_bound_advance(struct tree_bound *bound, int best_route_length)
{
    int dot_count = bound->stops->dot_count;
    int *degrees = mem_zeroed((size_t)dot_count + 1, sizeof *degrees);
    double current_bound = compute_bound(bound, degrees);
    if (current_bound > bound->best_bound + rounding_tolerance) {
        bound->best_bound = current_bound;
        bound->stalled_iterations = 0;
    } else if (++bound->stalled_iterations == MAX_STALLED_ITERATIONS) {
        bound->step_size *= step_size_decay;
        bound->stalled_iterations = 0;
    }
    double squared_norm = 0;
    for (int dot = 1; dot <= dot_count; dot++) {
        bound->directions[dot] = momentum * bound->directions[dot] + degrees[dot] - ROUTE_DEGREE;
        squared_norm += bound->directions[dot] * bound->directions[dot];
    }
    /* This is Polyak's step, which is in proportion to the gap between the bound and the best route. */
    for (int dot = 1; dot <= dot_count; dot++)
        bound->penalties[dot] +=
            bound->step_size * (best_route_length - current_bound) / fmax(squared_norm, 1) * bound->directions[dot];
    free(degrees);
    return dot_count * dot_count;
}
