#include "modes/lab/view/draw_taylor.h"

#include "modes/lab/motion.h"
#include "modes/lab/number.h"
#include "modes/lab/view/chart.h"
#include "modes/lab/view/looks.h"

enum { TRUE_SINE = 0 }; /* a term count that stands for the exact sine */

static double sine_with_terms(int term_count, double x)
{
    return term_count == TRUE_SINE ? sin(x) : real_sin_series(x, term_count);
}

static int term_count_of(const struct run *run, int body)
{
    return body == BODY_TRUE_PENDULUM ? TRUE_SINE : run->rules.term_count;
}

/* Appends the series as x - x^3/3! + x^5/5!, leaving out the middle terms of a long series. */
static void append_series(struct text *text, int term_count, bool ascii)
{
    text_add(text, "x");
    for (int term = 1; term < term_count; term++) {
        if (term == 1 || term == term_count - 1) {
            text_add(text, term % 2 ? " - x" : " + x");
            number_add_exponent(text, 2 * term + 1, ascii);
            text_printf(text, "/%d!", 2 * term + 1);
        } else if (term == 2) {
            text_add(text, " + ...");
        }
    }
}

static void draw_legend(struct canvas canvas, const struct lab_rules *rules)
{
    struct text series = {0};
    append_series(&series, rules->term_count, canvas.is_ascii);
    for (int body = BODY_TRUE_PENDULUM, column = 1; body <= BODY_SERIES_PENDULUM; body++) {
        struct looks looks = looks_of_body(body);
        canvas_put(canvas, column, 0, looks.glyph, pen_bold(looks.role));
        const char *formula = body == BODY_TRUE_PENDULUM ? "sin x" : text_string(&series);
        column = canvas_text(canvas, column + 2, 0, pen_bold(looks.role), formula) + 4;
    }
    text_free(&series);
}

static void draw_sine_curve(const struct chart *chart, int term_count, struct pencil pencil)
{
    int point_count = dots_size(chart->canvas).x;
    for (int i = 0; i <= point_count && point_count > 0; i++) {
        double x = chart->x.low + (chart->x.high - chart->x.low) * i / point_count;
        chart_draw_to(chart, &pencil, vec3(x, sine_with_terms(term_count, x), 0));
    }
}

/* Plots the sine, the run's series and, faintly, each shorter series. A coloured band spans the swing's angles. */
static void draw_sine_chart(struct canvas canvas, const struct run *run)
{
    /* A longer series follows the sine further, so the axis grows to show where the two part. */
    double half_span = fmax(4.2, 1.5 + 0.8 * run->rules.term_count), swing = real_radians(run->rules.angle);
    struct chart chart = chart_open(canvas, (struct axis){"x (rad)", -half_span, .high = half_span},
                                    (struct axis){"sin x", -1.6, .high = 1.6}, INFINITY);
    struct pencil band = {.canvas = chart.canvas, .role = ROLE_GRID_LINE, .is_highlighter = true};
    for (int row = 0; row < chart.canvas.height; row++) {
        double y = chart.y.low + (chart.y.high - chart.y.low) * (row + 0.5) / chart.canvas.height;
        chart_line(&chart, band, vec3(-swing, y, 0), vec3(swing, y, 0));
    }
    for (int term_count = 1; term_count < run->rules.term_count; term_count++)
        draw_sine_curve(&chart, term_count, chart_pencil(&chart, ROLE_DIM, '.', LINE_DOTTED));
    for (int body = BODY_SERIES_PENDULUM; body >= BODY_TRUE_PENDULUM; body--)
        draw_sine_curve(&chart, term_count_of(run, body),
                        chart_pencil(&chart, looks_of_body(body).role, looks_of_body(body).path_glyph, LINE_SOLID));
    for (int body = BODY_TRUE_PENDULUM; body <= BODY_SERIES_PENDULUM; body++) {
        double x = real_wrap_angle(run->bodies[body].now.at.x);
        chart_mark(&chart, vec3(x, sine_with_terms(term_count_of(run, body), x), 0), looks_of_body(body).glyph,
                   pen_bold(looks_of_body(body).role));
    }
}

