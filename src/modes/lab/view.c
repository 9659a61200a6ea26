#include "modes/lab/view.h"

#include <stdio.h>

#include "engine/game.h"
#include "modes/lab/exact.h"
#include "modes/lab/plot.h"

enum { PANEL_WIDTH = 29, NOTE_ROWS = 3, PREVIEW_STEPS = 4000, INTEGRATOR_ROW = -1, END_OF_ROWS = -2 };

static const double playback_seconds = 8;

/* The rows of each scene's panel are indices into lab_tunables, and the integrator. */
static const int panel_rows[][8] = {
    [SCENE_PURSUIT] = {3, 1, 2, 0, INTEGRATOR_ROW, END_OF_ROWS},
    [SCENE_TRACTRIX] = {0, INTEGRATOR_ROW, 1, 2, END_OF_ROWS},
    [SCENE_ACHILLES] = {3, 1, 2, 0, INTEGRATOR_ROW, END_OF_ROWS},
    [SCENE_THROW] = {0, INTEGRATOR_ROW, 4, 5, 6, 7, 8, END_OF_ROWS},
};

static const char *const notes[] = {
    "Pure pursuit aims at the prey, and pays with a curve. Predictive aims at where it will be after distance / own "
    "speed. Intercept solves for the meeting, and goes straight. Grey dots are the exact paths.",
    "A dog on a taut leash can only move along it. Its path is the tractrix, "
    "y = d arcsech(1 - x/d) - sqrt(d^2 - (d-x)^2), which nears the owner's line for ever.",
    "Zeno: Achilles must first reach where the tortoise was, and by then it has moved on. The stages never end, but "
    "their times have a sum. Press Enter for the next.",
    "v += a dt is just the first term of a Taylor series, so halving dt halves Euler's error. RK4 matches four terms, "
    "and halving dt cuts its error by 16. Grey dots are the exact path.",
};

struct view {
    int row;
    struct vec pending; /* a turn of the prey's, for the next tick */
    bool has_preview;
    struct lab finished; /* the scene run to its end */
    double errors[2];    /* the largest, at dt and at half of it; 0 if that would take too long */
};

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_zeroed(1, sizeof(struct view));
}

static void run_to_end(struct lab *lab, double dt)
{
    lab_restart(lab);
    while (!lab_is_done(lab))
        lab_advance(lab, dt);
}

/* Runs the scene to its end, at dt and at half of it, whenever its numbers have changed. */
static void update_preview(struct view *view, const struct lab *lab)
{
    bool same = view->has_preview && view->finished.rules.integrator == lab->rules.integrator;
    for (int i = 0; same && i < LAB_TUNABLES; i++)
        same = tunable_value(&lab_tunables[i], &view->finished.rules) == tunable_value(&lab_tunables[i], &lab->rules);
    if (same)
        return;
    double dt = fmax(lab->rules.dt, lab->rules.duration / PREVIEW_STEPS);
    view->has_preview = true;
    view->finished.rules = lab->rules;
    int measured_body = lab->rules.scene == SCENE_THROW ? 0 : 1;
    for (int half = 1; half >= 0; half--) {
        run_to_end(&view->finished, half ? dt / 2 : dt);
        view->errors[half] = dt == lab->rules.dt ? view->finished.bodies[measured_body].max_error : 0;
    }
}

static bool is_between_stages(const struct lab *lab)
{
    return lab->rules.scene == SCENE_ACHILLES && lab->time > 0 &&
           lab->time <= exact_zeno_time(&lab->rules, lab_zeno_stages_done(lab)) * (1 + 1e-12);
}

/* A scene with a steered prey runs in real time. Any other is played in a few seconds, however long it is. */
static struct timing timing(const struct game *game)
{
    const struct lab *lab = game->state;
    const struct lab_rules *rules = &lab->rules;
    double seconds =
        lab_is_steered(rules) ? rules->dt : fmin(0.5, playback_seconds * rules->dt / lab_longest_time(rules));
    return (struct timing){.seconds = seconds,
                           .frames = 1,
                           .live = !lab_is_done(lab) && !is_between_stages(lab),
                           .starts_unprompted = !lab_is_steered(rules)};
}

static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    const struct lab *lab = scene->game->state;
    const int *rows = panel_rows[lab->rules.scene];
    struct vec key = action_direction(input.action);
    if (input.action == ACTION_NONE) {
        *command = (struct command){vec_is_zero(view->pending) ? LAB_STEP : LAB_STEER, view->pending};
        view->pending = vec(0, 0);
        return true;
    }
    if (lab_is_steered(&lab->rules)) {
        view->pending = vec(key.x, -key.y);
        return false;
    }
    int count = 1;
    while (rows[count] != END_OF_ROWS)
        count++;
    view->row = int_wrap(view->row + (key.x ? 0 : key.y), count);
    if (input.action == ACTION_CONFIRM)
        *command = (struct command){.kind = lab_is_done(lab) ? LAB_END : LAB_STEP};
    else
        *command = (struct command){rows[view->row] == INTEGRATOR_ROW ? LAB_INTEGRATOR : LAB_TUNE,
                                    {int_max(0, rows[view->row]), key.x}};
    return key.x || input.action == ACTION_CONFIRM;
}

static int draw_tunables(const struct view *view, const struct scene *scene, struct canvas panel, int y)
{
    const struct lab_rules *rules = &((const struct lab *)scene->game->state)->rules;
    const int *rows = panel_rows[rules->scene];
    for (int i = 0; !lab_is_steered(rules) && rows[i] != END_OF_ROWS; i++) {
        bool is_tunable = rows[i] != INTEGRATOR_ROW;
        char value[24];
        snprintf(value, sizeof value, "%.4g", is_tunable ? tunable_value(&lab_tunables[rows[i]], rules) : 0);
        tunable_draw(panel, y++, is_tunable ? lab_tunables[rows[i]].label : "integrator",
                     is_tunable ? value : lab_integrator_names[rules->integrator], scene->playing && i == view->row);
    }
    return y;
}

