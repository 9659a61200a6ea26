/* Breadth-first search on a grid. Cells are visited in the order in which they were reached, which is the order of
 * their distance, so the first way that reaches a cell is a shortest one. The caller runs the loop, and so can stop
 * early or decline to go on from a cell:
 *
 *     bfs_add(&bfs, start, 0);
 *     for (struct bfs_visit visit; bfs_next(&bfs, &visit);)
 *         bfs_expand(&bfs, visit, HEADINGS_SIDES);
 */
#ifndef BASE_BFS_H
#define BASE_BFS_H

#include <stdint.h>

#include "base/grid.h"

enum { BFS_FAR = 1 << 24 }; /* the distance of a cell that has not been reached */

/* A set of headings has a bit for each compass point (see vec.h). The even points are the four sides. */
typedef uint8_t heading_set;
enum { HEADINGS_SIDES = 0x55, HEADINGS_ALL = 0xff };

/* Which steps a search may take. */
struct bfs_terrain {
    heading_set ways_in[256]; /* for each tile character, the headings on which it can be entered; 0 for a wall */
    bool wraps;               /* a step off one edge arrives at the opposite one */
};

struct bfs {
    const struct grid *grid;
    const struct bfs_terrain *terrain;
    int *distances; /* for each cell; BFS_FAR until it is reached */
    struct bfs_entry {
        int16_t x, y;
    } * queue;      /* every cell reached, in order */
    int head, tail; /* how many of the queue's cells have been visited, and how many it holds */
};

struct bfs_visit {
    struct vec at;
    int cell, distance; /* `cell` is the grid_index of `at` */
};

/* A terrain that is open everywhere but on the tiles in `walls`. */
struct bfs_terrain bfs_terrain_with_walls(const char *walls, bool wraps);

/* The search borrows the grid and the terrain. */
struct bfs bfs_new(const struct grid *grid, const struct bfs_terrain *terrain);
void bfs_free(struct bfs *bfs);

/* Frees all but the distances, which it returns for the caller to free. */
int *bfs_keep_distances(struct bfs *bfs);

/* Readies the search for another start. This takes time only for the cells that were reached. */
void bfs_reset(struct bfs *bfs);

/* Queues a cell, whatever its tile, unless it has been reached. Cells must be added in order of distance. */
static inline void bfs_add(struct bfs *bfs, struct vec position, int distance)
{
    int *known_distance = &bfs->distances[grid_index(bfs->grid, position)];
    if (*known_distance != BFS_FAR)
        return;
    *known_distance = distance;
    bfs->queue[bfs->tail++] = (struct bfs_entry){(int16_t)position.x, (int16_t)position.y};
}

/* Takes the nearest cell that is still to be visited. Returns false if there is none. */
static inline bool bfs_next(struct bfs *bfs, struct bfs_visit *visit)
{
    if (bfs->head == bfs->tail)
        return false;
    struct bfs_entry entry = bfs->queue[bfs->head++];
    visit->at = vec(entry.x, entry.y);
    visit->cell = grid_index(bfs->grid, visit->at);
    visit->distance = bfs->distances[visit->cell];
    return true;
}

/* Queues each neighbour on `headings` that the terrain allows. Unrolling the loop makes each step a constant. */
static inline void bfs_expand(struct bfs *bfs, struct bfs_visit from, heading_set headings)
{
    const struct grid *grid = bfs->grid;
#pragma GCC unroll 8
    for (int heading = 0; heading < COMPASS_POINTS; heading++) {
        if (!(headings >> heading & 1))
            continue;
        struct vec next = vec_add(from.at, vec_compass(heading));
        if (!grid_contains(grid, next)) {
            if (!bfs->terrain->wraps)
                continue;
            next = vec(int_wrap(next.x, grid->width), int_wrap(next.y, grid->height));
        }
        if (bfs->terrain->ways_in[(unsigned char)grid->tiles[grid_index(grid, next)]] >> heading & 1)
            bfs_add(bfs, next, from.distance + 1);
    }
}

#endif
