#include "modes/chase/view.h"

#include "draw/overview.h"
#include "draw/sprite.h"
#include "modes/chase/draw_maze.h"
#include "modes/common/compass.h"

/* The score and the legend go in a *panel* beside the maze or, if the maze needs the width, in a *strip* below it. */
enum { PANEL_WIDTH = 21, PANEL_ROWS = 17, STRIP_ROWS = 2, LARGEST_SCALE = 3, CAMERA_MARGIN = 6 };
enum { VALUE_COLUMN = 8, LEGEND_ROW = 6 }; /* in the panel */
enum { STRIP_LEGEND_WIDTH = 52 };          /* roughly, with every kind of ghost */
enum { MAX_QUEUED_HEADINGS = 2 /* act() shifts a queue of just this length */, MAX_LIFE_ICONS = 6 };
enum { AT_REST = 1 };                            /* the phase of an animation that is over */
enum { RANK_WALL = 1, RANK_GHOST, RANK_PLAYER }; /* where several share a pixel of the overview, the highest shows */

struct view {
    ARRAY(int) queued_headings; /* the headings pressed but not yet played, so that two quick presses both count */
    struct camera camera;
    int last_drawn_tick;
};

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_zeroed(1, sizeof(struct view));
}

static void close_view(void *data)
{
    array_free(&((struct view *)data)->queued_headings);
    free(data);
}

static struct timing timing(const struct game *game)
{
    const struct chase_rules *rules = &((const struct maze *)game->world)->rules;
    const struct chase *chase = game->state;
    if (chase->phase == CHASE_CAUGHT || chase->phase == CHASE_CLEARED)
        return (struct timing){.seconds = 1.2, .frames = 6, .drops_input = true};
    int speed_percent = 100 + rules->speed_up_percent_per_round * chase->rounds_cleared;
    return (struct timing){.seconds = 100 / (rules->speed * speed_percent),
                           .frames = 2,
                           .is_real_time = chase->phase == CHASE_RUNNING && !rules->is_turn_based};
}

/* Returns true, with a command, if the input advances the game. A direction action's number is its heading. */
static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    bool is_real_time = timing(scene->game).is_real_time, is_direction = !vec_is_zero(action_direction(input.action));
    camera_act(&view->camera, input.action);
    if (!is_real_time || scene->is_paused)
        view->queued_headings.count = 0;
    if (is_direction && view->queued_headings.count < MAX_QUEUED_HEADINGS &&
        (!view->queued_headings.count || array_last(&view->queued_headings) != (int)input.action))
        array_push(&view->queued_headings, (int)input.action);
    /* In real time only the clock advances the game, by sending ACTION_NONE. Otherwise a key press advances it. */
    bool advances_game = is_real_time ? input.action == ACTION_NONE : is_direction || input.action == ACTION_CENTRE;
    if (!advances_game)
        return false;
    *command = compass_command(view->queued_headings.count ? view->queued_headings.items[0] : NO_HEADING);
    if (view->queued_headings.count == MAX_QUEUED_HEADINGS)
        view->queued_headings.items[0] = view->queued_headings.items[1];
    view->queued_headings.count = int_max(0, view->queued_headings.count - 1);
    return true;
}

static bool has_ghost_of_kind(const struct maze *maze, int kind)
{
    for (int i = 0; i < maze->ghost_count; i++)
        if (maze_ghost_kind(maze, i) == kind)
            return true;
    return false;
}

/* Draws from row `y`, and returns the row below. */
static int draw_legend(struct canvas panel, int y, const struct maze *maze)
{
    for (int kind = 0; kind < GHOST_KINDS; kind++) {
        if (!has_ghost_of_kind(maze, kind))
            continue;
        const struct ghost_look *look = &ghost_looks[kind];
        sprites_draw_token(panel, vec(1, y), (uint32_t)look->name[0], look->role);
        int x = canvas_text(panel, 3, y, pen_bold(look->role), look->name);
        canvas_printf(panel, x, y++, pen(ROLE_TEXT), ": %s", ghost_kind_names[kind]);
        canvas_text(panel, 3, y++, pen(ROLE_DIM), look->habit);
    }
    return y;
}

