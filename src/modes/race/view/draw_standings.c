#include "modes/race/view/draw_standings.h"

#include <string.h>

#include "base/utf8.h"
#include "modes/race/ai/ai.h"

/* The columns of a row: a mark if the car is to move, its place, its letter on a badge, and its name. */
enum { PLACE_COLUMN = 1, BADGE_COLUMN = 3, NAME_COLUMN = 7, BOOSTS_WIDTH = 3 };
enum { MIN_WIDTH_FOR_FULL_WORDING = STANDINGS_WIDTH - BOOSTS_WIDTH };

/* A gap is how many moves ago the car in front was where the car behind is now. `moves_behind` is negative for a car
 * that is ahead. */
static void describe_gap(int moves_behind, bool is_wide, struct text *text)
{
    int moves = abs(moves_behind);
    if (!moves)
        text_add(text, is_wide ? "close behind" : "close");
    else if (is_wide)
        text_printf(text, "%d move%s %s", moves, text_plural(moves), moves_behind > 0 ? "behind" : "ahead");
    else
        text_printf(text, "%d %s", moves, moves_behind > 0 ? "back" : "up");
}

static void describe_leader(const struct frame *frame, const struct progress *progress, struct text *text)
{
    if (frame->track->rules.laps > 1)
        text_printf(text, "lap %d/%d", progress->laps_completed + 1, frame->track->rules.laps);
    else if (frame->race->car_count > 1)
        text_add(text, "leads");
    else if (frame->track->gate_count)
        text_printf(text, "gate %d/%d", progress->taken_count, frame->track->gate_count);
}

/* Appends the status at the right of a car's row, and returns its colour. `is_wide` selects the full wording. */
static enum role describe_car(const struct frame *frame, int seat, bool is_wide, struct text *text)
{
    const struct racer *racer = &frame_settled_race(frame)->racers[seat];
    const struct past_round *round = history_round_at(frame->history, frame_settled_turn(frame));
    const struct driver *driver = race_agent_driver(frame->scene->agent, seat);
    const struct past_round *leader_was_here =
        history_round_reaching(frame->history, round, /* leader */ round->order[0], round->progress[seat]);
    if (racer->turns_to_miss && racer->status == RACER_RACING) {
        text_printf(text, is_wide ? "misses %d turn%s" : "wait %d", racer->turns_to_miss,
                    text_plural(racer->turns_to_miss));
        return ROLE_DANGER;
    }
    if (frame->race->is_claim_rally) { /* each checkpoint belongs to the first car to take it */
        text_printf(text, is_wide ? "◆ %d claimed" : "◆ %d", racer->claimed_count);
        return ROLE_PRIZE;
    }
    if (racer->status == RACER_FINISHED) {
        text_printf(text, is_wide ? "✓ %d moves" : "✓ %d", racer->move_count);
        return ROLE_GOOD;
    }
    if (racer->status != RACER_RACING) {
        text_add(text, "out");
        return ROLE_DANGER;
    }
    if (frame->scene->shows_overlay && driver && !seat_is_person(&frame->scene->game->setup.seats[seat])) {
        /* The overlay shows an AI's search effort. */
        text_printf(text, is_wide ? "%lld states" : "%lld st", (long long)driver->states_expanded);
        return ROLE_ACCENT;
    }
    if (frame->track->checkpoint_count)
        text_printf(text, "◆ %d/%d", racer->car.progress.taken_count, track_finish_target(frame->track));
    else if (seat == round->order[0])
        describe_leader(frame, &racer->car.progress, text);
    else if (round->progress[seat] == round->progress[round->order[0]])
        text_add(text, "level");
    else
        describe_gap(leader_was_here ? round->number - leader_was_here->number : 0, is_wide, text);
    return ROLE_DIM;
}

/* If `name` does not fit, it is cut to its first word, in place. If that does not fit either, nothing is drawn. */
static void draw_name(struct canvas row, int max_width, struct style style, char *name)
{
    if (utf8_width(name) > max_width)
        name[strcspn(name, " ")] = '\0';
    if (utf8_width(name) <= max_width)
        canvas_text(row, NAME_COLUMN, 0, style, name);
}

