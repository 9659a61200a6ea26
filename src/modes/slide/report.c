#include "modes/slide/report.h"

#include "modes/common/puzzle.h"
#include "modes/slide/bot_view.h"
#include "modes/slide/rules.h"

static void summary(const struct game *game, struct text *text)
{
    if (!game_outcome(game).finished) {
        text_add(text, "This board cannot be solved\nHalf of all boards cannot: sliding never swaps just two tiles.\n");
        return;
    }
    text_add(text, "Solved!\n");
    puzzle_summary(game, text);
}

static void rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct slide_board *board = game->world;
    for (int cell = 0; cell < board->cells; cell++)
        text_printf(text, "%s%d,%d,%d\n", prefix, tiles_at(((const struct slide *)game->state)->board, cell),
                    slide_point(board, cell).x + 1, slide_point(board, cell).y + 1);
}

const struct report_ops slide_report = {.result = puzzle_result,
                                        .summary = summary,
                                        .table = puzzle_table,
                                        .columns = "tile,column,row",
                                        .rows = rows,
                                        .bot_view = &slide_bot_view};
