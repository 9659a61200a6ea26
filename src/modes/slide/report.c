#include "modes/slide/report.h"

#include "modes/common/puzzle.h"
#include "modes/slide/bot_view.h"
#include "modes/slide/rules.h"

/* A game is over only when its board is solved or is unsolvable, so a solvable board here has been solved. */
static void append_summary(const struct game *game, struct text *text)
{
    if (!slide_is_solvable(game->world, ((const struct slide *)game->state)->tiles)) {
        text_add(text, "This board cannot be solved\nHalf of all boards cannot: sliding never swaps just two tiles.\n");
        return;
    }
    text_add(text, "Solved!\n");
    puzzle_print_moves_and_par(game, text);
}

/* Appends a CSV row for each tile, with its column and row counted from 1. The gap is tile 0. */
static void append_csv_rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct slide_board *board = game->world;
    for (int cell = 0; cell < board->cell_count; cell++)
        text_printf(text, "%s%d,%d,%d\n", prefix, ((const struct slide *)game->state)->tiles[cell],
                    slide_point(board, cell).x + 1, slide_point(board, cell).y + 1);
}

const struct report_ops slide_report = {.result = puzzle_result_to_json,
                                        .summary = append_summary,
                                        .table = puzzle_print_statistics,
                                        .csv_columns = "tile,column,row",
                                        .csv_rows = append_csv_rows,
                                        .bot_view = &slide_bot_view};