/* The pivot is placed so that the widest swing fills the canvas: in the middle, if a pendulum swings over the top. */
static void draw_pendulums(struct canvas canvas, const struct run *run, double widest_swing)
{
    enum { SIDE_MARGIN_DOTS = 2, SPARE_HEIGHT_DOTS = 6, HALF_ARC_POINTS = 20 };
    /* `half_width` and `rise_above_pivot` are in lengths of the rod. */
    double swing = fmin(widest_swing, REAL_PI), half_width = sin(fmin(swing, REAL_PI / 2)),
           rise_above_pivot = fmax(0, -cos(swing));
    struct vec size = dots_size(canvas);
    double rod_dots = fmin((size.x / 2.0 - SIDE_MARGIN_DOTS) / half_width,
                           (size.y - SPARE_HEIGHT_DOTS) / (1 + rise_above_pivot)),
           dots_per_metre = rod_dots / run->rules.length;
    struct vec3 pivot = vec3(size.x / 2.0, (size.y - rod_dots * (1 - rise_above_pivot)) / 2, 0), bobs[2];
    canvas_fill(canvas, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    struct pencil arc = {.canvas = canvas, .role = ROLE_FAINT, .ascii_glyph = '.', .spacing = LINE_DENSE};
    for (int i = -HALF_ARC_POINTS; i <= HALF_ARC_POINTS; i++) {
        double angle = real_radians(run->rules.angle) * i / HALF_ARC_POINTS;
        dots_pencil_to(&arc, pivot.x + rod_dots * sin(angle), pivot.y + rod_dots * cos(angle));
    }
    for (int body = BODY_SERIES_PENDULUM; body >= BODY_TRUE_PENDULUM; body--) {
        struct vec3 bob = motion_in_plane(run, body).at;
        struct looks looks = looks_of_body(body);
        bobs[body] = vec3(pivot.x + dots_per_metre * bob.x, pivot.y - dots_per_metre * bob.y, 0);
        dots_line(canvas, pivot.x, pivot.y, bobs[body].x, bobs[body].y, looks.role, looks.path_glyph);
    }
    canvas_put(canvas, (int)(pivot.x / DOTS_PER_COLUMN), (int)(pivot.y / DOTS_PER_ROW), '+', pen_bold(ROLE_TEXT));
    for (int body = BODY_TRUE_PENDULUM; body <= BODY_SERIES_PENDULUM; body++)
        canvas_put(canvas, (int)(bobs[body].x / DOTS_PER_COLUMN), (int)(bobs[body].y / DOTS_PER_ROW),
                   looks_of_body(body).glyph, pen_bold(looks_of_body(body).role));
}

/* Draws one pendulum's angle against time, and marks its end. */
static void draw_angle_curve(const struct chart *chart, const struct trail *trail, const struct run *run, double dt,
                             int body, struct looks looks, int spacing)
{
    struct pencil pencil = chart_pencil(chart, looks.role, looks.path_glyph, spacing);
    struct vec3 point = {0};
    for (int i = 0; i <= trail->length; i++) {
        point = vec3(fmin(run->time, dt * trail->stride * i), trail_point(trail, run, body, i).x * 180 / REAL_PI, 0);
        chart_draw_to(chart, &pencil, point);
    }
    chart_mark(chart, point, looks.glyph, pen_bold(looks.role));
}

/* Returns the furthest that either pendulum gets from straight down, in radians, up to one turn. */
static double widest_swing_of(const struct finished_run *finished)
{
    double widest = 0;
    for (int body = BODY_TRUE_PENDULUM; body <= BODY_SERIES_PENDULUM; body++)
        for (int i = 0; i <= finished->trail.length; i++)
            widest = fmax(widest, fabs(trail_point(&finished->trail, &finished->run, body, i).x));
    return fmin(widest, 2 * REAL_PI);
}

/* Plots angle against time for both pendulums, over dotted curves for the series pendulums of earlier runs. */
static void draw_angle_chart(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    const struct run *run = &lab->run;
    double widest = widest_swing_of(&preview->present);
    for (int i = 0; i < lab->earlier_count; i++)
        widest = fmax(widest, widest_swing_of(&preview->earlier[i]));
    double degrees = widest * 180 / REAL_PI;
    struct chart chart =
        chart_open(canvas, (struct axis){"time (s)", 0, .high = run->rules.duration},
                   (struct axis){canvas.is_ascii ? "x (deg)" : "x (°)", -degrees, .high = degrees}, INFINITY);
    for (int i = lab->earlier_count - 1; i >= 0; i--) {
        const struct finished_run *earlier = &preview->earlier[i];
        draw_angle_curve(&chart, &earlier->trail, &earlier->run, earlier->dt, BODY_SERIES_PENDULUM,
                         looks_of_earlier_run(i), LINE_DOTTED);
    }
    for (int body = BODY_SERIES_PENDULUM; body >= BODY_TRUE_PENDULUM; body--)
        draw_angle_curve(&chart, &lab->trail, run, run->rules.dt, body, looks_of_body(body), LINE_SOLID);
}

/* Under a row of legend, the sines are at the left and the pendulums at the right. The angles go along the bottom. */
void draw_taylor(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    int upper_height = (canvas.height - 1) * 5 / 9, left_width = canvas.width * 5 / 8;
    draw_legend(canvas, &lab->run.rules);
    draw_sine_chart(canvas_part(canvas, (struct rect){0, 1, left_width, upper_height}), &lab->run);
    draw_pendulums(
        canvas_part(canvas, (struct rect){left_width + 1, 1, canvas.width - left_width - 1, upper_height - 1}),
        &lab->run, widest_swing_of(&preview->present));
    draw_angle_chart(
        canvas_part(canvas, (struct rect){0, 1 + upper_height, canvas.width, canvas.height - 1 - upper_height}), lab,
        preview);
}
