#include "modes/race/view/draw_track.h"

#include "draw/glyph.h"

static void draw_finish(struct board board, struct vec at, char tile)
{
    struct vec arrow = tile_arrow(tile);
    if (board.canvas.ascii)
        board_text(board, at, pen_bold(ROLE_TEXT), vec_is_zero(arrow) ? "FF" : (char[]){tile, tile, '\0'});
    else
        board_text(board, at, pen_on(ROLE_TEXT, ROLE_PAPER), "▀▄");
}

static void draw_target(struct board board, const struct track *track, const struct progress *progress, struct vec at)
{
    int target = track_target_at(track, at);
    char tile = grid_at(&track->grid, at);
    bool open = progress_is_open(track, progress, target);
    if (target == track_finish(track))
        draw_finish(board, at, tile);
    else if (tile == TILE_CHECKPOINT)
        board_put(board, at, 0, open ? U'◆' : U'◇', open ? pen_bold(ROLE_PRIZE) : pen(ROLE_DIM));
    else if (open || !progress_has(progress, target))
        board_put(board, at, 0, (uint32_t)tile, open ? pen_bold(ROLE_GATE) : pen(ROLE_GRID));
}

static void draw_ground(struct board board, struct vec at, char tile)
{
    switch (tile) {
    case TILE_SNOW:
        board_text(board, at, pen_on(ROLE_SNOW, ROLE_SNOW_TINT), "~ ");
        break;
    case TILE_ICE:
        board_text(board, at, pen_on(ROLE_ICE, ROLE_ICE_TINT), "= ");
        break;
    case TILE_STONE:
        board_text(board, at, pen_on(ROLE_STONE, ROLE_PAPER), "▲ ");
        break;
    default:
        board_text(board, at, pen_on(ROLE_GRID, ROLE_PAPER), "· ");
    }
}

void draw_track(struct board board, const struct track *track, const struct progress *progress)
{
    struct rect view = board_view(board);
    for (int y = int_max(view.y, -1); y < int_min(view.y + view.height, track->grid.height + 1); y++)
        for (int x = int_max(view.x, -1); x < int_min(view.x + view.width, track->grid.width + 1); x++) {
            struct vec at = vec(x, y);
            char tile = grid_at(&track->grid, at);
            if (tile == TILE_WALL)
                board_wall(board, &track->grid, at, ROLE_PAPER);
            else
                draw_ground(board, at, tile);
            if (track_target_at(track, at) != NO_TARGET)
                draw_target(board, track, progress, at);
        }
}

void draw_track_mark(struct board board, const struct track *track, struct vec at, uint32_t glyph, struct style style)
{
    char tile = grid_at(&track->grid, at);
    bool plain = tile == TILE_ROAD || tile == TILE_START;
    board_put(board, at, !plain && tile != TILE_WALL, glyph, style);
}

void draw_track_line(struct board board, const struct track *track, struct vec from, struct vec velocity,
                     struct style style)
{
    int span = vec_span(velocity);
    for (int i = 1; i < span; i++) {
        /* one dot for each step along the longer axis, rounded to the nearest point */
        struct vec at = vec(from.x + int_sign(velocity.x) * ((2 * abs(velocity.x) * i + span) / (2 * span)),
                            from.y + int_sign(velocity.y) * ((2 * abs(velocity.y) * i + span) / (2 * span)));
        char tile = grid_at(&track->grid, at);
        if (tile == TILE_WALL)
            return;
        uint32_t stroke =
            board.canvas.tints && !board.canvas.ascii ? U'·' : (uint32_t) "|/-\\"[vec_bearing(velocity) % 4];
        if (tile == TILE_ROAD || tile == TILE_START || tile == TILE_SNOW || tile == TILE_ICE)
            board_put(board, at, tile == TILE_SNOW || tile == TILE_ICE, stroke, style);
    }
}

void draw_car_badge(struct board board, struct vec at, int seat, uint32_t glyph)
{
    board_put(board, at, 0, (uint32_t)('A' + seat), pen_badge(role_player(seat)));
    board_put(board, at, 1, glyph, pen_badge(role_player(seat)));
}

static struct pixel ground_pixel(const struct grid *grid, struct vec at, bool outlined)
{
    switch (grid_at(grid, at)) {
    case TILE_WALL:
        for (int point = 0; outlined && point < COMPASS_POINTS; point += 2)
            if (grid_at(grid, vec_add(at, vec_compass(point))) != TILE_WALL)
                return (struct pixel){RANK_GROUND, ROLE_WALL, '#'};
        return (struct pixel){0};
    case TILE_SNOW:
        return (struct pixel){RANK_SURFACE, ROLE_SNOW_TINT, '~'};
    case TILE_ICE:
        return (struct pixel){RANK_SURFACE, ROLE_ICE_TINT, '='};
    case TILE_STONE:
        return (struct pixel){RANK_SURFACE, ROLE_STONE_TINT, '^'};
    default:
        return (struct pixel){RANK_GROUND, outlined ? ROLE_ROAD : ROLE_FAINT, U'·'};
    }
}

void draw_track_overview(struct overview *overview, const struct track *track, const struct progress *progress,
                         const struct progress *rival, int rival_seat)
{
    int step = int_max(1, overview->scale / 2);
    for (int y = 0; y < track->grid.height; y += step)
        for (int x = 0; x < track->grid.width; x += step)
            overview_plot(overview, vec(x, y), ground_pixel(&track->grid, vec(x, y), overview->scale == 1));
    for (int target = 0; target < track_targets(track); target++) {
        bool open = progress_is_open(track, progress, target);
        struct pixel pixel = {RANK_GATE, ROLE_TEXT, 'F'};
        if (target < track->checkpoints && open)
            pixel = (struct pixel){RANK_TARGET, ROLE_PRIZE, '*'};
        else if (target < track->checkpoints && rival && !progress_has(rival, target))
            pixel = (struct pixel){RANK_GATE, (uint8_t)role_player_faded(rival_seat), '+'};
        else if (target < track_finish(track) && open)
            pixel =
                (struct pixel){RANK_GATE, ROLE_GATE, (uint32_t)grid_at(&track->grid, track->cells[target].items[0])};
        else if (target < track_finish(track))
            continue;
        for (int i = 0; i < track->cells[target].count; i++)
            overview_plot(overview, track->cells[target].items[i], pixel);
    }
}
