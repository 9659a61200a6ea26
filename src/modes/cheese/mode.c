/* The cheese mode: its tables and its report. */
#include "modes/cheese/maker.h"
#include "modes/cheese/rules.h"
#include "modes/cheese/solver.h"
#include "modes/cheese/view.h"
#include "modes/common/puzzle.h"

static void summary(const struct game *game, struct text *text)
{
    static const char *const headlines[] = {"Still hungry", "All the cheese!", "Caught by a cat", "Trapped"};
    text_printf(text, "%s\n", headlines[((const struct forage *)game->state)->status]);
    puzzle_summary(game, text);
}

static void rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct forage *forage = game->state;
    text_printf(text, "%smouse,%d,%d\n", prefix, forage->mouse.x + 1, forage->mouse.y + 1);
    for (int cat = 0; cat < ((const struct pantry *)game->world)->cat_count; cat++)
        text_printf(text, "%scat-%d,%d,%d\n", prefix, cat + 1, forage->cats[cat].x + 1, forage->cats[cat].y + 1);
}

const struct mode cheese_mode = {
    .name = "cheese",
    .title = "Cheese",
    .blurb = "Eat every cheese, never cross your own trail, and mind the cats.",
    .rules = &cheese_rules,
    .agent = &puzzle_agent,
    .view = &cheese_view,
    .report = &(const struct report_ops){puzzle_result, summary, puzzle_table, "body,column,row", rows},
    .solver = &cheese_solver,
    .maker = &cheese_maker,
};
