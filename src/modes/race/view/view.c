#include "modes/race/view/view.h"

#include <math.h>

#include "engine/game.h"
#include "modes/race/view/caption.h"
#include "modes/race/view/draw_cars.h"
#include "modes/race/view/layout.h"
#include "modes/race/view/panel.h"

struct view {
    struct distances distances;
    struct commentary commentary;
    int fight;        /* the seat that the camera last chose */
    struct race seen; /* what the rest was worked out for */
    struct preview preview;
    struct vec aim;
    bool warned, hint_taken, whole_map;
    struct layout layout;
    struct vec corner, old_corner, shown_corner;
    bool has_looked;
};

static void *open_view(const struct game *game)
{
    struct view *view = mem_zeroed(1, sizeof *view);
    view->distances.track = game->world;
    view->commentary.distances = &view->distances;
    view->whole_map = view->distances.track->checkpoints > 1;
    return view;
}

static void close_view(void *data)
{
    struct view *view = data;
    commentary_free(&view->commentary);
    distances_free(&view->distances);
    free(view);
}

/* A crowd moves briskly, so that a round takes about as long however many cars there are. */
static struct timing timing(const struct game *game)
{
    const struct race *race = game->state;
    double seconds = (0.12 + 0.025 * int_min(8, vec_span(race->last.velocity))) / sqrt(fmax(1, race->count / 2.0));
    return (struct timing){.seconds = move_crashes(race->last.move) ? 0.8 : seconds, .frames = 8};
}

static void catch_up(struct view *view, const struct scene *scene)
{
    const struct race *race = scene->game->state;
    if (!race_is_same(&view->seen, race)) {
        view->seen = *race;
        view->preview.track = NULL;
        view->aim = vec(0, 0);
        view->warned = false;
        view->old_corner = view->shown_corner;
    }
    if (scene->awaiting && !view->preview.track)
        preview_make(&view->preview, scene->game->world, &view->seen);
    if (scene->hint && !view->hint_taken)
        view->aim = scene->hint->at;
    view->hint_taken = scene->hint != NULL;
}

static bool can_aim(const struct view *view, struct vec aim)
{
    return vec_span(aim) <= view->preview.grip && preview_at(&view->preview, aim)->prospect != PROSPECT_NONE;
}

static struct vec clicked_choice(const struct view *view, struct vec at)
{
    const struct car *car = &view->preview.racer->car;
    struct rect pad = view->layout.pad, board = view->layout.board;
    if (rect_contains(pad, at))
        return panel_pad_choice(view->preview.track, vec(at.x - pad.x, at.y - pad.y));
    if (!rect_contains(board, at))
        return vec(99, 99);
    return vec_sub(board_point(view->shown_corner, vec(at.x - board.x, at.y - board.y)),
                   vec_add(car->at, car->velocity));
}

static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    catch_up(view, scene);
    view->whole_map ^= input.action == ACTION_MAP;
    if (!scene->awaiting)
        return false;
    struct vec aim = vec_clamp(vec_add(view->aim, action_direction(input.action)), view->preview.grip);
    if (input.action == ACTION_CENTRE || input.action == ACTION_CLICK)
        aim = input.action == ACTION_CLICK ? clicked_choice(view, input.at) : vec(0, 0);
    bool drives = input.action == ACTION_CONFIRM || (input.action == ACTION_CLICK && vec_equal(aim, view->aim));
    bool at_once = scene->one_key && view->preview.grip <= 1 && input.action <= ACTION_CENTRE;
    aim = at_once ? action_direction(input.action) : aim;
    view->warned &= vec_equal(aim, view->aim);
    if (can_aim(view, aim)) {
        view->aim = aim;
        drives |= at_once;
    }
    bool must_ask = preview_at(&view->preview, view->aim)->prospect == PROSPECT_CRASH && !view->warned;
    view->warned = drives && must_ask;
    *command = (struct command){.at = view->aim};
    return drives && !must_ask;
}

/* The person whose turn it is or was last; failing that, the closest fight. */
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
    view->fight = commentary_closest_fight(&view->distances, race, view->fight);
    return view->fight;
}

