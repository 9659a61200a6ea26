#include "modes/cheese/view.h"

#include <string.h>

#include "draw/glyph.h"
#include "draw/overview.h"
#include "modes/cheese/panel.h"
#include "modes/cheese/rules.h"
#include "modes/cheese/sprites.h"
#include "modes/common/puzzle.h"

enum { PANEL_WIDTH = 24 };
enum { RANK_WALL = 1, RANK_PIECE }; /* where several tiles share a pixel of the overview, the highest shows */

/* With four directions, an arrow key moves the mouse at once. With eight, a diagonal takes two arrow keys, so the
 * player first aims a step and then confirms it. */
struct view {
    int aimed_heading; /* the heading of the step that awaits confirmation, or NO_HEADING */
    int aim_turn;      /* the turn of the game that `aimed_heading` belongs to */
    bool has_aimed_at_hint;
    struct camera camera;
};

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_duplicate(&(struct view){.aimed_heading = NO_HEADING}, sizeof(struct view));
}

static struct timing timing(const struct game *game)
{
    return (struct timing){.seconds = game_is_over(game) ? 0.7 : 0.3, .frames = 6};
}

/* Drops an aim that is left from an earlier turn, and aims where a new hint points. */
static void refresh_aim(struct view *view, const struct scene *scene)
{
    if (view->aim_turn != scene->game->turn || !scene->is_awaiting_keyboard)
        view->aimed_heading = NO_HEADING;
    view->aim_turn = scene->game->turn;
    if (scene->hint && !view->has_aimed_at_hint && !puzzle_found_no_solution(scene->agent))
        view->aimed_heading = compass_heading(*scene->hint);
    view->has_aimed_at_hint = scene->hint != NULL;
}

/* Returns whether an arrow key's step is added to the aimed step, so that the arrow keys alone are enough to play. An
 * arrow at right angles to a straight aim makes a diagonal, and one against half of a diagonal cancels that half. */
static bool combines_with_aim(struct vec step, struct vec aimed_step)
{
    bool is_straight = vec_dot(step, step) == 1, is_opposite = vec_is_zero(vec_add(step, aimed_step));
    return is_straight && vec_dot(step, aimed_step) <= 0 && !is_opposite;
}

static int requested_heading(const struct view *view, const struct scene *scene, struct input input)
{
    const struct cheese_map *map = scene->game->world;
    struct vec step = action_direction(input.action);
    if (input.action == ACTION_CLICK)
        step = vec_sub(board_point_at(view->camera.board, input.at),
                       ((const struct cheese_state *)scene->game->state)->mouse);
    else if (input.action == ACTION_CONFIRM)
        return view->aimed_heading;
    else if (view->aimed_heading != NO_HEADING && cheese_map_has_diagonals(map) &&
             combines_with_aim(step, vec_compass(view->aimed_heading)))
        step = vec_add(step, vec_compass(view->aimed_heading));
    return vec_chebyshev(step) == 1 ? vec_bearing(step) : NO_HEADING;
}

static struct mover mouse_after(const struct cheese_state *state, int heading)
{
    return (struct mover){vec_add(state->mouse, vec_compass(heading)), heading};
}

static bool would_win(const struct cheese_map *map, const struct cheese_state *state, int heading)
{
    return state->cheeses_left == 1 && grid_at(&map->grid, mouse_after(state, heading).at) == CHEESE_TILE_CHEESE;
}

static bool is_safe_step(const struct cheese_map *map, const struct cheese_state *state, int heading)
{
    return cheese_predict_fate(map, mouse_after(state, heading), would_win(map, state, heading), state->cats) ==
           MOUSE_FREE;
}

/* Returns whether a step is made without confirmation. A step on which a cat would catch the mouse needs confirming, as
 * a crash does in a race. */
static bool needs_no_confirmation(const struct scene *scene, struct input input, int heading)
{
    const struct cheese_map *map = scene->game->world;
    const struct cheese_state *state = scene->game->state;
    if (scene->moves_on_one_key)
        return true;
    if (cheese_map_has_diagonals(map))
        return input.action == ACTION_CLICK && !map->cat_count;
    return !cheese_can_go(map, state, heading) || is_safe_step(map, state, heading);
}

static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    refresh_aim(view, scene);
    camera_act(&view->camera, input.action);
    int heading = scene->is_awaiting_keyboard ? requested_heading(view, scene, input) : NO_HEADING;
    if (heading == NO_HEADING)
        return false;
    bool takes_step_now = heading == view->aimed_heading || needs_no_confirmation(scene, input, heading);
    view->aimed_heading = heading;
    *command = compass_command(heading);
    return takes_step_now;
}

