#include "modes/chase/sprites.h"

#include <math.h>

#include "draw/sprite.h"
#include "modes/chase/ghost.h"
#include "modes/common/compass.h"

enum {
    BONUS_SHOWN_TICKS = 8,
    MAX_STEP_CELLS = 2, /* a longer step has gone through a tunnel, or back to the start */
    TICKS_PER_BLINK = 2,
    CAUGHT_FRAMES = 6,             /* of a catch's animation, set by timing() in view.c; the player flashes on each */
    CREST_PIXELS = 6,              /* the length of each `crest` in ghost_looks */
    MAX_GHOSTS_WITH_AIMED_EYES = 8 /* with more ghosts, finding every target to aim the eyes at would slow the frames */
};

const struct ghost_look ghost_looks[GHOST_KINDS] = {
    {"Dog", "where you are", ROLE_PLAYER_RED, "##  ##"},
    {"Seer", "where you will be", ROLE_PLAYER_PINK, "  ##  "},
    {"Hawk", "cuts you off", ROLE_PLAYER_BLUE, "######"},
    {"Moth", "wanders", ROLE_PLAYER_GREEN, "#    #"},
};

void sprites_draw_token(struct canvas canvas, struct vec position, uint32_t letter, enum role role)
{
    canvas_put(canvas, position.x, position.y, letter, pen_badge(role));
    if (canvas.is_ascii)
        return;
    canvas_put(canvas, position.x - 1, position.y, U'▐', pen(role));
    canvas_put(canvas, position.x + 1, position.y, U'▌', pen(role));
}

/* Where the player or a ghost is drawn. A sprite is a square of `side_pixels`, with its top left pixel at `corner`. If
 * `side_pixels` is 0, there is no sprite, and a token is drawn at the character cell `anchor`. */
struct placement {
    struct canvas canvas;
    struct vec anchor, corner;
    int side_pixels;
};

/* Places a figure `fraction` of the way through a step. A step of more than MAX_STEP_CELLS is not animated. */
static struct placement place_between(struct board board, struct vec from, struct vec to, double fraction)
{
    if (vec_chebyshev(vec_sub(to, from)) > MAX_STEP_CELLS)
        from = to;
    struct vec start = board_anchor(board, from), offset = vec_sub(board_anchor(board, to), start);
    /* A pixel is a column wide and half a row high. A sprite overlaps its cell by a pixel on every side. */
    int side_pixels = board.scale > 1 && sprite_suits_canvas(board.canvas) ? 2 * board.scale + 2 : 0;
    struct vec middle_pixel =
        vec(start.x + 1 + (int)lround(offset.x * fraction), 2 * start.y + 1 + (int)lround(2 * offset.y * fraction));
    return (struct placement){board.canvas, board_anchor_between(board, from, to, fraction),
                              vec_sub(middle_pixel, vec(side_pixels / 2, side_pixels / 2)), side_pixels};
}

static void plot(const struct placement *place, int x, int y, enum role role)
{
    sprite_plot(place->canvas, vec_add(place->corner, vec(x, y)), role);
}

/* Draws a crest, a square body, and feet that alternate as the ghost walks. */
static void draw_ghost_body(const struct placement *place, const char *crest, enum role role, int stride_count)
{
    int last_pixel = place->side_pixels - 1;
    for (int y = 0; y <= last_pixel; y++)
        for (int x = 0; x <= last_pixel; x++) {
            int crest_index = (2 * x + 1) * CREST_PIXELS / (2 * place->side_pixels); /* stretches the crest to fit */
            bool is_gap_in_crest = y == 0 && crest[crest_index] == ' ';
            bool is_gap_between_feet = y == last_pixel && (x / 2 + stride_count) % 2 == 0;
            if (!is_gap_in_crest && !is_gap_between_feet)
                plot(place, x, y, role);
        }
}

/* The eyes are two pixels square and two apart. Each pupil is in the corner nearest to the direction of `gaze`. */
static void draw_eyes(const struct placement *place, struct vec gaze, enum role eye_colour)
{
    int top = place->side_pixels / 2 - 1;
    for (int left = place->side_pixels / 2 - 3; left <= place->side_pixels / 2 + 1; left += 4) {
        for (int i = 0; i < 4; i++)
            plot(place, left + i % 2, top + i / 2, eye_colour);
        plot(place, left + (gaze.x > 0 ? 1 : 0), top + (gaze.y >= 0 ? 1 : 0), ROLE_BLACK);
    }
}

