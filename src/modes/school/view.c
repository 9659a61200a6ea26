#include "modes/school/view.h"

#include <stdio.h>

#include "draw/dots.h"
#include "draw/glyph.h"
#include "draw/sprite.h"
#include "engine/game.h"
#include "modes/school/rules.h"

enum { PANEL_WIDTH = 23, HUNT_ROWS = 9, PLOT_ROWS = 3, SPECKS = 40, MOST_WITH_HEADS = 600, CATCH_FLASH_TICKS = 8 };

struct view {
    int yaw, tilt; /* in 24ths of a turn */
    int tunable, preset;
    struct command pending; /* for the next tick */
    struct vec last_key;    /* two arrows in quick succession make a diagonal */
    int last_key_tick, drifted_at;
    struct vec3 east, zenith; /* what yaw and tilt are measured from */
    double reach;             /* the distance shown from the middle to the edge, eased from frame to frame */
};

struct projection {
    struct canvas canvas;
    struct vec3 centre, right, up, toward;
    double reach, scale;
    double magnification; /* animals are drawn larger in a larger window */
};

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_copy(&(struct view){.preset = -1, .east = {1, 0, 0}, .zenith = {0, 0, 1}}, sizeof(struct view));
}

static struct timing timing(const struct game *game)
{
    const struct school_rules *rules = game->world;
    return (struct timing){
        .seconds = rules->dt / rules->tempo, .frames = 1, .live = true, .starts_unprompted = !rules->quota};
}

/* The weights matter only when there is a dolphin to flee from. */
static int tunables_in_use(const struct school *school)
{
    return school->rules.dolphins ? SCHOOL_TUNABLES : SCHOOL_TUNABLES - SCHOOL_WEIGHTS;
}

static struct command steer(struct view *view, const struct school *school, struct vec key)
{
    bool combines =
        school->tick - view->last_key_tick <= 4 && vec_dot(key, view->last_key) == 0 && vec_dot(key, key) == 1;
    struct vec direction = combines ? vec_add(key, view->last_key) : key;
    double angle = view->yaw * REAL_PI / 12, x = direction.x, y = -direction.y;
    view->last_key = key;
    view->last_key_tick = school->tick;
    return school_steer(vec3(x * cos(angle) - y * sin(angle), x * sin(angle) + y * cos(angle), 0));
}

/* A level with a quota is a hunt, where the arrows steer. Any other is a sandbox, where they change the tunables. A
 * key only sets the pending command, which the next tick of the clock submits. */
static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    const struct school *school = scene->game->state;
    struct vec key = action_direction(input.action);
    if (input.action == ACTION_TURN_RIGHT)
        view->yaw++;
    else if (input.action == ACTION_TURN_LEFT)
        view->yaw--;
    else if (input.action == ACTION_MAP)
        view->tilt = (view->tilt + 2) % 8;
    if (school->rules.quota && !vec_is_zero(key))
        view->pending = steer(view, school, key);
    else if (key.x)
        view->pending = (struct command){SCHOOL_TUNE, {view->tunable, key.x}};
    else
        view->tunable = int_wrap(view->tunable + key.y, tunables_in_use(school));
    if (input.action == ACTION_CONFIRM && school->rules.quota) {
        view->pending = (struct command){.kind = SCHOOL_SPRINT};
    } else if (input.action == ACTION_CONFIRM) {
        view->preset = (view->preset + 1) % SCHOOL_PRESETS;
        view->pending = (struct command){SCHOOL_PRESET, {view->preset, 0}};
    }
    if (input.action != ACTION_NONE)
        return false;
    *command = view->pending;
    if (!school->rules.quota && school->rules.dolphins && !command->kind)
        *command = school_steer(school_pursuit_direction(school, school->dolphins, PURSUIT_PREDICTIVE));
    view->pending = (struct command){0};
    return true;
}

/* Where nobody steers, the camera drifts round to see a mill from above and a moving school from the side. */
static void drift_camera(struct view *view, const struct school *school)
{
    struct vec3 centre = school_centre(school), spin = {0}, direction = {0};
    for (const struct fish *fish = school->fish; fish < school->fish + school->count; fish++) {
        spin = vec3_add_scaled(spin, 1.0 / school->count,
                               vec3_cross(vec3_unit(vec3_sub(fish->at, centre)), fish->heading));
        direction = vec3_add_scaled(direction, 1.0 / school->count, fish->heading);
    }
    struct vec3 zenith =
        vec3_add_scaled(view->zenith, 0.05 * copysign(vec3_dot(spin, spin), vec3_dot(spin, view->zenith)), spin);
    view->zenith = vec3_unit(vec3_add_scaled(zenith, -0.03 * vec3_dot(direction, zenith), direction));
    view->east = vec3_unit(vec3_add_scaled(view->east, -vec3_dot(view->east, view->zenith), view->zenith));
}

