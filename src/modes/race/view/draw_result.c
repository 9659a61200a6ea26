#include "modes/race/view/draw_result.h"

#include "modes/race/report.h"
#include "modes/race/rival_lines.h"

enum { TEXT_WIDTH = 42, LEAST_CHART_WIDTH = 8 };

/* A car's row of the chart: its place wherever that changed, on a line that is bold while it led. */
static void draw_places(struct canvas row, const struct frame *frame, int seat)
{
    const struct past_round *rounds = frame->history->rounds.items;
    int last = (int)(history_round_at(frame->history, frame->scene->game->turn) - rounds);
    enum role colour = frame_colour(frame, seat);
    for (int x = 0, previous = 0; x < row.width; x++) {
        int place = 1 + history_place(&rounds[x * last / (row.width - 1)], seat);
        uint32_t line = place == 1 ? U'━' : U'─';
        canvas_put(row, x, 0, place == previous ? line : (uint32_t)('0' + place),
                   place == 1 ? pen_badge(colour) : pen_bold(colour));
        previous = place;
    }
}

static void draw_car_line(struct canvas line, const struct frame *frame, int seat)
{
    const struct game *game = frame->scene->game;
    struct text text = {0};
    int place = race_place(frame->race, seat), x = 0;
    if (frame->race->count > 1) {
        x = canvas_printf(line, 0, 0, pen_badge(frame_colour(frame, seat)), " %c ", (char)seat_letter(seat));
        x = canvas_printf(line, x + 1, 0, pen_bold(ROLE_TEXT), "%c ", place ? '0' + place : '-');
    }
    report_describe_car(game, seat, &text);
    canvas_text(line, x, 0, seat_is_person(&game->setup.seats[seat]) ? pen_bold(ROLE_TEXT) : pen(ROLE_TEXT),
                text_string(&text));
    text_free(&text);
}

static void draw_ghost_line(struct canvas canvas, int y, const struct frame *frame)
{
    const struct game *game = frame->scene->game;
    struct seat_result own = game_seat_result(game, game_main_seat(game)),
                       its = game_seat_result(frame->ghost->game, frame->ghost->seat);
    int lead = own.place ? its.count - own.count : -1, x = 0;
    if (frame->ghost->is_challenge) {
        static const char *const verdicts[] = {"Your friend wins. ", "A draw. ", "You win! "};
        x = canvas_text(canvas, 0, y, pen_bold(ROLE_TEXT), verdicts[int_sign(lead) + 1]);
    }
    if (!own.place || !its.place)
        canvas_printf(canvas, x, y, pen(ROLE_DIM), "%s did not finish.", own.place ? frame->ghost->name : "You");
    else if (!lead)
        canvas_printf(canvas, x, y, pen_bold(ROLE_ACCENT), "Level with %s.", frame->ghost->in_sentence);
    else
        canvas_printf(canvas, x, y, pen_bold(lead > 0 ? ROLE_GOOD : ROLE_WARNING), "%d move%s %s %s.", abs(lead),
                      text_plural(abs(lead)), lead > 0 ? "ahead of" : "behind", frame->ghost->in_sentence);
}

/* The named rival who finished just ahead of the player has the last word, or the one just behind if the player won. */
static int draw_last_word(struct canvas canvas, int y, const struct frame *frame, const struct past_round *last)
{
    const struct setup *setup = &frame->scene->game->setup;
    int place = history_place(last, 0), seat = last->order[place ? place - 1 : 1];
    const struct rival *rival = rivals_speaker(setup, seat);
    if (!rival || race_place(frame->race, seat) == race_place(frame->race, 0))
        return y;
    unsigned times = (unsigned)(*setup->series ? setup->series_step : frame->scene->game->turn);
    char *words =
        text_format("%s: “%s”", rival->title, rival_line(rival, place ? RIVAL_WINS_RACE : RIVAL_LOSES_RACE, times));
    y = canvas_paragraph(canvas, y + 1, pen_bold(frame_colour(frame, seat)), words);
    free(words);
    return y;
}

int draw_result(struct canvas canvas, const struct frame *frame)
{
    const struct past_round *last = history_round_at(frame->history, frame->scene->game->turn);
    int chart = frame->race->count > 1 ? int_max(LEAST_CHART_WIDTH, canvas.width - TEXT_WIDTH) : 0, y = 0;
    int left = canvas.width - chart;
    if (chart)
        canvas_text_right(canvas, y++, pen(ROLE_DIM), "place, from start to finish");
    for (int place = 0; place < frame->race->count; place++, y++) {
        draw_car_line(canvas_part(canvas, (struct rect){0, y, left, 1}), frame, last->order[place]);
        draw_places(canvas_part(canvas, (struct rect){left, y, chart, 1}), frame, last->order[place]);
    }
    if (frame->ghost)
        draw_ghost_line(canvas, y++, frame);
    return chart ? draw_last_word(canvas, y, frame, last) : y;
}
