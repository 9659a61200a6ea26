/* The slide mode: its tables, its report and its set-up screen. */
#include "modes/common/puzzle.h"
#include "modes/common/setup_option.h"
#include "modes/slide/maker.h"
#include "modes/slide/rules.h"
#include "modes/slide/solver.h"
#include "modes/slide/view.h"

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
    const struct tray *tray = game->world;
    for (int cell = 0; cell < tray->cells; cell++)
        text_printf(text, "%s%d,%d,%d\n", prefix, tiles_at(((const struct slide *)game->state)->board, cell),
                    tray_point(tray, cell).x + 1, tray_point(tray, cell).y + 1);
}

static int setup_options(const void *world, struct setup_option *choices, struct level *level, struct setup *setup)
{
    bool shuffled = setup_option_declare(choices, "Board", 2) != ((const struct tray *)world)->rules.shuffle;
    setup_option_describe(
        choices, shuffled ? "A new board each time, and always one that can be solved." : "The board in the picture.",
        shuffled ? "shuffled" : "as it is");
    level_put_rule(level, "shuffle", shuffled ? "on" : "off");
    level->par = shuffled ? 0 : level->par;
    setup_add(setup, "");
    return 1;
}

const struct mode slide_mode = {
    .name = "slide",
    .title = "Slide",
    .blurb = "The sliding puzzle.",
    .is_extra = true,
    .rules = &slide_rules,
    .agent = &puzzle_agent,
    .view = &slide_view,
    .report = &(const struct report_ops){puzzle_result, summary, puzzle_table, "tile,column,row", rows},
    .solver = &slide_solver,
    .maker = &slide_maker,
    .setup_options = setup_options,
};
