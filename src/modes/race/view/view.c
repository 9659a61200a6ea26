#include "modes/race/view/view.h"

#include <math.h>

#include "modes/race/view/camera.h"
#include "modes/race/view/caption.h"
#include "modes/race/view/draw_moves.h"
#include "modes/race/view/draw_result.h"
#include "modes/race/view/draw_standings.h"
#include "modes/race/view/layout.h"
#include "modes/race/view/minimap.h"
#include "modes/race/view/pad.h"

struct view {
    struct history history;
    struct ghost ghost;
    struct layout layout;
    bool wants_large_map; /* the minimap has most of the room */
    struct camera camera;
    int spectated_seat; /* the seat that the camera last chose, when there was no person to follow */

    /* The turn being played. `preview.track` is NULL until the preview has been made. */
    struct race previewed_race;
    struct preview preview;
    struct vec aim;         /* the acceleration that Enter would make */
    bool warns_of_crash;    /* the aimed move crashes, and Enter has been pressed once */
    bool has_aimed_at_hint; /* the aim jumps to each hint only once, so that the player can move it away */
};

static void *open_view(const struct game *game)
{
    struct view *view = mem_zeroed(1, sizeof *view);
    view->wants_large_map = ((const struct track *)game->world)->checkpoint_count > 1;
    return view;
}

static void close_view(void *data)
{
    struct view *view = data;
    history_free(&view->history);
    ghost_close(&view->ghost);
    free(view);
}

static bool add_ghost(void *view, const struct game *game, const char *source, struct error *error)
{
    return ghost_open(&((struct view *)view)->ghost, game, source, error);
}

/* Each move is quicker where there are many cars, so that a round does not drag. */
static struct timing timing(const struct game *game)
{
    enum { MAX_TIMED_SPEED = 8 }; /* a faster move takes no longer */
    const double base_seconds = 0.12, seconds_per_cell = 0.025, crash_seconds = 0.8;
    const struct race *race = game->state;
    int speed = int_min(MAX_TIMED_SPEED, vec_chebyshev(race->last.velocity));
    double seconds = (base_seconds + seconds_per_cell * speed) / sqrt(fmax(1, race->car_count / 2.0));
    return (struct timing){.seconds = move_crashes(race->last.move) ? crash_seconds : seconds, .frames = 12};
}

/* Chooses the seat for a spectator to follow. Of the two neighbours in the standings that are closest together, this is
 * the rear car. If there is no such pair, it is the leader. Each place further back counts as one more cell of gap,
 * which favours a fight near the front. */
static int seat_in_closest_pair(const struct view *view, const struct race *race, const int *order)
{
    enum { SWITCH_MARGIN = 4 }; /* cells by which another pair must be closer for the camera to switch to it */
    enum { NO_PAIR_GAP = GRID_MAX_SIDE }; /* wider than any real gap */
    int best_seat = order[0], lowest_score = INT32_MAX;
    for (int place = 0; place < race->car_count; place++) {
        const struct racer *racer = &race->racers[order[place]], *ahead = &race->racers[order[int_max(0, place - 1)]];
        bool has_car_ahead = place > 0 && ahead->status == RACER_RACING;
        int gap = has_car_ahead ? vec_chebyshev(vec_sub(ahead->car.at, racer->car.at)) : NO_PAIR_GAP;
        int score = gap + place - (order[place] == view->spectated_seat ? SWITCH_MARGIN : 0);
        if (racer->status == RACER_RACING && score < lowest_score) {
            lowest_score = score;
            best_seat = order[place];
        }
    }
    return best_seat;
}

