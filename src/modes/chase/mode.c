/* Defines Chase, a maze game like Pac-Man: its tables of functions, and the options on its set-up screen. */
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

enum { OPTION_GHOSTS, OPTION_CLOCK, OPTION_SPEED, OPTION_COUNT };

static void choose_ghosts(struct setup_option *option, struct level *level)
{
    static const struct {
        const char *label, *rule_value, *help; /* a NULL `rule_value` leaves the level's own ghosts */
    } line_ups[] = {
        {"as the level has it", NULL, "The ghosts that this maze was made for."},
        {"all pure", "pure", "Dogs head for where you are, so they end up in a line behind you."},
        {"all predictive", "predictive", "Seers head for where you will be, so they come at you from the front."},
        {"all intercept", "intercept", "Hawks take the first point on your way that they can reach before you."},
        {"all random", "random", "Moths wander."},
        {"pure and predictive", "pure, predictive", "The two side by side, to compare."},
        {"one of each", "pure, predictive, intercept, random", "Dog, Seer, Hawk and Moth, in turn."},
    };
    int index = setup_option_declare(option, "Ghosts", COUNT(line_ups));
    setup_option_describe(option, line_ups[index].help, "%s", line_ups[index].label);
    if (line_ups[index].rule_value)
        level_set_rule(level, "ghosts", line_ups[index].rule_value);
}

static int setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup)
{
    static const int speed_percents[] = {100, 125, 150, 50, 75};
    const struct chase_rules *rules = &((const struct maze *)world)->rules;
    choose_ghosts(&options[OPTION_GHOSTS], level);
    bool reverses_level_rule = setup_option_declare(&options[OPTION_CLOCK], "Clock", 2 /* values */) == 1;
    bool is_turn_based = reverses_level_rule ? !rules->is_turn_based : rules->is_turn_based;
    setup_option_describe(&options[OPTION_CLOCK],
                          is_turn_based ? "Everyone takes one step when you press a key."
                                        : "The game runs until you pause it.",
                          is_turn_based ? "turn by turn" : "real time");
    level_set_rule(level, "turn_based", is_turn_based ? "on" : "off");
    int percent = speed_percents[setup_option_declare(&options[OPTION_SPEED], "Speed", COUNT(speed_percents))];
    double speed = fmin(fmax(rules->speed * percent / 100, MAZE_MIN_SPEED), MAZE_MAX_SPEED);
    setup_option_describe(&options[OPTION_SPEED], "Each speed and line-up has high scores of its own.", "%.0f%%",
                          100 * speed / rules->speed);
    char *value = text_format("%.15g", speed);
    level_set_rule(level, "speed", value);
    free(value);
    setup_add_person(setup);
    return OPTION_COUNT;
}

static const struct series_ops *const series[] = {&arcade_series, NULL};

#define CHASE_MODE_FIELDS                                                                                           \
    .name = "chase", .title = "Chase", .blurb = "Eat the dots, and see how pure and predictive pursuers hunt you.", \
    .keeps_scores = true, .rules = &chase_rules_ops, .agent = &chase_agent, .view = &chase_view,                    \
    .report = &chase_report, .maker = &chase_maker, .series = series, .setup_options = setup_options,               \
    .variant_for = variant_for

static const struct mode *variant_for(const void *world);

const struct mode chase_mode = {CHASE_MODE_FIELDS, .solvable_kind_of_level = "a maze with no ghost"};

/* A maze with no ghost is a puzzle, so it gets a variant of the mode that has a solver, and therefore a par. Any other
 * maze gets the registered chase mode, found by name because tests may substitute their own. */
static const struct mode *variant_for(const void *world)
{
    static const struct mode without_ghosts = {CHASE_MODE_FIELDS, .solver = &chase_solver};
    if (!((const struct maze *)world)->ghost_count)
        return &without_ghosts;
    return mode_find(chase_mode.name, NULL, NOWHERE, &(struct error){0});
}
