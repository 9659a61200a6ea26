#include "modes/lab/view/panel.h"

#include "base/utf8.h"
#include "modes/lab/exact.h"
#include "modes/lab/motion.h"
#include "modes/lab/number.h"
#include "modes/lab/view/looks.h"

/* The settings of each scene (kind of experiment), top row first. The + 2 is for the integrator and NO_SETTING. */
static const int scene_settings[][LAB_TUNABLES + 2] = {
    [SCENE_PURSUIT] = {TUNE_RATIO, TUNE_DISTANCE, TUNE_PREY_SPEED, TUNE_DT, SETTING_INTEGRATOR, NO_SETTING},
    [SCENE_TRACTRIX] = {TUNE_DT, SETTING_INTEGRATOR, TUNE_DISTANCE, TUNE_PREY_SPEED, NO_SETTING},
    [SCENE_ACHILLES] = {TUNE_RATIO, TUNE_DISTANCE, TUNE_PREY_SPEED, TUNE_DT, SETTING_INTEGRATOR, NO_SETTING},
    [SCENE_THROW] = {TUNE_DT, SETTING_INTEGRATOR, TUNE_MASS, TUNE_GRAVITY, TUNE_DRAG, TUNE_VX, TUNE_VY, NO_SETTING},
    [SCENE_PENDULUM] = {TUNE_TERMS, TUNE_ANGLE, TUNE_LENGTH, TUNE_DT, SETTING_INTEGRATOR, NO_SETTING},
};

/* The panel is drawn from the top down, and `y` is its next row. */
struct panel_cursor {
    struct canvas canvas;
    int y;
};

int lab_panel_setting_count(const struct lab_rules *rules)
{
    int count = 0;
    while (scene_settings[rules->scene][count] != NO_SETTING)
        count++;
    return count;
}

int lab_panel_setting_in_row(const struct lab_rules *rules, int row)
{
    return scene_settings[rules->scene][row];
}

/* A value that changes by adding a step is rounded to a billionth, so that steps of 0.1 come back to a plain 0. */
static struct number format_tunable(const struct lab_rules *rules, int setting, bool ascii)
{
    const struct tunable *tunable = &lab_tunables[setting];
    double value = tunable_value(tunable, rules);
    return number_format(tunable->step > 0 ? round(value * 1e9) / 1e9 : value, 4, ascii);
}

static void add_settings(struct panel_cursor *cursor, const struct lab_rules *rules, int chosen_row)
{
    for (int row = 0; row < lab_panel_setting_count(rules); row++, cursor->y++) {
        int setting = lab_panel_setting_in_row(rules, row);
        if (setting == SETTING_INTEGRATOR)
            tunable_draw(cursor->canvas, cursor->y, &(struct tunable){.label = "integrator"},
                         integrator_names[rules->integrator], row == chosen_row);
        else
            tunable_draw(cursor->canvas, cursor->y, &lab_tunables[setting],
                         format_tunable(rules, setting, cursor->canvas.is_ascii).text, row == chosen_row);
    }
    cursor->y++;
}

/* Ends a row with a text at its right, in line with the values of the settings. */
static void end_row(struct panel_cursor *cursor, const char *text)
{
    canvas_text(cursor->canvas, cursor->canvas.width - 1 - utf8_width(text), cursor->y++, pen(ROLE_TEXT), text);
}

static void end_row_with_value(struct panel_cursor *cursor, double value, int significant_digits, const char *unit)
{
    char *text = text_format("%s %s", number_format(value, significant_digits, cursor->canvas.is_ascii).text, unit);
    end_row(cursor, text);
    free(text);
}

static void add_reading(struct panel_cursor *cursor, const char *label, double value, int significant_digits,
                        const char *unit)
{
    canvas_text(cursor->canvas, 0, cursor->y, pen(ROLE_DIM), label);
    end_row_with_value(cursor, value, significant_digits, unit);
}

