/* The race mode: its tables and its set-up screen. */
#include "engine/game.h"
#include "modes/common/setup_option.h"
#include "modes/race/ai/ai.h"
#include "modes/race/coach/coach.h"
#include "modes/race/maker/maker.h"
#include "modes/race/report.h"
#include "modes/race/solver_ops.h"
#include "modes/race/view/view.h"

enum { RIVALS, STRENGTH, HEAD_START, PEOPLE, GHOST, START, OPTION_COUNT };

/* A single race is against one rookie at first; a cup, against a field of three with a style each. */
static void choose_cars(struct setup_option *options, struct setup *setup, int default_rivals)
{
    int people = 1 + setup_option_declare(&options[PEOPLE], "People", MAX_PEOPLE), room = MAX_SEATS + 1 - people;
    int rivals = (default_rivals + setup_option_declare(&options[RIVALS], "Rivals", room)) % room;
    int strength = setup_option_declare(&options[STRENGTH], "Strength", SKILL_LEVELS + 1);
    bool mixed = strength == SKILL_LEVELS;
    setup_option_describe(&options[RIVALS], "How many AI cars you race against.", rivals ? "%d" : "none", rivals);
    setup_option_describe(&options[STRENGTH],
                          mixed ? "One of each in turn, from rookie up." : skill_names[strength].blurb, "%s",
                          mixed ? "mixed" : skill_names[strength].name);
    setup_option_describe(&options[PEOPLE], "Up to four can take turns at this keyboard.", "%d", people);
    for (int i = 0; i < people; i++)
        setup_add(setup, "");
    for (int i = 0; i < rivals; i++) {
        bool styled = !mixed && rivals > 1 && i < STYLES;
        char *name = text_format("%s%s%s", skill_names[mixed ? i % SKILL_LEVELS : strength].name, styled ? ":" : "",
                                 styled ? style_names[i].name : "");
        setup_add(setup, name);
        free(name);
    }
}

static void choose_head_start(struct setup_option *option, struct setup *setup)
{
    static const int turns[] = {0, 1, 2, 3, 5, 8, -8, -5, -3, -2, -1};
    int lead = turns[setup_option_declare(option, "Head start", COUNT(turns))];
    setup_option_describe(option, "The others sit out that many turns.", lead ? "%s, by %d" : "none",
                          lead > 0 ? "you" : "the AI", abs(lead));
    for (int seat = 0; seat < setup->count; seat++)
        setup->seats[seat].delay = int_max(0, seat_is_person(&setup->seats[seat]) ? -lead : lead);
}

static int setup_options(const void *world, struct setup_option *options, struct level *level, struct setup *setup)
{
    static const char *const ghosts[] = {NULL, "best", "perfect"};
    const struct track *track = world;
    bool is_lesson = level->teach && track->starts.count == 1;
    choose_cars(options, setup, is_lesson ? 0 : setup->in_cup ? STYLES : 1);
    choose_head_start(&options[HEAD_START], setup);
    if (setup->in_cup)
        return GHOST;
    int ghost = setup_option_declare(&options[GHOST], "Ghost", COUNT(ghosts));
    setup_option_describe(&options[GHOST],
                          "A car that you cannot hit. For a friend's replay, use 'paperchase play --ghost FILE'.", "%s",
                          (const char *[]){"none", "your best run", "the perfect line"}[ghost]);
    setup->ghost = ghosts[ghost];
    int start = setup->seats[0].start =
        setup_option_declare(&options[START], "Your start", track->starts.count + 1) - 1;
    if (start == START_BEST)
        setup_option_describe(&options[START], "The start from which par is driven.", "best");
    else
        setup_option_describe(&options[START], "Start cells are numbered in reading order.", "%d (column %d, row %d)",
                              start, track->starts.items[start].x + 1, track->starts.items[start].y + 1);
    return track->starts.count > 1 ? OPTION_COUNT : START;
}

const struct mode race_mode = {
    .name = "race",
    .title = "Race",
    .blurb = "Paper racing: choose accelerations, against A* cars.",
    .rules = &race_rules,
    .agent = &race_agent,
    .view = &race_view,
    .report = &race_report,
    .solver = &race_solver,
    .maker = &race_maker,
    .coach = &race_coach,
    .setup_options = setup_options,
};
