#include "modes/chase/solver_stops.h"

#include <math.h>

enum { WORK_PER_FLOODED_CELL = 4 };

struct stops stops_new(const struct maze *maze, const struct chase *chase)
{
    const bool wraps_at_edges = true;
    struct stops stops = {.maze = maze,
                          .terrain = bfs_terrain_with_walls((const char[]){MAZE_WALL, MAZE_DOOR, '\0'}, wraps_at_edges),
                          .positions = mem_zeroed((size_t)chase->dots_left + 1, sizeof *stops.positions)};
    stops.positions[START_STOP] = chase->player.at;
    for (int cell = 0; cell < grid_cell_count(&maze->grid); cell++)
        if (chase_food_at(maze, chase, grid_point(&maze->grid, cell)))
            stops.positions[++stops.dot_count] = grid_point(&maze->grid, cell);
    return stops;
}

void stops_free(struct stops *stops)
{
    free(stops->positions);
    free(stops->distances);
}

size_t stops_bytes(const struct stops *stops)
{
    size_t row_length = (size_t)stops_end(stops) + 1;
    return row_length * row_length * sizeof *stops->distances;
}

int stops_measure_next(struct stops *stops)
{
    struct paths *corridors = stops->maze->corridors;
    int to = stops->measured_count++;
    if (!stops->distances)
        stops->distances = mem_zeroed(1, stops_bytes(stops));
    paths_flood_fully(corridors, stops->positions[to]);
    for (int from = 0; from <= stops->dot_count; from++)
        stops->distances[to * (stops_end(stops) + 1) + from] =
            paths_distance(corridors, stops->positions[from], stops->positions[to]);
    return WORK_PER_FLOODED_CELL * grid_cell_count(&stops->maze->grid);
}

/* The shortest edge from a stop to the tree. */
struct tree_edge {
    double length;
    int stop_in_tree;
};

/* Prim's algorithm: the stop nearest to the tree joins the tree, until all have joined. The first `outside_count`
 * members are the stops still outside the tree, and members[outside_count] is the stop that joined last. */
double stops_spanning_tree_length(const struct stops *stops, int *members, int count, const double *penalties,
                                  int *degrees)
{
    struct tree_edge *edges = mem_zeroed((size_t)count + 1, sizeof *edges);
    double total_length = 0;
    for (int i = 0; i < count; i++)
        edges[i].length = INFINITY;
    for (int outside_count = count - 1; outside_count > 0; outside_count--) {
        int last_joined = members[outside_count], nearest_index = 0;
        for (int i = 0; i < outside_count; i++) {
            double length = stops_distance(stops, last_joined, members[i]);
            if (penalties)
                length += penalties[last_joined] + penalties[members[i]];
            if (length < edges[i].length)
                edges[i] = (struct tree_edge){length, last_joined};
            if (edges[i].length < edges[nearest_index].length)
                nearest_index = i;
        }
        int joining_stop = members[nearest_index];
        total_length += edges[nearest_index].length;
        if (degrees) {
            degrees[joining_stop]++;
            degrees[edges[nearest_index].stop_in_tree]++;
        }
        members[nearest_index] = members[outside_count - 1];
        edges[nearest_index] = edges[outside_count - 1];
        members[outside_count - 1] = joining_stop;
    }
    free(edges);
    return total_length;
}