/* Draws the level at rest, for the search viewer and for a picture. */
static struct board draw_level(const struct game *game, struct canvas canvas, struct camera *camera, struct vec focus,
                               uint64_t key)
{
    (void)key;
    struct board board = cheese_draw_floor(game, canvas, camera, focus);
    cheese_draw_animals(board, game, /* phase */ 1);
    return board;
}

/* Marks each cell that the mouse can step to as safe or unsafe, and highlights the cell that is aimed at. */
static void draw_possible_steps(const struct view *view, const struct cheese_map *map, const struct cheese_state *state)
{
    for (int heading = 0; heading < COMPASS_POINTS; heading++) {
        struct vec next = mouse_after(state, heading).at;
        bool is_open = cheese_can_go(map, state, heading), is_safe = is_open && is_safe_step(map, state, heading);
        bool is_aimed = heading == view->aimed_heading, has_cheese = grid_at(&map->grid, next) == CHEESE_TILE_CHEESE;
        if (!is_aimed && (!is_open || (is_safe && has_cheese)))
            continue;
        enum role role = is_safe ? ROLE_GOOD : ROLE_DANGER;
        struct style style = pen_badge(role);
        if (!is_aimed)
            style = pen_bold(has_cheese ? ROLE_INK : role);
        else if (!has_cheese)
            canvas_fill(board_point_block(view->camera.board, next), ' ', style);
        uint32_t glyph = U'×';
        if (is_safe)
            glyph = is_aimed ? U'◉' : U'○';
        board_put(view->camera.board, next, 1, glyph, style);
    }
}

/* Draws an arrow where each cat would land in answer to the aimed step. */
static void draw_cat_steps(const struct view *view, const struct cheese_map *map, const struct cheese_state *state)
{
    struct vec cats[CHEESE_MAX_CATS];
    if (view->aimed_heading == NO_HEADING || !cheese_can_go(map, state, view->aimed_heading))
        return;
    memcpy(cats, state->cats, sizeof cats);
    cheese_move_cats(map, map->paths, mouse_after(state, view->aimed_heading),
                     would_win(map, state, view->aimed_heading), cats);
    for (int cat = 0; cat < map->cat_count; cat++)
        if (!vec_equal(cats[cat], state->cats[cat]))
            board_put(view->camera.board, cats[cat], 0, glyph_arrow(vec_sub(cats[cat], state->cats[cat])),
                      pen_badge(cheese_cat_colour(cheese_map_cat_kind(map, cat))));
}

/* Returns the text of the status line, and sets `*role` to its colour. */
static const char *status_line(const struct view *view, const struct scene *scene, enum role *role)
{
    static const char *const endings[] = {[CHEESE_RUNNING] = "",
                                          [CHEESE_WON] = "All the cheese!",
                                          [CHEESE_CAUGHT] = "Caught by a cat.",
                                          [CHEESE_TRAPPED] = "Trapped: there is no free cell to move to."};
    const struct cheese_map *map = scene->game->world;
    const struct cheese_state *state = scene->game->state;
    struct vec unreachable_cheese;
    *role = state->status == CHEESE_WON ? ROLE_GOOD : ROLE_DANGER;
    if (scene->is_ai_thinking)
        return "Thinking…";
    if (!scene->is_awaiting_keyboard)
        return endings[state->status];
    if (cheese_is_cut_off(map, state, &unreachable_cheese))
        return "You are shut off from a cheese. Undo, and go another way.";
    if (scene->hint && puzzle_found_no_solution(scene->agent))
        return "Hint: no way to win was found from here. Undo a few moves.";
    if (view->aimed_heading != NO_HEADING && !cheese_can_go(map, state, view->aimed_heading))
        return "That way is closed.";
    if (view->aimed_heading != NO_HEADING && !is_safe_step(map, state, view->aimed_heading))
        return "A cat would catch you. To go, repeat it or press Enter.";
    *role = ROLE_TEXT;
    if (view->aimed_heading != NO_HEADING)
        return map->cat_count ? "Arrows show the cats' answer. Repeat or press Enter to go."
                              : "Repeat it or press Enter to go.";
    if (cheese_map_has_diagonals(map))
        return "Aim with the arrows; two at right angles aim diagonally.";
    return "Move with the arrows.";
}

