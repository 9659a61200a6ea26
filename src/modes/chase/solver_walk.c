#include "modes/chase/solver_walk.h"

enum { WORK_PER_SEARCHED_CELL = 8, ANY_DOT = 0 /* Dots are numbered from 1. */ };

struct walk *walk_new(const struct stops *stops, const int *route)
{
    const struct grid *grid = &stops->maze->grid;
    struct walk *walk = mem_zeroed(1, sizeof *walk);
    *walk = (struct walk){.stops = stops,
                          .route = route,
                          .position = stops->positions[START_STOP],
                          .uneaten_dot_by_cell =
                              mem_zeroed((size_t)grid_cell_count(grid), sizeof *walk->uneaten_dot_by_cell),
                          .bfs = bfs_new(grid, &stops->terrain)};
    for (int dot = 1; dot <= stops->dot_count; dot++)
        walk->uneaten_dot_by_cell[grid_index(grid, stops->positions[dot])] = dot;
    array_push(&walk->visited_stops, START_STOP);
    return walk;
}

void walk_free(struct walk *walk)
{
    if (!walk)
        return;
    bfs_free(&walk->bfs);
    array_free(&walk->steps);
    array_free(&walk->visited_stops);
    free(walk->uneaten_dot_by_cell);
    free(walk);
}

static int *uneaten_dot_at(const struct walk *walk, struct vec position)
{
    return &walk->uneaten_dot_by_cell[grid_index(walk->bfs.grid, position)];
}

/* Returns the route's next stop that has not been eaten in passing. */
static int next_stop(struct walk *walk)
{
    while (!*uneaten_dot_at(walk, walk->stops->positions[walk->route[walk->next_in_route]]))
        walk->next_in_route++;
    return walk->route[walk->next_in_route];
}

/* Searches breadth first from the walk's position, and returns the visit that reaches the next dot to go to. */
static struct bfs_visit find_target(struct walk *walk)
{
    int wanted_dot = walk->route ? next_stop(walk) : ANY_DOT;
    struct bfs_visit visit = {0};
    bfs_reset(&walk->bfs);
    bfs_add(&walk->bfs, walk->position, 0);
    while (bfs_next(&walk->bfs, &visit)) {
        int dot = walk->uneaten_dot_by_cell[visit.cell];
        if (dot && (wanted_dot == ANY_DOT || dot == wanted_dot))
            break;
        bfs_expand(&walk->bfs, visit, HEADINGS_SIDES);
    }
    return visit;
}

/* Moves `*position` one step back toward the start of the search, and returns the heading of that step. */
static int step_back(const struct walk *walk, struct vec *position)
{
    const int *distances = walk->bfs.distances;
    for (int heading = 0;; heading += COMPASS_RIGHT_ANGLE) {
        struct vec next = *position;
        if (paths_step(walk->stops->maze->corridors, &next, heading) &&
            distances[grid_index(walk->bfs.grid, next)] < distances[grid_index(walk->bfs.grid, *position)]) {
            *position = next;
            return heading;
        }
    }
}

int walk_advance(struct walk *walk)
{
    struct bfs_visit target = find_target(walk);
    int first_new_step = walk->steps.count;
    array_reserve(&walk->steps, first_new_step + target.distance);
    walk->steps.count += target.distance;
    /* Trace the leg backward from the target, and then follow it forward to eat the dots. */
    for (int i = walk->steps.count - 1; i >= first_new_step; i--)
        walk->steps.items[i] = paths_opposite(step_back(walk, &target.at));
    for (int i = first_new_step; i < walk->steps.count; i++) {
        paths_step(walk->stops->maze->corridors, &walk->position, walk->steps.items[i]);
        int *dot = uneaten_dot_at(walk, walk->position);
        if (*dot)
            array_push(&walk->visited_stops, *dot);
        *dot = 0;
    }
    return WORK_PER_SEARCHED_CELL * walk->bfs.tail; /* `tail` counts the cells that the search reached. */
}
