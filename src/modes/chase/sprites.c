#include "modes/chase/sprites.h"

#include <math.h>

#include "draw/sprite.h"
#include "modes/chase/ghost.h"

enum {
    BONUS_TICKS = 8,
    CREST_PIXELS = 6,
    LOOKING_GHOSTS = 8 /* with more, finding every target would slow the frames */
};

const struct ghost_look ghost_looks[GHOST_KINDS] = {
    {"Dog", "where you are", ROLE_PLAYER + 4, "##  ##"},
    {"Seer", "where you will be", ROLE_PLAYER + 3, "  ##  "},
    {"Hawk", "cuts you off", ROLE_PLAYER + 6, "######"},
    {"Moth", "wanders", ROLE_PLAYER + 2, "#    #"},
};

void sprites_draw_token(struct canvas canvas, struct vec at, uint32_t letter, enum role role)
{
    canvas_put(canvas, at.x, at.y, letter, pen_badge(role));
    if (canvas.ascii)
        return;
    canvas_put(canvas, at.x - 1, at.y, U'▐', pen(role));
    canvas_put(canvas, at.x + 1, at.y, U'▌', pen(role));
}

/* Where a character is to be drawn. A sprite is a square of `side` pixels; if that is 0, a token goes on `anchor`. */
struct place_on_board {
    struct canvas canvas;
    struct vec anchor, corner;
    int side;
};

/* A step through a tunnel, or back to the start, is not animated. */
static struct place_on_board place_between(struct board board, struct vec from, struct vec to, double phase)
{
    if (vec_span(vec_sub(to, from)) > 2)
        from = to;
    struct vec start = board_anchor(board, from), way = vec_sub(board_anchor(board, to), start);
    int side = board.scale > 1 && sprite_is_possible(board.canvas) ? 2 * board.scale + 2 : 0;
    struct vec middle = vec(start.x + 1 + (int)lround(way.x * phase), 2 * start.y + 1 + (int)lround(2 * way.y * phase));
    return (struct place_on_board){board.canvas, board_anchor_between(board, from, to, phase),
                                   vec_sub(middle, vec(side / 2, side / 2)), side};
}

static void plot(const struct place_on_board *place, int x, int y, enum role role)
{
    sprite_plot(place->canvas, vec_add(place->corner, vec(x, y)), role);
}

/* A crest, a square body, and feet that change over as it walks. */
static void draw_ghost_body(const struct place_on_board *place, const char *crest, enum role role, int tick)
{
    int last = place->side - 1;
    for (int y = 0; y <= last; y++)
        for (int x = 0; x <= last; x++) {
            bool is_gap = y == 0 && crest[(2 * x + 1) * CREST_PIXELS / (2 * place->side)] == ' ';
            if (!is_gap && (y < last || (x / 2 + tick) % 2))
                plot(place, x, y, role);
        }
}

/* Each eye is two pixels square, with the pupil in the corner that is nearest to what it looks at. */
static void draw_eyes(const struct place_on_board *place, struct vec gaze, enum role white)
{
    int top = place->side / 2 - 1;
    for (int left = place->side / 2 - 3; left <= place->side / 2 + 1; left += 4) {
        for (int i = 0; i < 4; i++)
            plot(place, left + i % 2, top + i / 2, white);
        plot(place, left + (gaze.x > 0 ? 1 : 0), top + (gaze.y >= 0 ? 1 : 0), ROLE_BLACK);
    }
}

static void draw_ghost(const struct place_on_board *place, const struct maze *maze, const struct chase *chase,
                       int index)
{
    const struct ghost *ghost = &chase->ghosts[index];
    const struct ghost_look *look = &ghost_looks[maze_ghost_kind(maze, index)];
    bool blinks = chase->fright <= maze_ticks(maze, maze->rules.warning) && chase->fright / 2 % 2;
    enum role colour = look->role;
    uint32_t letter = (uint32_t)look->name[0];
    if (ghost->frightened) {
        colour = blinks ? ROLE_PLAYER + 7 : ROLE_FUR;
        letter = blinks ? '!' : '~';
    }
    if (!place->side && ghost->state == GHOST_EATEN)
        canvas_put(place->canvas, place->anchor.x, place->anchor.y, '"', pen_bold(look->role));
    else if (!place->side)
        sprites_draw_token(place->canvas, place->anchor, letter, colour);
    if (!place->side)
        return;
    struct vec target = chase->player.at;
    bool has_target = ghost->state == GHOST_ROAMING && maze->ghost_count <= LOOKING_GHOSTS &&
                      ghost_target(maze, chase, index, &target);
    if (!has_target && ghost->mover.heading != NO_HEADING)
        target = vec_add(ghost->mover.at, vec_compass(ghost->mover.heading));
    if (ghost->state != GHOST_EATEN)
        draw_ghost_body(place, look->crest, colour, chase->tick / 2);
    draw_eyes(place, vec_sub(target, ghost->mover.at), ghost->state == GHOST_EATEN ? look->role : ROLE_WHITE);
}

static uint32_t mouth(const struct maze *maze, const struct chase *chase)
{
    if (!chase->moving || maze->rules.turn_based)
        return '@';
    const char *by_heading = chase->tick % 2 ? "V<^>" : "@@@@"; /* The mouth opens and shuts on alternate ticks. */
    return (uint32_t)by_heading[chase->player.heading / 2];
}

/* A block with its corners off, a square jaw that opens the way it is going, and an eye beside the jaw. */
static void draw_player(const struct place_on_board *place, struct vec heading, bool is_open, enum role role)
{
    int last = place->side - 1;
    for (int y = 0; y <= last; y++)
        for (int x = 0; x <= last; x++) {
            struct vec offset = vec(2 * x - last, 2 * y - last); /* from the middle, in half pixels */
            int ahead = vec_dot(offset, heading), aside = heading.x ? -offset.y : offset.x;
            bool is_corner = abs(offset.x) == last && abs(offset.y) == last;
            bool is_mouth = abs(aside) <= 1 && ahead > (is_open ? 0 : last - 2);
            if (!is_corner && !is_mouth)
                plot(place, x, y, ahead == -1 && aside == 3 ? ROLE_BLACK : role);
        }
}

void sprites_draw_characters(struct board board, const struct maze *maze, const struct chase *before,
                             const struct chase *chase, double phase)
{
    double walked = chase->phase == CHASE_RUNNING ? phase : 1;
    for (int i = 0; i < maze->ghost_count; i++) {
        struct place_on_board place =
            place_between(board, before->ghosts[i].mover.at, chase->ghosts[i].mover.at, walked);
        draw_ghost(&place, maze, chase, i);
    }
    struct place_on_board place = place_between(board, before->player.at, chase->player.at, walked);
    bool is_caught = chase->phase == CHASE_CAUGHT;
    enum role colour = is_caught && (int)(phase * 6) % 2 == 0 ? ROLE_DANGER : ROLE_YOLK;
    if (place.side)
        draw_player(&place, chase->player.heading == NO_HEADING ? vec(1, 0) : vec_compass(chase->player.heading),
                    !chase->moving || chase->tick % 2, colour);
    else
        sprites_draw_token(board.canvas, place.anchor, is_caught ? U'×' : mouth(maze, chase), colour);
    if (chase->bonus.points && chase->tick - chase->bonus.tick < BONUS_TICKS) {
        struct vec at = board_anchor(board, chase->bonus.at);
        canvas_printf(board.canvas, at.x - 1, at.y - board.scale, pen_badge(ROLE_GOOD), "%d", chase->bonus.points);
    }
}