/* The moves on offer must be seen; the car and the road that it needs to stop should be. */
static struct shot shot_of(const struct track *track, const struct car *car, struct vec size)
{
    struct vec next = vec_add(car->at, car->velocity), stop = next;
    int reach = track->rules.acceleration;
    stop.x += int_sign(car->velocity.x) * track_run_up(track, abs(car->velocity.x));
    stop.y += int_sign(car->velocity.y) * track_run_up(track, abs(car->velocity.y));
    struct rect choices = {next.x - reach, next.y - reach, 2 * reach + 1, 2 * reach + 1};
    struct rect with_car = shot_include(choices, car->at), all = shot_include(with_car, stop);
    return (struct shot){with_car.width <= size.x && with_car.height <= size.y ? with_car : choices,
                         {all.x - 3, all.y - 3, all.width + 6, all.height + 6}};
}

static struct board aim_camera(struct view *view, const struct scene *scene, struct canvas canvas, int focus)
{
    const struct track *track = scene->game->world;
    struct vec size = board_size(canvas);
    view->corner = camera_aim(view->corner, size, &track->grid, shot_of(track, &view->seen.racers[focus].car, size));
    if (!view->has_looked)
        view->old_corner = view->corner;
    view->has_looked = true;
    struct vec left = vec_sub(view->old_corner, view->corner);
    view->shown_corner =
        vec_add(view->corner, vec((int)lround(left.x * (1 - scene->phase)), (int)lround(left.y * (1 - scene->phase))));
    return (struct board){canvas, view->shown_corner};
}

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

static void draw_sentence(struct view *view, const struct scene *scene, struct canvas canvas)
{
    struct text text = {0};
    enum role role = view->warned ? ROLE_DANGER : ROLE_DIM;
    if (scene->thinking || view->warned)
        text_add(&text,
                 scene->thinking ? "Thinking…" : "This move crashes. Confirm again to make it, or move the aim.");
    else if (scene->awaiting)
        role = caption_on_choice(scene, &view->distances, &view->preview, view->aim, &text);
    else
        role = caption_on_race(scene, &view->commentary, &text);
    canvas_text_centred(canvas, 0, pen(role), text_string(&text));
    text_free(&text);
}

static bool is_highlight(void *view, const struct game *game)
{
    const struct incident *incident = commentary_latest(&((struct view *)view)->commentary, game);
    return incident && incident->turn == game->turn;
}

static void draw_remark(struct view *view, const struct scene *scene, struct canvas canvas)
{
    const struct race *race = scene->game->state;
    struct board board = aim_camera(view, scene, canvas, scene->follow);
    draw_track(board, scene->game->world, &race->racers[scene->follow].car.progress);
    draw_trails(board, scene, scene->follow);
    draw_mistake(board, scene->game->world, scene->remark);
    draw_cars(board, scene, scene->follow);
}

static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct view *view = data;
    const struct track *track = scene->game->world;
    const struct race *race = scene->game->state;
    catch_up(view, scene);
    if (scene->remark) {
        draw_remark(view, scene, canvas);
        return;
    }
    int focus = choose_focus(view, scene);
    const struct preview *preview = scene->awaiting ? &view->preview : NULL;
    const struct race *shown = scene->phase < 1 ? scene->game->before : race;
    view->layout = layout_for(track, race->count, vec(canvas.width, canvas.height), view->whole_map);
    struct board board = aim_camera(view, scene, canvas_part(canvas, view->layout.board), focus);
    draw_track(board, track, &shown->racers[focus].car.progress);
    draw_trails(board, scene, focus);
    draw_plans(board, scene);
    point_to_targets(board, track, &race->racers[focus].car);
    if (preview)
        draw_candidates(board, preview, view->aim);
    if (scene->ghost)
        draw_ghost_car(board, scene->ghost, game_seat_result(scene->game, focus).count);
    draw_cars(board, scene, focus);
    if (preview)
        draw_aim(board, preview, view->aim);
    if (view->layout.map.width)
        draw_race_overview(canvas_part(canvas, view->layout.map), scene, focus, preview, view->aim);
    panel_pad(canvas_part(canvas, view->layout.pad), track, &race->racers[focus], preview, view->aim);
    panel_standings(canvas_part(canvas, view->layout.standings), scene, &view->distances,
                    scene->phase < 1 ? race->last.seat : race_to_move(race));
    draw_sentence(view, scene, canvas_part(canvas, view->layout.sentence));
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
    .shows_ghost = true,
};