static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct view *view = data;
    const struct cheese_map *map = scene->game->world;
    const struct cheese_state *state = scene->game->state;
    refresh_aim(view, scene);
    struct canvas area = canvas_part(canvas, (struct rect){0, 0, canvas.width - PANEL_WIDTH, canvas.height - 1});
    struct board board = cheese_draw_floor(scene->game, area, &view->camera, state->mouse);
    if (scene->is_awaiting_keyboard)
        draw_possible_steps(view, map, state);
    cheese_draw_animals(board, scene->game, scene->phase);
    if (scene->is_awaiting_keyboard)
        draw_cat_steps(view, map, state);
    cheese_draw_panel(puzzle_panel_area(canvas, board, grid_size(&map->grid), PANEL_WIDTH), scene->game, board.scale);
    enum role role;
    const char *text = status_line(view, scene, &role);
    canvas_text_centred(canvas, canvas.height - 1, pen(role), text);
}

static struct pixel overview_pixel(char tile)
{
    if (tile == CHEESE_TILE_WALL)
        return (struct pixel){.rank = RANK_WALL, .role = ROLE_WALL, .glyph = CHEESE_TILE_WALL};
    struct pixel piece = {.rank = RANK_PIECE, .role = ROLE_TEXT, .glyph = (uint32_t)tile};
    if (tile == CHEESE_TILE_CHEESE)
        piece.role = ROLE_PRIZE;
    if (tile == CHEESE_TILE_CAT)
        piece.role = ROLE_DANGER;
    return piece;
}

static void draw_picture(const struct game *game, struct canvas canvas)
{
    const struct cheese_map *map = game->world;
    const struct grid *grid = &map->grid;
    if (2 * grid->width <= canvas.width && grid->height <= canvas.height) { /* A cell needs two columns and a row. */
        draw_level(game, canvas, &(struct camera){0}, vec(0, 0), /* key */ 0);
        return;
    }
    struct overview overview = overview_begin(canvas, grid_size(grid));
    for (int i = 0; i < grid_cell_count(grid); i++)
        if (grid->tiles[i] != '.')
            overview_plot(&overview, grid_point(grid, i), overview_pixel(grid->tiles[i]));
    overview_end(&overview);
}

static const struct action_entry eight_way_actions[] = {{ACTION_UP, "aim", "Aim, or go where you aimed (or click)"},
                                                        {ACTION_DOWN, NULL, NULL},
                                                        {ACTION_LEFT, NULL, NULL},
                                                        {ACTION_RIGHT, NULL, NULL},
                                                        {ACTION_UP_LEFT, NULL, "The same, diagonally"},
                                                        {ACTION_UP_RIGHT, NULL, NULL},
                                                        {ACTION_DOWN_LEFT, NULL, NULL},
                                                        {ACTION_DOWN_RIGHT, NULL, NULL},
                                                        {ACTION_CONFIRM, "go", "Go"},
                                                        CAMERA_ACTIONS,
                                                        {ACTION_NONE, NULL, NULL}};

static const struct action_entry four_way_actions[] = {{ACTION_UP, "move", "Take a step (or click)"},
                                                       {ACTION_DOWN, NULL, NULL},
                                                       {ACTION_LEFT, NULL, NULL},
                                                       {ACTION_RIGHT, NULL, NULL},
                                                       {ACTION_CONFIRM, NULL, "Follow the hint"},
                                                       CAMERA_ACTIONS,
                                                       {ACTION_NONE, NULL, NULL}};

static const struct action_entry spectator_actions[] = {CAMERA_ACTIONS, {ACTION_NONE, NULL, NULL}};

static const struct action_entry *actions(const struct game *game, bool is_spectator)
{
    if (is_spectator)
        return spectator_actions;
    return cheese_map_has_diagonals(game->world) ? eight_way_actions : four_way_actions;
}

const struct view_ops cheese_view = {
    .legend = "Eat every cheese in as few moves as you can. The mouse never enters a cell twice, so your own trail can "
              "shut you in. Cats take a step after each of yours.\n○ a safe step   × a cat would catch you",
    .instructions =
        "You are the mouse. Eat every cheese, in as few moves as you can.\nYou can never enter a cell twice, and "
        "cats take a step after each of yours.",
    .open = open_view,
    .close = free,
    .timing = timing,
    .actions = actions,
    .act = act,
    .draw = draw,
    .picture = draw_picture,
    .draw_for_search = draw_level,
    .counter_label = "move",
};
