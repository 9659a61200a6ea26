/* The lab's keys, and the layout of its screen. The engine's `struct scene` is what a view is given to draw; in the
 * comments here, a scene is one of the lab's experiments (enum lab_scene). */
#include "modes/lab/view/view.h"

#include "modes/common/arrow_chord.h"
#include "modes/lab/exact.h"
#include "modes/lab/run.h"
#include "modes/lab/view/draw_errors.h"
#include "modes/lab/view/draw_paths.h"
#include "modes/lab/view/draw_taylor.h"
#include "modes/lab/view/draw_zeno.h"
#include "modes/lab/view/notes.h"
#include "modes/lab/view/panel.h"

/* There are two plots: the scene, and its error against dt. One fills the left of the window. The *panel* of settings
 * is on the right, and below it, if there is room, is the *inset*, which shows the other plot. */
enum { MIN_PANEL_WIDTH = 29, MAX_PANEL_WIDTH = 38, MIN_INSET_WIDTH = 36, MIN_INSET_HEIGHT = 12 };
enum { PANEL_PERCENT = 32, PANEL_PADDING = 2 }; /* the panel's share of the width, and a column on each side of it */

static const double playback_seconds = 8, max_step_seconds = 0.5;

struct view {
    int chosen_row;         /* of the panel */
    bool shows_errors;      /* the main plot is of the errors, and the inset is of the scene */
    struct command pending; /* what a steered prey will do at the next tick */
    struct arrow_chord chord;
    struct preview preview;
};

static const struct run *run_of(const struct game *game)
{
    return &((const struct lab *)game->state)->run;
}

static void *open_view(const struct game *game)
{
    (void)game;
    return mem_zeroed(1, sizeof(struct view));
}

/* Zeno's scene waits for a key at the end of each stage. The margin allows for rounding. */
static bool is_between_stages(const struct run *run)
{
    return run->rules.scene == SCENE_ACHILLES && run->time > 0 &&
           run->time <= exact_zeno_time_after(&run->rules, lab_zeno_stages_done(run)) * (1 + 1e-12);
}

/* A scene with a steered prey runs in real time. Any other is played in a few seconds, however long it is. */
static struct timing timing(const struct game *game)
{
    const struct run *run = run_of(game);
    const struct lab_rules *rules = &run->rules;
    double seconds = lab_is_steered(rules)
                         ? rules->dt
                         : fmin(max_step_seconds, playback_seconds * rules->dt / lab_planned_time(rules));
    return (struct timing){.seconds = seconds,
                           .frames = 1,
                           .is_real_time = !run_is_done(run) && !is_between_stages(run),
                           .starts_unprompted = !lab_is_steered(rules)};
}

/* Merges a key into the pending command, so a turn and a dash within one tick both count. The lab's y points up. */
static void steer(struct view *view, const struct run *run, enum action action)
{
    struct vec arrow = action_direction(action);
    if (action == ACTION_CONFIRM)
        view->pending.kind = LAB_DASH;
    if (vec_is_zero(arrow))
        return;
    arrow = arrow_chord_press(&view->chord, arrow, run->step_count);
    view->pending = (struct command){view->pending.kind == LAB_DASH ? LAB_DASH : LAB_STEER, {arrow.x, -arrow.y}};
}

/* Moves the chosen row, or turns the key into a command. Returns true if there is a command. */
static bool tune(struct view *view, const struct run *run, enum action action, struct command *command)
{
    struct vec arrow = action_direction(action);
    view->chosen_row = int_wrap(view->chosen_row + arrow.y, lab_panel_setting_count(&run->rules));
    int setting = lab_panel_setting_in_row(&run->rules, view->chosen_row);
    if (action == ACTION_CONFIRM)
        *command = (struct command){.kind = run_is_done(run) ? LAB_END : LAB_STEP};
    else if (action == ACTION_DELETE)
        *command = (struct command){.kind = LAB_CLEAR};
    else if (arrow.x && setting == SETTING_INTEGRATOR)
        *command = (struct command){LAB_INTEGRATOR, {0, arrow.x}};
    else if (arrow.x && !tunable_is_past_limit(&lab_tunables[setting], &run->rules, arrow.x))
        *command = (struct command){LAB_TUNE, {setting, arrow.x}};
    else
        return false;
    return true;
}

