#include "modes/lab/view/draw_errors.h"

#include "modes/lab/view/chart.h"

static const struct {
    enum role role;
    uint32_t glyph;
} looks[INTEGRATORS] = {[INTEGRATOR_EULER] = {ROLE_PLAYER_ORANGE, U'●'},
                        [INTEGRATOR_SEMI_IMPLICIT] = {ROLE_PLAYER_PINK, U'◇'},
                        [INTEGRATOR_RK4] = {ROLE_PLAYER, U'■'}};

enum { LEGEND_ROWS = INTEGRATORS };
enum { MAX_DECADES = 15 }; /* powers of ten shown above the rounding floor; a method that diverges goes off the top */

static const double tiniest_error = 1e-30; /* stands in for zero, which has no logarithm */
static const double headroom = 1.0 / 16;   /* of the plot's height, left clear above the highest point */

/* Returns the point (log dt, log error) after dt has been halved so many times. No error is drawn lower than the
 * last digit of a double, which is about four decades below the rounding floor. */
static struct vec3 point_of(const struct convergence *study, int integrator, int halvings)
{
    double min_error = fmax(study->rounding_floor / 1e4, tiniest_error);
    return vec3(log10(study->dts[halvings]), log10(fmax(study->errors[integrator][halvings], min_error)), 0);
}

static void draw_legend(struct canvas canvas, const struct convergence *study, int chosen_integrator)
{
    for (int i = 0; i < INTEGRATORS; i++) {
        struct style style = i == chosen_integrator ? pen_bold(looks[i].role) : pen(looks[i].role);
        canvas_put(canvas, 1, i, looks[i].glyph, style);
        int x = canvas_printf(canvas, 3, i, style, "%-14s", integrator_names[i]);
        if (isnan(study->slopes[i]))
            canvas_text(canvas, x, i, pen(ROLE_TEXT), "exact here");
        else if (isinf(study->slopes[i]))
            canvas_text(canvas, x, i, pen(ROLE_TEXT), "diverges");
        else
            canvas_printf(canvas, x, i, pen(ROLE_TEXT), "slope %.2f", study->slopes[i]);
    }
}

void draw_errors(struct canvas canvas, const struct convergence *study, const struct lab_rules *rules)
{
    double log_dt = log10(rules->dt), log_rounding = log10(fmax(study->rounding_floor, tiniest_error));
    struct axis x = {"dt (s)", .low = log_dt, .high = log_dt, .is_logarithmic = true};
    struct axis y = {"error (m)", .low = log_rounding - 1, .high = log_rounding + 1, .is_logarithmic = true};
    for (int integrator = 0; integrator < INTEGRATORS; integrator++)
        for (int halvings = 0; halvings < CONVERGENCE_POINTS; halvings++) {
            struct vec3 point = point_of(study, integrator, halvings);
            chart_include(&x, point.x);
            chart_include(&y, fmin(point.y, log_rounding + MAX_DECADES));
        }
    y.high += (y.high - y.low) * headroom;
    draw_legend(canvas, study, rules->integrator);
    canvas = canvas_part(canvas, (struct rect){0, LEGEND_ROWS, canvas.width, canvas.height - LEGEND_ROWS});
    struct chart chart = chart_open(canvas, x, y, INFINITY);

    chart_line(&chart, chart_pencil(&chart, ROLE_DIM, ':', LINE_DENSE), vec3(log_dt, chart.y.low, 0),
               vec3(log_dt, y.high, 0));
    for (int integrator = 0; integrator < INTEGRATORS; integrator++) {
        struct pencil pencil = chart_pencil(&chart, looks[integrator].role, '.', LINE_SOLID);
        for (int halvings = 0; halvings < CONVERGENCE_POINTS; halvings++)
            chart_draw_to(&chart, &pencil, point_of(study, integrator, halvings));
    }
    /* The two Euler methods often coincide, so they take turns to be marked on top. */
    for (int halvings = 0; halvings < CONVERGENCE_POINTS; halvings++)
        for (int layer = 0; layer < INTEGRATORS; layer++) {
            int integrator = halvings % 2 ? layer : INTEGRATORS - 1 - layer;
            chart_mark(&chart, point_of(study, integrator, halvings), looks[integrator].glyph,
                       pen_bold(looks[integrator].role));
        }
    chart_label(&chart, vec3(log_dt, y.low, 0), pen(ROLE_TEXT), "your dt");
    struct vec3 last_rk4_point = point_of(study, INTEGRATOR_RK4, CONVERGENCE_POINTS - 1);
    if (last_rk4_point.y < log_rounding - 1)
        chart_label(&chart, last_rk4_point, pen(ROLE_DIM), "rounding");
}