static void draw_car_row(struct canvas row, const struct frame *frame, int seat, int place)
{
    const struct race *race = frame_settled_race(frame);
    bool is_wide = row.width >= MIN_WIDTH_FOR_FULL_WORDING, is_to_move = seat == race_to_move(race);
    struct text status = {0};
    char name[SEAT_NAME_SIZE];
    enum role colour = frame_colour(frame, seat), status_colour = describe_car(frame, seat, is_wide, &status);
    setup_seat_name(&frame->scene->game->setup, seat, name);
    canvas_put(row, 0, 0, is_to_move ? U'▶' : ' ', pen_bold(colour));
    canvas_printf(row, PLACE_COLUMN, 0, pen(ROLE_DIM), "%d",
                  race->is_over && standings_final_place(race, seat) ? standings_final_place(race, seat) : place);
    canvas_printf(row, BADGE_COLUMN, 0, pen_badge(colour), " %c ", (char)seat_letter(seat));
    if (race->has_slipstream && is_wide) {
        for (int boost = 0; boost < race->racers[seat].boost_count; boost++)
            canvas_put(row, row.width - MAX_BOOSTS + boost, 0, U'↯', pen_bold(ROLE_BOOST));
        row.width -= BOOSTS_WIDTH;
    }
    struct style name_style = seat == frame->focus_seat ? pen_bold(colour) : pen(ROLE_TEXT);
    if (frame->scene->game->setup.seats[seat].is_main_rival)
        name_style = pen_badge(colour);
    draw_name(row, row.width - NAME_COLUMN - 1 - utf8_width(text_string(&status)), name_style, name);
    canvas_text_right(row, 0, pen(status_colour), text_string(&status));
    text_free(&status);
}

/* The ghost is a replay of an earlier run. `lead_moves` is how far the car in focus is ahead of it. */
static void draw_ghost_row(struct canvas row, const struct frame *frame, int lead_moves)
{
    struct text status = {0};
    struct ghost ghost = *frame->ghost; /* a copy, since draw_name may cut its name */
    if (lead_moves)
        describe_gap(lead_moves, row.width >= MIN_WIDTH_FOR_FULL_WORDING, &status);
    else
        text_add(&status, "level");
    canvas_text(row, BADGE_COLUMN, 0, pen_bold(ROLE_SILVER), "(g)");
    draw_name(row, row.width - NAME_COLUMN - 1 - status.length, pen(ROLE_DIM), ghost.name);
    canvas_text_right(row, 0, pen(lead_moves < 0 ? ROLE_WARNING : ROLE_GOOD), text_string(&status));
    text_free(&status);
}

/* Returns the area for row `index` of `count`. Rows fill each column in turn, with a space between columns. */
static struct canvas row_at(struct canvas canvas, int index, int count)
{
    int row_count = int_max(1, canvas.height), column_count = int_divide_up(count, row_count),
        width = canvas.width / column_count;
    return canvas_part(canvas, (struct rect){index / row_count * width, index % row_count,
                                             int_min(STANDINGS_WIDTH, column_count > 1 ? width - 1 : width), 1});
}

/* The ghost is not ranked, and is listed just above or below the car in focus. */
void draw_standings(struct canvas canvas, const struct frame *frame)
{
    const struct past_round *round = history_round_at(frame->history, frame_settled_turn(frame));
    int count = frame->race->car_count + (frame->ghost ? 1 : 0), index = 0;
    int lead_moves = frame->ghost ? ghost_seat_lead(frame->ghost, frame->history, round, frame->focus_seat) : 0;
    for (int place = 0; place < frame->race->car_count; place++) {
        bool has_ghost = frame->ghost && round->order[place] == frame->focus_seat;
        if (has_ghost && lead_moves < 0)
            draw_ghost_row(row_at(canvas, index++, count), frame, lead_moves);
        draw_car_row(row_at(canvas, index++, count), frame, round->order[place], place + 1);
        if (has_ghost && lead_moves >= 0)
            draw_ghost_row(row_at(canvas, index++, count), frame, lead_moves);
    }
}
