/* The verdict screen shows the par (fewest moves) of the level being edited, and the results of a *playtest*: how each
 * AI *tester* fares, and where it has mishaps such as crashes. The editor keeps the playtest, so that the mishaps stay
 * marked on the map until the level changes. */
#include <math.h>

#include "base/clock.h"
#include "modes/common/puzzle.h"
#include "ui/editor/editor.h"
#include "ui/screens/screens.h"

enum { GAMES_PER_AI = 10, FIRST_TESTER_ROW = 2 };

static const double playtest_slice_seconds = 0.02;

struct verdict_screen {
    struct screen screen;
    struct editor *editor;
    int chosen_tester; /* the tester whose game Enter shows */
};

static void list_actions(const struct screen *screen, action_list *actions)
{
    array_push(actions, (struct action_entry){ACTION_CONFIRM, "its worst game", "Watch the chosen AI's worst game"});
    if (((const struct verdict_screen *)screen)->editor->playtest->testers.count > 1)
        action_list_add(actions, (const struct action_entry[]){{ACTION_UP, "choose", "Choose an AI"},
                                                               {ACTION_DOWN, NULL, NULL},
                                                               {ACTION_NONE, NULL, NULL}});
    array_push(actions, (struct action_entry){ACTION_MAP, "map", "See the whole map, or close up"});
    array_push(actions, (struct action_entry){ACTION_VERDICT, NULL, "Go back to the editor"});
}

static void act(struct screen *screen, struct input input)
{
    struct verdict_screen *verdict = (struct verdict_screen *)screen;
    struct editor *editor = verdict->editor;
    verdict->chosen_tester =
        int_wrap(verdict->chosen_tester + action_direction(input.action).y, editor->playtest->testers.count);
    const struct game *worst_game = editor->playtest->testers.items[verdict->chosen_tester].worst_game;
    if (input.action == ACTION_BACK || input.action == ACTION_VERDICT)
        app_pop(screen->app);
    else if (input.action == ACTION_MAP)
        editor->is_zoomed_out = !editor->is_zoomed_out;
    else if (input.action == ACTION_CONFIRM && worst_game)
        app_push(screen->app, watch_screen_new(game_copy(worst_game), /* setup */ NULL, /* replay_path */ NULL));
}

static bool is_unsolvable(const struct editor *editor)
{
    return editor_is_check_current(editor) && editor->result.check.report.is_unsolvable;
}

static struct wakeup tick(struct screen *screen, double now)
{
    struct editor *editor = ((struct verdict_screen *)screen)->editor;
    double next_poll_time = editor_poll_check(editor, now);
    if (playtest_is_done(editor->playtest) || is_unsolvable(editor))
        return WAKEUP_AT(next_poll_time);
    do
        playtest_step(editor->playtest);
    while (!playtest_is_done(editor->playtest) && clock_seconds() < now + playtest_slice_seconds);
    screen->app->needs_redraw = true;
    return WAKEUP_NOW;
}

/* Draws one AI's results from row `y`, and returns the first free row below. */
static int draw_tester(const struct editor *editor, const struct playtester *tester, bool is_chosen,
                       struct canvas panel, int y)
{
    const struct mode *mode = editor->playtest->game->mode;
    int finished_count = tester->game_lengths.count, par = editor_par(editor);
    int x = canvas_printf(panel, 0, y, is_chosen ? pen_badge(ROLE_SELECTION) : pen_bold(ROLE_TEXT), "%s", tester->ai);
    if (!tester->game_count)
        return y + 1;
    canvas_printf(panel, x + 1, y++, pen(finished_count == tester->game_count ? ROLE_GOOD : ROLE_WARNING),
                  "finished %d/%d", finished_count, tester->game_count);
    if (finished_count) {
        x = canvas_printf(panel, 1, y, pen(ROLE_TEXT), "%.0f %s", tester->game_lengths.mean, mode->rules->unit);
        if (par)
            canvas_printf(panel, x, y, pen(ROLE_TEXT), ", par %+ld", lround(tester->game_lengths.mean) - par);
        y++;
    }
    if (tester->mishap_count)
        canvas_printf(panel, 1, y++, pen(ROLE_DANGER), "× %.1f %s a game",
                      (double)tester->mishap_count / tester->game_count, mode->maker->mishaps);
    if (mode->keeps_scores)
        canvas_printf(panel, 1, y++, pen(ROLE_TEXT), "score %.0f", tester->score.mean);
    return y;
}