static bool act(void *data, const struct scene *scene, struct input input, struct command *command)
{
    struct view *view = data;
    const struct run *run = run_of(scene->game);
    if (input.action == ACTION_NONE) { /* a tick of the clock */
        *command = view->pending;
        view->pending = (struct command){.kind = LAB_STEP};
        return true;
    }
    if (lab_is_steered(&run->rules))
        steer(view, run, input.action);
    else if (input.action == ACTION_MAP)
        view->shows_errors = !view->shows_errors;
    else
        return tune(view, run, input.action, command);
    return false;
}

static void draw_experiment(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    if (lab->run.rules.scene == SCENE_ACHILLES)
        draw_zeno(canvas, lab, preview);
    else if (lab->run.rules.scene == SCENE_PENDULUM)
        draw_taylor(canvas, lab, preview);
    else
        draw_paths(canvas, lab, preview);
}

static void draw_plot(struct view *view, const struct lab *lab, struct canvas canvas, bool is_error_plot)
{
    if (is_error_plot)
        draw_errors(canvas, preview_study(&view->preview), &lab->run.rules);
    else
        draw_experiment(canvas, lab, &view->preview);
}

/* Cuts the bottom rows off a canvas and returns them, less a column at each side. Callers first draw on a strip of 0
 * rows, where nothing shows, to learn how many rows they need. */
static struct canvas take_bottom_rows(struct canvas *canvas, int rows)
{
    struct canvas bottom = canvas_part(*canvas, (struct rect){1, canvas->height - rows, canvas->width - 2, rows});
    *canvas = canvas_part(*canvas, (struct rect){0, 0, canvas->width, canvas->height - rows});
    return bottom;
}

/* Draws a plot's note along the bottom of a canvas, and cuts those rows off the canvas. */
static void draw_note(struct view *view, const struct lab *lab, struct canvas *canvas, bool is_error_plot)
{
    const struct lab_rules *rules = &lab->run.rules;
    char *note =
        is_error_plot ? notes_on_errors(rules, preview_study(&view->preview)) : mem_strdup(notes_on_scene(rules));
    int rows = canvas_paragraph(take_bottom_rows(canvas, 0), 0, pen(ROLE_TEXT), note);
    canvas_paragraph(take_bottom_rows(canvas, rows), 0, pen(ROLE_TEXT), note);
    free(note);
}

/* Draws the panel at the right of a canvas, and cuts those columns off. Returns the space under the panel. */
static struct canvas draw_side_panel(const struct view *view, const struct scene *scene, struct canvas *canvas)
{
    const struct lab *lab = scene->game->state;
    bool has_inset = !lab_is_steered(&lab->run.rules);
    int width = int_clamp(canvas->width * PANEL_PERCENT / 100, MIN_PANEL_WIDTH,
                          has_inset ? canvas->width : MAX_PANEL_WIDTH + PANEL_PADDING);
    struct canvas side =
        canvas_part(*canvas, (struct rect){canvas->width - width + 1, 0, width - PANEL_PADDING, canvas->height});
    struct canvas panel = canvas_part(side, (struct rect){0, 0, int_min(side.width, MAX_PANEL_WIDTH), side.height});
    *canvas = canvas_part(*canvas, (struct rect){0, 0, canvas->width - width, canvas->height});
    int rows =
        lab_panel_draw(panel, lab, &view->preview, scene->is_played_by_people ? view->chosen_row : NO_CHOSEN_ROW);
    if (scene->is_paused)
        canvas_text(panel, 0, 1, pen_bold(ROLE_ACCENT),
                    lab_is_steered(&lab->run.rules) ? "Press an arrow to run." : "Paused.");
    else if (scene->is_awaiting_keyboard && run_is_done(&lab->run) && !lab->has_ended)
        canvas_text(panel, 0, 1, pen_bold(ROLE_ACCENT), "Change a number to rerun.");
    return canvas_part(side, (struct rect){0, rows, side.width, side.height - rows});
}

