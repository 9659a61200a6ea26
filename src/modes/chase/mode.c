/* The chase mode: its tables and its set-up screen. */
#include <math.h>

#include "engine/setup.h"
#include "modes/chase/ai.h"
#include "modes/chase/arcade.h"
#include "modes/chase/maker.h"
#include "modes/chase/report.h"
#include "modes/chase/rules.h"
#include "modes/chase/solver.h"
#include "modes/chase/view.h"
#include "modes/common/setup_option.h"

enum { LINE_UP, CLOCK, SPEED, CHOICES };

static void choose_ghosts(struct setup_option *choice, struct level *level)
{
    static const struct {
        const char *shown, *rule, *help;
    } line_ups[] = {
        {"as the level has it", NULL, "The ghosts that this maze was made for."},
        {"all pure", "pure", "Dogs head for where you are, so they end up in a line behind you."},
        {"all predictive", "predictive", "Seers head for where you will be, so they come at you from the front."},
        {"all intercept", "intercept", "Hawks take the first point on your way that they can reach before you."},
        {"all random", "random", "Moths wander."},
        {"pure and predictive", "pure, predictive", "The two side by side, to compare."},
        {"one of each", "pure, predictive, intercept, random", "Dog, Seer, Hawk and Moth, in turn."},
    };
    int index = setup_option_declare(choice, "Ghosts", COUNT(line_ups));
    setup_option_describe(choice, line_ups[index].help, "%s", line_ups[index].shown);
    if (line_ups[index].rule)
        level_put_rule(level, "ghosts", line_ups[index].rule);
}

static int setup_options(const void *world, struct setup_option *choices, struct level *level, struct setup *setup)
{
    static const int percents[] = {100, 125, 150, 50, 75};
    const struct chase_rules *rules = &((const struct maze *)world)->rules;
    choose_ghosts(&choices[LINE_UP], level);
    bool by_turns = setup_option_declare(&choices[CLOCK], "Clock", 2) != rules->turn_based;
    setup_option_describe(&choices[CLOCK],
                          by_turns ? "Everyone takes one step when you press a key."
                                   : "The game runs until you pause it.",
                          by_turns ? "turn by turn" : "real time");
    level_put_rule(level, "turn_based", by_turns ? "on" : "off");
    int percent = percents[setup_option_declare(&choices[SPEED], "Speed", COUNT(percents))];
    double speed = rules->speed * percent / 100;
    setup_option_describe(&choices[SPEED], "Each speed and line-up has high scores of its own.", "%d%%", percent);
    char *value = text_format("%.15g", fmin(fmax(speed, MAZE_MIN_SPEED), MAZE_MAX_SPEED));
    level_put_rule(level, "speed", value);
    free(value);
    setup_add(setup, "");
    return CHOICES;
}

static const struct series_ops *const series[] = {&arcade_series, NULL};

#define CHASE_MODE_FIELDS                                                                                           \
    .name = "chase", .title = "Chase", .blurb = "Eat the dots, and see how pure and predictive pursuers hunt you.", \
    .score_unit = "", .rules = &chase_rules, .agent = &chase_agent, .view = &chase_view, .report = &chase_report,   \
    .maker = &chase_maker, .series = series, .setup_options = setup_options, .variant_for = variant_for

static const struct mode *variant_for(const void *world);

const struct mode chase_mode = {CHASE_MODE_FIELDS, .solvable_levels = "a maze with no ghost"};

/* With no ghost a maze is a puzzle, which has a par and a solver. Any other keeps the mode that is listed. */
static const struct mode *variant_for(const void *world)
{
    static const struct mode without_ghosts = {CHASE_MODE_FIELDS, .solver = &chase_solver};
    if (!((const struct maze *)world)->ghost_count)
        return &without_ghosts;
    return mode_find(chase_mode.name, NULL, NOWHERE, &(struct error){0});
}
