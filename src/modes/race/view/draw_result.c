#include "modes/race/view/draw_result.h"

#include "modes/race/report.h"

enum { TEXT_WIDTH = 42, LEAST_CHART_WIDTH = 12, PLACE_WIDTH = 4 };

static const char *const place_names[MAX_SEATS] = {"1st", "2nd", "3rd", "4th", "5th", "6th", "7th", "8th"};

/* One row of the chart: a band in the colour of whoever held the place, with the car's letter where it took it. */
static void draw_place_band(struct canvas band, const struct frame *frame, int place)
{
    const struct past_round *rounds = frame->history->rounds.items;
    int last = (int)(history_round_at(frame->history, frame->scene->game->turn) - rounds);
    for (int x = 0, previous = NOBODY; x < band.width; x++) {
        int seat = rounds[x * last / (band.width - 1)].order[place];
        if (seat != previous)
            canvas_put(band, x, 0, seat_letter(seat), pen_badge(frame_colour(frame, seat)));
        else
            canvas_put(band, x, 0, band.tints ? ' ' : U'━',
                       band.tints ? pen_badge(frame_colour(frame, seat)) : pen(frame_colour(frame, seat)));
        previous = seat;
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

int draw_result(struct canvas canvas, const struct frame *frame)
{
    const struct past_round *last = history_round_at(frame->history, frame->scene->game->turn);
    int chart = frame->race->count > 1 ? int_max(LEAST_CHART_WIDTH, canvas.width - TEXT_WIDTH) : 0, y = 0;
    if (chart)
        canvas_text(canvas, 0, y++, pen(ROLE_DIM), "Who held each place, from the start to the finish:");
    for (int place = 0; place < frame->race->count; place++, y++) {
        if (chart)
            canvas_text(canvas, 0, y, pen(ROLE_DIM), place_names[place]);
        draw_place_band(canvas_part(canvas, (struct rect){PLACE_WIDTH, y, chart - PLACE_WIDTH, 1}), frame, place);
        draw_car_line(canvas_part(canvas, (struct rect){chart, y, canvas.width - chart, 1}), frame, last->order[place]);
    }
    if (frame->ghost)
        draw_ghost_line(canvas, y++, frame);
    return y;
}
