#include "modes/cheese/maker.h"

#include "base/paint.h"
#include "engine/game.h"
#include "modes/cheese/rules.h"

enum { FLOOR = '.', CELLS_PER_WALL = 13, SMALL_SIDE = 20, TRIES_PER_STEP_DOWN = 10 };

static const struct tile_kind palette[] = {
    {FLOOR, false, "floor", "· ", ROLE_GRID, ROLE_PAPER},
    {PANTRY_WALL, false, "wall", "██", ROLE_WALL, ROLE_KEEP},
    {PANTRY_MOUSE, true, "mouse", NULL, ROLE_INK, ROLE_ACCENT},
    {PANTRY_CHEESE, false, "cheese", NULL, ROLE_INK, ROLE_PRIZE},
    {PANTRY_CAT, false, "cat", NULL, ROLE_INK, ROLE_DANGER},
    {0},
};

static bool complete_options(struct generator_options *options, struct error *error)
{
    return generator_options_check_size(options, "a pantry", vec(13, 9), vec(3, 3), vec(GRID_MAX_SIDE, GRID_MAX_SIDE),
                                        error);
}

/* On a free cell, and of a few such the furthest from the mouse. */
static struct vec place(struct grid *grid, struct rng *rng, struct vec mouse, int candidates, char tile)
{
    struct vec best = mouse;
    for (int tries = 0; candidates > 0 && tries < 100; tries++) {
        struct vec at = grid_point(grid, rng_below(rng, grid_cells(grid)));
        if (grid_at(grid, at) != FLOOR)
            continue;
        candidates--;
        best = vec_span(vec_sub(at, mouse)) > vec_span(vec_sub(best, mouse)) ? at : best;
    }
    if (!vec_equal(best, mouse))
        paint_cell(grid, best, tile);
    return best;
}

/* Leaves only the floor that is joined to a cell, and returns how much that is. */
static int wall_up_the_rest(struct grid *grid, struct vec at)
{
    int count = paint_fill(grid, at, (char[]){FLOOR, '\0'}, PANTRY_MOUSE);
    paint_replace(grid, FLOOR, PANTRY_WALL);
    paint_replace(grid, PANTRY_MOUSE, FLOOR);
    return count;
}

/* Whether it can be solved is left to the review, and a large board has less on it so that the search can tell. */
static bool generate(const struct generator_options *options, struct rng *rng, int tries, struct level *level)
{
    struct grid grid = paint_new(options->size, FLOOR);
    bool small = vec_span(options->size) <= SMALL_SIDE;
    for (int i = grid_cells(&grid) / (CELLS_PER_WALL + tries); i > 0; i--) {
        struct vec from = grid_point(&grid, rng_below(rng, grid_cells(&grid))),
                   way = vec_compass(2 * rng_below(rng, 4));
        paint_box(&grid, from, vec_add(from, vec_scale(way, rng_between(rng, 1, 3))), PANTRY_WALL);
    }
    struct vec mouse = place(&grid, rng, WHOLE_MAP, 1, FLOOR);
    bool roomy = wall_up_the_rest(&grid, mouse) > grid_cells(&grid) / 2;
    paint_cell(&grid, mouse, PANTRY_MOUSE);
    for (int i = int_max(1, rng_between(rng, 3, 4) - (small ? tries / TRIES_PER_STEP_DOWN : tries / 2)); i > 0; i--)
        place(&grid, rng, mouse, 2, PANTRY_CHEESE);
    if (small && tries < 3 * TRIES_PER_STEP_DOWN) {
        place(&grid, rng, mouse, 3, PANTRY_CAT);
        level_put_rule(level, "cats", rng_below(rng, 2) ? "pure" : "predictive");
    }
    level_put_heading(level, "title", "Pantry");
    level_set_grid(level, &grid);
    free(grid.tiles);
    return roomy;
}

static struct vec locate(const void *state, int seat)
{
    (void)seat;
    return ((const struct forage *)state)->mouse;
}

static void draw_svg(struct game *game, struct svg *svg)
{
    const struct pantry *pantry = game->world;
    ARRAY(struct vec) trail = {0};
    svg_hatch(svg);
    svg_region(svg, &pantry->grid, ".M*C", false, SVG_PAPER " stroke=\"" SVG_INK "\" stroke-width=\".1\"");
    for (int turn = 0; turn <= game->log.count; turn++) {
        game_seek(game, turn);
        array_push(&trail, locate(game->state, 0));
    }
    svg_line(svg, trail.items, trail.count, svg_colour(0));
    array_free(&trail);
    for (int i = 0; i < pantry->cheese_count; i++)
        svg_dot(svg, pantry->cheeses[i], 0.32, "#ffd84d", SVG_INK);
    for (int i = 0; i <= pantry->cat_count; i++) {
        svg_dot(svg, i ? pantry->cats[i - 1] : pantry->mouse, 0.4, i ? SVG_INK : svg_colour(0), "none");
        svg_label(svg, i ? pantry->cats[i - 1] : pantry->mouse, 0.55, "white", i ? "C" : "M");
    }
}

const struct maker_ops cheese_maker = {.palette = palette,
                                       .blank = {{14, 10}, FLOOR, PANTRY_WALL, 1},
                                       .check_kilonodes = 200,
                                       .complete_options = complete_options,
                                       .generate = generate,
                                       .locate = locate,
                                       .draw_svg = draw_svg};
