#include "modes/race/view/draw_track.h"

#include <math.h>

#include "modes/race/rivals.h"

/* Distances from the middle of a point, in points. */
static const double corner_cut = 0.52, stone_radius = 0.46;

static const struct progress *progress_of(const struct track_picture *picture)
{
    return &picture->race->racers[picture->seat].car.progress;
}

/* The other car whose wake a point is in, or NOBODY. */
static int wake_at(const struct track_picture *picture, struct vec at)
{
    for (int seat = 0; picture->race->slipstream && seat < picture->race->count; seat++) {
        const struct racer *racer = &picture->race->racers[seat];
        if (seat != picture->seat && vec_span(vec_sub(racer->car.at, at)) <= vec_span(racer->car.velocity) &&
            slipstream_is_in_wake(racer, at))
            return seat;
    }
    return NOBODY;
}

/* How many of the three points that touch the nearest corner of this one are wall. */
static int walls_at_corner(const struct grid *grid, struct vec at, double dx, double dy)
{
    struct vec next = vec(at.x + (dx < 0 ? -1 : 1), at.y + (dy < 0 ? -1 : 1));
    return (grid_at(grid, vec(next.x, at.y)) == TILE_WALL) + (grid_at(grid, vec(at.x, next.y)) == TILE_WALL) +
           (grid_at(grid, next) == TILE_WALL);
}

static enum role surface_at(const struct track_picture *picture, struct vec at, double dx, double dy)
{
    const struct track *track = picture->track;
    char tile = grid_at(&track->grid, at);
    int target = track_target_at(track, at);
    if (tile == TILE_STONE && dx * dx + dy * dy < stone_radius * stone_radius)
        return ROLE_STONE_TINT;
    if (target == track_finish(track))
        return ROLE_PAPER;
    if (tile != TILE_STONE && wake_at(picture, at) != NOBODY)
        return ROLE_WAKE_TINT;
    if (target >= track->checkpoints)
        return progress_is_open(track, progress_of(picture), target) ? ROLE_NEXT_GATE_TINT : ROLE_GATE_TINT;
    if (tile == TILE_SNOW || tile == TILE_ICE)
        return tile == TILE_SNOW ? ROLE_SNOW_TINT : ROLE_ICE_TINT;
    return ROLE_PAPER;
}

/* A wall is drawn as a band, half a point wide, along the road. Its steps are smoothed by filling in the corners of the
 * road and never by cutting those of the wall, so whatever is drawn as road is road. */
static enum role ground(const void *context, struct vec at, double dx, double dy)
{
    const struct track_picture *picture = context;
    const struct grid *grid = &picture->track->grid;
    bool is_shut_in = walls_at_corner(grid, at, dx, dy) == 3;
    if (grid_at(grid, at) == TILE_WALL)
        return is_shut_in ? ROLE_OUTFIELD : ROLE_WALL;
    if (is_shut_in && fabs(dx) + fabs(dy) > corner_cut)
        return ROLE_WALL;
    return surface_at(picture, at, dx, dy);
}

static void rule_character(struct board board, int x, int y, uint32_t glyph)
{
    const struct cell *cell = canvas_cell(board.canvas, x, y);
    if (cell && cell->glyph == ' ' && cell->style.background == ROLE_PAPER)
        canvas_put(board.canvas, x, y, glyph, pen(ROLE_GRID_LINE));
}

/* Graph paper: its lines cross where a car can stand. Where lines would be clutter there is only a dot. */
static void draw_paper(struct board board, struct vec at)
{
    struct vec anchor = board_anchor(board, at);
    if (board.scale == 1 || !board.canvas.tints || board.canvas.ascii) {
        board_put(board, at, 0, U'·', pen(ROLE_GRID));
        return;
    }
    rule_character(board, anchor.x, anchor.y, U'┼');
    for (int i = 1; i <= board.scale; i++) {
        rule_character(board, anchor.x - i, anchor.y, U'─');
        rule_character(board, anchor.x + i, anchor.y, U'─');
    }
    for (int i = 1; i <= board.scale / 2; i++) {
        rule_character(board, anchor.x, anchor.y - i, U'│');
        rule_character(board, anchor.x, anchor.y + i, U'│');
    }
}

/* The chequer's squares are a column wide and half a row high, so they are square at any scale. */
static void draw_finish(struct board board, struct vec at, char tile)
{
    struct vec anchor = board_anchor(board, at);
    int scale = board.scale;
    for (int y = anchor.y - scale / 2; y <= anchor.y + scale / 2; y++)
        for (int x = anchor.x - scale + 1; x <= anchor.x + scale; x++) {
            const struct cell *cell = canvas_cell(board.canvas, x, y);
            bool is_odd = (x - board.origin.x) % 2;
            if (!cell || cell->glyph != ' ')
                continue;
            if (board.canvas.ascii)
                canvas_put(board.canvas, x, y, vec_is_zero(tile_arrow(tile)) ? 'F' : (uint32_t)tile,
                           pen_bold(ROLE_TEXT));
            else if (!board.canvas.tints)
                canvas_put(board.canvas, x, y, is_odd ? U'▄' : U'▀', pen(ROLE_TEXT));
            else
                canvas_put(board.canvas, x, y, U'▄',
                           is_odd ? pen_on(ROLE_BLACK, ROLE_WHITE) : pen_on(ROLE_WHITE, ROLE_BLACK));
        }
}

