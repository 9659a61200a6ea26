#include "modes/cheese/rules.h"

#include <string.h>

#include "base/paint.h"
#include "modes/common/compass.h"

bool cheese_can_go(const struct cheese_map *map, const struct cheese_state *state, int heading)
{
    struct vec next = state->mouse;
    return heading % paths_heading_increment(map->paths) == 0 && paths_step(map->paths, &next, heading) &&
           !cheese_is_on_trail(map, state, next);
}

bool cheese_is_cut_off(const struct cheese_map *map, const struct cheese_state *state, struct vec *cheese)
{
    *cheese = map->cheeses[0];
    /* With no trail yet, the map's own distances give the answer, and the solver will need them anyway. */
    if (!state->moves && map->cheese_count == 1)
        return paths_distance(map->paths, state->mouse, *cheese) == PATHS_FAR;
    struct grid trail_as_walls = paint_copy(&map->grid);
    for (int cell = 0; state->moves && cell < grid_cell_count(&trail_as_walls); cell++)
        if (state->trail[cell / 8] >> cell % 8 & 1)
            trail_as_walls.tiles[cell] = CHEESE_TILE_WALL;
    struct paths *paths =
        paths_new(&trail_as_walls, (struct paths_options){.walls = "#", .diagonals = cheese_map_has_diagonals(map)});
    bool is_cut_off = false;
    for (int i = 0; i < map->cheese_count && !is_cut_off; i++) {
        *cheese = map->cheeses[i];
        bool is_eaten = cheese_is_on_trail(map, state, *cheese);
        /* The mouse's own cell is now a wall, so it must be the destination, where the search begins. */
        is_cut_off = !is_eaten && paths_distance(paths, *cheese, state->mouse) == PATHS_FAR;
    }
    paths_free(paths);
    free(trail_as_walls.tiles);
    return is_cut_off;
}

/* Puts the mouse on a cell, eats any cheese there, and sets the status to won, trapped or running. */
static void enter_cell(const struct cheese_map *map, struct cheese_state *state, struct vec position)
{
    int cell = grid_index(&map->grid, position);
    state->mouse = position;
    state->trail[cell / 8] |= (uint8_t)(1U << cell % 8);
    if (map->grid.tiles[cell] == CHEESE_TILE_CHEESE)
        state->cheeses_left--;
    if (!state->cheeses_left) {
        state->status = CHEESE_WON;
        return;
    }
    state->status = CHEESE_TRAPPED;
    for (int heading = 0; heading < COMPASS_POINTS; heading++)
        if (cheese_can_go(map, state, heading))
            state->status = CHEESE_RUNNING;
}

static void start(const void *world, const struct setup *setup, void *data)
{
    (void)setup;
    const struct cheese_map *map = world;
    struct cheese_state *state = data;
    state->cheeses_left = map->cheese_count;
    memcpy(state->cats, map->cat_starts, sizeof state->cats);
    enter_cell(map, state, map->mouse_start);
}

static bool step(const void *world, void *data, struct command command, struct error *error)
{
    const struct cheese_map *map = world;
    struct cheese_state *state = data;
    struct mover mouse = {state->mouse, compass_heading(command)};
    if (mouse.heading == NO_HEADING)
        return error_set(error, "the mouse cannot stand still");
    if (mouse.heading % paths_heading_increment(map->paths))
        return error_set(error, "there are no diagonal moves on this level");
    if (!paths_step(map->paths, &mouse.at, mouse.heading))
        return error_set(error, "there is a wall to the %s", compass_name(mouse.heading));
    if (cheese_is_on_trail(map, state, mouse.at))
        return error_set(error, "the mouse never enters a cell twice");
    state->moves++;
    enter_cell(map, state, mouse.at);
    if (cheese_move_cats(map, map->paths, mouse, state->status == CHEESE_WON, state->cats) == MOUSE_CAUGHT)
        state->status = CHEESE_CAUGHT;
    return true;
}

static void *open_map(const struct level *level, int version, struct error *error)
{
    (void)version;
    return cheese_map_new(level, error);
}

static void close_map(void *world)
{
    cheese_map_free(world);
}

static struct vec map_size(const void *world)
{
    return grid_size(&((const struct cheese_map *)world)->grid);
}

static size_t state_size(const void *world)
{
    int trail_bytes = int_divide_up(grid_cell_count(&((const struct cheese_map *)world)->grid), 8);
    return sizeof(struct cheese_state) + (size_t)trail_bytes;
}

/* The mouse has seat 0. */
static int to_move(const void *world, const void *data)
{
    (void)world;
    return ((const struct cheese_state *)data)->status == CHEESE_RUNNING ? 0 : NOBODY;
}

static struct outcome outcome(const void *world, const void *data)
{
    (void)world;
    const struct cheese_state *state = data;
    return (struct outcome){.has_reached_goal = state->status == CHEESE_WON, .length = state->moves};
}

const struct rules_ops cheese_rules_ops = {
    .version = 1,
    .unit = "moves",
    .max_seats = 1,
    .table = cheese_rule_table,
    .open = open_map,
    .close = close_map,
    .size = map_size,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = compass_format,
    .read_command = compass_parse,
};
