/* The race mode: its tables, its set-up screen, and its solver as a tool. */
#include "engine/game.h"
#include "modes/common/setup_option.h"
#include "modes/race/ai/ai.h"
#include "modes/race/coach/analysis.h"
#include "modes/race/maker/maker.h"
#include "modes/race/report.h"
#include "modes/race/solution.h"
#include "modes/race/view/draw_track.h"
#include "modes/race/view/view.h"

static void *begin(const struct game *game, const struct solve_options *options, struct error *error)
{
    const struct race *race = game->state;
    if (options->heuristic) {
        error_write(error, "--heuristic", NOWHERE, "a race has no choice of heuristic; try --algorithm");
        return NULL;
    }
    const struct car *from = game->turn && !race->over ? &race->racers[race_to_move(race)].car : NULL;
    return solver_new(game->world, from, options, SOLVER_THOROUGH);
}

static bool advance(void *solver, int64_t nodes)
{
    return solver_advance(solver, nodes);
}

static const struct solve_report *report(const void *solver)
{
    return solver_report(solver);
}

static void play_best_run(void *solver, struct game *game)
{
    const struct track *track = game->world;
    struct error ignored;
    solver_finish_improving(solver);
    const car_list *run = solver_run(solver);
    for (int start = 0; run->count && !game->turn && start < track->starts.count; start++)
        if (vec_equal(track->starts.items[start], run->items[0].at))
            game_begin(game, &(struct setup){.count = 1, .seats = {{.ai = "solution", .start = start}}});
    for (int i = 1; i < run->count; i++)
        game_play(game, (struct command){.at = vec_sub(run->items[i].velocity, run->items[i - 1].velocity)}, &ignored);
}

static void end(void *solver)
{
    solver_free(solver);
}

static const struct astar *search(const void *solver)
{
    return solver_search(solver) ? solver_search(solver)->astar : NULL;
}

static struct vec locate(const void *solver, uint64_t key)
{
    return car_search_car(solver_search(solver), key).at;
}

static const struct solver_ops race_solver = {
    begin, advance, report, play_best_run, end, solution_read, solution_write, solution_print, search, locate,
};

enum { RIVALS, STRENGTH, HEAD_START, PEOPLE, GHOST, START, CHOICES };

/* A single race is against one rookie at first; a cup, against a field of three with a style each. */
static void arrange_field(struct setup_option *choices, struct setup *setup, int usual_rivals)
{
    int people = 1 + setup_option_declare(&choices[PEOPLE], "People", MAX_PEOPLE), room = MAX_SEATS + 1 - people;
    int rivals = (usual_rivals + setup_option_declare(&choices[RIVALS], "Rivals", room)) % room;
    int strength = setup_option_declare(&choices[STRENGTH], "Strength", SKILL_LEVELS + 1);
    bool mixed = strength == SKILL_LEVELS;
    setup_option_describe(&choices[RIVALS], "How many AI cars you race against.", rivals ? "%d" : "none", rivals);
    setup_option_describe(&choices[STRENGTH],
                          mixed ? "One of each in turn, from rookie up." : skill_names[strength].blurb, "%s",
                          mixed ? "mixed" : skill_names[strength].name);
    setup_option_describe(&choices[PEOPLE], "Up to four can take turns at this keyboard.", "%d", people);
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

static void arrange_head_start(struct setup_option *choice, struct setup *setup)
{
    static const int turns[] = {0, 1, 2, 3, 5, 8, -8, -5, -3, -2, -1};
    int lead = turns[setup_option_declare(choice, "Head start", COUNT(turns))];
    setup_option_describe(choice, "The others sit out that many turns.", lead ? "%s, by %d" : "none",
                          lead > 0 ? "you" : "the AI", abs(lead));
    for (int seat = 0; seat < setup->count; seat++)
        setup->seats[seat].delay = int_max(0, seat_is_person(&setup->seats[seat]) ? -lead : lead);
}

static int setup_options(const void *world, struct setup_option *choices, struct level *level, struct setup *setup)
{
    static const char *const ghosts[] = {NULL, "best", "perfect"};
    const struct track *track = world;
    bool is_lesson = level->teach && track->starts.count == 1;
    arrange_field(choices, setup, is_lesson ? 0 : setup->in_cup ? STYLES : 1);
    arrange_head_start(&choices[HEAD_START], setup);
    if (setup->in_cup)
        return GHOST;
    int ghost = setup_option_declare(&choices[GHOST], "Ghost", COUNT(ghosts));
    setup_option_describe(&choices[GHOST],
                          "A car that you cannot hit. For a friend's replay, use 'paperchase play --ghost FILE'.", "%s",
                          (const char *[]){"none", "your best run", "the perfect line"}[ghost]);
    setup->ghost = ghosts[ghost];
    int start = setup->seats[0].start =
        setup_option_declare(&choices[START], "Your start", track->starts.count + 1) - 1;
    if (start == START_BEST)
        setup_option_describe(&choices[START], "The start from which par is driven.", "best");
    else
        setup_option_describe(&choices[START], "Start cells are numbered in reading order.", "%d (column %d, row %d)",
                              start, track->starts.items[start].x + 1, track->starts.items[start].y + 1);
    return track->starts.count > 1 ? CHOICES : START;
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
    .review = coach_review,
    .setup_options = setup_options,
};
