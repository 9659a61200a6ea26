#include "modes/chase/solver_regions.h"

struct regions {
    const struct maze *maze;
    struct bfs bfs;
    int *owners;  /* for each cell that has been reached, the nearest stop */
    int *leaders; /* a union-find forest over the stops, whose trees are the parts joined so far */
};

static int queued_cell(const struct bfs *bfs, int index)
{
    return grid_index(bfs->grid, vec(bfs->queue[index].x, bfs->queue[index].y));
}

static void flood(struct regions *regions, const struct stops *stops)
{
    struct bfs *bfs = &regions->bfs;
    for (int stop = 0; stop <= stops->dots; stop++) {
        bfs_add(bfs, stops->places[stop], 0);
        regions->owners[queued_cell(bfs, stop)] = regions->leaders[stop] = stop;
    }
    for (struct bfs_visit visit; bfs_next(bfs, &visit);) {
        int first_new = bfs->tail;
        bfs_expand(bfs, visit, HEADINGS_SIDES);
        for (int i = first_new; i < bfs->tail; i++)
            regions->owners[queued_cell(bfs, i)] = regions->owners[visit.cell];
    }
}

static int leader_at(struct regions *regions, int cell)
{
    int *leaders = regions->leaders, stop = regions->owners[cell];
    while (leaders[stop] != stop)
        stop = leaders[stop] = leaders[leaders[stop]];
    return stop;
}

/* Joins a cell's part to those of its neighbours, where the edge between their stops has this length. Returns the
 * length added to the tree. */
static int join_neighbours(struct regions *regions, int cell, int length)
{
    const struct grid *grid = &regions->maze->grid;
    const int *distances = regions->bfs.distances;
    int added = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct vec at = grid_point(grid, cell);
        if (!paths_step(regions->maze->corridors, &at, heading) ||
            distances[cell] + 1 + distances[grid_index(grid, at)] != length)
            continue;
        int ours = leader_at(regions, cell), theirs = leader_at(regions, grid_index(grid, at));
        if (ours != theirs) {
            regions->leaders[ours] = theirs;
            added += length;
        }
    }
    return added;
}

/* Kruskal's algorithm takes the edges shortest first, and keeps each that joins two parts. The flood has sorted them
 * already: those of lengths 2d and 2d + 1 pass through cells at distance d. */
int regions_spanning_tree(const struct stops *stops)
{
    const struct grid *grid = &stops->maze->grid;
    struct regions regions = {.maze = stops->maze,
                              .bfs = bfs_new(grid, &stops->terrain),
                              .owners = mem_zeroed((size_t)grid_cells(grid), sizeof *regions.owners),
                              .leaders = mem_zeroed((size_t)stops_end(stops), sizeof *regions.leaders)};
    const struct bfs *bfs = &regions.bfs;
    int total = 0;
    flood(&regions, stops);
    for (int length = 1, first = 0; first < bfs->tail; length++) {
        int i = first;
        for (; i < bfs->tail && bfs->distances[queued_cell(bfs, i)] == length / 2; i++)
            total += join_neighbours(&regions, queued_cell(bfs, i), length);
        if (length % 2)
            first = i;
    }
    bfs_free(&regions.bfs);
    free(regions.owners);
    free(regions.leaders);
    return total;
}
