#include "modes/slide/maker.h"

#include <stdio.h>

#include "engine/game.h"
#include "modes/common/compass.h"
#include "modes/slide/rules.h"

enum { MOVES_PER_LINE = 24 };

static bool complete_options(struct generator_options *options, struct error *error)
{
    /* The solver quickly finds the fewest moves for a 4x4 board, but not for a narrower one with as many tiles. */
    options->is_large = vec_chebyshev(options->size) > 4 && options->size.x * options->size.y > 12;
    struct vec default_size = vec(3, 3), min_size = vec(2, 2);
    return generator_options_complete_size(options, "a board", default_size, min_size,
                                           vec(SLIDE_MAX_SIDE, SLIDE_MAX_SIDE), error);
}

/* Generates a random position. Half of all positions are unsolvable, and the level check rejects those. */
static bool generate(const struct generator_options *options, struct rng *rng, int earlier_try_count,
                     struct level *level)
{
    (void)earlier_try_count;
    struct text row = {0};
    uint8_t tiles[SLIDE_MAX_CELLS];
    for (int cell = 0; cell < SLIDE_MAX_CELLS; cell++)
        tiles[cell] = (uint8_t)cell;
    tiles_shuffle(tiles, options->size.x * options->size.y, rng);
    for (int y = 0; y < options->size.y; y++) {
        text_clear(&row);
        for (int x = 0; x < options->size.x; x++) {
            int tile = tiles[y * options->size.x + x];
            text_printf(&row, tile == GAP ? " _ " : "%2d ", tile);
        }
        level_add_row(level, row.bytes, (size_t)row.length, (struct place){.line = y + 1, .column = 1},
                      &(struct error){0});
    }
    level_set_heading(level, "title", "Shuffle");
    text_free(&row);
    return true;
}

/* Lists the moves of the gap, which is the empty cell, under the picture's title. */
static void add_move_notes(const struct game *game, struct svg *svg)
{
    struct text moves = {0};
    for (int turn = 0; turn < game->log.count; turn++) {
        compass_format(game->log.items[turn].command, &moves);
        text_add(&moves, " ");
        if ((turn + 1) % MOVES_PER_LINE == 0 || turn + 1 == game->log.count) {
            svg_note(svg, NULL, "%s%s", turn < MOVES_PER_LINE ? "The gap goes " : "", text_string(&moves));
            text_clear(&moves);
        }
    }
    text_free(&moves);
}

/* Draws the starting position. A tile is a square of side 0.88, centred in a cell of side 1. */
static void draw_svg(struct game *game, struct svg *svg)
{
    const double font_size = 0.5;
    const struct slide_board *board = game->world;
    game_seek(game, 0);
    add_move_notes(game, svg);
    for (int cell = 0; cell < board->cell_count; cell++) {
        struct vec point = slide_point(board, cell);
        int tile = ((const struct slide *)game->state)->tiles[cell];
        char number[8];
        if (tile == GAP)
            continue;
        snprintf(number, sizeof number, "%d", tile);
        text_printf(&svg->shapes,
                    "<rect x=\"%g\" y=\"%g\" width=\".88\" height=\".88\" rx=\".1\" fill=\"#ffefb0\" stroke=\"" SVG_INK
                    "\" stroke-width=\".04\"/>\n",
                    point.x - 0.44, point.y - 0.44);
        svg_label(svg, point, font_size, SVG_INK, number);
    }
}

const struct maker_ops slide_maker = {
    .max_check_kilonodes = 20000, .complete_options = complete_options, .generate = generate, .draw_svg = draw_svg};