static void begin_row_with_body(const struct panel_cursor *cursor, int body, const char *name)
{
    struct looks looks = looks_of_body(body);
    canvas_put(cursor->canvas, 0, cursor->y, looks.glyph, pen_bold(looks.role));
    canvas_text(cursor->canvas, 2, cursor->y, pen_bold(looks.role), name);
}

static void add_heading(struct panel_cursor *cursor, enum role role, const char *heading)
{
    canvas_text(cursor->canvas, 0, cursor->y++, pen_bold(role), heading);
}

/* A coordinate is shown to about a hundredth of the scene's size. */
static struct number format_coordinate(const struct lab_rules *rules, double value, bool ascii)
{
    double resolution = pow(10, round(log10(rules->distance)) - 2);
    return number_format(round(value / resolution) * resolution, 3, ascii);
}

static void add_hunters(struct panel_cursor *cursor, const struct run *run)
{
    const struct lab_rules *rules = &run->rules;
    bool ascii = cursor->canvas.is_ascii;
    begin_row_with_body(cursor, BODY_LEADER, lab_is_steered(rules) ? "you" : "prey");
    canvas_text_right(cursor->canvas, cursor->y++, pen(ROLE_DIM), "aim, or catch ");
    for (int body = BODY_PURE_PURSUER; body < LAB_MAX_BODIES; body++) {
        struct vec3 aim = motion_aim_point(run, body);
        struct text text = {0};
        if (lab_has_caught(&run->bodies[body])) {
            text_printf(&text, "★ %s s", number_format(run->bodies[body].catch_time, 4, ascii).text);
        } else {
            text_add_glyph(&text, looks_of_body(body).aim_glyph);
            text_printf(&text, " %s, %s", format_coordinate(rules, aim.x, ascii).text,
                        format_coordinate(rules, aim.y, ascii).text);
        }
        begin_row_with_body(cursor, body, lab_body_name(rules, body));
        end_row(cursor, text_string(&text));
        text_free(&text);
    }
    cursor->y++;
}

/* Compares the pure pursuer, which heads straight at the prey, with Bouguer's exact solution of that problem. */
static void add_exact_pursuit(struct panel_cursor *cursor, const struct run *run)
{
    const struct lab_rules *rules = &run->rules;
    const struct lab_body *pure = &run->bodies[BODY_PURE_PURSUER];
    add_heading(cursor, ROLE_TEXT, "Bouguer's exact curve");
    if (rules->ratio > 1)
        add_reading(cursor, "catches at", exact_catch_time(rules), 4, "s");
    else
        add_reading(cursor, rules->ratio == 1 ? "gap tends to" : "least gap", exact_least_gap(rules), 4, "m");
    double gap = lab_has_caught(pure) ? 0 : vec3_distance(pure->now.at, run->bodies[BODY_LEADER].now.at);
    add_reading(cursor, "pure's gap", gap, 4, "m");
    add_reading(cursor, "pure's error", pure->error, 2, "m");
}

static void add_errors(struct panel_cursor *cursor, const struct run *run, const struct preview *preview)
{
    double worst_error = preview_worst_error(&preview->present), error_at_half_dt = preview->error_at_half_dt;
    add_reading(cursor, "error now", run->bodies[lab_first_integrated_body(&run->rules)].error, 2, "m");
    if (error_at_half_dt > 1e-13) { /* Smaller errors are only rounding, so their ratio would mean nothing. */
        add_reading(cursor, "worst at dt", worst_error, 2, "m");
        add_reading(cursor, "and at dt/2", error_at_half_dt, 2, "m");
        canvas_printf(cursor->canvas, 0, cursor->y++, pen_bold(ROLE_ACCENT), "which is %.1f times less",
                      worst_error / error_at_half_dt);
    }
}

