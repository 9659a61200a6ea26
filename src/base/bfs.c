#include "base/bfs.h"

#include <string.h>

#include "base/mem.h"

struct bfs_terrain bfs_terrain_with_walls(const char *walls, bool wraps)
{
    struct bfs_terrain terrain = {.wraps = wraps};
    memset(terrain.ways_in, HEADINGS_ALL, sizeof terrain.ways_in);
    for (const char *tile = walls; *tile; tile++)
        terrain.ways_in[(unsigned char)*tile] = 0;
    return terrain;
}

struct bfs bfs_new(const struct grid *grid, const struct bfs_terrain *terrain)
{
    size_t cell_count = (size_t)grid_cell_count(grid);
    struct bfs bfs = {.grid = grid,
                      .terrain = terrain,
                      .distances = mem_resize(NULL, cell_count, sizeof *bfs.distances),
                      .queue = mem_resize(NULL, cell_count, sizeof *bfs.queue)};
    for (size_t cell = 0; cell < cell_count; cell++)
        bfs.distances[cell] = BFS_FAR;
    return bfs;
}

void bfs_free(struct bfs *bfs)
{
    free(bfs->queue);
    free(bfs->distances);
}

int *bfs_keep_distances(struct bfs *bfs)
{
    free(bfs->queue);
    return bfs->distances;
}

void bfs_reset(struct bfs *bfs)
{
    for (int i = 0; i < bfs->tail; i++)
        bfs->distances[grid_index(bfs->grid, vec(bfs->queue[i].x, bfs->queue[i].y))] = BFS_FAR;
    bfs->head = bfs->tail = 0;
}