/* The seat that the camera follows: the person whose turn it is or last was, or else a car in the closest pair. */
static int choose_focus(struct view *view, const struct scene *scene)
{
    const struct game *game = scene->game;
    const struct race *race = game->state;
    if (scene->followed_seat != NOBODY)
        return scene->followed_seat;
    if (scene->is_awaiting_keyboard)
        return race_to_move(race);
    enum { RECENT_TURNS = 2 * MAX_SEATS }; /* at least two rounds */
    for (int turn = game->turn - 1; turn >= 0 && turn >= game->turn - RECENT_TURNS; turn--) {
        int seat = game->log.items[turn].seat;
        if (seat_is_person(&game->setup.seats[seat]) && race->racers[seat].status == RACER_RACING)
            return seat;
    }
    int main_seat = game_main_seat(game);
    if (race->is_over ||
        (seat_is_person(&game->setup.seats[main_seat]) && race->racers[main_seat].status == RACER_RACING))
        return main_seat;
    view->spectated_seat = seat_in_closest_pair(view, race, history_round_at(&view->history, game->turn)->order);
    return view->spectated_seat;
}

/* Updates the view's history, preview and aim to match the game, and returns the frame to draw. */
static struct frame prepare_frame(struct view *view, const struct scene *scene)
{
    const struct game *game = scene->game;
    if (!race_is_same(&view->previewed_race, game->state)) {
        view->previewed_race = *(const struct race *)game->state;
        view->preview.track = NULL;
        view->aim = vec(0, 0);
        view->warns_of_crash = false;
        camera_begin_glide(&view->camera);
    }
    history_update(&view->history, game);
    if (scene->is_awaiting_keyboard && !view->preview.track)
        preview_make(&view->preview, game->world, &view->previewed_race, !game->setup.is_unaided);
    if (scene->hint && !view->has_aimed_at_hint) {
        view->aim = scene->hint->argument;
        view->warns_of_crash = false;
    }
    view->has_aimed_at_hint = scene->hint != NULL;
    return (struct frame){.scene = scene,
                          .track = game->world,
                          .race = game->state,
                          .history = &view->history,
                          .ghost = view->ghost.game ? &view->ghost : NULL,
                          .focus_seat = choose_focus(view, scene),
                          .preview = scene->is_awaiting_keyboard ? &view->preview : NULL,
                          .aim = view->aim,
                          .warns_of_crash = view->warns_of_crash};
}

static bool can_aim(const struct view *view, struct vec aim)
{
    return vec_chebyshev(aim) <= view->preview.grip && preview_at(&view->preview, aim)->safety != SAFETY_NOT_ALLOWED;
}

/* The acceleration that a click on the track or the pad (the small grid of moves) asks for. It may be out of reach. */
static struct vec clicked_aim(const struct view *view, const struct frame *frame, struct vec click)
{
    const struct car *car = &view->preview.racer->car;
    struct vec on_pad = pad_acceleration_at(view->layout.pad, frame, click);
    struct rect board = view->layout.board;
    if (can_aim(view, on_pad) || !rect_contains(board, click))
        return on_pad;
    struct vec clicked_point = board_point_at(view->camera.board, vec(click.x - board.x, click.y - board.y));
    return vec_sub(clicked_point, vec_add(car->at, car->velocity));
}

/* Where the input asks for the aim to be, which may be out of reach. */
static struct vec wanted_aim(const struct view *view, const struct frame *frame, struct input input,
                             bool drives_on_one_key)
{
    if (input.action == ACTION_CLICK)
        return clicked_aim(view, frame, input.at);
    if (drives_on_one_key || input.action == ACTION_CENTRE)
        return action_direction(input.action);
    return vec_clamp(vec_add(view->aim, action_direction(input.action)), view->preview.grip);
}