static void draw_ghost(const struct placement *place, const struct maze *maze, const struct chase *chase,
                       int ghost_index)
{
    const struct ghost *ghost = &chase->ghosts[ghost_index];
    const struct ghost_look *look = &ghost_looks[maze_ghost_kind(maze, ghost_index)];
    bool is_blinking = chase->fright_ticks_left <= maze_ticks(maze, maze->rules.warning_seconds) &&
                       chase->fright_ticks_left / TICKS_PER_BLINK % 2;
    enum role colour = look->role;
    uint32_t letter = (uint32_t)look->name[0];
    if (ghost->is_frightened) {
        colour = is_blinking ? ROLE_PLAYER_NEUTRAL : ROLE_GREY;
        letter = is_blinking ? '!' : '~';
    }
    if (!place->side_pixels) {
        if (ghost->state == GHOST_EATEN) /* Only its eyes are left. */
            canvas_put(place->canvas, place->anchor.x, place->anchor.y, '"', pen_bold(look->role));
        else
            sprites_draw_token(place->canvas, place->anchor, letter, colour);
        return;
    }
    struct vec target = chase->player.at;
    bool has_target = ghost->state == GHOST_ROAMING && maze->ghost_count <= MAX_GHOSTS_WITH_AIMED_EYES &&
                      ghost_find_target(maze, chase, ghost_index, &target);
    if (!has_target && ghost->mover.heading != NO_HEADING)
        target = vec_add(ghost->mover.at, vec_compass(ghost->mover.heading));
    if (ghost->state != GHOST_EATEN)
        draw_ghost_body(place, look->crest, colour, chase->tick / 2);
    draw_eyes(place, vec_sub(target, ghost->mover.at), ghost->state == GHOST_EATEN ? look->role : ROLE_WHITE);
}

static uint32_t player_glyph(const struct maze *maze, const struct chase *chase)
{
    if (!chase->is_moving || maze->rules.is_turn_based)
        return '@';
    /* The mouth opens and shuts on alternate ticks. The glyphs are for north, east, south and west. */
    const char *glyph_by_heading = chase->tick % 2 ? "V<^>" : "@@@@";
    return (uint32_t)glyph_by_heading[chase->player.heading / COMPASS_RIGHT_ANGLE];
}

/* Draws a block with its corners cut off, a square jaw that opens toward `facing`, and an eye beside the jaw. */
static void draw_player(const struct placement *place, struct vec facing, bool is_mouth_open, enum role role)
{
    int last_pixel = place->side_pixels - 1;
    for (int y = 0; y <= last_pixel; y++)
        for (int x = 0; x <= last_pixel; x++) {
            struct vec offset = vec(2 * x - last_pixel, 2 * y - last_pixel); /* from the middle, in half pixels */
            int ahead = vec_dot(offset, facing), aside = facing.x ? -offset.y : offset.x;
            bool is_corner = abs(offset.x) == last_pixel && abs(offset.y) == last_pixel;
            bool is_mouth = abs(aside) <= 1 && ahead > (is_mouth_open ? 0 : last_pixel - 2);
            bool is_eye = ahead == -1 && aside == 3;
            if (!is_corner && !is_mouth)
                plot(place, x, y, is_eye ? ROLE_BLACK : role);
        }
}

void sprites_draw_characters(struct board board, const struct maze *maze, const struct chase *before,
                             const struct chase *chase, double fraction)
{
    double step_fraction = chase->phase == CHASE_RUNNING ? fraction : 1;
    for (int i = 0; i < maze->ghost_count; i++) {
        struct placement place =
            place_between(board, before->ghosts[i].mover.at, chase->ghosts[i].mover.at, step_fraction);
        draw_ghost(&place, maze, chase, i);
    }
    struct placement place = place_between(board, before->player.at, chase->player.at, step_fraction);
    bool is_caught = chase->phase == CHASE_CAUGHT;
    enum role colour = is_caught && (int)(fraction * CAUGHT_FRAMES) % 2 == 0 ? ROLE_DANGER : ROLE_YELLOW;
    struct vec facing = chase->player.heading == NO_HEADING ? vec(1, 0) : vec_compass(chase->player.heading);
    bool is_mouth_open = !chase->is_moving || chase->tick % 2;
    if (place.side_pixels)
        draw_player(&place, facing, is_mouth_open, colour);
    else
        sprites_draw_token(board.canvas, place.anchor, is_caught ? U'×' : player_glyph(maze, chase), colour);
    if (chase->bonus.points && chase->tick - chase->bonus.tick < BONUS_SHOWN_TICKS) {
        struct vec position = board_anchor(board, chase->bonus.position);
        canvas_printf(board.canvas, position.x - 1, position.y - board.scale, pen_badge(ROLE_GOOD), "%d",
                      chase->bonus.points);
    }
}
