#include "modes/school/view/view.h"

#include <string.h>

#include "modes/common/arrow_chord.h"
#include "modes/school/view/close_up.h"
#include "modes/school/view/panel.h"
#include "modes/school/view/sea.h"

enum { MIN_PANEL_WIDTH = 23, MAX_PANEL_WIDTH = 38, MAX_PENDING = 8, PAUSE_ADVICE_WIDTH = 36 };
enum { TILT_STEP = 2, TILT_WRAP = 8 }; /* in the lens's 15-degree steps, so the tilt cycles through 0, 30, 60 and 90 */

struct view {
    struct lens lens;
    struct projection projection; /* from the last frame, to find the fish under a click */
    int tunable_index, preset_index;
    int64_t chosen_fish_id;              /* not an index, which changes as other fish are eaten */
    bool inverts_overlay;                /* see shows_zones */
    struct command pending[MAX_PENDING]; /* a queue; each tick takes one */
    int pending_count;
    struct arrow_chord chord; /* joins two arrow keys into a diagonal */
};

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_duplicate(&(struct view){.lens = LENS_AT_START, .preset_index = NO_PRESET, .chosen_fish_id = 1},
                         sizeof(struct view));
}

static struct timing timing(const struct game *game)
{
    const struct school_rules *rules = game->world;
    return (struct timing){.seconds = rules->dt / rules->tempo,
                           .frames = 1,
                           .is_real_time = true,
                           .starts_unprompted = !school_is_hunt(rules)};
}

/* Keys can come faster than ticks, so commands are queued. A new course replaces a course at the end of the queue. */
static void add_pending(struct view *view, struct command command)
{
    if (command.kind == SCHOOL_STEER && view->pending_count &&
        view->pending[view->pending_count - 1].kind == SCHOOL_STEER)
        view->pending_count--;
    if (view->pending_count < MAX_PENDING)
        view->pending[view->pending_count++] = command;
}

static struct command take_pending(struct view *view)
{
    if (!view->pending_count)
        return (struct command){.kind = SCHOOL_WAIT};
    struct command first = view->pending[0];
    memmove(view->pending, view->pending + 1, (size_t)--view->pending_count * sizeof first);
    return first;
}

/* Turns an arrow key, which is a direction on the screen, into a course in the sea, allowing for the camera's yaw. */
static struct command steer_command(struct view *view, const struct school *school, struct vec arrow)
{
    struct vec direction = arrow_chord_press(&view->chord, arrow, school->tick);
    double angle = view->lens.yaw * REAL_PI / LENS_STEPS_PER_HALF_TURN, x = direction.x, y = -direction.y;
    return school_steer(vec3(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle), 0));
}

/* Returns the index of the chosen fish, or 0 if that one has been eaten. */
static int chosen_index(const struct view *view, const struct school *school)
{
    int index = school->fish_count - 1;
    while (index > 0 && school->fish[index].id != view->chosen_fish_id)
        index--;
    return index;
}

/* A fish's zones are the shells in which its neighbours repel, align and attract it. The overlay key toggles them. The
 * view cannot change `shows_overlay`, so choose_fish turns them on by setting `inverts_overlay`. */
static bool shows_zones(const struct view *view, const struct scene *scene)
{
    return scene->shows_overlay != view->inverts_overlay;
}

static int fish_nearest_to(const struct view *view, const struct school *school, struct vec cell)
{
    struct vec3 target = middle_dot_of_cell(cell);
    int nearest = 0;
    double min_distance = INFINITY;
    for (int i = 0; i < school->fish_count; i++) {
        struct vec3 dot = lens_project(&view->projection, school->fish[i].at);
        double distance = hypot(dot.x - target.x, dot.y - target.y);
        if (distance < min_distance) {
            min_distance = distance;
            nearest = i;
        }
    }
    return nearest;
}

/* Turns a fish's zones on. A click chooses the nearest fish. A key chooses the next fish if the zones were already on.
 */
static void choose_fish(struct view *view, const struct scene *scene, struct input input)
{
    const struct school *school = scene->game->state;
    struct rect sea = {0, 0, view->projection.canvas.width, view->projection.canvas.height};
    if (!school->fish_count || (input.action == ACTION_CLICK && !rect_contains(sea, input.at)))
        return;
    int index = chosen_index(view, school);
    if (input.action == ACTION_CLICK)
        index = fish_nearest_to(view, school, input.at);
    else if (shows_zones(view, scene))
        index = (index + 1) % school->fish_count;
    view->chosen_fish_id = school->fish[index].id;
    view->inverts_overlay = !scene->shows_overlay;
}

static void press_arrow(struct view *view, const struct school *school, struct vec arrow)
{
    if (school_is_hunt(&school->rules))
        add_pending(view, steer_command(view, school, arrow));
    else if (!arrow.x)
        view->tunable_index = int_wrap(view->tunable_index + arrow.y, school_panel_tunable_count(&school->rules));
    else if (!tunable_is_past_limit(&school_tunables[view->tunable_index], &school->rules, arrow.x))
        add_pending(view, (struct command){SCHOOL_TUNE, {view->tunable_index, arrow.x}});
}

static void press_confirm(struct view *view, const struct school *school)
{
    if (school_is_hunt(&school->rules)) {
        add_pending(view, (struct command){.kind = SCHOOL_SPRINT});
        return;
    }
    view->preset_index = (view->preset_index + 1) % SCHOOL_PRESET_COUNT;
    add_pending(view, (struct command){SCHOOL_PRESET, {view->preset_index, 0}});
}