/* In each stage of Zeno's paradox, Achilles runs to where the tortoise was when the stage began. */
static void add_zeno_sum(struct panel_cursor *cursor, const struct run *run)
{
    int stages = lab_zeno_stages_done(run);
    char *label = text_format("%d stage%s", stages, text_plural(stages));
    begin_row_with_body(cursor, BODY_ACHILLES, "Achilles (A)");
    end_row_with_value(cursor, run->bodies[BODY_ACHILLES].now.at.x, 7, "m");
    begin_row_with_body(cursor, BODY_LEADER, "tortoise (T)");
    end_row_with_value(cursor, run->bodies[BODY_LEADER].now.at.x, 7, "m");
    cursor->y++;
    add_heading(cursor, ROLE_TEXT, "The sum of the stages");
    add_reading(cursor, label, exact_zeno_time_after(&run->rules, stages), 9, "s");
    if (run->rules.ratio > 1)
        add_reading(cursor, "all of them", exact_catch_time(&run->rules), 9, "s");
    else
        add_heading(cursor, ROLE_ACCENT, "This sum has no end.");
    free(label);
}

/* Compares the true sine with its Taylor series at the angle of release, and then the periods that they lead to. */
static void add_pendulums(struct panel_cursor *cursor, const struct run *run, const struct preview *preview)
{
    const struct lab_rules *rules = &run->rules;
    double x = real_radians(rules->angle), sines[] = {sin(x), real_sin_series(x, rules->term_count)};
    canvas_printf(cursor->canvas, 0, cursor->y++, pen_bold(ROLE_TEXT), "At x = %.4f radians", x);
    for (int body = BODY_TRUE_PENDULUM; body <= BODY_SERIES_PENDULUM; body++) {
        begin_row_with_body(cursor, body, lab_body_name(rules, body));
        end_row(cursor, number_format(sines[body], 5, cursor->canvas.is_ascii).text);
    }
    add_heading(cursor, ROLE_TEXT, "Period of a swing");
    for (int body = BODY_TRUE_PENDULUM; body <= BODY_SERIES_PENDULUM; body++) {
        double period = preview->present.run.bodies[body].period;
        begin_row_with_body(cursor, body, lab_body_name(rules, body));
        if (period > 0)
            end_row_with_value(cursor, period, 4, "s");
        else
            end_row(cursor, "no swing");
    }
    add_reading(cursor, "exact, with sin x", exact_pendulum_period(rules), 4, "s");
    add_reading(cursor, "and sin x ≈ x", exact_small_angle_period(rules), 4, "s");
    add_reading(cursor, "sine's error", run->bodies[BODY_TRUE_PENDULUM].error, 2, "m");
}

static void add_gauge(struct panel_cursor *cursor, const char *label, int count, int max_count, enum role role)
{
    enum { LABEL_WIDTH = 7, COUNT_WIDTH = 10 };
    int bar_width = int_min(max_count, cursor->canvas.width - LABEL_WIDTH - COUNT_WIDTH);
    char *text = text_format("%d of %d", count, max_count);
    canvas_text(cursor->canvas, 0, cursor->y, pen(ROLE_DIM), label);
    for (int i = 0; i < bar_width; i++)
        canvas_put(cursor->canvas, LABEL_WIDTH + i, cursor->y, i * max_count < count * bar_width ? U'█' : U'░',
                   pen(role));
    end_row(cursor, text);
    free(text);
}

static void add_steered_prey(struct panel_cursor *cursor, const struct run *run)
{
    if (run->rules.crumbs_to_eat)
        add_gauge(cursor, "crumbs", run->escape.crumbs_eaten, run->rules.crumbs_to_eat, ROLE_PRIZE);
    if (run->rules.crumbs_to_eat && run->rules.dash_seconds > 0)
        add_gauge(cursor, "dashes", run->escape.dashes_in_hand, ESCAPE_MAX_DASHES, ROLE_BOOST);
    add_reading(cursor, "time left", ceil(run->rules.duration - run->time), 7, "s");
    add_reading(cursor, "your speed", vec3_length(run->bodies[BODY_LEADER].now.velocity), 2, "m/s");
    add_reading(cursor, "their speed", motion_hunter_speed(run), 2, "m/s");
    cursor->y++;
}

