#include "modes/race/view/draw_track.h"

#include <math.h>

#include "modes/race/rivals.h"

/* A *point* is a cell of the track, and (dx, dy) is an offset from its centre, in cells, as are the distances below.
 * A point's *anchor* is the character at its centre. *Targets* are numbered: checkpoints, gates, then the finish. */
static const double corner_fill_distance = 0.52, stone_radius = 0.46;

static const struct progress *progress_of(const struct track_picture *picture)
{
    return &picture->race->racers[picture->seat].car.progress;
}

/* The seat of another car whose wake (slipstream) covers the point, or NOBODY. The distance test is a quick filter. */
static int wake_seat_at(const struct track_picture *picture, struct vec point)
{
    for (int seat = 0; picture->race->has_slipstream && seat < picture->race->car_count; seat++) {
        const struct racer *racer = &picture->race->racers[seat];
        if (seat != picture->seat &&
            vec_chebyshev(vec_sub(racer->car.at, point)) <= vec_chebyshev(racer->car.velocity) &&
            slipstream_is_in_wake(racer, point))
            return seat;
    }
    return NOBODY;
}

/* How many of the three other points that touch the corner nearest to (dx, dy) are wall. */
static int walls_at_corner(const struct grid *grid, struct vec point, double dx, double dy)
{
    struct vec next = vec(point.x + (dx < 0 ? -1 : 1), point.y + (dy < 0 ? -1 : 1));
    return (grid_at(grid, vec(next.x, point.y)) == TILE_WALL) + (grid_at(grid, vec(point.x, next.y)) == TILE_WALL) +
           (grid_at(grid, next) == TILE_WALL);
}

static enum role surface_role_at(const struct track_picture *picture, struct vec point, double dx, double dy)
{
    const struct track *track = picture->track;
    char tile = grid_at(&track->grid, point);
    int target = track_target_at(track, point);
    if (tile == TILE_STONE && dx * dx + dy * dy < stone_radius * stone_radius)
        return ROLE_STONE_TINT;
    if (target == track_finish_target(track))
        return ROLE_PAPER;
    if (tile != TILE_STONE && wake_seat_at(picture, point) != NOBODY)
        return ROLE_WAKE_TINT;
    if (target >= track->checkpoint_count) /* a gate */
        return progress_can_take(track, progress_of(picture), target) ? ROLE_NEXT_GATE_TINT : ROLE_GATE_TINT;
    if (tile == TILE_SNOW || tile == TILE_ICE)
        return tile == TILE_SNOW ? ROLE_SNOW_TINT : ROLE_ICE_TINT;
    return ROLE_PAPER;
}

/* A wall is drawn as a band, half a point wide, along the road. Steps in a wall are smoothed by filling in corners of
 * the road, never by cutting corners of the wall, so whatever is drawn as road really is road. */
static enum role ground_role_at(const void *context, struct vec point, double dx, double dy)
{
    const struct track_picture *picture = context;
    const struct grid *grid = &picture->track->grid;
    bool is_corner_walled = walls_at_corner(grid, point, dx, dy) == 3;
    if (grid_at(grid, point) == TILE_WALL)
        return is_corner_walled ? ROLE_OUTFIELD : ROLE_WALL;
    if (is_corner_walled && fabs(dx) + fabs(dy) > corner_fill_distance)
        return ROLE_WALL;
    return surface_role_at(picture, point, dx, dy);
}

static void draw_grid_line_glyph(struct board board, int x, int y, uint32_t glyph)
{
    const struct cell *cell = canvas_cell(board.canvas, x, y);
    if (cell && cell->glyph == ' ' && cell->style.background == ROLE_PAPER)
        canvas_put(board.canvas, x, y, glyph, pen(ROLE_GRID_LINE));
}

/* Graph paper: its lines cross where a car can stand. Where lines would be clutter there is only a dot. */
static void draw_paper(struct board board, struct vec point)
{
    struct vec anchor = board_anchor(board, point);
    if (board.scale == 1 || !board.canvas.has_tints || board.canvas.is_ascii) {
        board_put(board, point, 0, U'·', pen(ROLE_GRID));
        return;
    }
    draw_grid_line_glyph(board, anchor.x, anchor.y, U'┼');
    for (int i = 1; i <= board.scale; i++) {
        draw_grid_line_glyph(board, anchor.x - i, anchor.y, U'─');
        draw_grid_line_glyph(board, anchor.x + i, anchor.y, U'─');
    }
    for (int i = 1; i <= board.scale / 2; i++) {
        draw_grid_line_glyph(board, anchor.x, anchor.y - i, U'│');
        draw_grid_line_glyph(board, anchor.x, anchor.y + i, U'│');
    }
}

/* The chequer's squares are a column wide and half a row high, so they are square at any scale. */
static void draw_finish(struct board board, struct vec point, char tile)
{
    struct vec anchor = board_anchor(board, point);
    int scale = board.scale;
    for (int y = anchor.y - scale / 2; y <= anchor.y + scale / 2; y++)
        for (int x = anchor.x - scale + 1; x <= anchor.x + scale; x++) {
            const struct cell *cell = canvas_cell(board.canvas, x, y);
            bool is_odd = (x - board.origin.x) % 2;
            if (!cell || cell->glyph != ' ')
                continue;
            if (board.canvas.is_ascii)
                canvas_put(board.canvas, x, y, vec_is_zero(tile_arrow(tile)) ? 'F' : (uint32_t)tile,
                           pen_bold(ROLE_TEXT));
            else if (!board.canvas.has_tints)
                canvas_put(board.canvas, x, y, is_odd ? U'▄' : U'▀', pen(ROLE_TEXT));
            else
                canvas_put(board.canvas, x, y, U'▄',
                           is_odd ? pen_on(ROLE_BLACK, ROLE_WHITE) : pen_on(ROLE_WHITE, ROLE_BLACK));
        }
}

