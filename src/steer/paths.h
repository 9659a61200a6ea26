/* Shortest paths through a maze of tiles. Each target has a cached *flood*: a breadth-first search outward from it. A
 * *heading* is a compass point, numbered clockwise from 0 for north to 7 for north-west. */
#ifndef STEER_PATHS_H
#define STEER_PATHS_H

#include "base/bfs.h"

enum { PATHS_FAR = BFS_FAR, NO_HEADING = -1 };

struct paths_options {
    const char *walls; /* the tiles that cannot be entered */
    bool diagonals;
    bool wraps; /* an open edge leads to the opposite one */
};

struct paths;

/* The result borrows the grid. Distances are remembered as they are asked for, which changes no answer. */
struct paths *paths_new(const struct grid *grid, struct paths_options options);
void paths_free(struct paths *paths);

/* Returns the increment for a loop over the allowed headings: 1 with diagonals, otherwise 2. */
int paths_heading_increment(const struct paths *paths);

/* Takes a step toward a compass point. False, with `*position` unchanged, if a wall is in the way. */
bool paths_step(const struct paths *paths, struct vec *position, int heading);

/* Returns the length of a shortest path, or PATHS_FAR if there is none. Repeated queries with the same `to` are cheap,
 * and so is a query about nearby cells: the search floods outward from `to`, and pauses when it reaches `from`. */
int paths_distance(struct paths *paths, struct vec from, struct vec to);

/* Floods all the way from `to` at once, so that later queries about it take no searching. */
void paths_flood_fully(struct paths *paths, struct vec to);

/* The steps that a path would take with no walls: the Chebyshev distance with diagonals, otherwise the Manhattan. */
int paths_distance_ignoring_walls(const struct paths *paths, struct vec from, struct vec to);

/* Returns the cost of all the queries so far, measured in cells flooded. */
int64_t paths_cells_flooded(const struct paths *paths);

/* The first step of a shortest path, with ties broken clockwise from north; NO_HEADING if there is none. */
int paths_heading(struct paths *paths, struct vec from, struct vec to);

/* Whether a path of at most `max_steps`, and at most PATHS_NEAR, joins two different cells. The search goes no further
 * than that and caches nothing, so the grid may change between calls. */
enum { PATHS_NEAR = 24 };
bool paths_are_near(const struct paths *paths, struct vec from, struct vec to, int max_steps);

static inline int paths_opposite(int heading)
{
    return heading == NO_HEADING ? NO_HEADING : (heading + COMPASS_POINTS / 2) % COMPASS_POINTS;
}

#endif
