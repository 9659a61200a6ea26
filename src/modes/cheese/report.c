#include "modes/cheese/report.h"

#include "modes/cheese/bot_view.h"
#include "modes/cheese/rules.h"
#include "modes/common/puzzle.h"

static void print_summary(const struct game *game, struct text *text)
{
    /* In the order of enum cheese_status. */
    static const char *const headlines[] = {"Still hungry", "All the cheese!", "Caught by a cat", "Trapped"};
    text_printf(text, "%s\n", headlines[((const struct cheese_state *)game->state)->status]);
    puzzle_print_moves_and_par(game, text);
}

/* Appends a CSV row for the mouse and for each cat, with columns and rows counted from 1. */
static void print_position_rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct cheese_state *state = game->state;
    text_printf(text, "%smouse,%d,%d\n", prefix, state->mouse.x + 1, state->mouse.y + 1);
    for (int cat = 0; cat < ((const struct cheese_map *)game->world)->cat_count; cat++)
        text_printf(text, "%scat-%d,%d,%d\n", prefix, cat + 1, state->cats[cat].x + 1, state->cats[cat].y + 1);
}

const struct report_ops cheese_report = {.result = puzzle_result_to_json,
                                         .summary = print_summary,
                                         .table = puzzle_print_statistics,
                                         .csv_columns = "body,column,row",
                                         .csv_rows = print_position_rows,
                                         .bot_view = &cheese_bot_view};