static void draw(void *data, const struct scene *scene, struct canvas canvas)
{
    struct view *view = data;
    const struct lab *lab = scene->game->state;
    preview_update(&view->preview, lab);
    if (lab_is_steered(&lab->run.rules)) {
        struct canvas below_panel = draw_side_panel(view, scene, &canvas);
        canvas_paragraph(below_panel, 0, pen(ROLE_TEXT), scene->game->level->hint ? scene->game->level->hint : "");
        draw_paths(canvas, lab, &view->preview);
        return;
    }
    draw_note(view, lab, &canvas, view->shows_errors);
    int rows = lab_panel_draw_earlier_runs(take_bottom_rows(&canvas, 0), lab, &view->preview);
    lab_panel_draw_earlier_runs(take_bottom_rows(&canvas, rows), lab, &view->preview);
    struct canvas inset = draw_side_panel(view, scene, &canvas);
    draw_plot(view, lab, canvas, view->shows_errors);

    /* The inset has the other plot, below a blank row. If it is tall, it has that plot's note too. */
    inset = canvas_part(inset, (struct rect){0, 1, inset.width, inset.height - 1});
    if (inset.width < MIN_INSET_WIDTH || inset.height < MIN_INSET_HEIGHT)
        return;
    if (inset.height >= 2 * MIN_INSET_HEIGHT) {
        take_bottom_rows(&inset, 1);
        draw_note(view, lab, &inset, !view->shows_errors);
    }
    draw_plot(view, lab, inset, !view->shows_errors);
}

/* A scene is pictured at its end, unless its prey is steered. */
static void picture(const struct game *game, struct canvas canvas)
{
    struct view *view = open_view(game);
    struct lab *lab = mem_duplicate(game->state, sizeof *lab);
    preview_update(&view->preview, lab);
    if (!lab_is_steered(&lab->run.rules)) {
        lab->run = view->preview.present.run;
        lab->run.rules.dt = view->preview.present.dt;
        lab->trail = view->preview.present.trail;
    }
    draw_experiment(canvas, lab, &view->preview);
    free(lab);
    free(view);
}

static const struct action_entry steering_actions[] = {
    {ACTION_UP, "run", "Run; two arrows together run diagonally"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, NULL, NULL},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_UP_LEFT, NULL, "Run diagonally"},
    {ACTION_UP_RIGHT, NULL, NULL},
    {ACTION_DOWN_LEFT, NULL, NULL},
    {ACTION_DOWN_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "dash", "Dash, if you have one"},
    {ACTION_NONE, NULL, NULL},
};

/* A spectator gets the entries of tuning_actions that follow the first PLAYER_ONLY_ACTION_COUNT. */
enum { PLAYER_ONLY_ACTION_COUNT = 6 };

static const struct action_entry tuning_actions[] = {
    {ACTION_UP, "choose", "Choose a number"},
    {ACTION_DOWN, NULL, NULL},
    {ACTION_LEFT, "change", "Change it, and run the scene again"},
    {ACTION_RIGHT, NULL, NULL},
    {ACTION_CONFIRM, "go on", "The next stage, or end the scene"},
    {ACTION_DELETE, NULL, "Clear the earlier runs from the plot"},
    {ACTION_MAP, "error plot", "Plot the error against dt, or the scene"},
    {ACTION_NONE, NULL, NULL},
};

static const struct action_entry *actions(const struct game *game, bool is_spectator)
{
    static const struct action_entry no_actions[] = {{ACTION_NONE, NULL, NULL}};
    if (lab_is_steered(&run_of(game)->rules))
        return is_spectator ? no_actions : steering_actions;
    return is_spectator ? tuning_actions + PLAYER_ONLY_ACTION_COUNT : tuning_actions;
}

const struct view_ops lab_view = {
    .legend = "Solid paths are simulated, the dotted one on a band is exact, and the error is the distance between "
              "them. 1, 2 and 3 are earlier runs of the ball, the dog, the pure pursuer or the series pendulum. A "
              "hunter (● ◆ ■) aims at its hollow mark (○ ◇ □), and ★ is a catch. "
              "dt is the time that one step takes, and the integrator is how a step is worked out: euler in one leap, "
              "rk4 from four looks ahead.",
    .instructions =
        "Each scene is simulated in steps of dt seconds, over its exact answer; the error is the gap between "
        "them.\nUp and Down choose a number, and Left and Right change it. Earlier runs stay on the plot.\n"
        "Where you are the prey, the arrows steer and Enter dashes.",
    .open = open_view,
    .close = free,
    .timing = timing,
    .actions = actions,
    .act = act,
    .draw = draw,
    .picture = picture,
};
