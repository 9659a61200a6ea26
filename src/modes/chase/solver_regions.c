#include "modes/chase/solver_regions.h"

#include "modes/common/compass.h"

struct regions {
    const struct maze *maze;
    struct bfs bfs;
    int *nearest_stops; /* for each cell that has been reached, the nearest stop */
    int *parents;       /* a union-find forest over the stops, with a tree for each component joined so far */
};

static int queued_cell(const struct bfs *bfs, int index)
{
    return grid_index(bfs->grid, vec(bfs->queue[index].x, bfs->queue[index].y));
}

static void assign_cells_to_stops(struct regions *regions, const struct stops *stops)
{
    struct bfs *bfs = &regions->bfs;
    for (int stop = 0; stop <= stops->dot_count; stop++) {
        bfs_add(bfs, stops->positions[stop], 0);
        regions->nearest_stops[queued_cell(bfs, stop)] = regions->parents[stop] = stop;
    }
    for (struct bfs_visit visit; bfs_next(bfs, &visit);) {
        int first_new = bfs->tail;
        bfs_expand(bfs, visit, HEADINGS_SIDES);
        for (int i = first_new; i < bfs->tail; i++)
            regions->nearest_stops[queued_cell(bfs, i)] = regions->nearest_stops[visit.cell];
    }
}

/* Returns the union-find root of a cell's nearest stop, and halves the path to that root. */
static int find_component(struct regions *regions, int cell)
{
    int *parents = regions->parents, stop = regions->nearest_stops[cell];
    while (parents[stop] != stop)
        stop = parents[stop] = parents[parents[stop]];
    return stop;
}

/* Joins a cell's component to the component of each neighbouring cell, if the path between their nearest stops through
 * the two cells is `length` long. Returns the length added to the spanning tree. */
static int join_neighbours(struct regions *regions, int cell, int length)
{
    const struct grid *grid = &regions->maze->grid;
    const int *distances = regions->bfs.distances;
    int added_length = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        struct vec next = grid_point(grid, cell);
        if (!paths_step(regions->maze->corridors, &next, heading) ||
            distances[cell] + 1 + distances[grid_index(grid, next)] != length)
            continue;
        int component = find_component(regions, cell);
        int other_component = find_component(regions, grid_index(grid, next));
        if (component != other_component) {
            regions->parents[component] = other_component;
            added_length += length;
        }
    }
    return added_length;
}

/* Kruskal's algorithm takes the edges shortest first, and keeps each edge that joins two components. The search's queue
 * has already sorted the edges: those of lengths 2d and 2d + 1 pass through cells at distance d. */
int regions_spanning_tree_length(const struct stops *stops)
{
    const struct grid *grid = &stops->maze->grid;
    struct regions regions = {.maze = stops->maze,
                              .bfs = bfs_new(grid, &stops->terrain),
                              .nearest_stops = mem_zeroed((size_t)grid_cell_count(grid), sizeof *regions.nearest_stops),
                              .parents = mem_zeroed((size_t)stops_end(stops), sizeof *regions.parents)};
    const struct bfs *bfs = &regions.bfs;
    int total_length = 0;
    assign_cells_to_stops(&regions, stops);
    for (int length = 1, layer_start = 0; layer_start < bfs->tail; length++) {
        int i = layer_start;
        for (; i < bfs->tail && bfs->distances[queued_cell(bfs, i)] == length / 2; i++)
            total_length += join_neighbours(&regions, queued_cell(bfs, i), length);
        if (length % 2) /* Both lengths of this layer are done, so go on to the cells one step farther out. */
            layer_start = i;
    }
    bfs_free(&regions.bfs);
    free(regions.nearest_stops);
    free(regions.parents);
    return total_length;
}