static void draw_panel(struct canvas panel, const struct scene *scene, const struct chase *chase)
{
    const struct maze *maze = scene->game->world;
    canvas_text(panel, 1, 0, pen(ROLE_DIM), "score");
    canvas_text(panel, 1, 1, pen(ROLE_DIM), "lives");
    canvas_text(panel, 1, 2, pen(ROLE_DIM), "dots");
    canvas_printf(panel, VALUE_COLUMN, 0, pen_bold(ROLE_TEXT), "%d", chase->score);
    for (int life = 0; life < chase->lives && chase->lives <= MAX_LIFE_ICONS; life++)
        canvas_put(panel, VALUE_COLUMN + 2 * life, 1, U'●', pen(ROLE_PRIZE));
    if (chase->lives > MAX_LIFE_ICONS)
        canvas_printf(panel, VALUE_COLUMN, 1, pen(ROLE_PRIZE), "%d", chase->lives);
    canvas_printf(panel, VALUE_COLUMN, 2, pen(ROLE_TEXT), "%d", chase->dots_left);
    if (maze->rules.round_count > 1)
        canvas_printf(panel, 1, 4, pen(ROLE_DIM), "round  %d of %d",
                      int_min(chase->rounds_cleared + 1, maze->rules.round_count), maze->rules.round_count);
    if (!maze->ghost_count)
        return;
    canvas_text(panel, 1, 3, pen(ROLE_DIM), "ghosts");
    if (chase->fright_ticks_left)
        canvas_printf(panel, VALUE_COLUMN, 3, pen_bold(ROLE_GOOD), "edible %d s",
                      1 + (int)(chase->fright_ticks_left * timing(scene->game).seconds));
    else if (chase_is_scattering(maze, chase))
        canvas_text(panel, VALUE_COLUMN, 3, pen(ROLE_TEXT), "scattering");
    else
        canvas_text(panel, VALUE_COLUMN, 3, pen_bold(ROLE_DANGER), "chasing");
    int y = LEGEND_ROW;
    if (chase->fright_ticks_left)
        y = canvas_paragraph(canvas_part(panel, (struct rect){1, 0, panel.width - 1, panel.height}), y, pen(ROLE_TEXT),
                             "The ghosts have gone grey (~), and flee. One that is eaten goes home as a pair of eyes.");
    else
        y = draw_legend(panel, y, maze);
    if (scene->shows_overlay) {
        canvas_text(panel, 1, y + 1, pen(ROLE_DIM), "[ ] a ghost's target");
        canvas_text(panel, 1, y + 2, pen(ROLE_DIM), " →  its route there");
    }
}

static void draw_strip(struct canvas strip, const struct maze *maze, const struct chase *chase)
{
    const char *ghost_status = chase_is_scattering(maze, chase) ? "ghosts scattering" : "ghosts chasing";
    if (chase->fright_ticks_left)
        ghost_status = "ghosts edible";
    char *status = text_format("score %d   lives %d   dots %d   %s", chase->score, chase->lives, chase->dots_left,
                               maze->ghost_count ? ghost_status : "");
    canvas_text_centred(strip, 0, pen_bold(ROLE_TEXT), status);
    free(status);
    for (int kind = 0, x = int_max(1, strip.width / 2 - STRIP_LEGEND_WIDTH / 2); kind < GHOST_KINDS; kind++)
        if (has_ghost_of_kind(maze, kind)) {
            sprites_draw_token(strip, vec(x, 1), (uint32_t)ghost_looks[kind].name[0], ghost_looks[kind].role);
            x = canvas_text(strip, x + 2, 1, pen(ghost_looks[kind].role), ghost_kind_names[kind]) + 3;
        }
}

static void draw_status_line(struct canvas canvas, const struct scene *scene, const struct chase *chase,
                             bool uses_sprites)
{
    const struct maze *maze = scene->game->world;
    int y = canvas.height - 1;
    if (scene->hint) {
        enum { HINT_WIDTH = 16 };
        bool hints_turn = compass_heading(*scene->hint) != NO_HEADING;
        int heading = hints_turn ? compass_heading(*scene->hint) : chase->wanted_heading;
        canvas_printf(canvas, canvas.width / 2 - HINT_WIDTH / 2, y, pen(ROLE_ACCENT), "Hint: go %s.",
                      compass_name(heading));
    } else if (chase->phase == CHASE_CAUGHT || chase->phase == CHASE_CLEARED) {
        bool is_caught = chase->phase == CHASE_CAUGHT;
        canvas_text_centred(canvas, y, pen_bold(is_caught ? ROLE_DANGER : ROLE_GOOD),
                            is_caught ? "Caught!" : "Maze cleared!");
    } else if (scene->is_played_by_people && chase->phase == CHASE_READY) {
        canvas_text_centred(canvas, y, pen_bold(ROLE_ACCENT),
                            uses_sprites ? "You are the yellow one. Eat every dot. Press an arrow key to start."
                                         : "You are the @. Eat every dot. Press an arrow key to start.");
    } else if (scene->is_paused) {
        canvas_text_centred(canvas, y, pen_bold(ROLE_ACCENT), "Paused. Press an arrow key to go on.");
    } else if (scene->is_played_by_people && maze->rules.is_turn_based) {
        canvas_text_centred(canvas, y, pen(ROLE_DIM),
                            "Turn by turn: everyone takes a step when you press a direction.");
    }
}