/* Sums up a level that has no par by how often the first AI wins it. */
static enum role describe_difficulty(const struct playtest *playtest, struct text *text)
{
    const struct playtester *tester = &playtest->testers.items[0];
    int win_count = tester->game_lengths.count; /* Only finished games have a length. */
    const char *difficulty = "Hard";
    if (win_count == tester->game_count)
        difficulty = tester->mishap_count ? "Fair" : "Easy";
    else if (2 * win_count > tester->game_count)
        difficulty = "Tough";
    else if (!win_count)
        difficulty = "Very hard";
    text_printf(text, "%s: the %s won %d of %d games.", difficulty, tester->ai, win_count, tester->game_count);
    return win_count ? ROLE_GOOD : ROLE_DANGER;
}

static void draw_conclusion(const struct editor *editor, struct canvas status)
{
    const struct playtest *playtest = editor->playtest;
    struct text text = {0};
    enum role role = ROLE_DIM;
    if (!editor_is_check_current(editor))
        text_add(&text, "Searching…");
    else if (editor->result.check.has_report)
        role = editor_describe_check(editor, &text);
    else if (playtest_is_done(playtest))
        role = describe_difficulty(playtest, &text);
    else
        text_add(&text, "The AI is playing it.");
    if (is_unsolvable(editor))
        text_printf(&text, " The reason: %s.", editor->result.check.report.note);
    else if (playtest->mishap_cells.count)
        text_printf(&text, " × marks the %s.", playtest->game->mode->maker->mishaps);
    canvas_paragraph(status, 0, pen_bold(role), text_string(&text));
    text_free(&text);
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    const struct verdict_screen *verdict = (const struct verdict_screen *)screen;
    struct editor *editor = verdict->editor;
    const struct playtest *playtest = editor->playtest;
    struct canvas panel, status;
    editor_draw_level(editor, bar, body, &panel, &status);
    int x = canvas_text(panel, 0, 0, pen_bold(ROLE_ACCENT), "Verdict"), y = FIRST_TESTER_ROW;
    if (editor_par(editor))
        canvas_printf(panel, x, 0, pen_bold(ROLE_GOOD), ": par %d", editor_par(editor));
    for (int i = 0; i < playtest->testers.count; i++)
        y = draw_tester(editor, &playtest->testers.items[i], i == verdict->chosen_tester, panel, y) + 1;
    if (!playtest_is_done(playtest) && !is_unsolvable(editor))
        canvas_printf(panel, 0, 1, pen(ROLE_DIM), "game %d of %d, turn %d", playtest->games_played + 1,
                      playtest->games_each * playtest->testers.count, playtest->game->turn);
    draw_conclusion(editor, status);
}

static const struct screen_ops ops = {.list_actions = list_actions, .draw = draw, .act = act, .tick = tick};

void verdict_open(struct editor *editor)
{
    if (!editor_is_playtested(editor)) {
        struct game *game = editor_new_game(editor);
        if (!game)
            return;
        /* The AI of a puzzle plays the solver's moves, whose count no seed changes, so one game is enough. */
        bool is_puzzle = game->mode->agent == &puzzle_agent;
        playtest_free(editor->playtest);
        editor->playtest = playtest_new(game, is_puzzle ? 1 : GAMES_PER_AI);
        editor->playtested_version = draft_current_version(editor->draft)->number;
    }
    struct verdict_screen *verdict = mem_zeroed(1, sizeof *verdict);
    *verdict = (struct verdict_screen){
        .screen = {.ops = &ops,
                   .legend =
                       "Each AI plays the level alone, on the seeds that simulate uses from --seed 0. The figures "
                       "are means. × marks where something went wrong, until you change the level."},
        .editor = editor};
    app_push(editor->screen.app, &verdict->screen);
}
