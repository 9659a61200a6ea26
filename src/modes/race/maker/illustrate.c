/* Draws a track, and a race on it, as an SVG picture that looks like pen on paper. */
#include "engine/game.h"
#include "modes/race/maker/maker.h"
#include "modes/race/rules/rules.h"

static void draw_ground(struct svg *svg, const struct track *track)
{
    const struct grid *grid = &track->grid;
    static const char road[] = ".o~=S*123456789F<>^v";
    svg_hatch(svg);
    svg_region(svg, grid, road, track->has_walls, SVG_PAPER);
    svg_region(
        svg, grid, "~", true,
        "fill=\"#8d99ae\" fill-opacity=\".25\" stroke=\"#8d99ae\" stroke-width=\".07\" stroke-dasharray=\".05 .25\"");
    svg_region(svg, grid, "=", true, "fill=\"#56b4e9\" fill-opacity=\".3\" stroke=\"#3d9bd1\" stroke-width=\".07\"");
    svg_region(svg, grid, "123456789", false, "fill=\"#8e5bb5\" fill-opacity=\".16\"");
    svg_region(svg, grid, road, track->has_walls, "fill=\"none\" stroke=\"" SVG_INK "\" stroke-width=\".18\"");
}

static void draw_tile(struct svg *svg, struct vec at, char tile)
{
    if (tile == TILE_STONE)
        text_printf(
            &svg->shapes,
            "<path d=\"M%d %dm0 -.36l.38 .64h-.76z\" fill=\"#a1866f\" stroke=\"#5c4633\" stroke-width=\".06\"/>\n",
            at.x, at.y);
    else if (tile == TILE_CHECKPOINT)
        svg_dot(svg, at, 0.42, "#ffd84d", SVG_INK);
    else if (tile == TILE_START)
        svg_dot(svg, at, 0.24, "none", SVG_INK);
    else if (tile == TILE_FINISH || !vec_is_zero(tile_arrow(tile)))
        text_printf(&svg->shapes, "<path d=\"M%d %dh-.5v-.5h.5v1h.5v-.5z\" fill=\"" SVG_INK "\"/>\n", at.x, at.y);
}

static void draw_marks(struct svg *svg, const struct track *track)
{
    for (int i = 0; i < grid_cells(&track->grid); i++)
        draw_tile(svg, grid_point(&track->grid, i), track->grid.tiles[i]);
    for (int target = track->checkpoints; target < track_targets(track); target++) {
        struct vec middle = track->cells[target].items[track->cells[target].count / 2];
        char tile = grid_at(&track->grid, middle);
        struct vec arrow = tile_arrow(tile);
        if (target < track_finish(track))
            svg_label(svg, middle, 1.2, "#6b3fa0", (char[]){tile, '\0'});
        else if (!vec_is_zero(arrow))
            text_printf(&svg->shapes,
                        "<path transform=\"translate(%d %d) rotate(%d)\" d=\"M-.5 .2l.5 -.6l.5 .6\" fill=\"none\" "
                        "stroke=\"" SVG_INK "\" stroke-width=\".16\"/>\n",
                        middle.x - 2 * arrow.x, middle.y - 2 * arrow.y, 45 * vec_bearing(arrow));
    }
}

/* A crash is a stroke that ends in a cross. */
static void draw_runs(struct svg *svg, struct game *game)
{
    cell_list runs[MAX_SEATS] = {0};
    game_seek(game, 0);
    for (int seat = 0; seat < game->setup.count; seat++)
        array_push(&runs[seat], ((const struct race *)game->state)->racers[seat].car.at);
    while (game->turn < game->log.count) {
        game_seek(game, game->turn + 1);
        const struct race *race = game->state;
        cell_list *run = &runs[race->last.seat];
        if (move_crashes(race->last.move)) {
            svg_line(svg, (struct vec[]){race->racers[race->last.seat].car.at, race->last.move.end}, 2,
                     svg_colour(race->last.seat));
            svg_cross(svg, race->last.move.end, svg_colour(race->last.seat));
        } else {
            array_push(run, race->last.move.end);
        }
    }
    for (int seat = game->setup.count - 1; seat >= 0; seat--) {
        svg_line(svg, runs[seat].items, runs[seat].count, svg_colour(seat));
        for (int i = 0; i < runs[seat].count; i++)
            svg_dot(svg, runs[seat].items[i], 0.19, svg_colour(seat), "none");
        array_free(&runs[seat]);
    }
}

void illustrate_race(struct game *game, struct svg *svg)
{
    svg->on_crossings = true;
    draw_ground(svg, game->world);
    draw_marks(svg, game->world);
    if (game->log.count)
        draw_runs(svg, game);
}
