#include "modes/race/view/minimap.h"

#include "draw/overview.h"

/* Where several points share a pixel, the point with the highest rank is shown. */
enum { RANK_WALL = 1, RANK_ROAD, RANK_TERRAIN, RANK_TRAIL, RANK_TOP };

/* A car's *targets* are numbered in this order: checkpoints, which it lands on in any order; gates, which it crosses in
 * order; and the finish. Only the finish and the next gate are shown here, and mark_checkpoints adds the checkpoints.
 */
static struct pixel ground_pixel(const struct frame *frame, struct vec point)
{
    const struct track *track = frame->track;
    int target = track_target_at(track, point);
    char tile = grid_at(&track->grid, point);
    if (target == track_finish_target(track))
        return (struct pixel){RANK_TOP, ROLE_TEXT, 'F'};
    bool is_gate = target >= track->checkpoint_count;
    if (is_gate && progress_can_take(track, &frame->race->racers[frame->focus_seat].car.progress, target))
        return (struct pixel){RANK_TOP, ROLE_NEXT_GATE_TINT, (uint32_t)tile};
    switch (tile) {
    case TILE_WALL:
        return (struct pixel){RANK_WALL, ROLE_WALL, 0};
    case TILE_SNOW:
        return (struct pixel){RANK_TERRAIN, ROLE_SNOW_TINT, '~'};
    case TILE_ICE:
        return (struct pixel){RANK_TERRAIN, ROLE_ICE_TINT, '='};
    case TILE_STONE:
        return (struct pixel){RANK_TERRAIN, ROLE_STONE_TINT, '^'};
    default:
        return (struct pixel){RANK_ROAD, ROLE_PAPER, U'·'};
    }
}

static void plot_move(struct overview *overview, struct vec from, struct vec to, struct pixel pixel)
{
    for (struct line line = line_start(from, vec_sub(to, from)); line_next(&line);)
        overview_plot(overview, line.at, pixel);
}

/* Plots the moves that any AI is shown to be planning and, on a full-scale map with checkpoints, the past moves of the
 * car that the camera follows. */
static void plot_trail_and_plans(struct overview *overview, const struct frame *frame)
{
    struct pixel trail_pixel = {RANK_TRAIL, (uint8_t)frame_faded_colour(frame, frame->focus_seat), ':'};
    bool shows_trail = overview->scale == 1 && frame->track->checkpoint_count;
    for (int i = 0; shows_trail && i < frame->scene->game->turn; i++) {
        const struct past_move *move = &frame->history->moves.items[i];
        if (move->seat == frame->focus_seat && !move->crashed)
            plot_move(overview, move->from, move->to, trail_pixel);
    }
    for (int seat = 0; seat < frame->race->car_count; seat++) {
        car_list plan = plan_to_show(frame, seat);
        for (int i = 1; i < plan.count; i++)
            overview_plot(overview, plan.items[i].at,
                          (struct pixel){RANK_TOP, (uint8_t)frame_colour(frame, seat), 'o'});
    }
}

/* A mark is a whole character, which replaces two pixels. It is drawn on a plain paper background. */
static void draw_mark(const struct overview *overview, struct vec point, uint32_t glyph, struct style style)
{
    struct vec character = overview_character(overview, point);
    const struct cell *under = canvas_cell(overview->canvas, character.x, character.y);
    if (style.background == ROLE_KEEP && under && under->glyph != ' ' && overview->canvas.has_tints)
        style.background = ROLE_PAPER;
    if (point.x >= 0 && point.y >= 0) /* a point just off the map would be rounded onto it */
        canvas_put(overview->canvas, character.x, character.y, glyph, style);
}

/* Checkpoints are glyphs, not pixels, so that they stand out from the ground. One that the followed car has taken and
 * the next seat still needs is in that rival's colour. In a claim rally, where a checkpoint goes only to the first car
 * to reach it, it shows that car's letter instead. Untaken checkpoints are drawn in a second pass, on top. */
