#include "modes/race/view/view.h"

#include <math.h>

#include "engine/game.h"
#include "modes/race/ghost_car.h"
#include "modes/race/view/camera.h"
#include "modes/race/view/caption.h"
#include "modes/race/view/draw_cars.h"
#include "modes/race/view/layout.h"
#include "modes/race/view/panel.h"

struct view {
    struct distances distances;
    struct history history, ghost_history;
    struct game *ghost; /* or NULL */
    struct layout layout;
    bool whole_map; /* the overview has most of the room */
    struct race_camera camera;
    int fight; /* the seat that the camera last chose, when there was no person to follow */

    /* The turn being played. */
    struct race position;
    struct preview preview;
    struct vec aim;        /* the acceleration that Enter would make */
    bool asked_to_confirm; /* the aim is a crash, and Enter has been pressed once */
    bool hint_taken;       /* the aim has been moved to the hint */
};

static void *open_view(const struct game *game)
{
    struct view *view = mem_zeroed(1, sizeof *view);
    view->distances.track = game->world;
    view->history.distances = view->ghost_history.distances = &view->distances;
    view->whole_map = view->distances.track->checkpoints > 1;
    return view;
}

static void close_view(void *data)
{
    struct view *view = data;
    history_free(&view->history);
    history_free(&view->ghost_history);
    game_free(view->ghost);
    distances_free(&view->distances);
    free(view);
}

static bool add_ghost(void *data, const struct game *game, const char *source, struct error *error)
{
    struct view *view = data;
    view->ghost = ghost_car_open(game, source, error);
    return view->ghost != NULL;
}

/* Each move is quicker where there are many cars, so that a round takes about as long however many cars there are. */
static struct timing timing(const struct game *game)
{
    const struct race *race = game->state;
    double seconds = (0.12 + 0.025 * int_min(8, vec_span(race->last.velocity))) / sqrt(fmax(1, race->count / 2.0));
    return (struct timing){.seconds = move_crashes(race->last.move) ? 0.8 : seconds, .frames = 8};
}

/* Brings what the view has worked out up to date with the game. */
static void follow_game(struct view *view, const struct scene *scene)
{
    const struct race *race = scene->game->state;
    if (!race_is_same(&view->position, race)) {
        view->position = *race;
        view->preview.track = NULL;
        view->aim = vec(0, 0);
        view->asked_to_confirm = false;
        view->camera.glide_start = view->camera.shown;
    }
    history_update(&view->history, scene->game);
    if (scene->awaiting && !view->preview.track)
        preview_make(&view->preview, scene->game->world, &view->position);
    if (scene->hint && !view->hint_taken)
        view->aim = scene->hint->at;
    view->hint_taken = scene->hint != NULL;
}

static bool can_aim(const struct view *view, struct vec aim)
{
    return vec_span(aim) <= view->preview.grip && preview_at(&view->preview, aim)->safety != SAFETY_NOT_ALLOWED;
}

/* The acceleration that a click on the pad or the track asks for. Anywhere else gives one that no car has. */
static struct vec clicked_choice(const struct view *view, struct vec at)
{
    const struct car *car = &view->preview.racer->car;
    struct rect pad = view->layout.pad, board = view->layout.board;
    if (rect_contains(pad, at))
        return panel_pad_choice(view->preview.track, vec(at.x - pad.x, at.y - pad.y));
    if (!rect_contains(board, at))
        return vec(99, 99);
    return vec_sub(board_point(view->camera.shown, vec(at.x - board.x, at.y - board.y)),
                   vec_add(car->at, car->velocity));
}

/* Where the input asks for the aim to be, which may be out of reach. */
static struct vec wanted_aim(const struct view *view, struct input input, bool one_key)
{
    if (input.action == ACTION_CLICK)
        return clicked_choice(view, input.at);
    if (one_key || input.action == ACTION_CENTRE)
        return action_direction(input.action);
    return vec_clamp(vec_add(view->aim, action_direction(input.action)), view->preview.grip);
}

