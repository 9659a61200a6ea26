#include "modes/slide/view.h"

#include <stdio.h>
#include <string.h>

#include "draw/glyph.h"
#include "draw/sprite.h"
#include "modes/common/puzzle.h"
#include "modes/slide/packed.h"
#include "modes/slide/rules.h"

enum { LARGEST_SCALE = 14, PANEL_WIDTH = 24, PANEL_MARGINS = 4 };
enum { MIN_HEIGHT_FOR_BIG_DIGITS = 6, ROWS_PER_DIGIT_ZOOM = 5 };

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_zeroed(1, sizeof(struct camera));
}

static struct timing timing(const struct game *game)
{
    return (struct timing){.seconds = game_awaits_person(game) ? 0.12 : 0.3, .frames = 5};
}

/* An arrow key pushes a tile in its direction, so the gap moves in the opposite direction. */
static bool act(void *camera, const struct scene *scene, struct input input, struct command *command)
{
    const struct slide_board *puzzle = scene->game->world;
    int gap = tiles_find(((const struct slide *)scene->game->state)->tiles, GAP);
    struct vec gap_step = vec_scale(action_direction(input.action), -1);
    camera_act(camera, input.action);
    if (input.action == ACTION_CLICK)
        gap_step = vec_sub(board_point_at(((struct camera *)camera)->board, input.at), slide_point(puzzle, gap));
    if (input.action == ACTION_CONFIRM && scene->hint)
        gap_step = vec_compass(compass_heading(*scene->hint));
    *command = compass_command(vec_bearing(gap_step));
    bool is_one_straight_step = vec_dot(gap_step, gap_step) == 1;
    return scene->is_awaiting_keyboard && is_one_straight_step &&
           slide_neighbour(puzzle, gap, vec_bearing(gap_step)) != NO_CELL;
}

/* Styles a number that has no block of colour behind it, so that the roles differ even in monochrome. */
static struct style label_style(enum role role)
{
    if (role == ROLE_WARNING)
        return pen_badge(role);
    return role == ROLE_GOOD ? pen(role) : pen_bold(role);
}

/* `role` is ROLE_GOOD for a tile in place, ROLE_WARNING for the hinted tile, and otherwise ROLE_ACCENT. */
static void draw_tile(struct canvas block, int tile, enum role role)
{
    char label[8];
    snprintf(label, sizeof label, "%d", tile);
    struct style text_style = label_style(role);
    if (block.height == 1) {
        canvas_printf(block, 0, 0, text_style, "%2s", label);
    } else if (sprite_suits_canvas(block)) {
        /* A column at the right and half a row at the bottom are left blank, to separate the tiles. */
        struct canvas face = canvas_part(block, (struct rect){0, 0, block.width - 1, block.height});
        canvas_fill(face, ' ', pen_badge(role));
        canvas_fill(canvas_part(face, (struct rect){0, face.height - 1, face.width, 1}), U'▄',
                    pen_on(ROLE_BACKGROUND, role));
        if (face.height >= MIN_HEIGHT_FOR_BIG_DIGITS)
            sprite_text(face, label, ROLE_BACKGROUND, face.height / ROWS_PER_DIGIT_ZOOM);
        else
            canvas_text_centred(face, (face.height - 1) / 2, pen_badge(role), label);
    } else if (block.height == 2) { /* There is no room for a frame, so brackets mark a tile out of place. */
        canvas_text(block, 0, 0, pen(ROLE_DIM), role == ROLE_GOOD ? "" : "[  ]");
        canvas_printf(block, 1, 0, text_style, "%2s", label);
    } else {
        canvas_frame(block, "");
        canvas_text_centred(block, (block.height - 1) / 2, text_style, label);
    }
}

static enum role tile_role(const struct slide_board *puzzle, const uint8_t *tiles, int cell)
{
    return tiles[cell] == puzzle->goal[cell] ? ROLE_GOOD : ROLE_ACCENT;
}

static int digits_per_tile(const struct slide_board *puzzle)
{
    int highest_tile = puzzle->cell_count - 1;
    return highest_tile > 9 ? 2 : 1;
}

/* Returns the screen columns that a position takes as a table of numbers with spaces between them. */
static int table_width(const struct slide_board *puzzle)
{
    return puzzle->width * (digits_per_tile(puzzle) + 1) - 1;
}

/* Draws a position as a table of numbers. With no room for spaces, every other column is bold instead. */
static void draw_number_table(struct canvas canvas, const struct slide_board *puzzle, const uint8_t *tiles)
{
    int digit_count = digits_per_tile(puzzle);
    bool has_spaces = canvas.width >= table_width(puzzle);
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        struct vec point = slide_point(puzzle, cell);
        int x = point.x * (digit_count + has_spaces);
        struct style style = pen(tile_role(puzzle, tiles, cell));
        style.bold = !has_spaces && point.x % 2;
        if (tiles[cell] == GAP)
            canvas_put(canvas, x + digit_count - 1, point.y, '_', pen(ROLE_DIM));
        else
            canvas_printf(canvas, x, point.y, style, "%*d", digit_count, tiles[cell]);
    }
}