/* Frames the school and the player's dolphin. The zoom eases towards what is wanted, or jumps if it is far off. */
static struct projection aim_camera(struct view *view, const struct school *school, struct canvas canvas)
{
    double yaw = view->yaw * REAL_PI / 12, tilt = view->tilt * REAL_PI / 12, spread = 0;
    if (!school->rules.dolphins && view->drifted_at != school->tick)
        drift_camera(view, school);
    view->drifted_at = school->tick;
    struct vec3 north = vec3_cross(view->zenith, view->east);
    struct projection camera = {.canvas = canvas, .centre = school_centre(school)};
    camera.right = vec3_add_scaled(vec3_scale(view->east, cos(yaw)), sin(yaw), north);
    camera.up = vec3_add_scaled(vec3_scale(vec3_cross(view->zenith, camera.right), cos(tilt)), sin(tilt), view->zenith);
    camera.toward = vec3_cross(camera.right, camera.up);
    for (int i = 0; i < school->count; i++)
        spread += vec3_length(vec3_sub(school->fish[i].at, camera.centre)) / school->count;
    double wanted = 2 + 1.7 * spread;
    if (school->rules.dolphins) {
        struct vec3 gap = vec3_sub(school->dolphins[0].at, camera.centre);
        camera.centre = vec3_add_scaled(camera.centre, 0.35, gap);
        wanted = fmax(fmax(wanted + 0.35 * vec3_length(gap), 3 + 0.7 * vec3_length(gap)), 16);
    }
    view->reach += (wanted - view->reach) * (fabs(wanted - view->reach) > 0.5 * wanted ? 1 : 0.05);
    camera.reach = view->reach;
    camera.scale = fmin(dots_size(canvas).x, dots_size(canvas).y) / (2 * camera.reach);
    camera.magnification = sqrt(fmax(1, canvas.height / 22.0));
    return camera;
}

/* Projects a point orthographically. The result's x and y are in dots, and its z runs from -1 (far) to 1 (near). */
static struct vec3 project(const struct projection *camera, struct vec3 at)
{
    at = vec3_sub(at, camera->centre);
    return vec3(camera->canvas.width + camera->scale * vec3_dot(at, camera->right),
                2 * camera->canvas.height - camera->scale * vec3_dot(at, camera->up),
                vec3_dot(at, camera->toward) / camera->reach);
}

/* A fish is an arrow, which shows its heading, with a body of dots behind it. In a great shoal there is room only for
 * the dots. */
static void draw_fish(const struct projection *camera, const struct fish *fish, bool has_head, enum role role)
{
    double dots = (has_head ? 4 : 1) * camera->magnification;
    struct vec3 head = project(camera, fish->at),
                tail = project(camera, vec3_add_scaled(fish->at, -dots / camera->scale, fish->heading));
    struct vec direction = vec((int)(99 * (head.x - tail.x)), (int)(99 * (head.y - tail.y)));
    const struct cell *under_tail = canvas_cell(camera->canvas, (int)floor(tail.x / 2), (int)floor(tail.y / 4));
    if (!camera->canvas.ascii && under_tail && (!has_head || under_tail->glyph == ' '))
        dots_line(camera->canvas, tail.x, tail.y, head.x, head.y, role, ' ');
    if (has_head || camera->canvas.ascii)
        canvas_put(camera->canvas, (int)floor(head.x / 2), (int)floor(head.y / 4), glyph_arrow(direction),
                   pen_bold(role));
}

/* Specks that stand still in the water show that the school is moving. */
static void draw_water(const struct projection *camera)
{
    enum { REPEAT = 90 };
    struct rng rng = {0};
    canvas_fill(camera->canvas, ' ', pen_on(ROLE_TEXT, ROLE_WATER));
    for (int i = 0; i < SPECKS && camera->canvas.tints; i++) {
        struct vec3 at = {0};
        at.x = remainder(REPEAT * rng_real(&rng) - camera->centre.x, REPEAT);
        at.y = remainder(REPEAT * rng_real(&rng) - camera->centre.y, REPEAT);
        at.z = remainder(REPEAT * rng_real(&rng) - camera->centre.z, REPEAT);
        at = project(camera, vec3_add_scaled(camera->centre, 1, at));
        dots_plot(camera->canvas, at.x, at.y, ROLE_WALL, '`');
    }
}

