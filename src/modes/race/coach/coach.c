#include "modes/race/coach/coach.h"

#include "modes/race/coach/analysis.h"
#include "modes/race/view/camera.h"
#include "modes/race/view/draw_cars.h"

/* The graph's top stands for at least MIN_GRAPH_MOVES moves lost. The notes are the graph and two lines of text. */
enum { MIN_GRAPH_MOVES = 6, GRAPH_ROWS = 3, NOTES_ROWS = GRAPH_ROWS + 2, LABEL_WIDTH = 8, RIGHT_MARGIN = 2 };

struct review {
    struct game *game; /* at the turn of the mistake being shown */
    struct coach_report report;
    int shown_index;        /* the index of that mistake in the report */
    struct history history; /* the cars' past moves, for their trails */
    struct camera camera;
    struct rect graph_area;
};

static void show_mistake(struct review *review, int index)
{
    if (!review->report.mistakes.count)
        return;
    review->shown_index = int_wrap(index, review->report.mistakes.count);
    game_seek(review->game, review->report.mistakes.items[review->shown_index].turn);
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

static void print_report(const void *data, struct text *text)
{
    const struct review *review = data;
    coach_report_describe(&review->report, review->game, text);
}

static const struct game *shown_position(const void *review)
{
    return ((const struct review *)review)->game;
}

static int graph_column_of(const struct review *review, int move)
{
    return move * (review->graph_area.width - 1) / int_max(1, review->report.move_count);
}

/* Draws one column of the graph from block glyphs. `eighths` is its height in eighths of a row. */
static void draw_graph_column(struct canvas graph, int x, int eighths, enum role role)
{
    static const uint32_t blocks[] = U" ▁▂▃▄▅▆▇█";
    uint32_t ascii_glyph = role == ROLE_FAINT ? '.' : '|';
    if (role == ROLE_ACCENT)
        ascii_glyph = '@';
    for (int y = GRAPH_ROWS - 1; eighths > 0; y--, eighths -= 8)
        canvas_put(graph, x, y, graph.is_ascii ? ascii_glyph : blocks[int_min(8, eighths)], pen(role));
}

/* The graph shows the moves lost so far, from the first move to the last. A column with a mistake in it is coloured. */
static void draw_graph(const struct review *review, struct canvas body)
{
    const struct mistake *mistakes = review->report.mistakes.items;
    int count = review->report.mistakes.count;
    int moves_at_top = int_max(MIN_GRAPH_MOVES, coach_report_moves_lost(&review->report));
    for (int x = 0, next_mistake = 0, moves_lost = 0; x < review->graph_area.width; x++) {
        enum role role = ROLE_FAINT;
        for (; next_mistake < count && graph_column_of(review, mistakes[next_mistake].move_number) <= x;
             next_mistake++) {
            moves_lost += mistakes[next_mistake].moves_lost;
            if (next_mistake == review->shown_index)
                role = ROLE_ACCENT;
            else if (role != ROLE_ACCENT)
                role = mistakes[next_mistake].is_crash ? ROLE_DANGER : ROLE_WARNING;
        }
        int eighths = int_max(1, 8 * GRAPH_ROWS * moves_lost / moves_at_top);
        draw_graph_column(canvas_part(body, review->graph_area), x, eighths, role);
    }
    canvas_printf(body, 1, review->graph_area.y, pen(ROLE_DIM), "%+d", moves_at_top);
    canvas_text(body, 1, review->graph_area.y + 1, pen(ROLE_DIM), "lost");
    canvas_text(body, 1, review->graph_area.y + GRAPH_ROWS - 1, pen(ROLE_DIM), "par");
}

/* Draws the track before a mistake, with the move that was made and the better path. `mistake` may be NULL. */
static void draw_position(struct review *review, const struct mistake *mistake, struct canvas canvas)
{
    const struct scene scene = {.game = review->game, .phase = 1}; /* no move is being animated */
    struct frame frame = {.scene = &scene,
                          .track = review->game->world,
                          .race = review->game->state,
                          .history = &review->history,
                          .focus_seat = review->report.seat};
    struct camera_target target = race_camera_target(frame.track, &frame.race->racers[frame.focus_seat], canvas);
    struct board board =
        camera_aim(&review->camera, canvas, grid_size(&frame.track->grid), TRACK_LARGEST_SCALE, target, scene.phase);
    history_update(&review->history, review->game);
    draw_race_below_cars(board, &frame);
    if (mistake) {
        car_list better_path = {0};
        for (int i = 0; i < mistake->better_path_length; i++)
            array_push(&better_path, (struct car){.at = mistake->better_path[i]});
        draw_path(board, frame.track, &better_path, ROLE_GOOD);
        array_free(&better_path);
        draw_track_mark(board, frame.track, mistake->actual_cell, '?', pen_badge(ROLE_WARNING));
        if (mistake->better_path_length > 1)
            draw_track_mark(board, frame.track, mistake->better_path[1], U'◉', pen_badge(ROLE_GOOD));
    }
    draw_cars(board, &frame);
}

static void draw(void *data, struct canvas title_bar, struct canvas body)
{
    struct review *review = data;
    const struct coach_report *report = &review->report;
    const struct mistake *mistake = report->mistakes.count ? &report->mistakes.items[review->shown_index] : NULL;
    struct text text = {0};
    int notes_top = body.height - NOTES_ROWS;
    text_add(&text, "Coach: ");
    coach_report_headline(report, &text);
    canvas_text_within(title_bar, 0, 0, title_bar.width, pen_bold(ROLE_TEXT), text_string(&text));
    draw_position(review, mistake, canvas_part(body, (struct rect){0, 0, body.width, notes_top}));
    review->graph_area = (struct rect){LABEL_WIDTH, notes_top, body.width - LABEL_WIDTH - RIGHT_MARGIN, GRAPH_ROWS};
    draw_graph(review, body);
    text_clear(&text);
    if (mistake)
        text_printf(&text, "%d of %d · move %d · %s %d · %s", review->shown_index + 1, report->mistakes.count,
                    mistake->move_number, mistake->moves_lost < 0 ? "gained" : "lost", abs(mistake->moves_lost),
                    mistake->reason);
    else
        text_add(&text, "Not a move was lost.");
    canvas_text_centred(body, notes_top + GRAPH_ROWS, pen_bold(ROLE_TEXT), text_string(&text));
    if (mistake && mistake->better_path_length)
        canvas_text_centred(body, notes_top + GRAPH_ROWS + 1, pen(ROLE_DIM),
                            report->is_exact ? "? is where you went. ◉ is the better move, and ◦ the line from it."
                                             : "Par is not proved here, so I am estimating. ? you; ◉ the better move.");
    else if (mistake)
        canvas_text_centred(body, notes_top + GRAPH_ROWS + 1, pen(ROLE_DIM), "? is where you went.");
    text_free(&text);
}

/* A click on the graph shows the last mistake at or before it. */
static void act(void *data, struct input input)
{
    struct review *review = data;
    int index = review->shown_index + action_direction(input.action).x;
    if (input.action == ACTION_CLICK && rect_contains(review->graph_area, input.at)) {
        index = review->report.mistakes.count - 1;
        while (index > 0 && graph_column_of(review, review->report.mistakes.items[index].move_number) >
                                input.at.x - review->graph_area.x)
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
    .print = print_report,
    .actions = actions,
    .act = act,
    .draw = draw,
    .position = shown_position,
};