static int draw_bodies(struct canvas panel, int y, const struct lab *lab)
{
    const char *heading = lab->rules.scene == SCENE_PURSUIT ? "caught   error" : "         error";
    canvas_text(panel, 12, y++, pen(ROLE_DIM), lab_is_steered(&lab->rules) ? "caught" : heading);
    for (int i = 0; i < lab_body_count(&lab->rules); i++, y++) {
        const struct lab_body *body = &lab->bodies[i];
        struct vec3 exact;
        canvas_text(panel, 0, y, pen_bold(plot_role(i)), lab_body_name(&lab->rules, i));
        if (body->caught_at >= 0)
            canvas_printf(panel, 12, y, pen(ROLE_TEXT), "%#.4g", body->caught_at);
        if ((i || lab->rules.scene == SCENE_THROW) && exact_position(&lab->rules, i, lab->time, &exact))
            canvas_printf(panel, 20, y, pen(ROLE_TEXT), "%.1e", body->error);
    }
    return y;
}

static void draw_zeno_sum(struct canvas panel, int y, const struct lab *lab)
{
    const struct lab_rules *rules = &lab->rules;
    int stages = lab_zeno_stages_done(lab);
    canvas_printf(panel, 0, y, pen(ROLE_TEXT), "%d stage%-2s %.8f s", stages, text_plural(stages),
                  exact_zeno_time(rules, stages));
    if (rules->ratio > 1)
        canvas_printf(panel, 0, y + 1, pen_bold(ROLE_ACCENT), "all       %.8f s",
                      rules->distance / (rules->prey_speed * (rules->ratio - 1)));
    else
        canvas_text(panel, 0, y + 1, pen_bold(ROLE_ACCENT), "This sum has no end.");
}

static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct view *view = data;
    const struct lab *lab = scene->game->state;
    struct canvas plot =
        canvas_part(canvas, (struct rect){0, 0, canvas.width - PANEL_WIDTH, canvas.height - NOTE_ROWS});
    struct canvas panel = canvas_part(canvas, (struct rect){plot.width + 1, 0, PANEL_WIDTH - 2, plot.height});
    update_preview(view, lab);
    plot_scene(plot, lab, &view->finished);
    canvas_printf(panel, 0, 0, pen_bold(ROLE_TEXT), "time %.*f", lab_is_steered(&lab->rules) ? 2 : 6, lab->time);
    int y = draw_bodies(panel, draw_tunables(view, scene, panel, 2) + 1, lab) + 1;
    if (lab->rules.scene == SCENE_ACHILLES) {
        draw_zeno_sum(panel, y, lab);
    } else if (lab->rules.scene != SCENE_PURSUIT &&
               view->errors[1] > 1e-13) { /* A catch spoils the order of convergence. */
        canvas_printf(panel, 0, y, pen(ROLE_DIM), "worst error at dt   %.1e", view->errors[0]);
        canvas_printf(panel, 0, y + 1, pen(ROLE_DIM), "and at dt/2         %.1e", view->errors[1]);
        canvas_printf(panel, 0, y + 2, pen_bold(ROLE_ACCENT), "which is %.1f times less",
                      view->errors[0] / view->errors[1]);
    }
    canvas_paragraph(canvas_part(canvas, (struct rect){1, plot.height, canvas.width - 2, NOTE_ROWS}), 0, pen(ROLE_TEXT),
                     lab_is_steered(&lab->rules) ? scene->game->level->hint : notes[lab->rules.scene]);
    if (scene->paused || (scene->awaiting && lab_is_done(lab)))
        canvas_text_centred(plot, plot.height - 1, pen_bold(ROLE_ACCENT),
                            scene->paused ? "Paused. Press an arrow key." : "Change a number to run it again.");
}

static void picture(const struct game *game, struct canvas canvas)
{
    struct view *view = open_view(game);
    update_preview(view, game->state);
    plot_scene(canvas, &view->finished, &view->finished);
    free(view);
}

static const struct action_entry steering_actions[] = {
    {ACTION_UP, "run", "Run"},  {ACTION_DOWN, NULL, NULL}, {ACTION_LEFT, NULL, NULL},
    {ACTION_RIGHT, NULL, NULL}, {ACTION_NONE, NULL, NULL},
};

static const struct action_entry tuning_actions[] = {
    {ACTION_UP, "choose", "Choose a number"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, "change", "Change it, and run the scene again"},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "go on", "The next stage, or end the scene"},
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry *actions_for(const struct game *game)
{
    return lab_is_steered(&((const struct lab *)game->state)->rules) ? steering_actions : tuning_actions;
}

const struct view_ops lab_view = {
    .actions_for = actions_for,
    .legend = "Coloured paths are simulated, and grey dots are exact. The error is the distance between the two; 1e-6 "
              "is a millionth. "
              "dt is the time that one step takes, and the integrator is how a step is worked out: euler in one leap, "
              "rk4 from four looks ahead.",
    .card = "Each scene is simulated in steps of dt seconds, over its exact answer; the error is the gap between "
            "them.\nUp and Down choose a number, and Left and Right change it. "
            "Where you are the prey, the arrows steer.",
    .open = open_view,
    .close = free,
    .timing = timing,
    .act = act,
    .draw = draw,
    .picture = picture,
};
