/* The coach's review: a graph of the moves lost, and each loss on the track. */
#include "draw/view.h"
#include "modes/race/coach/report.h"
#include "ui/screens/match_screen.h"
#include "ui/screens/screens.h"

enum { LEAST_SCALE = 6, GRAPH_ROWS = 3, NOTES_ROWS = GRAPH_ROWS + 2, LABEL_WIDTH = 8 };

struct coach {
    struct match_screen base;
    struct coach_report coach_report;
    int at; /* the remark on show */
    struct rect graph;
};

static void show(struct coach *coach, int at)
{
    if (!coach->coach_report.mistakes.count)
        return;
    coach->at = int_wrap(at, coach->coach_report.mistakes.count);
    coach->base.scene.remark = &coach->coach_report.mistakes.items[coach->at];
    game_seek(coach->base.game, coach->base.scene.remark->turn);
}

static void list_actions(const struct screen *screen, action_list *actions)
{
    (void)screen;
    action_list_add(actions, (const struct action_entry[]){
                                 {ACTION_LEFT, "other losses", "The loss before, after (or click the graph)"},
                                 {ACTION_RIGHT, NULL, NULL},
                                 {ACTION_CONFIRM, "retry from here", "Drive again from this turn"},
                                 {ACTION_NONE, NULL, NULL}});
}

static int column_of(const struct coach *coach, int move)
{
    return move * (coach->graph.width - 1) / int_max(1, coach->coach_report.moves);
}

/* The losses so far, as they add up from the first move to the last. */
static void draw_graph(const struct coach *coach, struct canvas body)
{
    const struct mistake *mistakes = coach->coach_report.mistakes.items;
    struct canvas graph = canvas_part(body, coach->graph);
    int count = coach->coach_report.mistakes.count, total = 0;
    for (int i = 0; i < count; i++)
        total += mistakes[i].lost;
    for (int x = 0, next = 0, lost = 0; x < graph.width; x++) {
        enum role role = ROLE_FAINT;
        for (; next < count && column_of(coach, mistakes[next].move) <= x; next++) {
            lost += mistakes[next].lost;
            role = role == ROLE_ACCENT || next == coach->at ? ROLE_ACCENT
                   : mistakes[next].crash                   ? ROLE_DANGER
                                                            : ROLE_WARNING;
        }
        int eighths = int_max(1, 8 * GRAPH_ROWS * lost / int_max(LEAST_SCALE, total));
        for (int y = GRAPH_ROWS - 1; eighths > 0; y--, eighths -= 8) {
            uint32_t block = U'▁' - 1 + (uint32_t)int_min(8, eighths);
            canvas_put(graph, x, y,
                       !graph.ascii          ? block
                       : role == ROLE_ACCENT ? '@'
                       : role == ROLE_FAINT  ? '.'
                                             : '|',
                       pen(role));
        }
    }
    canvas_printf(body, 1, coach->graph.y, pen(ROLE_DIM), "%+d", int_max(LEAST_SCALE, total));
    canvas_text(body, 1, coach->graph.y + 1, pen(ROLE_DIM), "lost");
    canvas_text(body, 1, coach->graph.y + GRAPH_ROWS - 1, pen(ROLE_DIM), "par");
}

static void draw(struct screen *screen, struct canvas bar, struct canvas body)
{
    struct coach *coach = (struct coach *)screen;
    const struct mistake *remark = coach->base.scene.remark;
    struct text text = {0};
    int top = body.height - NOTES_ROWS;
    text_add(&text, "Coach: ");
    coach_report_headline(&coach->coach_report, &text);
    canvas_text_within(bar, 0, 0, bar.width, pen_bold(ROLE_TEXT), text_string(&text));
    coach->base.game->mode->view->draw(coach->base.view, &coach->base.scene,
                                       canvas_part(body, (struct rect){0, 0, body.width, top}));
    coach->graph = (struct rect){LABEL_WIDTH, top, body.width - LABEL_WIDTH - 2, GRAPH_ROWS};
    draw_graph(coach, body);
    text_clear(&text);
    if (coach->coach_report.mistakes.count)
        text_printf(&text, "%d of %d · move %d · lost %d · %s", coach->at + 1, coach->coach_report.mistakes.count,
                    remark->move, remark->lost, remark->reason);
    canvas_text_centred(body, top + GRAPH_ROWS, pen_bold(ROLE_TEXT), text.length ? text.bytes : "Not a move was lost.");
    if (remark->line_length)
        canvas_text_centred(body, top + GRAPH_ROWS + 1, pen(ROLE_DIM),
                            coach->coach_report.exact
                                ? "? is where you went. ◉ is the better move, and ◦ the line from it."
                                : "Par is not proved here, so I am estimating. ? you; ◉ the better move.");
    text_free(&text);
}

static void act(struct screen *screen, struct input input)
{
    struct coach *coach = (struct coach *)screen;
    int at = coach->at + action_direction(input.action).x;
    for (int i = 0; input.action == ACTION_CLICK && rect_contains(coach->graph, input.at) &&
                    i < coach->coach_report.mistakes.count;
         i++)
        if (!i || column_of(coach, coach->coach_report.mistakes.items[i].move) <= input.at.x - coach->graph.x)
            at = i;
    show(coach, at);
    if (input.action == ACTION_CONFIRM) {
        struct game *game = game_copy(coach->base.game);
        game_take_over(game, coach->coach_report.seat);
        app_push(screen->app, play_screen_new(game, NULL, NULL, NULL));
    }
    if (input.action == ACTION_BACK)
        app_pop(screen->app);
}

static void close_coach(struct screen *screen)
{
    struct coach *coach = (struct coach *)screen;
    match_screen_close(&coach->base);
    array_free(&coach->coach_report.mistakes);
}

static const struct screen_ops ops = {.list_actions = list_actions, .draw = draw, .act = act, .close = close_coach};

struct screen *coach_screen_new(struct game *game, int seat)
{
    static const struct mistake no_remark = {.went = {-9, -9}};
    struct coach *coach = mem_zeroed(1, sizeof *coach);
    coach->coach_report = game->mode->review(game, seat);
    game_seek(game, 0);
    match_screen_open(&coach->base, &ops, game, NULL, NULL);
    coach->base.scene.follow = seat;
    coach->base.scene.remark = &no_remark;
    show(coach, 0);
    return &coach->base.screen;
}