/* Keys move the camera or queue a command. ACTION_NONE is a tick of the clock, which submits the oldest command. In a
 * sandbox, a tick with no command steers the dolphin automatically. */
static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    const struct school *school = scene->game->state;
    if (input.action == ACTION_TURN_RIGHT)
        view->lens.yaw++;
    else if (input.action == ACTION_TURN_LEFT)
        view->lens.yaw--;
    else if (input.action == ACTION_MAP)
        view->lens.tilt = (view->lens.tilt + TILT_STEP) % TILT_WRAP;
    else if (input.action == ACTION_NEXT || input.action == ACTION_PICK || input.action == ACTION_CLICK)
        choose_fish(view, scene, input);
    else if (input.action == ACTION_CONFIRM)
        press_confirm(view, school);
    else if (!vec_is_zero(action_direction(input.action)))
        press_arrow(view, school, action_direction(input.action));
    if (input.action != ACTION_NONE)
        return false;
    *command = take_pending(view);
    if (!school_is_hunt(&school->rules) && school->rules.dolphin_count && command->kind == SCHOOL_WAIT)
        *command = school_steer(school_pursuit_direction(school, &school->dolphins[0], PURSUIT_PREDICTIVE));
    return true;
}

static struct canvas cut_off_right_columns(struct canvas *canvas, int columns)
{
    struct canvas part = canvas_part(*canvas, (struct rect){canvas->width - columns, 0, columns, canvas->height});
    *canvas = canvas_part(*canvas, (struct rect){0, 0, canvas->width - columns, canvas->height});
    return part;
}

/* From the right, the screen has the panel, the close-up of the chosen fish if zones show, and the sea. */
static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct canvas sea = canvas; /* what is left after the other parts have taken their columns */
    struct view *view = data;
    const struct school *school = scene->game->state;
    struct canvas panel = cut_off_right_columns(&sea, int_clamp(sea.width / 5, MIN_PANEL_WIDTH, MAX_PANEL_WIDTH));
    school_panel_draw(canvas_part(panel, (struct rect){1, 0, panel.width - 2, panel.height}), school,
                      (struct panel_choice){scene->is_played_by_people, view->tunable_index, view->preset_index});
    if (shows_zones(view, scene) && school->fish_count) {
        struct focus focus = focus_on(school, &school->fish[chosen_index(view, school)]);
        struct canvas close_up = cut_off_right_columns(&sea, close_up_width(sea));
        view->projection = lens_aim(&view->lens, school, sea);
        sea_draw(&view->projection, school, &focus);
        close_up_draw(close_up, school, &focus, view->projection.toward_viewer);
    } else {
        view->projection = lens_aim(&view->lens, school, sea);
        sea_draw(&view->projection, school, NULL);
    }
    if (scene->is_paused)
        canvas_text_centred(sea, sea.height - 1, pen_bold(ROLE_ACCENT),
                            sea.width > PAUSE_ADVICE_WIDTH ? "Paused. Press an arrow key to go on." : "Paused");
}

static void draw_still_picture(const struct game *game, struct canvas canvas)
{
    struct lens lens = LENS_AT_START;
    struct projection projection = lens_aim(&lens, game->state, canvas);
    sea_draw(&projection, game->state, NULL);
}

/* A spectator gets the entries of hunt_actions that follow the first PLAYER_ONLY_ACTION_COUNT. */
enum { PLAYER_ONLY_ACTION_COUNT = 5 };

static const struct action_entry hunt_actions[] = {
    {ACTION_UP, "steer", "Steer"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, NULL, NULL},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "sprint", "Start or stop a sprint"},
    {ACTION_NEXT, NULL, "Choose the next fish"},
    {ACTION_OVERLAY, "zones", "Show a fish's zones, and the pulls on it"},
    {ACTION_PICK, NULL, "Choose the next fish (or click one)"},
    {ACTION_TURN_LEFT, "turn", "Turn the view"},
    {ACTION_TURN_RIGHT, NULL, NULL},
    {ACTION_MAP, NULL, "Tilt it"},
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry sandbox_actions[] = {
    {ACTION_UP, "choose", "Choose a number"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, "change", "Change it"},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "preset", "The settings for the next kind of school"},
    {ACTION_OVERLAY, "zones", "Show a fish's zones, and the pulls on it"},
    {ACTION_NEXT, NULL, "Choose the next fish (or click one)"},
    {ACTION_PICK, NULL, NULL},
    {ACTION_TURN_LEFT, NULL, "Turn the view"},
    {ACTION_TURN_RIGHT, NULL, NULL},
    {ACTION_MAP, NULL, "Tilt it"},
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry *actions(const struct game *game, bool is_spectator)
{
    if (is_spectator)
        return hunt_actions + PLAYER_ONLY_ACTION_COUNT;
    return school_is_hunt(game->world) ? hunt_actions : sandbox_actions;
}

const struct view_ops school_view = {
    .legend = "Each fish swims away from those too close, lines up with those a little further off, and heads for "
              "those beyond. Bright fish are near you. p is 1 when all swim one way, and m is 1 when all circle; "
              "those two name the school. In the close-up the chosen fish swims upward, depth is folded flat, and the "
              "inner zones are magnified.",
    .instructions = "In a hunt, steer the dolphin with the arrows, sprint with Enter, and catch your quota in time.\n"
                    "Elsewhere, the arrows change the fishes' rules, and Enter goes through the four kinds of school.\n"
                    "Tab or a click shows what one fish sees.",
    .open = open_view,
    .close = free,
    .timing = timing,
    .actions = actions,
    .act = act,
    .draw = draw,
    .picture = draw_still_picture,
};
