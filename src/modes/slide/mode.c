/* The slide mode: its tables and its set-up screen. */
#include "modes/common/puzzle.h"
#include "modes/common/setup_option.h"
#include "modes/slide/maker.h"
#include "modes/slide/report.h"
#include "modes/slide/rules.h"
#include "modes/slide/solver.h"
#include "modes/slide/view.h"

static int setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup)
{
    /* The option's first choice keeps the level's own rule, and its second reverses that rule. */
    bool is_shuffled =
        setup_option_declare(options, "Board", 2) != ((const struct slide_board *)world)->rules.is_shuffled;
    setup_option_describe(options,
                          is_shuffled ? "A new board each time, and always one that can be solved."
                                      : "The board in the picture.",
                          is_shuffled ? "shuffled" : "as it is");
    level_set_rule(level, "shuffle", is_shuffled ? "on" : "off");
    if (is_shuffled)
        level->par = 0; /* The level's par does not apply to a shuffled board, and 0 means none. */
    setup_add_person(setup);
    return 1; /* the number of options */
}

const struct mode slide_mode = {
    .name = "slide",
    .title = "Slide",
    .blurb = "The sliding puzzle.",
    .is_extra = true,
    .rules = &slide_rules,
    .agent = &puzzle_agent,
    .view = &slide_view,
    .report = &slide_report,
    .solver = &slide_solver,
    .maker = &slide_maker,
    .setup_options = setup_options,
};
