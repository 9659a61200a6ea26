#include "modes/race/view/draw_cars.h"

#include <math.h>

#include "modes/race/ai/ai.h"

/* A rival's trail shows its last RIVAL_TRAIL_MOVES moves, and all but the last FRESH_MOVES of them are faded. */
enum { RIVAL_TRAIL_MOVES = 7, FRESH_MOVES = 3, GHOST_PLAN_MOVES = 6 };

static bool is_animating(const struct frame *frame, int seat)
{
    return frame->scene->phase < 1 && frame->race->last.seat == seat;
}

/* The fraction of the last move to show. A crash plays out in the first half of its animation, and the wreck is shown
 * for the second half. */
static double animation_phase(const struct frame *frame)
{
    return move_crashes(frame->race->last.move) ? fmin(1, 2 * frame->scene->phase) : frame->scene->phase;
}

enum trail_part { TRAIL_LINES, TRAIL_MARKS }; /* The track's features are drawn over the lines and under the marks. */

/* The trail of the car in focus is drawn in full, and fades only when the car starts another lap. */
static void draw_trail(struct board board, const struct frame *frame, int seat, enum trail_part part)
{
    const struct past_move *moves = frame->history->moves.items;
    int turn = frame->scene->game->turn;
    int current_lap = int_min(frame->race->racers[seat].car.progress.laps_completed, frame->track->rules.laps - 1);
    int first_turn = turn, moves_remaining = 0; /* the moves from first_turn on that are still to be drawn */
    bool is_focus = seat == frame->focus_seat;
    enum role colour = frame_colour(frame, seat), faded = frame_faded_colour(frame, seat);
    for (; first_turn > 0 && (is_focus || moves_remaining < RIVAL_TRAIL_MOVES); first_turn--)
        if (moves[first_turn - 1].seat == seat)
            moves_remaining++;
    for (int i = first_turn; i < turn; i++) {
        if (moves[i].seat != seat)
            continue;
        moves_remaining--;
        bool is_fresh = moves_remaining < FRESH_MOVES || (is_focus && moves[i].lap == current_lap);
        double phase = i == turn - 1 ? animation_phase(frame) : 1;
        struct stroke stroke = {
            .role = is_fresh ? colour : faded, .is_heavy = is_focus && is_fresh, .is_dashed = moves[i].crashed};
        uint32_t dot = is_focus && is_fresh && board.scale > 1 ? U'●' : U'•';
        bool is_cramped = board.canvas.is_ascii && board.scale == 1; /* so only the latest move gets a line */
        if (part == TRAIL_LINES && (!is_cramped || moves_remaining == 0))
            board_line(board, moves[i].from, moves[i].to, phase, stroke);
        if (part == TRAIL_MARKS)
            draw_track_mark(board, frame->track, moves[i].from, board.canvas.is_ascii ? (uint32_t)('a' + seat) : dot,
                            pen(stroke.role));
        if (part == TRAIL_MARKS && moves[i].crashed && phase >= 1)
            draw_track_mark(board, frame->track, moves[i].to, board.canvas.is_ascii ? 'X' : U'✹',
                            pen_bold(ROLE_DANGER));
    }
}

static void draw_trails(struct board board, const struct frame *frame, enum trail_part part)
{
    for (int seat = 0; seat < frame->race->car_count; seat++)
        if (seat != frame->focus_seat)
            draw_trail(board, frame, seat, part);
    draw_trail(board, frame, frame->focus_seat, part);
}

/* The ghost car, which replays a finished game (ghost.h), has always made as many moves as the car in focus. */
static int ghost_move_count(const struct frame *frame)
{
    return game_seat_result(frame->scene->game, frame->focus_seat).length;
}

/* Draws the ghost's last few moves and, with the overlay on, its next few moves. */
static void draw_ghost_trail(struct board board, const struct frame *frame)
{
    const struct ghost *ghost = frame->ghost;
    int current_move = ghost_move_count(frame);
    int end_move = current_move + (frame->scene->shows_overlay ? GHOST_PLAN_MOVES : 0);
    for (int move = int_max(0, current_move - FRESH_MOVES); move < end_move; move++) {
        struct vec from = ghost_round(ghost, move)->position[ghost->seat];
        struct vec to = ghost_round(ghost, move + 1)->position[ghost->seat];
        board_line(board, from, to, 1, (struct stroke){.role = ROLE_SILVER, .is_dashed = true});
        draw_track_mark(board, frame->track, move < current_move ? from : to, U'◦', pen(ROLE_SILVER));
    }
}

void draw_path(struct board board, const struct track *track, const car_list *path, enum role role)
{
    for (int i = 1; i < path->count; i++)
        board_line(board, path->items[i - 1].at, path->items[i].at, 1, (struct stroke){role, .is_dashed = true});
    for (int i = 1; i < path->count; i++)
        draw_track_mark(board, track, path->items[i].at, U'◦', pen_bold(role));
}

car_list plan_to_show(const struct frame *frame, int seat)
{
    const struct scene *scene = frame->scene;
    const struct driver *driver = race_agent_driver(scene->agent, seat);
    const struct racer *racer = &frame->race->racers[seat];
    bool is_wanted = seat_is_person(&scene->game->setup.seats[seat]) ? scene->hint != NULL : scene->shows_overlay;
    for (int i = 0; is_wanted && driver && racer->status == RACER_RACING && i < driver->plan.count; i++)
        if (vec_equal(driver->plan.items[i].at, racer->car.at) &&
            vec_equal(driver->plan.items[i].velocity, racer->car.velocity))
            return (car_list){.items = driver->plan.items + i, .count = driver->plan.count - i};
    return (car_list){0};
}

