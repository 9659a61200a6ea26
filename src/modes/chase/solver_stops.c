#include "modes/chase/solver_stops.h"

#include <math.h>

enum { WORK_PER_FLOODED_CELL = 4 };

struct stops stops_new(const struct maze *maze, const struct chase *chase)
{
    struct stops stops = {.maze = maze,
                          .terrain = bfs_terrain_with_walls((const char[]){MAZE_WALL, MAZE_DOOR, '\0'}, true),
                          .places = mem_zeroed((size_t)chase->dots_left + 1, sizeof *stops.places)};
    stops.places[0] = chase->player.at;
    for (int cell = 0; cell < grid_cells(&maze->grid); cell++)
        if (chase_food_at(maze, chase, grid_point(&maze->grid, cell)))
            stops.places[++stops.dots] = grid_point(&maze->grid, cell);
    return stops;
}

void stops_free(struct stops *stops)
{
    free(stops->places);
    free(stops->distances);
}

size_t stops_bytes(const struct stops *stops)
{
    size_t side = (size_t)stops_end(stops) + 1;
    return side * side * sizeof *stops->distances;
}

int stops_measure(struct stops *stops)
{
    struct paths *corridors = stops->maze->corridors;
    int to = stops->measured++;
    if (!stops->distances)
        stops->distances = mem_zeroed(1, stops_bytes(stops));
    paths_prepare(corridors, stops->places[to]);
    for (int from = 0; from <= stops->dots; from++)
        stops->distances[to * (stops_end(stops) + 1) + from] =
            paths_distance(corridors, stops->places[from], stops->places[to]);
    return WORK_PER_FLOODED_CELL * grid_cells(&stops->maze->grid);
}

/* The shortest edge from a stop to the tree. */
struct tree_edge {
    double length;
    int inside;
};

/* Prim's algorithm: the stop nearest to the tree joins it, until all have. The first `count` members are those still
 * outside. */
double stops_spanning_tree(const struct stops *stops, int *members, int count, const double *penalties, int *degrees)
{
    struct tree_edge *edges = mem_zeroed((size_t)count + 1, sizeof *edges);
    double total = 0;
    for (int i = 0; i < count; i++)
        edges[i].length = INFINITY;
    while (--count > 0) {
        int joined = members[count], nearest = 0;
        for (int i = 0; i < count; i++) {
            double length = stops_distance(stops, joined, members[i]);
            if (penalties)
                length += penalties[joined] + penalties[members[i]];
            if (length < edges[i].length)
                edges[i] = (struct tree_edge){length, joined};
            if (edges[i].length < edges[nearest].length)
                nearest = i;
        }
        int next = members[nearest];
        total += edges[nearest].length;
        if (degrees) {
            degrees[next]++;
            degrees[edges[nearest].inside]++;
        }
        members[nearest] = members[count - 1];
        edges[nearest] = edges[count - 1];
        members[count - 1] = next;
    }
    free(edges);
    return total;
}