/* The dolphin is always seen from the side, back uppermost, whichever way it swims. Each pixel near it is traced back
 * to a place in its picture, which faces right. */
static void draw_dolphin(const struct projection *camera, const struct fish *dolphin, enum role role)
{
    static const char *const picture[] = {"      ##        ", "#     ####      ", "## ##########   ",
                                          " ###########k###", "##  ..........  ", "#       ##      "};
    enum { LENGTH = 16, SPINE_ROW = 3 };
    struct vec3 nose = project(camera, dolphin->at),
                ahead = vec3_sub(project(camera, vec3_add_scaled(dolphin->at, 1, dolphin->heading)), nose);
    double angle = atan2(ahead.y, ahead.x), size = camera->magnification, upward = cos(angle) < 0 ? -1 : 1;
    int reach = (int)(LENGTH * size) + 1;
    for (int dy = -reach; dy <= reach; dy++)
        for (int dx = -reach; dx <= reach; dx++) {
            int x = LENGTH - 1 + (int)lround((dx * cos(angle) + dy * sin(angle)) / size);
            int y = SPINE_ROW + (int)lround(upward * (dy * cos(angle) - dx * sin(angle)) / size);
            if (x < 0 || x >= LENGTH || y < 0 || y >= COUNT(picture) || picture[y][x] == ' ')
                continue;
            struct vec pixel = vec((int)floor(nose.x / 2) + dx, (int)floor(nose.y / 2) + dy);
            enum role belly_or_eye = picture[y][x] == '.' ? ROLE_FUR : ROLE_BLACK;
            if (sprite_is_possible(camera->canvas))
                sprite_plot(camera->canvas, pixel, picture[y][x] == '#' ? role : belly_or_eye);
            else if (pixel.y >= 0)
                canvas_put(camera->canvas, pixel.x, pixel.y / 2, U'█', pen(role));
        }
}

static enum role dolphin_role(const struct school *school, int index)
{
    if (school->caught && school->tick - school->last_catch < CATCH_FLASH_TICKS)
        return ROLE_GOOD;
    if (index > 0)
        return ROLE_PLAYER + 3;
    return school->sprinting ? ROLE_DANGER : ROLE_PLAYER + 1;
}

/* Fish are drawn in bands of depth from far to near, so that the near ones give a shared cell its colour. */
static void draw_sea(struct view *view, const struct school *school, struct canvas canvas)
{
    struct projection camera = aim_camera(view, school, canvas);
    draw_water(&camera);
    for (int depth = ROLE_DEPTHS - 1; depth >= 0; depth--)
        for (const struct fish *fish = school->fish; fish < school->fish + school->count; fish++)
            if ((int)fmin(fmax(2 - 4 * project(&camera, fish->at).z, 0), ROLE_DEPTHS - 1) == depth)
                draw_fish(&camera, fish, school->count <= MOST_WITH_HEADS, (enum role)(ROLE_DEPTH + depth));
    for (int i = 0; i < school->rules.dolphins; i++)
        draw_dolphin(&camera, &school->dolphins[i], dolphin_role(school, i));
}

