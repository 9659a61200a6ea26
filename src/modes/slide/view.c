#include "modes/slide/view.h"

#include <math.h>
#include <stdio.h>

#include "draw/glyph.h"
#include "draw/sprite.h"
#include "modes/common/puzzle.h"
#include "modes/slide/rules.h"

enum { LARGEST_SCALE = 14, BIG_DIGITS_FROM = 6, PANEL_WIDTH = 24 };

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_zeroed(1, sizeof(struct camera));
}

static struct timing timing(const struct game *game)
{
    return (struct timing){.seconds = game_awaits_person(game) ? 0.12 : 0.3, .frames = 5};
}

/* An arrow pushes a tile that way, so the gap goes the other. */
static bool act(void *camera, const struct scene *scene, struct input input, struct command *command)
{
    const struct slide_board *board = scene->game->world;
    int gap = tiles_find(((const struct slide *)scene->game->state)->board, GAP);
    struct vec step = vec_scale(action_direction(input.action), -1);
    camera_act(camera, input.action);
    if (input.action == ACTION_CLICK)
        step = vec_sub(board_point_at(((struct camera *)camera)->board, input.at), slide_point(board, gap));
    if (input.action == ACTION_CONFIRM && scene->hint)
        step = vec_compass(compass_point(*scene->hint));
    *command = compass_command(vec_bearing(step));
    return scene->awaiting && vec_dot(step, step) == 1 && slide_neighbour(board, gap, vec_bearing(step)) != NO_CELL;
}

static void draw_tile(struct canvas cells, int tile, enum role role)
{
    char label[8];
    snprintf(label, sizeof label, "%d", tile);
    if (cells.height < 3) {
        canvas_printf(cells, 0, 0, pen_bold(role), "%*s", int_max(2, cells.width - 1), label);
    } else if (cells.tints && !cells.ascii) {
        struct canvas face = canvas_part(cells, (struct rect){0, 0, cells.width - 1, cells.height});
        canvas_fill(face, ' ', pen_badge(role));
        canvas_fill(canvas_part(face, (struct rect){0, face.height - 1, face.width, 1}), U'▄',
                    pen_on(ROLE_BACKGROUND, role));
        if (face.height >= BIG_DIGITS_FROM)
            sprite_text(face, label, ROLE_BACKGROUND, face.height / (BIG_DIGITS_FROM - 1));
        else
            canvas_text_centred(face, (face.height - 1) / 2, pen_badge(role), label);
    } else {
        canvas_frame(cells, "");
        canvas_text_centred(cells, (cells.height - 1) / 2, role == ROLE_WARNING ? pen_badge(role) : pen_bold(role),
                            label);
    }
}

static struct board aim_camera(struct camera *camera, struct canvas canvas, const struct slide_board *puzzle)
{
    struct rect all = {0, 0, puzzle->width, puzzle->height};
    return camera_aim(camera, canvas, vec(all.width, all.height), LARGEST_SCALE, (struct camera_target){all, all}, 1);
}

/* Each tile is drawn `phase` of the way from its place in `before`. The tile `hinted`, unless it is GAP, is
 * highlighted. */
static void draw_tiles(struct board board, const struct slide_board *puzzle, packed_tiles before, packed_tiles tiles,
                       double phase, int hinted)
{
    for (int cell = 0; cell < puzzle->cells; cell++) {
        int tile = tiles_at(tiles, cell);
        struct vec anchor = board_anchor_between(board, slide_point(puzzle, tiles_find(before, tile)),
                                                 slide_point(puzzle, cell), phase);
        enum role role = tile == tiles_at(puzzle->goal, cell) ? ROLE_GOOD : ROLE_ACCENT;
        if (tile != GAP)
            draw_tile(board_block(board, anchor), tile, tile == hinted ? ROLE_WARNING : role);
    }
}

static struct board draw_for_search(const struct game *game, struct canvas canvas, struct camera *camera,
                                    struct vec cursor, uint64_t key)
{
    (void)cursor;
    packed_tiles tiles = key ? key : ((const struct slide *)game->state)->board;
    struct board board = aim_camera(camera, canvas, game->world);
    draw_tiles(board, game->world, tiles, tiles, 1, GAP);
    return board;
}

static void draw_panel(struct canvas panel, const struct game *game)
{
    const struct slide_board *board = game->world;
    canvas_text(panel, 0, 0, pen(ROLE_DIM), "goal");
    for (int cell = 0; cell < board->cells; cell++) {
        struct vec at = slide_point(board, cell);
        int tile = tiles_at(board->goal, cell);
        canvas_printf(panel, 3 * at.x, 1 + at.y, pen(ROLE_TEXT), tile == GAP ? " _" : "%2d", tile);
    }
    canvas_paragraph(panel, board->height + 2, pen(ROLE_DIM), game->level->hint);
}

static void draw(void *camera, const struct scene *scene, struct canvas canvas)
{
    const struct game *game = scene->game;
    const struct slide_board *board = game->world;
    packed_tiles tiles = ((const struct slide *)game->state)->board,
                 before = ((const struct slide *)game->before)->board;
    int gap = tiles_find(tiles, GAP);
    int hint = scene->hint ? compass_point(*scene->hint) : 0,
        hinted = scene->hint ? tiles_at(tiles, slide_neighbour(board, gap, hint)) : GAP;
    struct canvas area = canvas_part(canvas, (struct rect){0, 0, canvas.width - PANEL_WIDTH, canvas.height - 1});
    struct board shown = aim_camera(camera, area, board);
    draw_tiles(shown, board, before, tiles, scene->phase, hinted);
    draw_panel(puzzle_panel(canvas, shown, vec(board->width, board->height), PANEL_WIDTH), game);
    struct text sentence = {0};
    if (scene->thinking) {
        text_add(&sentence, "Thinking…");
    } else if (scene->hint) {
        text_printf(&sentence, "Hint: slide the %d ", hinted);
        text_add_glyph(&sentence, glyph_arrow(vec_scale(vec_compass(hint), -1)));
    } else if (scene->playing && !game_is_over(game)) {
        text_add(&sentence, "An arrow pushes a tile into the gap. You can also click one.");
    }
    canvas_text_centred(canvas, canvas.height - 1, pen(scene->hint ? ROLE_WARNING : ROLE_DIM), text_string(&sentence));
    text_free(&sentence);
}

static void picture(const struct game *game, struct canvas canvas)
{
    draw_for_search(game, canvas, &(struct camera){0}, vec(0, 0), 0);
}

const struct view_ops slide_view = {
    .actions = (const struct action_entry[]){{ACTION_UP, "slide", "Push a tile into the gap (or click it)"},
                                             {ACTION_DOWN, NULL, NULL},
                                             {ACTION_LEFT, NULL, NULL},
                                             {ACTION_RIGHT, NULL, NULL},
                                             {ACTION_CONFIRM, NULL, "Follow the hint"},
                                             CAMERA_ACTIONS,
                                             {ACTION_NONE, NULL, NULL}},
    .spectator_actions = (const struct action_entry[]){CAMERA_ACTIONS, {ACTION_NONE, NULL, NULL}},
    .legend = "Slide the tiles until they stand as the goal shows. Those in place are green.",
    .card = "Slide the tiles until they stand as the goal shows.\nAn arrow key pushes a tile that way, into the gap.",
    .open = open_view,
    .close = free,
    .timing = timing,
    .act = act,
    .draw = draw,
    .picture = picture,
    .draw_for_search = draw_for_search,
    .counter_label = "move",
};
