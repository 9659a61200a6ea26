#include "modes/race/solver/distance.h"

struct source {
    int cell, cost;
};

void distances_free(struct distances *distances)
{
    for (int i = 0; i < COUNT(distances->direct); i++)
        free(distances->direct[i]);
    for (int i = 0; i < COUNT(distances->onward); i++)
        free(distances->onward[i]);
}

static int compare_sources(const void *a, const void *b)
{
    return ((const struct source *)a)->cost - ((const struct source *)b)->cost;
}

/* Breadth first and backward from sources in order of cost, each joining the queue when the front gets to its cost. */
static int *flood(const struct grid *grid, const struct source *sources, int count)
{
    int *field = mem_zeroed((size_t)grid_cells(grid), sizeof *field);
    int *queue = mem_zeroed((size_t)grid_cells(grid), sizeof *queue), head = 0, tail = 0;
    for (int i = 0; i < grid_cells(grid); i++)
        field[i] = DISTANCE_FAR;
    for (int next = 0; next < count || head < tail;) {
        struct source from;
        if (next < count && (head == tail || sources[next].cost <= field[queue[head]]))
            from = sources[next++];
        else
            from = (struct source){queue[head], field[queue[head]]}, head++;
        if (from.cost > field[from.cell])
            continue;
        field[from.cell] = from.cost;
        struct vec at = grid_point(grid, from.cell), arrow = tile_arrow(grid->tiles[from.cell]);
        for (int point = 0; point < COMPASS_POINTS; point++) {
            struct vec before = vec_sub(at, vec_compass(point));
            if (grid_at(grid, before) == TILE_WALL || vec_dot(arrow, vec_compass(point)) < 0 ||
                field[grid_index(grid, before)] <= from.cost + 1)
                continue;
            field[grid_index(grid, before)] = from.cost + 1;
            queue[tail++] = grid_index(grid, before);
        }
    }
    free(queue);
    return field;
}

/* One move can take two gates in cells that are a step apart yet no further along, so each gate gives back one. */
static int *make_field(struct distances *distances, int target, bool onward)
{
    const struct track *track = distances->track;
    const cell_list *cells = &track->cells[target];
    struct source *sources = mem_zeroed((size_t)cells->count, sizeof *sources);
    for (int i = 0; i < cells->count; i++) {
        sources[i].cell = grid_index(&track->grid, cells->items[i]);
        if (onward && target + 1 < track_targets(track))
            sources[i].cost = int_max(0, distance_onward(distances, target + 1, cells->items[i]) - 1);
    }
    qsort(sources, (size_t)cells->count, sizeof *sources, compare_sources);
    int *field = flood(&track->grid, sources, cells->count);
    distances->bytes += (size_t)grid_cells(&track->grid) * sizeof *field;
    free(sources);
    return field;
}

int distance_to(struct distances *distances, int target, struct vec at)
{
    const struct track *track = distances->track;
    if (!track->has_walls && target < track->checkpoints)
        return vec_span(vec_sub(track->cells[target].items[0], at));
    if (!distances->direct[target])
        distances->direct[target] = make_field(distances, target, false);
    return distances->direct[target][grid_index(&track->grid, at)];
}

int distance_onward(struct distances *distances, int target, struct vec at)
{
    int **field = &distances->onward[target - distances->track->checkpoints];
    if (!*field)
        *field = make_field(distances, target, true);
    return (*field)[grid_index(&distances->track->grid, at)];
}

int distance_moves(const struct track *track, int cells, int speed)
{
    int limit = track->rules.max_speed ? track->rules.max_speed : 64, moves = 0;
    for (; cells > 0 && speed < limit; moves++) {
        speed = int_min(speed + track->rules.acceleration, limit);
        cells -= speed;
    }
    return cells > 0 ? moves + int_divide_up(cells, speed) : moves;
}

int distance_landing_turn(struct distances *distances, const struct car *car, int checkpoint)
{
    const struct track *track = distances->track;
    struct vec gap = vec_sub(track->cells[checkpoint].items[0], car->at);
    int turn = int_max(1, distance_moves(track, distance_to(distances, checkpoint, car->at), vec_span(car->velocity)));
    enum { ANYWHERE = 200 }; /* by then the car could be on any cell of any map */
    while (turn < ANYWHERE &&
           2 * vec_span(vec_sub(gap, vec_scale(car->velocity, turn))) > track->rules.acceleration * turn * (turn + 1))
        turn++;
    return turn;
}
