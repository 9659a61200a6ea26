#include "modes/race/coach/coach.h"

#include "modes/race/coach/analysis.h"
#include "modes/race/view/camera.h"
#include "modes/race/view/draw_cars.h"

enum { LEAST_GRAPH_SCALE = 6, GRAPH_ROWS = 3, NOTES_ROWS = GRAPH_ROWS + 2, LABEL_WIDTH = 8 };

struct review {
    struct game *game; /* at the turn of the mistake being shown */
    struct coach_report report;
    int shown; /* the index of that mistake */
    struct history history;
    struct camera camera;
    struct rect graph;
};

static void show_mistake(struct review *review, int index)
{
    if (!review->report.mistakes.count)
        return;
    review->shown = int_wrap(index, review->report.mistakes.count);
    game_seek(review->game, review->report.mistakes.items[review->shown].turn);
}

static void *open_review(const struct game *game, int seat)
{
    struct review *review = mem_zeroed(1, sizeof *review);
    review->game = game_copy(game);
    review->report = coach_analyse(game, seat);
    game_seek(review->game, 0);
    show_mistake(review, 0);
    return review;
}

static void close_review(void *data)
{
    struct review *review = data;
    history_free(&review->history);
    array_free(&review->report.mistakes);
    game_free(review->game);
    free(review);
}

static json_t *to_json(const void *data)
{
    const struct review *review = data;
    return coach_report_to_json(&review->report, review->game);
}

static void print(const void *data, struct text *text)
{
    const struct review *review = data;
    coach_report_print(&review->report, review->game, text);
}

static const struct game *position(const void *review)
{
    return ((const struct review *)review)->game;
}

static int column_of(const struct review *review, int move)
{
    return move * (review->graph.width - 1) / int_max(1, review->report.moves);
}

static void draw_bar(struct canvas graph, int x, int eighths, enum role role)
{
    uint32_t plain = role == ROLE_FAINT ? '.' : '|';
    if (role == ROLE_ACCENT)
        plain = '@';
    for (int y = GRAPH_ROWS - 1; eighths > 0; y--, eighths -= 8)
        canvas_put(graph, x, y, graph.ascii ? plain : U'▁' - 1 + (uint32_t)int_min(8, eighths), pen(role));
}

/* The graph shows the moves lost so far, from the first move to the last. A column with a mistake in it is coloured. */
static void draw_graph(const struct review *review, struct canvas body)
{
    const struct mistake *mistakes = review->report.mistakes.items;
    int count = review->report.mistakes.count, scale = int_max(LEAST_GRAPH_SCALE, coach_report_lost(&review->report));
    for (int x = 0, next = 0, lost = 0; x < review->graph.width; x++) {
        enum role role = ROLE_FAINT;
        for (; next < count && column_of(review, mistakes[next].move) <= x; next++) {
            lost += mistakes[next].lost;
            if (next == review->shown)
                role = ROLE_ACCENT;
            else if (role != ROLE_ACCENT)
                role = mistakes[next].crash ? ROLE_DANGER : ROLE_WARNING;
        }
        draw_bar(canvas_part(body, review->graph), x, int_max(1, 8 * GRAPH_ROWS * lost / scale), role);
    }
    canvas_printf(body, 1, review->graph.y, pen(ROLE_DIM), "%+d", scale);
    canvas_text(body, 1, review->graph.y + 1, pen(ROLE_DIM), "lost");
    canvas_text(body, 1, review->graph.y + GRAPH_ROWS - 1, pen(ROLE_DIM), "par");
}

/* Draws the track as it stood, with the move that was made and the better line. `mistake` may be NULL. */
static void draw_position(struct review *review, const struct mistake *mistake, struct canvas canvas)
{
    const struct scene scene = {.game = review->game, .phase = 1};
    struct frame frame = {&scene, review->game->world, review->game->state, &review->history,
                          .focus = review->report.seat};
    struct board board = camera_aim(&review->camera, canvas, grid_size(&frame.track->grid), TRACK_LARGEST_SCALE,
                                    race_camera_target(frame.track, &frame.race->racers[frame.focus], canvas), 1);
    history_update(&review->history, review->game);
    draw_race_ground(board, &frame);
    if (mistake) {
        car_list line = {0};
        for (int i = 0; i < mistake->line_length; i++)
            array_push(&line, (struct car){.at = mistake->line[i]});
        draw_run(board, frame.track, &line, ROLE_GOOD);
        array_free(&line);
        draw_track_mark(board, frame.track, mistake->went, '?', pen_badge(ROLE_WARNING));
        if (mistake->line_length > 1)
            draw_track_mark(board, frame.track, mistake->line[1], U'◉', pen_badge(ROLE_GOOD));
    }
    draw_cars(board, &frame);
}

static void draw(void *data, struct canvas bar, struct canvas body)
{
    struct review *review = data;
    const struct coach_report *report = &review->report;
    const struct mistake *mistake = report->mistakes.count ? &report->mistakes.items[review->shown] : NULL;
    struct text text = {0};
    int top = body.height - NOTES_ROWS;
    text_add(&text, "Coach: ");
    coach_report_headline(report, &text);
    canvas_text_within(bar, 0, 0, bar.width, pen_bold(ROLE_TEXT), text_string(&text));
    draw_position(review, mistake, canvas_part(body, (struct rect){0, 0, body.width, top}));
    review->graph = (struct rect){LABEL_WIDTH, top, body.width - LABEL_WIDTH - 2, GRAPH_ROWS};
    draw_graph(review, body);
    text_clear(&text);
    if (mistake)
        text_printf(&text, "%d of %d · move %d · lost %d · %s", review->shown + 1, report->mistakes.count,
                    mistake->move, mistake->lost, mistake->reason);
    else
        text_add(&text, "Not a move was lost.");
    canvas_text_centred(body, top + GRAPH_ROWS, pen_bold(ROLE_TEXT), text_string(&text));
    if (mistake && mistake->line_length)
        canvas_text_centred(body, top + GRAPH_ROWS + 1, pen(ROLE_DIM),
                            report->exact ? "? is where you went. ◉ is the better move, and ◦ the line from it."
                                          : "Par is not proved here, so I am estimating. ? you; ◉ the better move.");
    text_free(&text);
}

/* A click on the graph shows the last mistake at or before it. */
static void act(void *data, struct input input)
{
    struct review *review = data;
    int index = review->shown + action_direction(input.action).x;
    if (input.action == ACTION_CLICK && rect_contains(review->graph, input.at)) {
        index = review->report.mistakes.count - 1;
        while (index > 0 && column_of(review, review->report.mistakes.items[index].move) > input.at.x - review->graph.x)
            index--;
    }
    camera_act(&review->camera, input.action);
    show_mistake(review, index);
}

static const struct action_entry actions[] = {
    {ACTION_LEFT, "other losses", "The loss before, after (or click the graph)"},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "retry from here", "Drive again from this turn"},
    CAMERA_ACTIONS,
    {ACTION_NONE, NULL, NULL},
};

const struct coach_ops race_coach = {
    .open = open_review,
    .close = close_review,
    .to_json = to_json,
    .print = print,
    .actions = actions,
    .act = act,
    .draw = draw,
    .position = position,
};