static void mark_checkpoints(const struct overview *overview, const struct frame *frame)
{
    struct track_picture picture = {frame->track, frame->race, &frame->scene->game->setup, frame->focus_seat};
    int rival = (frame->focus_seat + 1) % frame->race->car_count;
    for (int untaken_pass = 0; untaken_pass <= 1; untaken_pass++)
        for (int i = 0; i < frame->track->checkpoint_count; i++) {
            struct cell appearance = checkpoint_appearance(&picture, i);
            bool is_untaken = appearance.glyph == U'◆';
            if (!is_untaken && !frame->race->is_claim_rally &&
                !progress_has(&frame->race->racers[rival].car.progress, i))
                appearance.style = pen(frame_colour(frame, rival));
            if (is_untaken)
                appearance.style = overview->canvas.has_tints ? pen_bold(ROLE_PRIZE) : pen_badge(ROLE_PRIZE);
            if (is_untaken == untaken_pass)
                draw_mark(overview, frame->track->target_cells[i].items[0], appearance.glyph, appearance.style);
        }
}

static void mark_outline(const struct overview *overview, int x, int y, uint32_t glyph)
{
    struct vec character = overview_character(overview, vec(x, y));
    canvas_put(overview->canvas, character.x, character.y, glyph, pen(ROLE_DIM));
}

/* Outlines as much of the close-up as is on the map. */
static void mark_close_up(const struct overview *overview, struct rect view, const struct grid *grid)
{
    int left = int_max(0, view.x), right = int_min(grid->width, view.x + view.width) - 1;
    int top = int_max(0, view.y), bottom = int_min(grid->height, view.y + view.height) - 1;
    for (int x = left; x < right; x++) {
        mark_outline(overview, x, top, U'─');
        mark_outline(overview, x, bottom, U'─');
    }
    for (int y = top; y < bottom; y++) {
        mark_outline(overview, left, y, U'│');
        mark_outline(overview, right, y, U'│');
    }
    mark_outline(overview, left, top, U'╭');
    mark_outline(overview, right, top, U'╮');
    mark_outline(overview, left, bottom, U'╰');
    mark_outline(overview, right, bottom, U'╯');
}

static bool shows_car(const struct cell *cell)
{
    return cell && cell->style.foreground == ROLE_INK && cell->glyph >= 'A' && cell->glyph < 'A' + MAX_SEATS;
}

/* A car that would cover one already drawn is moved sideways, toward the middle of the map. */
static void mark_cars(const struct overview *overview, const struct frame *frame)
{
    for (int i = 0; i < frame->race->car_count; i++) {
        int seat = (frame->focus_seat + i) % frame->race->car_count;
        struct vec character = overview_character(overview, frame->race->racers[seat].car.at);
        int step = character.x < overview->canvas.width / 2 ? 1 : -1;
        while (shows_car(canvas_cell(overview->canvas, character.x, character.y)))
            character.x += step;
        if (frame->race->racers[seat].status == RACER_RACING)
            canvas_put(overview->canvas, character.x, character.y, seat_letter(seat),
                       pen_badge(frame_colour(frame, seat)));
    }
}

void draw_minimap(struct canvas canvas, const struct frame *frame, struct rect close_up)
{
    const struct grid *grid = &frame->track->grid;
    struct overview overview = overview_begin(canvas, grid_size(grid));
    int sample_step = int_max(1, overview.scale / 2);
    for (int y = 0; y < grid->height; y += sample_step)
        for (int x = 0; x < grid->width; x += sample_step)
            overview_plot(&overview, vec(x, y), ground_pixel(frame, vec(x, y)));
    /* Sampling may miss the gates and the finish, so every cell of them is plotted. */
    for (int target = frame->track->checkpoint_count; target < track_target_count(frame->track); target++)
        array_each (struct vec, cell, &frame->track->target_cells[target])
            overview_plot(&overview, *cell, ground_pixel(frame, *cell));
    plot_trail_and_plans(&overview, frame);
    overview_end(&overview);

    if (close_up.width && overview.scale == 1)
        mark_close_up(&overview, close_up, grid);
    mark_checkpoints(&overview, frame);
    if (frame->preview && overview.scale == 1) /* marks where the move that a person is aiming would land */
        draw_mark(&overview, vec_add(frame->preview->racer->car.at, preview_at(frame->preview, frame->aim)->velocity),
                  U'◉', pen_bold(frame_colour(frame, frame->focus_seat)));
    mark_cars(&overview, frame);
}