void draw_track_ground(struct board board, const struct track_picture *picture)
{
    struct rect points = board_visible(board, grid_size(&picture->track->grid));
    board_paint(board, ground, picture, ROLE_WALL);
    for (int y = points.y; y < points.y + points.height; y++)
        for (int x = points.x; x < points.x + points.width; x++) {
            char tile = grid_at(&picture->track->grid, vec(x, y));
            if (tile == TILE_ROAD || tile == TILE_START || tile == TILE_CHECKPOINT)
                draw_paper(board, vec(x, y));
            else if (track_target_at(picture->track, vec(x, y)) == track_finish(picture->track))
                draw_finish(board, vec(x, y), tile);
        }
}

struct cell checkpoint_look(const struct track_picture *picture, int checkpoint)
{
    const struct race *race = picture->race;
    const struct progress *progress = progress_of(picture);
    if (!progress_has(progress, checkpoint) && !progress_is_complete(picture->track, progress))
        return (struct cell){U'◆', pen_bold(ROLE_PRIZE)};
    if (!race->claim)
        return (struct cell){U'◇', pen(ROLE_DIM)};
    int owner = race->owners[checkpoint];
    return (struct cell){(uint32_t)('a' + owner), pen_bold(role_player(rivals_seat_colour(picture->setup, owner)))};
}

static void draw_checkpoint(struct board board, const struct track_picture *picture, struct vec at, int checkpoint)
{
    struct cell look = checkpoint_look(picture, checkpoint);
    board_put(board, at, 0, look.glyph, look.style);
    if (board.scale > 1 && look.glyph == U'◆') {
        board_put(board, at, -1, '(', look.style);
        board_put(board, at, 1, ')', look.style);
    }
}

/* A flake or a glint on each point, and at larger scales another between them. */
static void draw_texture(struct board board, struct vec at, uint32_t glyph, enum role role)
{
    struct vec anchor = board_anchor(board, at), between = vec_add(anchor, vec(board.scale - 1, board.scale / 2));
    const struct cell *cell = canvas_cell(board.canvas, between.x, between.y);
    canvas_put(board.canvas, anchor.x, anchor.y, glyph, pen(role));
    if (cell && cell->glyph == ' ' && (at.x + at.y) % 2)
        canvas_put(board.canvas, between.x, between.y, role == ROLE_SNOW && !board.canvas.ascii ? U'·' : glyph,
                   pen(role));
}

static void draw_feature(struct board board, const struct track_picture *picture, struct vec at)
{
    const struct track *track = picture->track;
    char tile = grid_at(&track->grid, at);
    int target = track_target_at(track, at), tow = tile == TILE_WALL ? NOBODY : wake_at(picture, at);
    bool is_gate = target != NO_TARGET && target != track_finish(track);
    if (tile == TILE_STONE)
        board_put(board, at, 0, U'▲', pen(ROLE_STONE));
    else if (tile == TILE_SNOW)
        draw_texture(board, at, U'❄', ROLE_SNOW);
    else if (tile == TILE_ICE)
        draw_texture(board, at, U'╱', ROLE_ICE);
    else if (tile == TILE_CHECKPOINT)
        draw_checkpoint(board, picture, at, target);
    else if (is_gate && progress_is_open(track, progress_of(picture), target))
        board_put(board, at, 0, (uint32_t)tile, board.canvas.tints ? pen_bold(ROLE_GATE) : pen_badge(ROLE_GATE));
    else if (is_gate)
        board_put(board, at, 0, (uint32_t)tile, pen(ROLE_DIM));
    if (tow != NOBODY && tile != TILE_STONE)
        draw_track_mark(board, track, at, U'≋', pen(role_player(rivals_seat_colour(picture->setup, tow))));
}

void draw_track_features(struct board board, const struct track_picture *picture)
{
    struct rect points = board_visible(board, grid_size(&picture->track->grid));
    for (int y = points.y; y < points.y + points.height; y++)
        for (int x = points.x; x < points.x + points.width; x++)
            draw_feature(board, picture, vec(x, y));
}

void draw_track_mark(struct board board, const struct track *track, struct vec at, uint32_t glyph, struct style style)
{
    char tile = grid_at(&track->grid, at);
    bool must_show = tile == TILE_CHECKPOINT || tile == TILE_STONE ||
                     (!board.canvas.tints && (tile == TILE_SNOW || tile == TILE_ICE));
    if (style.background == ROLE_KEEP && track_target_at(track, at) == track_finish(track))
        style.background = ROLE_PAPER; /* nothing can be read against the chequer */
    board_put(board, at, must_show ? 1 : 0, glyph, style);
}
