#include "modes/lab/view/draw_errors.h"

#include "modes/lab/view/chart.h"

static const struct {
    enum role role;
    uint32_t glyph;
} lines[INTEGRATORS] = {{ROLE_PLAYER + 1, U'●'}, {ROLE_PLAYER + 3, U'◇'}, {ROLE_PLAYER, U'■'}};

/* An error of zero has no logarithm, so the least that is drawn is about the last digit of a double. */
static struct vec3 point_of(const struct convergence *study, int integrator, int index)
{
    double least = fmax(study->rounding / 1e4, 1e-30);
    return vec3(log10(study->dts[index]), log10(fmax(study->errors[integrator][index], least)), 0);
}

static void draw_key(struct canvas canvas, const struct convergence *study, int chosen)
{
    for (int i = 0; i < INTEGRATORS; i++) {
        struct style style = i == chosen ? pen_bold(lines[i].role) : pen(lines[i].role);
        canvas_put(canvas, 1, i, lines[i].glyph, style);
        int x = canvas_printf(canvas, 3, i, style, "%-14s", integrator_names[i]);
        if (isnan(study->slopes[i]))
            canvas_text(canvas, x, i, pen(ROLE_TEXT), "exact here");
        else
            canvas_printf(canvas, x, i, pen(ROLE_TEXT), "slope %.2f", study->slopes[i]);
    }
}

void draw_errors(struct canvas canvas, const struct convergence *study, const struct lab_rules *rules)
{
    double dt = log10(rules->dt), rounding = log10(fmax(study->rounding, 1e-30));
    struct axis x = {"dt (s)", dt, dt, true}, y = {"error (m)", rounding - 1, rounding + 1, true};
    for (int i = 0; i < INTEGRATORS * CONVERGENCE_POINTS; i++) {
        struct vec3 point = point_of(study, i % INTEGRATORS, i / INTEGRATORS);
        chart_include(&x, point.x);
        chart_include(&y, fmin(point.y, rounding + 15)); /* A method that blows up goes off the top. */
    }
    y.high += (y.high - y.low) / 16;
    draw_key(canvas, study, rules->integrator);
    canvas = canvas_part(canvas, (struct rect){0, INTEGRATORS, canvas.width, canvas.height - INTEGRATORS});
    struct chart chart = chart_open(canvas, x, y, INFINITY);

    chart_line(&chart, chart_pencil(&chart, ROLE_DIM, ':', 2), vec3(dt, chart.y.low, 0), vec3(dt, y.high, 0));
    for (int i = 0; i < INTEGRATORS; i++) {
        struct pencil pencil = chart_pencil(&chart, lines[i].role, '.', 0);
        for (int point = 0; point < CONVERGENCE_POINTS; point++)
            chart_draw_to(&chart, &pencil, point_of(study, i, point));
    }
    /* The two Euler methods often coincide, so they take turns to be marked on top. */
    for (int point = 0; point < CONVERGENCE_POINTS; point++)
        for (int turn = 0; turn < INTEGRATORS; turn++) {
            int i = point % 2 ? turn : INTEGRATORS - 1 - turn;
            chart_mark(&chart, point_of(study, i, point), lines[i].glyph, pen_bold(lines[i].role));
        }
    chart_label(&chart, vec3(dt, y.low, 0), pen(ROLE_TEXT), "your dt");
    struct vec3 finest = point_of(study, INTEGRATOR_RK4, CONVERGENCE_POINTS - 1);
    if (finest.y < rounding - 1)
        chart_label(&chart, finest, pen(ROLE_DIM), "rounding");
}