static struct board aim_camera(struct camera *camera, struct canvas canvas, const struct slide_board *puzzle)
{
    struct rect whole_puzzle = {0, 0, puzzle->width, puzzle->height};
    return camera_aim(camera, canvas, vec(whole_puzzle.width, whole_puzzle.height), LARGEST_SCALE,
                      (struct camera_target){.required = whole_puzzle, .preferred = whole_puzzle}, /* phase */ 1);
}

/* Draws each tile `phase` of the way from its place in `before`. A `hinted_tile` of GAP highlights nothing. */
static void draw_tiles(struct board board, const struct slide_board *puzzle, const uint8_t *before,
                       const uint8_t *tiles, double phase, int hinted_tile)
{
    for (int cell = 0; cell < puzzle->cell_count; cell++) {
        int tile = tiles[cell];
        struct vec screen_at = board_anchor_between(board, slide_point(puzzle, tiles_find(before, tile)),
                                                    slide_point(puzzle, cell), phase);
        if (tile != GAP)
            draw_tile(board_block(board, screen_at), tile,
                      tile == hinted_tile ? ROLE_WARNING : tile_role(puzzle, tiles, cell));
    }
}

/* Draws the position with this packed key, or the position of the game if `key` is 0. */
static struct board draw_position(const struct game *game, struct canvas canvas, struct camera *camera,
                                  struct vec cursor, uint64_t key)
{
    (void)cursor;
    const struct slide_board *puzzle = game->world;
    uint8_t tiles[SLIDE_MAX_CELLS];
    memcpy(tiles, ((const struct slide *)game->state)->tiles, sizeof tiles);
    if (key && slide_is_packable(puzzle))
        slide_unpack(key, tiles);
    struct board board = aim_camera(camera, canvas, puzzle);
    if (board.scale > 1)
        draw_tiles(board, puzzle, tiles, tiles, /* phase */ 1, /* no hint */ GAP);
    else
        draw_number_table(canvas_middle(canvas, int_min(canvas.width, table_width(puzzle)), puzzle->height), puzzle,
                          tiles);
    return board;
}

static void draw_panel(struct canvas panel, const struct game *game)
{
    const struct slide_board *puzzle = game->world;
    canvas_text(panel, 0, 0, pen(ROLE_DIM), "goal");
    draw_number_table(canvas_part(panel, (struct rect){0, 1, panel.width, puzzle->height}), puzzle, puzzle->goal);
    canvas_paragraph(panel, puzzle->height + 2, pen(ROLE_DIM), game->level->hint);
}

static void draw(void *camera, const struct scene *scene, struct canvas canvas)
{
    const struct game *game = scene->game;
    const struct slide_board *puzzle = game->world;
    const uint8_t *tiles = ((const struct slide *)game->state)->tiles;
    const uint8_t *before = ((const struct slide *)game->previous_state)->tiles;
    int panel_width = int_max(PANEL_WIDTH, table_width(puzzle) + PANEL_MARGINS);
    int gap = tiles_find(tiles, GAP);
    int hint_heading = scene->hint ? compass_heading(*scene->hint) : 0,
        hinted_tile = scene->hint ? tiles[slide_neighbour(puzzle, gap, hint_heading)] : GAP;
    struct canvas area = canvas_part(canvas, (struct rect){0, 0, canvas.width - panel_width, canvas.height - 1});
    struct board board = aim_camera(camera, area, puzzle);
    draw_tiles(board, puzzle, before, tiles, scene->phase, hinted_tile);
    draw_panel(puzzle_panel_area(canvas, board, vec(puzzle->width, puzzle->height), panel_width), game);
    struct text sentence = {0};
    if (scene->is_ai_thinking) {
        text_add(&sentence, "Thinking…");
    } else if (scene->hint) {
        text_printf(&sentence, "Hint: slide the %d ", hinted_tile);
        text_add_glyph(&sentence, glyph_arrow(vec_scale(vec_compass(hint_heading), -1)));
    } else if (scene->is_played_by_people && !game_is_over(game)) {
        text_add(&sentence, "An arrow pushes a tile into the gap. You can also click one.");
    }
    canvas_text_centred(canvas, canvas.height - 1, pen(scene->hint ? ROLE_WARNING : ROLE_DIM), text_string(&sentence));
    text_free(&sentence);
}

static void draw_picture(const struct game *game, struct canvas canvas)
{
    draw_position(game, canvas, &(struct camera){0}, /* cursor */ vec(0, 0), /* key */ 0);
}

static const struct action_entry player_actions[] = {
    {ACTION_UP, "slide", "Push a tile into the gap (or click it)"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, NULL, NULL},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, NULL, "Follow the hint"},
    CAMERA_ACTIONS,
    {ACTION_NONE, NULL, NULL},
};
static const struct action_entry spectator_actions[] = {CAMERA_ACTIONS, {ACTION_NONE, NULL, NULL}};

static const struct action_entry *actions(const struct game *game, bool is_spectator)
{
    (void)game;
    return is_spectator ? spectator_actions : player_actions;
}

const struct view_ops slide_view = {
    .legend = "Slide the tiles until they stand as the goal shows. Those in place are green.",
    .instructions =
        "Slide the tiles until they stand as the goal shows.\nAn arrow key pushes a tile that way, into the gap.",
    .open = open_view,
    .close = free,
    .timing = timing,
    .actions = actions,
    .act = act,
    .draw = draw,
    .picture = draw_picture,
    .draw_for_search = draw_position,
    .counter_label = "move",
};
