#include "modes/race/view/pad.h"

#include <string.h>

#include "base/utf8.h"
#include "modes/race/view/draw_moves.h"

enum { TURN_ROW, SPEED_ROW, CHOICE_ROW, STATUS_ROW, TEXT_ROWS }; /* the rows of the text beside the grid */
enum { TEXT_WIDTH = 17, COLUMNS_PER_MOVE = 2 };

static int grid_width(const struct track *track, bool has_slipstream)
{
    int max_acceleration = track->rules.acceleration + (has_slipstream ? 1 : 0);
    return COLUMNS_PER_MOVE * (2 * max_acceleration + 1);
}

struct vec pad_size(const struct track *track, bool has_slipstream)
{
    int row_count = 2 * track->rules.acceleration + (has_slipstream ? 2 : 1);
    return vec(grid_width(track, has_slipstream) + 1 + TEXT_WIDTH, int_max(row_count, TEXT_ROWS));
}

/* The screen position of the acceleration (0, 0). */
static struct vec centre_of(struct rect area, const struct frame *frame)
{
    return vec(area.x + grid_width(frame->track, frame->race->has_slipstream) / 2 - 1,
               area.y + frame->track->rules.acceleration);
}

struct vec pad_acceleration_at(struct rect area, const struct frame *frame, struct vec character)
{
    return board_point_at((struct board){.origin = centre_of(area, frame), .scale = 1}, character);
}

static void draw_grid(struct board board, const struct frame *frame)
{
    const struct preview *preview = frame->preview;
    int max_acceleration = int_max(frame->track->rules.acceleration, preview ? preview->grip : 0);
    for (int y = -max_acceleration; y <= max_acceleration; y++)
        for (int x = -max_acceleration; x <= max_acceleration; x++) {
            const struct move_choice *candidate = preview ? preview_at(preview, vec(x, y)) : NULL;
            struct cell mark = {U'·', pen(ROLE_FAINT)};
            if (candidate && candidate->safety != SAFETY_NOT_ALLOWED)
                mark = move_mark(frame, candidate, vec_equal(vec(x, y), frame->aim));
            if (mark.style.background == ROLE_KEEP)
                mark.style.background = ROLE_BACKGROUND;
            board_put(board, vec(x, y), 0, mark.glyph, mark.style);
            board_put(board, vec(x, y), 1, ' ', pen_on(ROLE_TEXT, ROLE_BACKGROUND));
        }
}

/* Returns the seat of the next person to move, in this round or the next, whose order slipstream may still change. */
static int next_person(const struct frame *frame)
{
    const struct race *race = frame->race;
    for (int turn = race->turn + 1; turn < 2 * race->car_count; turn++) {
        /* Without slipstream, each round starts one seat later than the round before. */
        int shift = turn >= race->car_count && !race->has_slipstream ? 1 : 0;
        int seat = race->order[(turn + shift) % race->car_count];
        if (seat_is_person(&frame->scene->game->setup.seats[seat]) && race->racers[seat].status == RACER_RACING)
            return seat;
    }
    return race_to_move(race);
}

static void draw_whose_turn(struct canvas text_area, const struct frame *frame)
{
    const struct setup *setup = &frame->scene->game->setup;
    char name[SEAT_NAME_SIZE];
    setup_seat_name(setup, frame->focus_seat, name);
    bool is_persons_turn = frame->preview != NULL, has_several_people = setup_person_count(setup) > 1;
    int x = canvas_text(text_area, 0, TURN_ROW, pen_bold(frame_colour(frame, frame->focus_seat)),
                        is_persons_turn && !has_several_people ? "Your turn" : name);
    if (is_persons_turn && has_several_people && next_person(frame) != frame->focus_seat)
        canvas_printf(text_area, x, TURN_ROW, pen(ROLE_DIM), ", then %c", (char)seat_letter(next_person(frame)));
}

static void draw_velocity(struct canvas text_area, int y, const char *label, struct vec velocity, enum role role)
{
    int x = canvas_printf(text_area, 0, y, pen(ROLE_DIM), "%-7s", label);
    canvas_put(text_area, x, y, velocity.x < 0 ? U'←' : U'→', pen(velocity.x ? role : ROLE_FAINT));
    x = canvas_printf(text_area, x + 1, y, pen_bold(role), "%-3d", abs(velocity.x));
    canvas_put(text_area, x, y, velocity.y > 0 ? U'↓' : U'↑', pen(velocity.y ? role : ROLE_FAINT));
    canvas_printf(text_area, x + 1, y, pen_bold(role), "%d", abs(velocity.y));
}

