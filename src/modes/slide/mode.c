/* Defines the mode for the sliding-tile puzzle: its tables of functions, and the option on its set-up screen. */
#include "modes/common/puzzle.h"
#include "modes/common/setup_option.h"
#include "modes/slide/maker.h"
#include "modes/slide/report.h"
#include "modes/slide/rules.h"
#include "modes/slide/solver.h"
#include "modes/slide/view.h"

static int setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup)
{
    const struct slide_board *board = world;
    bool reverses_level_rule = setup_option_declare(options, "Board", 2 /* values */) == 1;
    bool is_shuffled = reverses_level_rule ? !board->rules.is_shuffled : board->rules.is_shuffled;
    setup_option_describe(options,
                          is_shuffled ? "A new board each time, and always one that can be solved."
                                      : "The board in the picture.",
                          is_shuffled ? "shuffled" : "as it is");
    level_set_rule(level, "shuffle", is_shuffled ? "on" : "off");
    if (is_shuffled)
        level->par = 0; /* none: the level's best move count does not apply to a shuffled board */
    setup_add_person(setup);
    return 1; /* the number of options */
}

const struct mode slide_mode = {
    .name = "slide",
    .title = "Slide",
    .blurb = "The sliding puzzle.",
    .is_extra = true,
    .rules = &slide_rules_ops,
    .agent = &puzzle_agent,
    .view = &slide_view,
    .report = &slide_report,
    .solver = &slide_solver,
    .maker = &slide_maker,
    .setup_options = setup_options,
};
