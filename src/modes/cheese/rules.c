#include "modes/cheese/rules.h"

#include <string.h>

#include "modes/common/compass.h"

bool forage_can_go(const struct pantry *pantry, const struct forage *forage, int heading)
{
    struct vec at = forage->mouse;
    return heading % paths_stride(pantry->paths) == 0 && paths_step(pantry->paths, &at, heading) &&
           !forage_has_been(pantry, forage, at);
}

bool forage_is_cut_off(const struct pantry *pantry, const struct forage *forage, struct vec *cheese)
{
    *cheese = pantry->cheeses[0];
    if (!forage->moves && pantry->cheese_count == 1) /* by the flood that a solver needs anyway */
        return paths_distance(pantry->paths, forage->mouse, *cheese) == PATHS_FAR;
    struct grid left = pantry->grid;
    left.tiles = mem_copy(left.tiles, (size_t)grid_cells(&left));
    for (int cell = 0; forage->moves && cell < grid_cells(&left); cell++)
        if (forage->trail[cell / 8] >> cell % 8 & 1)
            left.tiles[cell] = PANTRY_WALL;
    struct paths *paths =
        paths_new(&left, (struct paths_options){.walls = "#", .diagonals = paths_stride(pantry->paths) == 1});
    bool cut_off = false;
    for (int i = 0; i < pantry->cheese_count && !cut_off; i++) {
        *cheese = pantry->cheeses[i];
        cut_off =
            !forage_has_been(pantry, forage, *cheese) && paths_distance(paths, *cheese, forage->mouse) == PATHS_FAR;
    }
    paths_free(paths);
    free(left.tiles);
    return cut_off;
}

static void enter(const struct pantry *pantry, struct forage *forage, struct vec at)
{
    int cell = grid_index(&pantry->grid, at);
    forage->mouse = at;
    forage->trail[cell / 8] |= (uint8_t)(1U << cell % 8);
    forage->cheeses_left -= pantry->grid.tiles[cell] == PANTRY_CHEESE;
    forage->status = forage->cheeses_left ? FORAGE_TRAPPED : FORAGE_WON;
    for (int heading = 0; forage->cheeses_left && heading < COMPASS_POINTS; heading++)
        if (forage_can_go(pantry, forage, heading))
            forage->status = FORAGE_RUNNING;
}

static void start(const void *world, const struct setup *setup, void *state)
{
    (void)setup;
    const struct pantry *pantry = world;
    struct forage *forage = state;
    forage->cheeses_left = pantry->cheese_count;
    memcpy(forage->cats, pantry->cats, sizeof forage->cats);
    enter(pantry, forage, pantry->mouse);
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    const struct pantry *pantry = world;
    struct forage *forage = state;
    struct mover mouse = {forage->mouse, compass_point(command)};
    if (mouse.heading == NO_HEADING)
        return error_set(error, "the mouse cannot stand still");
    if (mouse.heading % paths_stride(pantry->paths))
        return error_set(error, "there are no diagonal moves on this level");
    if (!paths_step(pantry->paths, &mouse.at, mouse.heading))
        return error_set(error, "there is a wall to the %s", compass_name(mouse.heading));
    if (forage_has_been(pantry, forage, mouse.at))
        return error_set(error, "the mouse never enters a cell twice");
    forage->moves++;
    enter(pantry, forage, mouse.at);
    if (!pantry_move_cats(pantry, mouse, forage->status == FORAGE_WON, forage->cats))
        forage->status = FORAGE_CAUGHT;
    return true;
}

static void *open_pantry(const struct level *level, int version, struct error *error)
{
    (void)version;
    return pantry_new(level, error);
}

static void close_pantry(void *world)
{
    pantry_free(world);
}

static struct vec size(const void *world)
{
    return grid_size(&((const struct pantry *)world)->grid);
}

static size_t state_size(const void *world)
{
    return sizeof(struct forage) + (size_t)int_divide_up(grid_cells(&((const struct pantry *)world)->grid), 8);
}

static int to_move(const void *world, const void *state)
{
    (void)world;
    return ((const struct forage *)state)->status == FORAGE_RUNNING ? 0 : NOBODY;
}

static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct forage *forage = state;
    return (struct outcome){.finished = forage->status == FORAGE_WON, .count = forage->moves};
}

const struct rules_ops cheese_rules = {
    .version = 1,
    .unit = "moves",
    .max_seats = 1,
    .table = pantry_rule_table,
    .open = open_pantry,
    .close = close_pantry,
    .size = size,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = compass_write,
    .read_command = compass_read,
};