int lab_panel_draw(struct canvas panel, const struct lab *lab, const struct preview *preview, int chosen_row)
{
    const struct run *run = &lab->run;
    const struct lab_rules *rules = &run->rules;
    struct panel_cursor cursor = {.canvas = panel, .y = 2}; /* Row 0 has the time, and view.c puts a prompt in row 1. */
    int significant_digits = rules->scene == SCENE_ACHILLES ? 7 : 3; /* Zeno's stages differ only in late digits. */
    int decimal_places = int_max(0, significant_digits - 1 - (int)floor(log10(lab_planned_time(rules))));
    canvas_printf(panel, 0, 0, pen_bold(ROLE_TEXT), "time %.*f s", decimal_places, run->time);
    if (lab_is_steered(rules))
        add_steered_prey(&cursor, run);
    else
        add_settings(&cursor, rules, chosen_row);

    if (rules->scene == SCENE_PURSUIT)
        add_hunters(&cursor, run);
    else if (rules->scene == SCENE_ACHILLES)
        add_zeno_sum(&cursor, run);
    else if (rules->scene == SCENE_PENDULUM)
        add_pendulums(&cursor, run, preview);
    else
        add_errors(&cursor, run, preview);
    if (lab_is_straight_pursuit(rules))
        add_exact_pursuit(&cursor, run);
    return cursor.y;
}

static bool setting_differs(const struct lab_rules *a, const struct lab_rules *b, int setting)
{
    if (setting == SETTING_INTEGRATOR)
        return a->integrator != b->integrator;
    return tunable_value(&lab_tunables[setting], a) != tunable_value(&lab_tunables[setting], b);
}

/* Names the settings in which an earlier run differs from the present one. */
static void describe_settings(struct text *text, const struct lab_rules *earlier, const struct lab_rules *present,
                              bool ascii)
{
    for (int setting = 0; setting <= SETTING_INTEGRATOR; setting++) {
        if (!setting_differs(earlier, present, setting))
            continue;
        text_add(text, text->length ? ", " : "");
        if (setting == SETTING_INTEGRATOR)
            text_add(text, integrator_names[earlier->integrator]);
        else
            text_printf(text, "%s %s", lab_tunables[setting].label, format_tunable(earlier, setting, ascii).text);
    }
}

static void describe_result(struct text *text, const struct finished_run *finished, bool ascii)
{
    const struct lab_body *bodies = finished->run.bodies;
    double period = bodies[BODY_SERIES_PENDULUM].period, error = preview_worst_error(finished);
    if (lab_has_caught(&bodies[BODY_PURE_PURSUER]))
        text_printf(text, ": ★ %s s", number_format(bodies[BODY_PURE_PURSUER].catch_time, 4, ascii).text);
    else if (lab_is_hunt(&finished->run.rules))
        text_add(text, ": no catch");
    else if (period > 0)
        text_printf(text, ": period %s s", number_format(period, 4, ascii).text);
    else if (finished->run.rules.scene == SCENE_PENDULUM)
        text_add(text, ": no swing");
    else if (error > 0)
        text_printf(text, ": error %s m", number_format(error, 2, ascii).text);
}

int lab_panel_draw_earlier_runs(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    enum { BADGE_WIDTH = 2, GAP_WIDTH = 2 };
    int x = 0, row_count = lab->earlier_count ? 1 : 0;
    for (int i = 0; i < lab->earlier_count; i++) {
        struct looks looks = looks_of_earlier_run(i);
        struct text text = {0};
        describe_settings(&text, &lab->earlier[i], &lab->run.rules, canvas.is_ascii);
        describe_result(&text, &preview->earlier[i], canvas.is_ascii);
        if (x > 0 && x + BADGE_WIDTH + utf8_width(text_string(&text)) > canvas.width) {
            x = 0;
            row_count++;
        }
        canvas_put(canvas, x, row_count - 1, looks.glyph, pen_badge(looks.role));
        x = canvas_text(canvas, x + BADGE_WIDTH, row_count - 1, pen(looks.role), text_string(&text)) + GAP_WIDTH;
        text_free(&text);
    }
    return row_count;
}