void draw_track_ground(struct board board, const struct track_picture *picture)
{
    struct rect visible = board_visible(board, grid_size(&picture->track->grid));
    board_paint(board, ground_role_at, picture, ROLE_WALL);
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++) {
            char tile = grid_at(&picture->track->grid, vec(x, y));
            if (tile == TILE_ROAD || tile == TILE_START || tile == TILE_CHECKPOINT)
                draw_paper(board, vec(x, y));
            else if (track_target_at(picture->track, vec(x, y)) == track_finish_target(picture->track))
                draw_finish(board, vec(x, y), tile);
        }
}

struct cell checkpoint_appearance(const struct track_picture *picture, int checkpoint)
{
    const struct race *race = picture->race;
    const struct progress *progress = progress_of(picture);
    if (!progress_has(progress, checkpoint) && !progress_is_complete(picture->track, progress))
        return (struct cell){U'◆', pen_bold(ROLE_PRIZE)};
    if (!race->is_claim_rally) /* only in a claim rally does a checkpoint belong to the car that took it */
        return (struct cell){U'◇', pen(ROLE_DIM)};
    int owner = race->owners[checkpoint];
    return (struct cell){(uint32_t)('a' + owner), pen_bold(role_player(rivals_seat_colour(picture->setup, owner)))};
}

static void draw_checkpoint(struct board board, const struct track_picture *picture, struct vec point, int checkpoint)
{
    struct cell appearance = checkpoint_appearance(picture, checkpoint);
    board_put(board, point, 0, appearance.glyph, appearance.style);
    if (board.scale > 1 && appearance.glyph == U'◆') {
        board_put(board, point, -1, '(', appearance.style);
        board_put(board, point, 1, ')', appearance.style);
    }
}

/* Draws the glyph for snow or ice on a point and, at larger scales, a second glyph beside every other point. */
static void draw_texture(struct board board, struct vec point, uint32_t glyph, enum role role)
{
    struct vec anchor = board_anchor(board, point), between = vec_add(anchor, vec(board.scale - 1, board.scale / 2));
    const struct cell *cell = canvas_cell(board.canvas, between.x, between.y);
    canvas_put(board.canvas, anchor.x, anchor.y, glyph, pen(role));
    if (cell && cell->glyph == ' ' && (point.x + point.y) % 2)
        canvas_put(board.canvas, between.x, between.y, role == ROLE_SNOW && !board.canvas.is_ascii ? U'·' : glyph,
                   pen(role));
}

static void draw_feature(struct board board, const struct track_picture *picture, struct vec point)
{
    const struct track *track = picture->track;
    char tile = grid_at(&track->grid, point);
    int target = track_target_at(track, point), wake_seat = tile == TILE_WALL ? NOBODY : wake_seat_at(picture, point);
    bool is_gate = target != NO_TARGET && target != track_finish_target(track);
    if (tile == TILE_STONE)
        board_put(board, point, 0, U'▲', pen(ROLE_STONE));
    else if (tile == TILE_SNOW)
        draw_texture(board, point, U'❄', ROLE_SNOW);
    else if (tile == TILE_ICE)
        draw_texture(board, point, U'╱', ROLE_ICE);
    else if (tile == TILE_CHECKPOINT)
        draw_checkpoint(board, picture, point, target);
    else if (is_gate && progress_can_take(track, progress_of(picture), target))
        board_put(board, point, 0, (uint32_t)tile, board.canvas.has_tints ? pen_bold(ROLE_GATE) : pen_badge(ROLE_GATE));
    else if (is_gate)
        board_put(board, point, 0, (uint32_t)tile, pen(ROLE_DIM));
    if (wake_seat != NOBODY && tile != TILE_STONE)
        draw_track_mark(board, track, point, U'≋', pen(role_player(rivals_seat_colour(picture->setup, wake_seat))));
}

void draw_track_features(struct board board, const struct track_picture *picture)
{
    struct rect visible = board_visible(board, grid_size(&picture->track->grid));
    for (int y = visible.y; y < visible.y + visible.height; y++)
        for (int x = visible.x; x < visible.x + visible.width; x++)
            draw_feature(board, picture, vec(x, y));
}

void draw_track_mark(struct board board, const struct track *track, struct vec point, uint32_t glyph,
                     struct style style)
{
    char tile = grid_at(&track->grid, point);
    bool must_keep_tile = tile == TILE_CHECKPOINT || tile == TILE_STONE ||
                          (!board.canvas.has_tints && (tile == TILE_SNOW || tile == TILE_ICE));
    if (style.background == ROLE_KEEP && track_target_at(track, point) == track_finish_target(track))
        style.background = ROLE_PAPER; /* nothing can be read against the chequer */
    board_put(board, point, /* column_offset */ must_keep_tile ? 1 : 0, glyph, style);
}