/* Names the kinds of ground that the track has, in the colours of the map, for as long as there is room. */
static void draw_terrain_key(struct canvas row, const struct track *track, int width)
{
    static const struct {
        char tile;
        enum role tint;
        const char *label;
    } kinds[] = {{TILE_STONE, ROLE_STONE_TINT, "▲stone"},
                 {TILE_SNOW, ROLE_SNOW_TINT, "❄snow"},
                 {TILE_ICE, ROLE_ICE_TINT, "╱ice"}};
    for (int i = 0, x = 0; i < COUNT(kinds); i++)
        if (memchr(track->grid.tiles, kinds[i].tile, (size_t)grid_cell_count(&track->grid)) &&
            x + utf8_width(kinds[i].label) <= width)
            x = canvas_text(row, x, 0, pen_on(ROLE_TEXT, kinds[i].tint), kinds[i].label) + 1;
}

/* An AI does not aim, so its pad shows the last move that it made. */
static void draw_last_choice(struct board grid, struct canvas text_area, const struct frame *frame)
{
    for (int turn = frame->scene->game->turn - 1; turn >= 0; turn--) {
        const struct past_move *move = &frame->history->moves.items[turn];
        if (move->seat == frame->focus_seat) {
            board_put(grid, move->command.argument, 0, U'◉', pen_bold(frame_colour(frame, frame->focus_seat)));
            draw_velocity(text_area, CHOICE_ROW, "change", move->command.argument, ROLE_TEXT);
            return;
        }
    }
}

void draw_pad(struct canvas canvas, struct rect area, const struct frame *frame)
{
    const struct racer *racer = &frame->race->racers[frame->focus_seat];
    int text_offset = grid_width(frame->track, frame->race->has_slipstream) + 1;
    struct canvas text_area =
        canvas_part(canvas, (struct rect){area.x + text_offset, area.y, area.width - text_offset, TEXT_ROWS});
    struct board grid = {.canvas = canvas, .origin = centre_of(area, frame), .scale = 1};
    draw_grid(grid, frame);
    draw_whose_turn(text_area, frame);
    draw_velocity(text_area, SPEED_ROW, "speed", racer->car.velocity, ROLE_TEXT);
    if (frame->preview) {
        const struct move_choice *chosen = preview_at(frame->preview, frame->aim);
        draw_velocity(text_area, CHOICE_ROW, "next", chosen->velocity,
                      move_mark(frame, chosen, /* is_aimed */ false).style.foreground);
    } else if (!seat_is_person(&frame->scene->game->setup.seats[frame->focus_seat])) {
        draw_last_choice(grid, text_area, frame);
    }
    int x = 0;
    if (frame->race->has_slipstream) {
        x = canvas_text(text_area, 0, STATUS_ROW, pen(ROLE_DIM), "boosts ");
        for (int boost = 0; boost < MAX_BOOSTS; boost++, x += 2)
            canvas_put(text_area, x, STATUS_ROW, boost < racer->boost_count ? U'↯' : U'·',
                       boost < racer->boost_count ? pen_badge(ROLE_BOOST) : pen(ROLE_FAINT));
    }
    char ground = grid_at(&frame->track->grid, racer->car.at);
    if (ground == TILE_ICE || ground == TILE_SNOW)
        canvas_text(text_area, x, STATUS_ROW, pen(ROLE_ICE), ground == TILE_ICE ? "ice" : "snow");
    else if (frame->race->has_slipstream) /* a key to the map's wakes, wherever the car is */
        canvas_text(text_area, x, STATUS_ROW, pen_on(ROLE_BOOST, ROLE_WAKE_TINT), "≋ wake");
    if (area.height > TEXT_ROWS)
        draw_terrain_key(canvas_part(canvas, (struct rect){area.x + text_offset, area.y + TEXT_ROWS, canvas.width, 1}),
                         frame->track, area.width - text_offset);
}