void draw_race_below_cars(struct board board, const struct frame *frame)
{
    struct track_picture picture = {frame->track, frame_settled_race(frame), &frame->scene->game->setup,
                                    frame->focus_seat};
    draw_track_ground(board, &picture);
    if (frame->ghost)
        draw_ghost_trail(board, frame);
    draw_trails(board, frame, TRAIL_LINES);
    for (int seat = 0; seat < frame->race->car_count; seat++) {
        car_list plan = plan_to_show(frame, seat);
        draw_path(board, frame->track, &plan, frame_colour(frame, seat));
    }
    draw_track_features(board, &picture);
    draw_trails(board, frame, TRAIL_MARKS);
    if (frame->ghost) { /* the player's move marks are drawn later; the brackets still show beside them */
        struct vec ghost_cell = ghost_round(frame->ghost, ghost_move_count(frame))->position[frame->ghost->seat];
        board_put(board, ghost_cell, -1, '(', pen_bold(ROLE_SILVER));
        board_put(board, ghost_cell, 0, 'g', pen_bold(ROLE_SILVER));
        board_put(board, ghost_cell, 1, ')', pen_bold(ROLE_SILVER));
        board_draw_offscreen_arrow(board, ghost_cell, 'g', pen(ROLE_SILVER));
    }
}

enum { BADGE_WIDTH = 2 };

/* A car as it is drawn: its letter at the screen position `at`, followed by an arrow for its heading. */
struct badge {
    struct vec at;
    uint32_t letter, arrow;
    enum role colour;
};

static struct badge badge_of(struct board board, const struct frame *frame, int seat)
{
    const struct race *race = frame->race;
    const struct racer *racer = &race->racers[seat];
    struct badge badge = {board_anchor(board, racer->car.at), seat_letter(seat), racer->turns_to_miss ? U'×' : ' ',
                          frame_colour(frame, seat)};
    struct vec velocity = racer->car.velocity;
    if (is_animating(frame, seat)) {
        velocity = race->last.velocity;
        badge.at = board_anchor_between(board, frame_settled_race(frame)->racers[seat].car.at, race->last.move.end,
                                        animation_phase(frame));
    }
    if (!vec_is_zero(velocity))
        badge.arrow = glyph_arrow(velocity);
    if (is_animating(frame, seat) && race->last.spent_boost)
        badge.arrow = U'↯';
    if (is_animating(frame, seat) && move_crashes(race->last.move) && animation_phase(frame) >= 1)
        badge = (struct badge){.at = badge.at, .letter = badge.letter, .arrow = U'×', .colour = ROLE_DANGER};
    return badge;
}

static bool overlaps_another(const struct badge *badges, int count, int index)
{
    struct vec at = badges[index].at;
    for (int i = 0; i < count; i++)
        if (i != index && badges[i].at.y == at.y && abs(badges[i].at.x - at.x) < BADGE_WIDTH)
            return true;
    return false;
}

/* For a car whose badge would overlap another: draws the letter alone, on the nearest character that no car has. */
static void draw_letter_nearby(struct board board, const struct badge *badge, struct vec *occupied, int *occupied_count)
{
    static const struct vec offsets[] = {{0, 0}, {1, 0}, {-1, 0},  {2, 0},  {0, -1}, {1, -1},
                                         {0, 1}, {1, 1}, {-1, -1}, {-1, 1}, {2, -1}, {2, 1}};
    for (int i = 0; i < COUNT(offsets); i++) {
        struct vec position = vec_add(badge->at, offsets[i]);
        bool is_free = canvas_cell(board.canvas, position.x, position.y) != NULL;
        for (int other = 0; other < *occupied_count; other++)
            is_free = is_free && !vec_equal(occupied[other], position);
        if (is_free) {
            canvas_put(board.canvas, position.x, position.y, badge->letter, pen_badge(badge->colour));
            occupied[(*occupied_count)++] = position;
            return;
        }
    }
}

void draw_cars(struct board board, const struct frame *frame)
{
    struct badge badges[MAX_SEATS];
    struct vec occupied[BADGE_WIDTH * MAX_SEATS];
    int count = 0, occupied_count = 0;
    for (int i = 0; i < frame->race->car_count; i++) {
        int seat = (frame->focus_seat + i) % frame->race->car_count;
        if (frame_settled_race(frame)->racers[seat].status != RACER_RACING && !frame->race->is_claim_rally)
            continue;
        badges[count++] = badge_of(board, frame, seat);
        board_draw_offscreen_arrow(board, frame->race->racers[seat].car.at, seat_letter(seat),
                                   pen_badge(frame_colour(frame, seat)));
    }
    /* A larger scale has room for a longer car. */
    for (int i = 0; i < count && board.scale > 1 && !board.canvas.is_ascii; i++) {
        canvas_put(board.canvas, badges[i].at.x - 1, badges[i].at.y, U'▐', pen(badges[i].colour));
        canvas_put(board.canvas, badges[i].at.x + BADGE_WIDTH, badges[i].at.y, U'▌', pen(badges[i].colour));
    }
    for (int i = 0; i < count; i++)
        if (!overlaps_another(badges, count, i)) {
            canvas_put(board.canvas, badges[i].at.x, badges[i].at.y, badges[i].letter, pen_badge(badges[i].colour));
            canvas_put(board.canvas, badges[i].at.x + 1, badges[i].at.y, badges[i].arrow, pen_badge(badges[i].colour));
            occupied[occupied_count++] = badges[i].at;
            occupied[occupied_count++] = vec_add(badges[i].at, vec(1, 0));
        }
    for (int i = 0; i < count; i++)
        if (overlaps_another(badges, count, i))
            draw_letter_nearby(board, &badges[i], occupied, &occupied_count);
}