static int draw_plot(struct canvas panel, int y, const char *label, double now, const float *history, enum role role)
{
    canvas_printf(panel, 0, y, pen_bold(role), "%-16s%.2f", label, now);
    struct canvas plot = canvas_part(panel, (struct rect){0, y + 1, panel.width, PLOT_ROWS});
    canvas_fill(plot, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    double across = (dots_size(plot).x - 1.0) / (SCHOOL_HISTORY - 1), up = dots_size(plot).y - 0.01;
    for (int i = 1; i < SCHOOL_HISTORY; i++)
        if (history[i - 1] > 0)
            dots_line(plot, (i - 1) * across, up * (1 - history[i - 1]), i * across, up * (1 - history[i]), role, '*');
    return y + PLOT_ROWS + 1;
}

static void draw_hunt(struct canvas panel, int y, const struct school *school, bool playing)
{
    const struct school_rules *rules = &school->rules;
    canvas_printf(panel, 0, y, pen_bold(ROLE_TEXT), "caught  %d of %d", school->caught, rules->quota);
    if (rules->time > 0)
        canvas_printf(panel, 0, y + 1, pen(ROLE_TEXT), "time    %.0f s",
                      fmax(0, rules->time - school->tick * rules->dt) / rules->tempo);
    int x = canvas_text(panel, 0, y + 2, pen(ROLE_TEXT), "sprint  ");
    for (int i = 0; i < 12; i++)
        canvas_put(panel, x + i, y + 2, i * rules->stamina < 12 * school->sprint_left ? U'█' : U'░',
                   pen(school->sprinting ? ROLE_PRIZE : ROLE_GOOD));
    if (playing)
        canvas_paragraph(panel, y + 4, pen(ROLE_DIM),
                         "Arrows steer. Enter starts or stops a sprint. Depth is handled for you.");
}

static void draw_tunables(const struct view *view, const struct scene *scene, struct canvas panel, int y)
{
    const struct school *school = scene->game->state;
    for (int i = 0; i < tunables_in_use(school); i++) {
        char value[16];
        snprintf(value, sizeof value, "%.3g", tunable_value(&school_tunables[i], &school->rules));
        tunable_draw(panel, y++, &school_tunables[i], value, scene->playing && i == view->tunable);
    }
    for (int i = 0; i < SCHOOL_PRESETS; i++)
        if (school->rules.orientation == school_presets[i].orientation)
            canvas_printf(panel, 0, y + 1, pen(ROLE_ACCENT), "%s", school_presets[i].name);
    if (scene->playing)
        canvas_paragraph(panel, y + 3, pen(ROLE_DIM), "Try orientation 1, and wait for the mill.");
}

static void draw(void *view, const struct scene *scene, struct canvas canvas)
{
    const struct school *school = scene->game->state;
    struct canvas sea = canvas_part(canvas, (struct rect){0, 0, canvas.width - PANEL_WIDTH, canvas.height});
    struct canvas panel = canvas_part(canvas, (struct rect){sea.width + 1, 0, PANEL_WIDTH - 2, canvas.height});
    draw_sea(view, school, sea);
    if (school->rules.quota)
        draw_hunt(panel, 0, school, scene->playing);
    int y = draw_plot(panel, school->rules.quota ? HUNT_ROWS : 0, "polarization p", school->polarization,
                      school->history[0], ROLE_PLAYER + 1);
    y = draw_plot(panel, y, "rotation m", school->rotation, school->history[1], ROLE_PLAYER + 3) + 1;
    if (!school->rules.quota)
        draw_tunables(view, scene, panel, y);
    if (scene->paused)
        canvas_text_centred(sea, sea.height - 1, pen_bold(ROLE_ACCENT), "Paused. Press an arrow key to go on.");
}

static void picture(const struct game *game, struct canvas canvas)
{
    struct view *view = open_view(game);
    draw_sea(view, game->state, canvas);
    free(view);
}

/* A spectator's actions are the end of a player's list, after this many entries. */
enum { PLAYER_ONLY_ACTIONS = 5 };

static const struct action_entry hunt_actions[] = {
    {ACTION_UP, "steer", "Steer"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, NULL, NULL},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "sprint", "Start or stop a sprint"},
    {ACTION_TURN_LEFT, "turn", "Turn the view"},
    {ACTION_TURN_RIGHT, NULL, NULL},
    {ACTION_MAP, "tilt", "Tilt it"},
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry sandbox_actions[] = {
    {ACTION_UP, "choose", "Choose a number"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, "change", "Change it"},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "preset", "The next kind of school"},
    {ACTION_TURN_LEFT, "turn", "Turn the view"},
    {ACTION_TURN_RIGHT, NULL, NULL},
    {ACTION_MAP, NULL, "Tilt it"},
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry *actions_for(const struct game *game)
{
    return ((const struct school_rules *)game->world)->quota ? hunt_actions : sandbox_actions;
}

const struct view_ops school_view = {
    .actions_for = actions_for,
    .spectator_actions = hunt_actions + PLAYER_ONLY_ACTIONS,
    .legend = "Each fish swims away from those too close, lines up with those a little further off, and heads for "
              "those beyond. Bright fish are near you. p is 1 when all swim one way, and m is 1 when all circle.",
    .card = "In a hunt, steer the dolphin with the arrows, sprint with Enter, and catch your quota in time.\n"
            "Elsewhere, the arrows change the fishes' rules, and Enter goes through the four kinds of school.",
    .open = open_view,
    .close = free,
    .timing = timing,
    .act = act,
    .draw = draw,
    .picture = picture,
};
