#include "modes/lab/view/draw_paths.h"

#include "modes/lab/escape.h"
#include "modes/lab/exact.h"
#include "modes/lab/motion.h"
#include "modes/lab/number.h"
#include "modes/lab/view/chart.h"
#include "modes/lab/view/looks.h"

enum { EXACT_PATH_SEGMENTS = 80, MAX_AXIS_STRETCH = 4, PAST_LEASHES = 8, CRUMB_RINGS = 4 };

/* The tractrix is long and thin, so it is drawn on its side, with y across the screen. */
static struct vec3 for_chart(const struct lab_rules *rules, struct vec3 point)
{
    return rules->scene == SCENE_TRACTRIX ? vec3(point.y, point.x, 0) : point;
}

static void widen_axes_for_run(struct axis *x, struct axis *y, const struct finished_run *finished)
{
    for (int body = 0; body < lab_body_count(&finished->run.rules); body++)
        for (int i = 0; i <= finished->trail.length; i++) {
            struct vec3 point = for_chart(&finished->run.rules, trail_point(&finished->trail, &finished->run, body, i));
            chart_include(x, point.x);
            chart_include(y, point.y);
        }
}

/* The chart shows the whole arena if there is one, and is otherwise centred on the steered prey. */
static struct chart open_steered_chart(struct canvas canvas, const struct run *run)
{
    bool has_arena = run->rules.arena_radius > 0;
    struct vec3 middle = has_arena ? vec3(0, 0, 0) : run->bodies[BODY_LEADER].now.at;
    double half_span = has_arena ? run->rules.arena_radius : 1.5 * run->rules.distance;
    struct axis x = {.title = "x (m)", .low = middle.x - half_span, .high = middle.x + half_span};
    struct axis y = {.title = "y (m)", .low = middle.y - half_span, .high = middle.y + half_span};
    return chart_open(canvas, x, y, /* max_stretch */ 1);
}

/* The chart holds the whole of every run. It keeps true proportions where stretching would visibly distort a circle or
 * a leash. Elsewhere it may stretch to fill the window. */
static struct chart open_chart(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    const struct lab_rules *rules = &lab->run.rules;
    if (lab_is_steered(rules))
        return open_steered_chart(canvas, &lab->run);
    bool is_tractrix = rules->scene == SCENE_TRACTRIX;
    bool keeps_shape = is_tractrix || (rules->scene == SCENE_PURSUIT && rules->path == PATH_CIRCLE);
    struct axis x = {.title = is_tractrix ? "y (m)" : "x (m)"}, y = {.title = is_tractrix ? "x (m)" : "y (m)"};
    widen_axes_for_run(&x, &y, &preview->present);
    for (int i = 0; i < lab->earlier_count; i++)
        widen_axes_for_run(&x, &y, &preview->earlier[i]);
    struct vec3 end;
    if (rules->scene == SCENE_THROW && exact_position(rules, BODY_BALL, rules->duration, &end))
        chart_include(&y, end.y);
    return chart_open(canvas, x, y, keeps_shape ? 1 : MAX_AXIS_STRETCH);
}

static void draw_trail(const struct chart *chart, struct pencil pencil, const struct trail *trail,
                       const struct run *run, int body)
{
    for (int i = 0; i <= trail->length; i++)
        chart_draw_to(chart, &pencil, for_chart(&run->rules, trail_point(trail, run, body, i)));
}

static double exact_path_end_time(const struct lab_rules *rules)
{
    return fmin(rules->duration, lab_is_hunt(rules) ? exact_catch_time(rules) : INFINITY);
}

/* The exact path is a band of colour with a dotted line along it, so that it still shows under the simulated path. */
static void draw_exact_path(const struct chart *chart, const struct lab_rules *rules)
{
    struct pencil band = {.canvas = chart->canvas, .role = ROLE_GRID_LINE, .is_highlighter = true};
    struct pencil line = chart_pencil(chart, ROLE_DIM, '.', LINE_DENSE);
    struct vec3 point;
    for (int i = 0; i <= EXACT_PATH_SEGMENTS; i++) {
        double time = exact_path_end_time(rules) * i / EXACT_PATH_SEGMENTS;
        if (!exact_position(rules, lab_first_integrated_body(rules), time, &point))
            return;
        chart_draw_to(chart, &band, for_chart(rules, point));
        chart_draw_to(chart, &line, for_chart(rules, point));
    }
}

/* An earlier run shows the one body whose error is studied, and faintly the leader that it followed. */
static void draw_earlier_run(const struct chart *chart, const struct finished_run *finished, struct looks looks)
{
    const struct run *run = &finished->run;
    if (lab_has_leader(&run->rules))
        draw_trail(chart, chart_pencil(chart, ROLE_FAINT, '.', LINE_DOTTED), &finished->trail, run, BODY_LEADER);
    draw_trail(chart, chart_pencil(chart, looks.role, looks.path_glyph, LINE_DENSE), &finished->trail, run,
               lab_first_integrated_body(&run->rules));
}