static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    struct frame frame = prepare_frame(view, scene);
    camera_act(&view->camera, input.action);
    if (input.action == ACTION_MAP)
        view->wants_large_map = !view->wants_large_map;
    if (!scene->is_awaiting_keyboard)
        return false;

    bool is_aiming_key = !vec_is_zero(action_direction(input.action)) || input.action == ACTION_CENTRE;
    /* One key is enough only where there are no more moves than aiming keys. */
    bool drives_on_one_key = scene->moves_on_one_key && view->preview.grip <= 1 && is_aiming_key;
    struct vec aim = wanted_aim(view, &frame, input, drives_on_one_key);
    bool aim_stays = vec_equal(aim, view->aim);
    bool drives = input.action == ACTION_CONFIRM || (input.action == ACTION_CLICK && aim_stays) ||
                  (drives_on_one_key && can_aim(view, aim));
    if (can_aim(view, aim))
        view->aim = aim;

    bool is_crash_accepted = view->warns_of_crash && aim_stays;
    bool must_warn_of_crash = preview_at(&view->preview, view->aim)->safety == SAFETY_CRASH && !is_crash_accepted;
    view->warns_of_crash = drives && must_warn_of_crash;
    *command = (struct command){.argument = view->aim};
    return drives && !must_warn_of_crash;
}

/* Puts an arrow at the edge of the board for each checkpoint, gate or finish that the car can take next but is out of
 * view. Checkpoints get no arrows while too many remain. */
static void point_to_targets(struct board board, const struct track *track, const struct car *car)
{
    enum { MAX_CHECKPOINT_ARROWS = 8 };
    for (int target = 0; target < track_target_count(track); target++) {
        const cell_list *cells = &track->target_cells[target];
        struct vec middle = cells->items[cells->count / 2];
        if (!progress_can_take(track, &car->progress, target))
            continue;
        if (target >= track->checkpoint_count) {
            uint32_t label = target < track_finish_target(track) ? (uint32_t)grid_at(&track->grid, middle) : 'F';
            board_draw_offscreen_arrow(board, middle, label, pen_on(ROLE_GATE, ROLE_NEXT_GATE_TINT));
        } else if (track->checkpoint_count - car->progress.taken_count <= MAX_CHECKPOINT_ARROWS) {
            board_draw_offscreen_arrow(board, middle, U'◆', pen_badge(ROLE_PRIZE));
        }
    }
}

static bool last_move_made_news(void *data, const struct game *game)
{
    struct view *view = data;
    history_update(&view->history, game);
    for (int i = 0; i < view->history.news.count; i++)
        if (view->history.news.items[i].turn == game->turn)
            return true;
    return false;
}

static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct view *view = data;
    struct frame frame = prepare_frame(view, scene);
    const struct racer *racer = &frame.race->racers[frame.focus_seat];
    struct layout layout = view->layout = layout_for(&frame, vec(canvas.width, canvas.height), view->wants_large_map);
    struct canvas area = canvas_part(canvas, layout.board);
    struct board board = camera_aim(&view->camera, area, grid_size(&frame.track->grid), TRACK_LARGEST_SCALE,
                                    race_camera_target(frame.track, racer, area), scene->phase);
    draw_race_below_cars(board, &frame);
    draw_news(board, &frame);
    point_to_targets(board, frame.track, &racer->car);
    if (frame.preview)
        draw_moves(board, &frame);
    draw_cars(board, &frame);
    if (frame.preview)
        draw_aim(board, &frame);
    if (layout.map.width)
        draw_minimap(canvas_part(canvas, layout.map), &frame, board_anchors_in_view(board));
    draw_pad(canvas, layout.pad, &frame);
    draw_standings(canvas_part(canvas, layout.standings), &frame);
    draw_caption(canvas, &frame);
}

static int draw_result_details(void *view, const struct game *game, struct canvas canvas)
{
    struct scene scene = {.game = game, .phase = 1, .followed_seat = NOBODY};
    struct frame frame = prepare_frame(view, &scene);
    return draw_result(canvas, &frame);
}

