#include "modes/chase/solver_walk.h"

enum { WORK_PER_CELL = 8 };

struct walk *walk_new(const struct stops *stops, const int *route)
{
    const struct grid *grid = &stops->maze->grid;
    struct walk *walk = mem_zeroed(1, sizeof *walk);
    *walk = (struct walk){.stops = stops,
                          .route = route,
                          .at = stops->places[0],
                          .uneaten = mem_zeroed((size_t)grid_cells(grid), sizeof *walk->uneaten),
                          .bfs = bfs_new(grid, &stops->terrain)};
    for (int dot = 1; dot <= stops->dots; dot++)
        walk->uneaten[grid_index(grid, stops->places[dot])] = dot;
    array_push(&walk->visited, 0);
    return walk;
}

void walk_free(struct walk *walk)
{
    if (!walk)
        return;
    bfs_free(&walk->bfs);
    array_free(&walk->steps);
    array_free(&walk->visited);
    free(walk->uneaten);
    free(walk);
}

static int *uneaten_at(const struct walk *walk, struct vec at)
{
    return &walk->uneaten[grid_index(walk->bfs.grid, at)];
}

/* Returns the route's next stop that has not been eaten in passing. */
static int next_stop(struct walk *walk)
{
    while (!*uneaten_at(walk, walk->stops->places[walk->route[walk->next_in_route]]))
        walk->next_in_route++;
    return walk->route[walk->next_in_route];
}

/* Floods outward from the walker as far as the dot to go to, and returns that dot's visit. */
static struct bfs_visit find_target(struct walk *walk)
{
    int wanted = walk->route ? next_stop(walk) : 0;
    struct bfs_visit visit = {0};
    bfs_reset(&walk->bfs);
    bfs_add(&walk->bfs, walk->at, 0);
    while (bfs_next(&walk->bfs, &visit)) {
        int dot = walk->uneaten[visit.cell];
        if (dot && (!wanted || dot == wanted))
            break;
        bfs_expand(&walk->bfs, visit, HEADINGS_SIDES);
    }
    return visit;
}

/* Moves `*at` one step back toward where the flood began, and returns the heading of that step. */
static int step_back(const struct walk *walk, struct vec *at)
{
    const int *distances = walk->bfs.distances;
    for (int heading = 0;; heading += 2) {
        struct vec next = *at;
        if (paths_step(walk->stops->maze->corridors, &next, heading) &&
            distances[grid_index(walk->bfs.grid, next)] < distances[grid_index(walk->bfs.grid, *at)]) {
            *at = next;
            return heading;
        }
    }
}

int walk_advance(struct walk *walk)
{
    struct bfs_visit target = find_target(walk);
    int first = walk->steps.count;
    array_reserve(&walk->steps, first + target.distance);
    walk->steps.count += target.distance;
    for (int i = walk->steps.count - 1; i >= first; i--)
        walk->steps.items[i] = paths_opposite(step_back(walk, &target.at));
    for (int i = first; i < walk->steps.count; i++) {
        paths_step(walk->stops->maze->corridors, &walk->at, walk->steps.items[i]);
        int *dot = uneaten_at(walk, walk->at);
        if (*dot)
            array_push(&walk->visited, *dot);
        *dot = 0;
    }
    return WORK_PER_CELL * walk->bfs.tail;
}
