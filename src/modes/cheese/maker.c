#include "modes/cheese/maker.h"

#include "base/paint.h"
#include "engine/game.h"
#include "modes/cheese/illustrate.h"
#include "modes/cheese/rules.h"
#include "modes/common/compass.h"

enum { FLOOR = '.', CELLS_PER_WALL = 13, MAX_SMALL_MAP_SIDE = 20 };
enum { TRIES_PER_DROPPED_CHEESE = 10, MAX_TRIES_WITH_CAT = 30 };            /* failed tries at generating a small map */
enum { CHEESE_CANDIDATES = 2, CAT_CANDIDATES = 3, MAX_RANDOM_PICKS = 100 }; /* for place_far_from_mouse */

/* Each entry is: the tile, whether a level has only one, its name, its glyphs, its colour and its background.
 * A pure cat heads for the mouse, and a predictive cat for where it is going. Their colours match sprites.c. */
static const struct tile_kind palette[] = {
    {FLOOR, false, "floor", "· ", ROLE_GRID, ROLE_PAPER},
    {CHEESE_TILE_WALL, false, "wall", "██", ROLE_WALL, ROLE_KEEP},
    {CHEESE_TILE_MOUSE, true, "mouse", NULL, ROLE_INK, ROLE_ACCENT},
    {CHEESE_TILE_CHEESE, false, "cheese", NULL, ROLE_INK, ROLE_PRIZE},
    {'C', false, "pure cat", NULL, ROLE_INK, ROLE_PLAYER_RED},
    {'P', false, "predictive cat", NULL, ROLE_INK, ROLE_PLAYER_BLUE},
    {0},
};

static bool complete_options(struct generator_options *options, struct error *error)
{
    struct vec default_size = vec(13, 9), min_size = vec(3, 3), max_size = vec(GRID_MAX_SIDE, GRID_MAX_SIDE);
    return generator_options_complete_size(options, "a cheese level", default_size, min_size, max_size, error);
}

/* Picks `candidate_count` floor cells at random, and puts the tile on the one that is furthest from the mouse. Returns
 * that cell, or `mouse` if no floor was found. */
static struct vec place_far_from_mouse(struct grid *grid, struct rng *rng, struct vec mouse, int candidate_count,
                                       char tile)
{
    struct vec best = mouse;
    for (int picks = 0; candidate_count > 0 && picks < MAX_RANDOM_PICKS; picks++) {
        struct vec candidate = grid_point(grid, rng_below(rng, grid_cell_count(grid)));
        if (grid_at(grid, candidate) != FLOOR)
            continue;
        candidate_count--;
        if (vec_chebyshev(vec_sub(candidate, mouse)) > vec_chebyshev(vec_sub(best, mouse)))
            best = candidate;
    }
    if (!vec_equal(best, mouse))
        paint_cell(grid, best, tile);
    return best;
}

/* With a single candidate there is no choice by distance, and painting floor on floor changes nothing. */
static struct vec random_floor_cell(struct grid *grid, struct rng *rng)
{
    struct vec off_the_map = vec(-1, -1);
    return place_far_from_mouse(grid, rng, off_the_map, /* candidate_count */ 1, FLOOR);
}

/* Walls up the floor that cannot be reached from `start`, and returns the number of floor cells left. The mouse tile
 * serves as a temporary mark. */
static int wall_up_unreachable(struct grid *grid, struct vec start)
{
    int count = paint_fill(grid, start, (char[]){FLOOR, '\0'}, CHEESE_TILE_MOUSE);
    paint_replace(grid, FLOOR, CHEESE_TILE_WALL);
    paint_replace(grid, CHEESE_TILE_MOUSE, FLOOR);
    return count;
}

/* Scatters walls, cheeses and a cat at random, and fewer of them as more tries fail. The caller then searches for a
 * solution; a large map gets no cat, so that this search can finish. */
static bool generate(const struct generator_options *options, struct rng *rng, int earlier_try_count,
                     struct level *level)
{
    struct grid grid = paint_new(options->size, FLOOR);
    bool is_small = vec_chebyshev(options->size) <= MAX_SMALL_MAP_SIDE;
    for (int walls_left = grid_cell_count(&grid) / (CELLS_PER_WALL + earlier_try_count); walls_left > 0; walls_left--) {
        struct vec from = grid_point(&grid, rng_below(rng, grid_cell_count(&grid))),
                   direction = vec_compass(COMPASS_RIGHT_ANGLE * rng_below(rng, 4));
        paint_box(&grid, from, vec_add(from, vec_scale(direction, rng_between(rng, 1, 3))), CHEESE_TILE_WALL);
    }
    struct vec mouse = random_floor_cell(&grid, rng);
    bool has_enough_floor = wall_up_unreachable(&grid, mouse) > grid_cell_count(&grid) / 2;
    paint_cell(&grid, mouse, CHEESE_TILE_MOUSE);
    int cheeses_dropped = is_small ? earlier_try_count / TRIES_PER_DROPPED_CHEESE : earlier_try_count / 2;
    for (int i = int_max(1, rng_between(rng, 3, 4) - cheeses_dropped); i > 0; i--)
        place_far_from_mouse(&grid, rng, mouse, CHEESE_CANDIDATES, CHEESE_TILE_CHEESE);
    if (is_small && earlier_try_count < MAX_TRIES_WITH_CAT) {
        place_far_from_mouse(&grid, rng, mouse, CAT_CANDIDATES, CHEESE_TILE_CAT);
        level_set_rule(level, "cats", rng_below(rng, 2) ? "pure" : "predictive");
    }
    level_set_heading(level, "title", "Pantry");
    level_set_grid(level, &grid);
    free(grid.tiles);
    return has_enough_floor;
}

static void find_warnings(const struct game *game, warning_list *warnings)
{
    const struct cheese_map *map = game->world;
    for (int cat = 0; cat < map->cat_count; cat++)
        if (paths_distance(map->paths, map->cat_starts[cat], map->mouse_start) == PATHS_FAR)
            warn_at(warnings, game->level, map->cat_starts[cat],
                    "this cat is walled in and can never reach the mouse; open a way for it, or remove it");
}

static struct vec locate_mouse(const void *state, int seat)
{
    (void)seat;
    return ((const struct cheese_state *)state)->mouse;
}

const struct maker_ops cheese_maker = {
    .palette = palette,
    .pieces = {.tile = CHEESE_TILE_CAT, .rule = "cats", .letters = "CP"},
    .new_map = {.size = {14, 10}, .tile = FLOOR, .pen = CHEESE_TILE_WALL, .brush = 1},
    .max_check_kilonodes = 200,
    .find_warnings = find_warnings,
    .complete_options = complete_options,
    .generate = generate,
    .locate = locate_mouse,
    .draw_svg = illustrate_cheese};