static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct view *view = data;
    const struct maze *maze = scene->game->world;
    struct chase *chase = mem_duplicate(scene->game->state, scene->game->state_size);
    if (chase->phase != CHASE_RUNNING && scene->is_awaiting_keyboard)
        chase_resume(maze, chase); /* The copy shows everyone where the next key press will start them. */
    struct vec size = grid_size(&maze->grid);
    int scale_with_panel = board_fitting_scale(vec(canvas.width - PANEL_WIDTH, canvas.height - 1), size, LARGEST_SCALE);
    int scale_with_strip = board_fitting_scale(vec(canvas.width, canvas.height - 1 - STRIP_ROWS), size, LARGEST_SCALE);
    int min_maze_columns = 2 * size.x;
    bool fits_only_without_panel = min_maze_columns > canvas.width - PANEL_WIDTH && min_maze_columns <= canvas.width;
    bool has_strip = scale_with_strip > scale_with_panel || fits_only_without_panel;
    struct rect area = {0, 0, canvas.width - PANEL_WIDTH, canvas.height - 1}; /* The status line takes the last row. */
    if (has_strip)
        area = (struct rect){0, 0, canvas.width, canvas.height - 1 - STRIP_ROWS};
    if (view->last_drawn_tick != chase->tick)
        camera_begin_glide(&view->camera);
    view->last_drawn_tick = chase->tick;

    struct board board = camera_aim(&view->camera, canvas_part(canvas, area), size, LARGEST_SCALE,
                                    camera_around(chase->player.at, CAMERA_MARGIN), scene->phase);
    draw_maze(board, maze, chase);
    if (scene->shows_overlay)
        draw_ghost_plans(board, maze, chase);
    sprites_draw_characters(board, maze, scene->game->previous_state, chase, scene->phase);
    struct vec bottom_right = board_anchor(board, size);
    if (has_strip)
        draw_strip(canvas_part(canvas, (struct rect){0, area.height, canvas.width, STRIP_ROWS}), maze, chase);
    else
        draw_panel(canvas_part(canvas, (struct rect){int_min(area.width, bottom_right.x),
                                                     int_clamp(board.origin.y, 0, area.height - PANEL_ROWS),
                                                     PANEL_WIDTH, area.height}),
                   scene, chase);
    draw_status_line(canvas, scene, chase, board.scale > 1 && sprite_suits_canvas(canvas));
    free(chase);
}

static struct board draw_for_search(const struct game *game, struct canvas canvas, struct camera *camera,
                                    struct vec cursor, uint64_t key)
{
    (void)key;
    const struct maze *maze = game->world;
    struct board board = camera_aim(camera, canvas, grid_size(&maze->grid), LARGEST_SCALE,
                                    camera_around(cursor, CAMERA_MARGIN), AT_REST);
    draw_maze(board, maze, game->state);
    sprites_draw_characters(board, maze, game->state, game->state, AT_REST);
    return board;
}

static void draw_picture(const struct game *game, struct canvas canvas)
{
    const struct maze *maze = game->world;
    const struct chase *chase = game->state;
    int scale = board_fitting_scale(vec(canvas.width, canvas.height), grid_size(&maze->grid), LARGEST_SCALE);
    if (scale) {
        struct board board = board_centred(canvas, grid_size(&maze->grid), scale);
        draw_maze(board, maze, chase);
        sprites_draw_characters(board, maze, chase, chase, AT_REST);
        return;
    }
    struct overview overview = overview_begin(canvas, grid_size(&maze->grid));
    for (int i = 0; i < grid_cell_count(&maze->grid); i++)
        if (maze->grid.tiles[i] == MAZE_WALL)
            overview_plot(&overview, grid_point(&maze->grid, i), (struct pixel){RANK_WALL, ROLE_MAZE, '#'});
    for (int i = 0; i < maze->ghost_count; i++) {
        const struct ghost_look *look = &ghost_looks[maze_ghost_kind(maze, i)];
        overview_plot(&overview, chase->ghosts[i].mover.at,
                      (struct pixel){RANK_GHOST, (uint8_t)look->role, (uint32_t)look->name[0]});
    }
    overview_plot(&overview, chase->player.at, (struct pixel){RANK_PLAYER, ROLE_YELLOW, '@'});
    overview_end(&overview);
}

/* A spectator gets the entries of player_actions that follow the first PLAYER_ONLY_ACTION_COUNT. */
enum { PLAYER_ONLY_ACTION_COUNT = 5 };

static const struct action_entry player_actions[] = {
    {ACTION_UP, "turn", "Turn; an early turn is remembered"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, NULL, NULL},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CENTRE, NULL, "Keep going (turn by turn)"},
    {ACTION_OVERLAY, "targets", "Show each ghost's target and route"},
    CAMERA_ACTIONS,
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry *actions(const struct game *game, bool is_spectator)
{
    (void)game;
    return is_spectator ? player_actions + PLAYER_ONLY_ACTION_COUNT : player_actions;
}

const struct view_ops chase_view = {
    .legend = "Eat every dot, and keep away from the ghosts. An open edge wraps round.\n"
              "· dot   ● pellet: ghosts turn edible   ♥ fruit\n"
              "Dog heads for where you are, Seer for where you will be, and Hawk for the first point on your way that "
              "it can reach before you. Moth wanders.",
    .lessons_use_overlay = true,
    .instructions =
        "Steer with the arrow keys, eat every dot, and keep away from the ghosts.\nEach kind hunts in its own way. "
        "A large pellet lets you eat them for a while.",
    .open = open_view,
    .close = close_view,
    .timing = timing,
    .actions = actions,
    .act = act,
    .draw = draw,
    .picture = draw_picture,
    .draw_for_search = draw_for_search,
};