static void mark_earlier_run_number(const struct chart *chart, const struct finished_run *finished, int index)
{
    const struct run *run = &finished->run;
    /* The paths may coincide, so the numbers are staggered: 5/8, 4/8 and 3/8 of the way along. */
    int point_index = finished->trail.length * (5 - index) / 8;
    struct vec3 point = trail_point(&finished->trail, run, lab_first_integrated_body(&run->rules), point_index);
    struct looks looks = looks_of_earlier_run(index);
    chart_mark(chart, for_chart(&run->rules, point), looks.glyph, pen_bold(looks.role));
}

/* Draws the leash as it is, and faintly at about PAST_LEASHES evenly spaced moments of the run. */
static void draw_leashes(const struct chart *chart, const struct lab *lab, const struct finished_run *finished)
{
    const struct run *run = &lab->run;
    double final_trail_length = finished->run.time / run->rules.dt / lab->trail.stride;
    int leash_stride = int_max(1, (int)(final_trail_length / PAST_LEASHES));
    for (int i = 0; i <= lab->trail.length; i++) {
        bool is_now = i == lab->trail.length;
        if (is_now || i % leash_stride == 0)
            chart_line(chart, chart_pencil(chart, is_now ? ROLE_TEXT : ROLE_FAINT, is_now ? '-' : '`', LINE_SOLID),
                       for_chart(&run->rules, trail_point(&lab->trail, run, BODY_LEADER, i)),
                       for_chart(&run->rules, trail_point(&lab->trail, run, BODY_DOG, i)));
    }
}

static void draw_arena(const struct chart *chart, const struct run *run)
{
    chart_circle(chart, chart_pencil(chart, ROLE_WALL, '#', LINE_SOLID), vec3(0, 0, 0), run->rules.arena_radius);
    if (!run->rules.crumbs_to_eat || escape_is_won(run))
        return;
    if (run->escape.crumbs_eaten + 1 < run->rules.crumbs_to_eat)
        chart_mark(chart, run->escape.next_crumb, U'✦', pen(ROLE_DIM));
    struct pencil highlighter = {.canvas = chart->canvas, .role = ROLE_WARNING_TINT, .is_highlighter = true};
    for (int ring = 0; ring < CRUMB_RINGS; ring++) /* The rings tint the whole disc. */
        chart_circle(chart, highlighter, run->escape.crumb, escape_crumb_radius(&run->rules) * ring / CRUMB_RINGS);
    chart_circle(chart, chart_pencil(chart, ROLE_PRIZE, '.', LINE_SOLID), run->escape.crumb,
                 escape_crumb_radius(&run->rules));
    chart_mark(chart, run->escape.crumb, U'✦', pen_bold(ROLE_TEXT));
    for (int hunter = BODY_PURE_PURSUER; hunter < LAB_MAX_BODIES; hunter++)
        chart_circle(chart, chart_pencil(chart, looks_of_body(hunter).role, ' ', LINE_SOLID),
                     run->bodies[hunter].now.at, run->rules.catch_radius);
}

static bool is_aiming(const struct run *run, int hunter)
{
    return run->rules.scene == SCENE_PURSUIT && !lab_has_caught(&run->bodies[hunter]);
}

/* Returns the hunter's aim point or, if that is off the chart, the place where its line of sight leaves the chart. */
static struct vec3 visible_aim_point(const struct chart *chart, const struct run *run, int hunter)
{
    struct vec3 from = run->bodies[hunter].now.at, to_aim = vec3_sub(motion_aim_point(run, hunter), from);
    const double just_inside = 0.999;
    double fraction = 1;
    if (to_aim.x != 0)
        fraction = fmin(fraction, just_inside * ((to_aim.x > 0 ? chart->x.high : chart->x.low) - from.x) / to_aim.x);
    if (to_aim.y != 0)
        fraction = fmin(fraction, just_inside * ((to_aim.y > 0 ? chart->y.high : chart->y.low) - from.y) / to_aim.y);
    return vec3_add_scaled(from, fraction, to_aim);
}

/* An aim point that falls in the same cell as the prey or another aim point is marked one cell to the left. The pure
 * pursuer's aim point is always on the prey. On a level with food it is not marked, since the mark would look like a
 * catch. */
