#include "modes/race/view/draw_result.h"

#include "modes/race/report.h"
#include "modes/race/rival_lines.h"

enum { TEXT_WIDTH = 42, MIN_CHART_WIDTH = 8, PLAYER_SEAT = 0 };

/* Draws a car's row of the chart: a digit wherever its place changed, joined by a line that is bold while the car
 * led. */
static void draw_places(struct canvas row, const struct frame *frame, int seat)
{
    const struct past_round *rounds = frame->history->rounds.items;
    int last_round_index = (int)(history_round_at(frame->history, frame->scene->game->turn) - rounds);
    enum role colour = frame_colour(frame, seat);
    for (int x = 0, previous_place = 0; x < row.width; x++) {
        int place = 1 + history_place(&rounds[x * last_round_index / (row.width - 1)], seat);
        uint32_t line_glyph = place == 1 ? U'━' : U'─';
        canvas_put(row, x, 0, place == previous_place ? line_glyph : (uint32_t)('0' + place),
                   place == 1 ? pen_badge(colour) : pen_bold(colour));
        previous_place = place;
    }
}

static void draw_car_result(struct canvas row, const struct frame *frame, int seat)
{
    const struct game *game = frame->scene->game;
    struct text text = {0};
    int place = standings_final_place(frame->race, seat), x = 0;
    if (frame->race->car_count > 1) {
        x = canvas_printf(row, 0, 0, pen_badge(frame_colour(frame, seat)), " %c ", (char)seat_letter(seat));
        x = canvas_printf(row, x + 1, 0, pen_bold(ROLE_TEXT), "%c ", place ? '0' + place : '-');
    }
    report_describe_car(game, seat, &text);
    canvas_text(row, x, 0, seat_is_person(&game->setup.seats[seat]) ? pen_bold(ROLE_TEXT) : pen(ROLE_TEXT),
                text_string(&text));
    text_free(&text);
}

/* Compares the player's result with that of the ghost, a recorded car that was raced against. */
static void draw_ghost_result(struct canvas canvas, int y, const struct frame *frame)
{
    const struct game *game = frame->scene->game;
    struct seat_result own_result = game_seat_result(game, game_main_seat(game)),
                       ghost_result = game_seat_result(frame->ghost->game, frame->ghost->seat);
    int lead_moves = own_result.place ? ghost_result.length - own_result.length : -1; /* not finishing is a loss */
    int x = 0;
    if (frame->ghost->is_challenge) {
        static const char *const verdicts[] = {"Your friend wins. ", "A draw. ", "You win! "};
        x = canvas_text(canvas, 0, y, pen_bold(ROLE_TEXT), verdicts[int_sign(lead_moves) + 1]);
    }
    if (!own_result.place || !ghost_result.place)
        canvas_printf(canvas, x, y, pen(ROLE_DIM), "%s did not finish.", own_result.place ? frame->ghost->name : "You");
    else if (!lead_moves)
        canvas_printf(canvas, x, y, pen_bold(ROLE_ACCENT), "Level with %s.", frame->ghost->name_in_sentence);
    else
        canvas_printf(canvas, x, y, pen_bold(lead_moves > 0 ? ROLE_GOOD : ROLE_WARNING), "%d move%s %s %s.",
                      abs(lead_moves), text_plural(abs(lead_moves)), lead_moves > 0 ? "ahead of" : "behind",
                      frame->ghost->name_in_sentence);
}

/* Draws a remark by the car that finished just ahead of the player, or just behind if the player won, if its driver is
 * one of the named rivals (rivals.h). Returns the next free row. */
static int draw_rival_remark(struct canvas canvas, int y, const struct frame *frame,
                             const struct past_round *last_round)
{
    const struct setup *setup = &frame->scene->game->setup;
    int cars_ahead = history_place(last_round, PLAYER_SEAT);
    int seat = last_round->order[cars_ahead ? cars_ahead - 1 : 1];
    const struct rival *rival = rivals_speaking_rival(setup, seat);
    if (!rival || standings_final_place(frame->race, seat) == standings_final_place(frame->race, PLAYER_SEAT))
        return y;
    unsigned remark_variant = (unsigned)(*setup->series ? setup->series_step : frame->scene->game->turn);
    char *words = text_format("%s: “%s”", rival->title,
                              rival_line(rival, cars_ahead ? RIVAL_WINS_RACE : RIVAL_LOSES_RACE, remark_variant));
    y = canvas_paragraph(canvas, y + 1, pen_bold(frame_colour(frame, seat)), words);
    free(words);
    return y;
}

int draw_result(struct canvas canvas, const struct frame *frame)
{
    const struct past_round *last_round = history_round_at(frame->history, frame->scene->game->turn);
    int chart_width = frame->race->car_count > 1 ? int_max(MIN_CHART_WIDTH, canvas.width - TEXT_WIDTH) : 0, y = 0;
    int text_width = canvas.width - chart_width;
    if (chart_width)
        canvas_text_right(canvas, y++, pen(ROLE_DIM), "place, from start to finish");
    for (int place = 0; place < frame->race->car_count; place++, y++) {
        draw_car_result(canvas_part(canvas, (struct rect){0, y, text_width, 1}), frame, last_round->order[place]);
        draw_places(canvas_part(canvas, (struct rect){text_width, y, chart_width, 1}), frame, last_round->order[place]);
    }
    if (frame->ghost)
        draw_ghost_result(canvas, y++, frame);
    return chart_width ? draw_rival_remark(canvas, y, frame, last_round) : y;
}
