/* Shortest paths through a maze of tiles, found by breadth-first search and cached. A heading is a compass point. */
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

/* What a loop over the allowed headings adds each time: 1 with diagonals, otherwise 2. */
int paths_stride(const struct paths *paths);

/* Takes a step toward a compass point. False, with `*at` unchanged, if a wall is in the way. */
bool paths_step(const struct paths *paths, struct vec *at, int heading);

/* The steps in a shortest path, or PATHS_FAR if there is none. Many questions about the same `to` are cheap. */
int paths_distance(struct paths *paths, struct vec from, struct vec to);

/* The first step of a shortest way, with ties broken clockwise from north; NO_HEADING if there is none. */
int paths_heading(struct paths *paths, struct vec from, struct vec to);

/* Whether a path of at most `steps`, and at most PATHS_NEAR, joins two different cells. The search goes no further
 * than that and caches nothing, so the grid may change between calls. */
enum { PATHS_NEAR = 24 };
bool paths_are_near(const struct paths *paths, struct vec from, struct vec to, int steps);

static inline int paths_opposite(int heading)
{
    return heading == NO_HEADING ? NO_HEADING : (heading + COMPASS_POINTS / 2) % COMPASS_POINTS;
}

#endif