static void mark_aim_points(const struct chart *chart, const struct run *run)
{
    struct vec taken_cells[LAB_MAX_BODIES] = {chart_cell(chart, run->bodies[BODY_LEADER].now.at)};
    int taken_count = 1;
    for (int hunter = BODY_PURE_PURSUER; hunter < LAB_MAX_BODIES; hunter++) {
        if (!is_aiming(run, hunter) || (hunter == BODY_PURE_PURSUER && run->rules.crumbs_to_eat))
            continue;
        struct vec cell = chart_cell(chart, visible_aim_point(chart, run, hunter));
        for (int i = 0; i < taken_count; i++)
            cell.x -= vec_equal(cell, taken_cells[i]);
        taken_cells[taken_count++] = cell;
        struct looks looks = looks_of_body(hunter);
        canvas_put(chart->canvas, cell.x, cell.y, looks.aim_glyph, pen_bold(looks.role));
    }
}

/* A steered prey is an arrow on a block of colour, so that the player finds it at a glance. */
static void mark_bodies(const struct chart *chart, const struct run *run)
{
    enum { DIRECTION_SCALE = 99 }; /* so that a unit vector keeps its direction when truncated to integers */
    for (int body = 0; body < lab_body_count(&run->rules); body++) {
        struct looks looks = looks_of_body(body);
        struct vec3 point = for_chart(&run->rules, run->bodies[body].now.at);
        struct vec3 direction =
            run->rules.crumbs_to_eat ? run->escape.heading : vec3_unit(run->bodies[body].now.velocity);
        if (body == BODY_LEADER && lab_is_steered(&run->rules))
            chart_mark(chart, point,
                       glyph_arrow(vec((int)(DIRECTION_SCALE * direction.x), (int)(-DIRECTION_SCALE * direction.y))),
                       pen_badge(run->escape.dash_seconds_remaining > 0 ? ROLE_BOOST : looks.role));
        else
            chart_mark(chart, point, lab_has_caught(&run->bodies[body]) ? U'★' : looks.glyph, pen_bold(looks.role));
    }
}

/* Labels the exact path. On Bouguer's curve (the pursuit of a prey that runs straight) it also labels the end: the
 * catch, or the gap that remains at equal speeds. */
static void label_exact_path(const struct chart *chart, const struct run *run)
{
    const struct lab_rules *rules = &run->rules;
    struct vec3 point;
    double share_of_path = fmin(0.45, 1 / rules->ratio); /* how far along the path the label goes */
    if (!exact_position(rules, lab_first_integrated_body(rules), share_of_path * exact_path_end_time(rules), &point))
        return;
    bool is_bouguer = lab_is_straight_pursuit(rules), ascii = chart->canvas.is_ascii;
    chart_label(chart, for_chart(rules, point), pen(ROLE_TEXT), is_bouguer ? "Bouguer's curve" : "exact");
    struct text label = {0};
    if (is_bouguer && exact_catch_time(rules) <= rules->duration)
        text_printf(&label, "catch at %s s", number_format(exact_catch_time(rules), 4, ascii).text);
    else if (is_bouguer && rules->ratio == 1)
        text_printf(&label, "a gap of %s m remains", number_format(exact_least_gap(rules), 4, ascii).text);
    exact_position(rules, BODY_PURE_PURSUER, exact_path_end_time(rules), &point);
    if (label.length)
        chart_label(chart, point, pen(ROLE_TEXT), text_string(&label));
    text_free(&label);
}

void draw_paths(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    const struct run *run = &lab->run;
    const struct lab_rules *rules = &run->rules;
    struct chart chart = open_chart(canvas, lab, preview);
    if (rules->scene == SCENE_TRACTRIX)
        draw_leashes(&chart, lab, &preview->present);
    for (int i = lab->earlier_count - 1; i >= 0; i--)
        draw_earlier_run(&chart, &preview->earlier[i], looks_of_earlier_run(i));
    draw_exact_path(&chart, rules);

    for (int body = lab_body_count(rules) - 1; body >= 0; body--) {
        struct looks looks = looks_of_body(body);
        if (body != BODY_LEADER && is_aiming(run, body))
            chart_line(&chart,
                       chart_pencil(&chart, looks.role, '.', rules->crumbs_to_eat ? LINE_VERY_SPARSE : LINE_SPARSE),
                       run->bodies[body].now.at, motion_aim_point(run, body));
        draw_trail(&chart, chart_pencil(&chart, looks.role, looks.path_glyph, LINE_SOLID), &lab->trail, run, body);
    }
    if (lab_is_steered(rules) && rules->arena_radius > 0)
        draw_arena(&chart, run);

    for (int i = 0; i < lab->earlier_count; i++)
        mark_earlier_run_number(&chart, &preview->earlier[i], i);
    mark_aim_points(&chart, run);
    mark_bodies(&chart, run);
    label_exact_path(&chart, run);
}