static struct board draw_for_search(const struct game *game, struct canvas canvas, struct camera *camera,
                                    struct vec cursor, uint64_t key)
{
    (void)key;
    struct track_picture picture = {game->world, game->state, &game->setup, int_max(0, race_to_move(game->state))};
    struct board board = camera_aim(camera, canvas, grid_size(&picture.track->grid), TRACK_LARGEST_SCALE,
                                    camera_around(cursor, /* margin */ 2), /* phase */ 1);
    draw_track_ground(board, &picture);
    draw_track_features(board, &picture);
    return board;
}

static void draw_picture(const struct game *game, struct canvas canvas)
{
    struct view *view = open_view(game);
    struct scene scene = {.game = game, .phase = 1, .followed_seat = NOBODY};
    struct frame frame = prepare_frame(view, &scene);
    struct vec size = grid_size(&frame.track->grid);
    int scale = board_fitting_scale(vec(canvas.width, canvas.height), size, TRACK_LARGEST_SCALE);
    if (scale) {
        struct vec with_border = vec_add(size, vec(2, 2)); /* in points, each 2 * scale columns by scale rows */
        struct canvas area = canvas_middle(canvas, int_min(canvas.width, 2 * scale * with_border.x),
                                           int_min(canvas.height, scale * with_border.y));
        struct board board = board_centred(area, size, scale);
        draw_race_below_cars(board, &frame);
        draw_cars(board, &frame);
    } else { /* the track does not fit at any scale */
        draw_minimap(canvas, &frame, (struct rect){0});
    }
    close_view(view);
}

#define DRIVING_ACTIONS                                                                                              \
    {ACTION_UP, "aim", "Move the aim"}, {ACTION_DOWN, NULL, NULL}, {ACTION_LEFT, NULL, NULL},                        \
        {ACTION_RIGHT, NULL, NULL}, {ACTION_UP_LEFT, NULL, "Move it diagonally"}, {ACTION_UP_RIGHT, NULL, NULL},     \
        {ACTION_DOWN_LEFT, NULL, NULL}, {ACTION_DOWN_RIGHT, NULL, NULL}, {ACTION_CENTRE, NULL, "Aim to keep going"}, \
        {ACTION_CONFIRM, "drive", "Drive (or click the aim)"}, {ACTION_MAP, NULL, "Large or small map"},             \
        CAMERA_ACTIONS

static const struct action_entry actions_without_plans[] = {DRIVING_ACTIONS, {ACTION_NONE, NULL, NULL}};
static const struct action_entry actions_with_plans[] = {
    DRIVING_ACTIONS, {ACTION_OVERLAY, "plans", "Show the rivals' plans (counts as a hint)"}, {ACTION_NONE, NULL, NULL}};

static const struct action_entry spectator_actions[] = {
    {ACTION_HIGHLIGHT, "next event", "Jump to the next overtake or crash"},
    {ACTION_OVERLAY, "plans", "Show each AI's plan and states searched"},
    {ACTION_MAP, "map", "Large or small map"},
    CAMERA_ACTIONS,
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry *actions(const struct game *game, bool is_spectator)
{
    if (is_spectator)
        return spectator_actions;
    return game->setup.is_unaided || game->setup.is_shared ? actions_without_plans : actions_with_plans;
}

const struct view_ops race_view = {
    .legend = "A car keeps its speed. Each turn you change it a little, then the car moves.\n"
              "○ safe   ! must crash later   × crash   □ where braking would stop you\n"
              "≋ a rival's wake   ⊕ lands in it and earns a boost   ↯ spends a boost\n"
              "◆ checkpoint: land on it   1 2 gates: cross in order   ▀▄ finish\n"
              "▲ stone: fly over it   ❄ snow: little grip   ╱ ice: none",
    .counter_label = "move",
    .open = open_view,
    .close = close_view,
    .timing = timing,
    .actions = actions,
    .act = act,
    .draw = draw,
    .picture = draw_picture,
    .draw_for_search = draw_for_search,
    .draw_result = draw_result_details,
    .is_highlight = last_move_made_news,
    .add_ghost = add_ghost,
};