static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    follow_game(view, scene);
    if (input.action == ACTION_MAP)
        view->whole_map = !view->whole_map;
    if (!scene->awaiting)
        return false;

    /* One key is enough only where there are no more moves than direction keys. */
    bool one_key = scene->one_key && view->preview.grip <= 1 && input.action <= ACTION_CENTRE;
    struct vec aim = wanted_aim(view, input, one_key);
    bool aim_stays = vec_equal(aim, view->aim);
    bool drives = input.action == ACTION_CONFIRM || (input.action == ACTION_CLICK && aim_stays) ||
                  (one_key && can_aim(view, aim));
    if (can_aim(view, aim))
        view->aim = aim;

    bool confirmed = view->asked_to_confirm && aim_stays;
    bool must_ask = preview_at(&view->preview, view->aim)->safety == SAFETY_CRASH && !confirmed;
    view->asked_to_confirm = drives && must_ask;
    *command = (struct command){.at = view->aim};
    return drives && !must_ask;
}

/* The seat that the camera follows: the person whose turn it is or last was, or failing that the closest fight. */
static int choose_focus(struct view *view, const struct scene *scene)
{
    const struct game *game = scene->game;
    const struct race *race = game->state;
    if (scene->follow != NOBODY)
        return scene->follow;
    if (scene->awaiting)
        return race_to_move(race);
    for (int turn = game->turn - 1; turn >= 0 && turn >= game->turn - 2 * MAX_SEATS; turn--) {
        int seat = game->log.items[turn].seat;
        if (seat_is_person(&game->setup.seats[seat]) && race->racers[seat].status == RACER_RACING)
            return seat;
    }
    view->fight = view->history.order[0];
    return view->fight;
}

/* Puts an arrow at the edge of the board for each target that is out of view, unless there are too many to help. */
static void point_to_targets(struct board board, const struct track *track, const struct car *car)
{
    for (int target = 0; target < track_targets(track); target++) {
        const cell_list *cells = &track->cells[target];
        struct vec at = cells->items[cells->count / 2];
        bool near_enough = target >= track->checkpoints || track->checkpoints - car->progress.count <= 8;
        if (!near_enough || !progress_is_open(track, &car->progress, target))
            continue;
        if (target < track->checkpoints)
            board_point_to(board, at, U'◆', pen(ROLE_PRIZE));
        else
            board_point_to(board, at, target < track_finish(track) ? (uint32_t)grid_at(&track->grid, at) : 'F',
                           pen(ROLE_GATE));
    }
}

static void draw_caption(struct view *view, const struct scene *scene, struct canvas canvas)
{
    struct text text = {0};
    enum role role = view->asked_to_confirm ? ROLE_DANGER : ROLE_DIM;
    if (scene->thinking || view->asked_to_confirm)
        text_add(&text,
                 scene->thinking ? "Thinking…" : "This move crashes. Confirm again to make it, or move the aim.");
    else if (scene->awaiting)
        role = caption_on_choice(scene, &view->distances, &view->preview, view->aim, &text);
    else
        role = caption_on_race(scene, &view->history, &text);
    canvas_text_centred(canvas, 0, pen(role), text_string(&text));
    text_free(&text);
}

static bool is_highlight(void *data, const struct game *game)
{
    struct view *view = data;
    history_update(&view->history, game);
    const struct race_event *event = history_latest_event(&view->history, game->turn);
    return event && event->turn == game->turn;
}

