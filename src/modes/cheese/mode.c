/* Defines Cheese, a maze puzzle, as a mode (one of the program's games) by gathering its tables of functions. */
#include "modes/cheese/maker.h"
#include "modes/cheese/report.h"
#include "modes/cheese/rules.h"
#include "modes/cheese/solver.h"
#include "modes/cheese/view.h"
#include "modes/common/puzzle.h"

const struct mode cheese_mode = {
    .name = "cheese",
    .title = "Cheese",
    .blurb = "Eat every cheese, never cross your own trail, and mind the cats.",
    .rules = &cheese_rules_ops,
    .agent = &puzzle_agent,
    .view = &cheese_view,
    .report = &cheese_report,
    .solver = &cheese_solver,
    .maker = &cheese_maker,
};
