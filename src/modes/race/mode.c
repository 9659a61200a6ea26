/* The race mode: its tables, its set-up screen, and its solver as a tool. */
#include "game/choice.h"
#include "game/game.h"
#include "modes/race/ai/crew.h"
#include "modes/race/coach.h"
#include "modes/race/maker/maker.h"
#include "modes/race/report.h"
#include "modes/race/solution.h"
#include "modes/race/view/scenery.h"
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

static void conclude(void *solver, struct game *game)
{
    const struct track *track = game->world;
    struct error ignored;
    solver_settle(solver);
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

static struct zoom backdrop(const struct game *game, struct canvas canvas, struct vec cursor, uint64_t key)
{
    (void)key;
    const struct track *track = game->world;
    const struct race *race = game->state;
    struct zoom zoom = zoom_fit(canvas, grid_size(&track->grid), 1, cursor);
    scenery_draw((struct board){zoom.canvas, zoom.corner}, track,
                 &race->racers[int_max(0, race_to_move(race))].car.progress);
    return zoom;
}

static const struct solver_ops race_solver = {
    begin, advance, report, conclude, end, solution_read, solution_write, solution_print, search, locate, backdrop,
};

enum { RIVALS, STRENGTH, HEAD_START, PEOPLE, GHOST, START, CHOICES };

/* A single race is against one rookie at first; a cup, against a field of three with a style each. */
static void arrange_field(struct choice *choices, struct setup *setup, int usual_rivals)
{
    int people = 1 + choice_offer(&choices[PEOPLE], "People", MAX_PEOPLE), room = MAX_SEATS + 1 - people;
    int rivals = (usual_rivals + choice_offer(&choices[RIVALS], "Rivals", room)) % room;
    int strength = choice_offer(&choices[STRENGTH], "Strength", SKILL_LEVELS + 1);
    bool mixed = strength == SKILL_LEVELS;
    choice_show(&choices[RIVALS], "How many AI cars you race against.", rivals ? "%d" : "none", rivals);
    choice_show(&choices[STRENGTH], mixed ? "One of each in turn, from rookie up." : skill_names[strength].blurb, "%s",
                mixed ? "mixed" : skill_names[strength].name);
    choice_show(&choices[PEOPLE], "Up to four can take turns at this keyboard.", "%d", people);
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

static void arrange_head_start(struct choice *choice, struct setup *setup)
{
    static const int turns[] = {0, 1, 2, 3, 5, 8, -8, -5, -3, -2, -1};
    int lead = turns[choice_offer(choice, "Head start", COUNT(turns))];
    choice_show(choice, "The others sit out that many turns.", lead ? "%s, by %d" : "none", lead > 0 ? "you" : "the AI",
                abs(lead));
    for (int seat = 0; seat < setup->count; seat++)
        setup->seats[seat].delay = int_max(0, seat_is_person(&setup->seats[seat]) ? -lead : lead);
}

static int arrange(const void *world, struct choice *choices, struct level *level, struct setup *setup)
{
    static const char *const phantoms[] = {NULL, "best", "perfect"};
    const struct track *track = world;
    bool is_lesson = level->teach && track->starts.count == 1;
    arrange_field(choices, setup, is_lesson ? 0 : setup->in_cup ? STYLES : 1);
    arrange_head_start(&choices[HEAD_START], setup);
    if (setup->in_cup)
        return GHOST;
    int phantom = choice_offer(&choices[GHOST], "Ghost", COUNT(phantoms));
    choice_show(&choices[GHOST],
                "A car that you cannot hit. For a friend's replay, use 'paperchase play --ghost FILE'.", "%s",
                (const char *[]){"none", "your best run", "the perfect line"}[phantom]);
    setup->phantom = phantoms[phantom];
    int start = setup->seats[0].start = choice_offer(&choices[START], "Your start", track->starts.count + 1) - 1;
    if (start == START_BEST)
        choice_show(&choices[START], "The start from which par is driven.", "best");
    else
        choice_show(&choices[START], "Start cells are numbered in reading order.", "%d (column %d, row %d)", start,
                    track->starts.items[start].x + 1, track->starts.items[start].y + 1);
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
    .arrange = arrange,
};