static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct view *view = data;
    const struct track *track = scene->game->world;
    const struct race *race = scene->game->state;
    follow_game(view, scene);
    int focus = choose_focus(view, scene);
    const struct preview *preview = scene->awaiting ? &view->preview : NULL;
    const struct race *shown = scene->phase < 1 ? scene->game->before : race;
    view->layout = layout_for(track, race->count, vec(canvas.width, canvas.height), view->whole_map);
    struct board board = race_camera_aim(&view->camera, canvas_part(canvas, view->layout.board), track,
                                         &race->racers[focus].car, scene->phase);
    draw_track(board, track, &shown->racers[focus].car.progress);
    draw_trails(board, scene, &view->history, focus);
    draw_plans(board, scene);
    point_to_targets(board, track, &race->racers[focus].car);
    if (preview)
        draw_candidates(board, preview, view->aim);
    if (view->ghost)
        draw_ghost_car(board, view->ghost, &view->ghost_history, game_seat_result(scene->game, focus).count);
    draw_cars(board, scene, focus);
    if (preview)
        draw_aim(board, preview, view->aim);
    if (view->layout.map.width)
        draw_race_overview(canvas_part(canvas, view->layout.map), scene, &view->history, focus, preview, view->aim);
    panel_pad(canvas_part(canvas, view->layout.pad), track, &race->racers[focus], preview, view->aim);
    panel_standings(canvas_part(canvas, view->layout.standings), scene, &view->distances,
                    scene->phase < 1 ? race->last.seat : race_to_move(race));
    draw_caption(view, scene, canvas_part(canvas, view->layout.caption));
}

static struct zoom draw_for_search(const struct game *game, struct canvas canvas, struct vec cursor, uint64_t key)
{
    (void)key;
    const struct track *track = game->world;
    const struct race *race = game->state;
    struct zoom zoom = zoom_fit(canvas, grid_size(&track->grid), 1, cursor);
    draw_track((struct board){zoom.canvas, zoom.corner}, track,
               &race->racers[int_max(0, race_to_move(race))].car.progress);
    return zoom;
}

static void picture(const struct game *game, struct canvas canvas)
{
    const struct track *track = game->world;
    struct vec size = grid_size(&track->grid), room = board_size(canvas);
    const struct progress none = {0};
    if (size.x <= room.x && size.y <= room.y) {
        struct board board = board_centred(canvas, size);
        draw_track(board, track, &none);
        draw_car_badge(board, track->starts.items[0], 0, ' ');
        return;
    }
    struct overview overview = overview_begin(canvas, size);
    draw_track_overview(&overview, track, &none, NULL, 0);
    overview_plot(&overview, track->starts.items[0], (struct pixel){RANK_CAR, ROLE_PLAYER, 'A'});
    overview_end(&overview);
}

static const struct action_entry actions[] = {
    {ACTION_UP, "aim", "Move the aim"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, NULL, NULL},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_UP_LEFT, NULL, "Move it diagonally"},
    {ACTION_UP_RIGHT, NULL, NULL},
    {ACTION_DOWN_LEFT, NULL, NULL},
    {ACTION_DOWN_RIGHT, NULL, NULL},
    {ACTION_CENTRE, NULL, "Aim to keep going"},
    {ACTION_CONFIRM, "drive", "Drive (or click the aim)"},
    {ACTION_OVERLAY, "plans", "Show each AI's plan and states searched"},
    {ACTION_MAP, "map", "Large or small map"},
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry spectator_actions[] = {
    {ACTION_HIGHLIGHT, "next event", "Jump to the next overtake or crash"},
    {ACTION_OVERLAY, "plans", "Show each AI's plan and states searched"},
    {ACTION_MAP, "map", "Large or small map"},
    {ACTION_NONE, NULL, NULL},
};

const struct view_ops race_view = {
    .actions = actions,
    .spectator_actions = spectator_actions,
    .legend = "A car keeps its speed. Each turn you change it a little, then the car moves.\n"
              "○ safe   ! must crash later   × crash   □ where braking would stop you\n"
              "◆ checkpoint: land on it   1 2 gates: cross in order   ▀▄ finish\n"
              "▲ stone: fly over it   ~ snow: little grip   = ice: none",
    .open = open_view,
    .close = close_view,
    .timing = timing,
    .act = act,
    .draw = draw,
    .picture = picture,
    .draw_for_search = draw_for_search,
    .counter_label = "move",
    .is_highlight = is_highlight,
    .add_ghost = add_ghost,
};
