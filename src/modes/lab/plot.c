#include "modes/lab/plot.h"

#include "draw/dots.h"
#include "modes/lab/exact.h"

enum { EXACT_POINTS = 70 };

/* The part of the plane that the canvas shows. */
struct frame {
    struct canvas canvas;
    const struct lab_rules *rules;
    double x, y, scale; /* the point in the middle, and dots to a unit */
};

enum role plot_role(int body)
{
    static const enum role roles[] = {ROLE_PRIZE, ROLE_PLAYER + 4, ROLE_PLAYER + 3, ROLE_PLAYER + 1};
    return roles[(unsigned)body % COUNT(roles)];
}

static struct frame fit_frame(struct canvas canvas, const struct lab *lab, const struct lab *finished)
{
    double left = 0, right = 0, bottom = 0, top = 0, reach = 1.5 * lab->rules.distance;
    for (int i = 0; i <= finished->trail_length; i++)
        for (int body = 0; body < lab_body_count(&lab->rules); body++) {
            bool last = i == finished->trail_length;
            double x = last ? finished->bodies[body].now.at.x : finished->trail[i][body][0];
            double y = last ? finished->bodies[body].now.at.y : finished->trail[i][body][1];
            left = fmin(left, x);
            right = fmax(right, x);
            bottom = fmin(bottom, y);
            top = fmax(top, y);
        }
    struct vec size = dots_size(canvas);
    if (lab_is_steered(&lab->rules) && lab->rules.arena > 0)
        return (struct frame){canvas, &lab->rules, 0, 0, (int_min(size.x, size.y) - 2) / (2 * lab->rules.arena)};
    if (lab_is_steered(&lab->rules))
        return (struct frame){canvas, &lab->rules, lab->bodies[0].now.at.x, lab->bodies[0].now.at.y,
                              size.y / (2 * reach)};
    return (struct frame){canvas, &lab->rules, (left + right) / 2, (bottom + top) / 2,
                          fmin((size.x - 8) / (right - left + 1e-9), (size.y - 8) / (top - bottom + 1e-9))};
}

static struct vec3 project(const struct frame *frame, double x, double y)
{
    return vec3(frame->canvas.width + (x - frame->x) * frame->scale,
                2 * frame->canvas.height - (y - frame->y) * frame->scale, 0);
}

static void draw_line(const struct frame *frame, struct vec3 from, struct vec3 to, enum role role, char stand_in)
{
    dots_line(frame->canvas, from.x, from.y, to.x, to.y, role, stand_in);
}

static struct vec3 project_body(const struct frame *frame, const struct lab *lab, int body)
{
    return project(frame, lab->bodies[body].now.at.x, lab->bodies[body].now.at.y);
}

/* Draws the leash as it is, and faintly at about eight evenly spaced moments of the run. */
static void draw_leashes(const struct frame *frame, const struct lab *lab, const struct lab *finished)
{
    int every = int_max(1, finished->trail_length * finished->trail_stride / lab->trail_stride / 8);
    for (int i = 0; i < lab->trail_length; i += every)
        draw_line(frame, project(frame, lab->trail[i][0][0], lab->trail[i][0][1]),
                  project(frame, lab->trail[i][1][0], lab->trail[i][1][1]), ROLE_FAINT, '`');
    draw_line(frame, project_body(frame, lab, 0), project_body(frame, lab, 1), ROLE_TEXT, '-');
}

static void draw_exact(const struct frame *frame, const struct lab *finished, int body)
{
    double end = finished->bodies[body].caught_at >= 0 ? finished->bodies[body].caught_at : finished->time;
    struct vec3 at;
    for (int i = 0; i <= EXACT_POINTS && exact_position(frame->rules, body, end * i / EXACT_POINTS, &at); i++) {
        at = project(frame, at.x, at.y);
        dots_plot(frame->canvas, at.x, at.y, ROLE_DIM, '.');
    }
}

static void draw_arena(const struct frame *frame)
{
    enum { SIDES = 90 };
    double radius = frame->rules->arena, step = 2 * REAL_PI / SIDES;
    for (int i = 0; i < SIDES; i++)
        draw_line(frame, project(frame, radius * cos(i * step), radius * sin(i * step)),
                  project(frame, radius * cos((i + 1) * step), radius * sin((i + 1) * step)), ROLE_WALL, '#');
}

/* Draws a lane for each of Zeno's stages, magnified so that it looks just like the first. */
static void draw_stages(struct canvas canvas, const struct lab *lab)
{
    const struct lab_rules *rules = &lab->rules;
    int rows = int_max(2, canvas.height / ZENO_STAGES);
    double speed = rules->ratio * rules->prey_speed;
    for (int stage = 0; stage < ZENO_STAGES && exact_zeno_time(rules, stage) < lab->time + (stage == 0); stage++) {
        double begins = exact_zeno_time(rules, stage), length = exact_zeno_time(rules, stage + 1) - begins;
        double travelled = fmin(1, (lab->time - begins) / length), y = 4 * (stage * rows + 1) + 2;
        double gap = (dots_size(canvas).x - 6) / (1 + 1 / rules->ratio);
        canvas_printf(canvas, 1, stage * rows, pen(ROLE_DIM), "stage %d: %.4g m in %.4g s", stage + 1, speed * length,
                      length);
        double achilles = 2 + travelled * gap, tortoise = 2 + gap + travelled * gap / rules->ratio;
        dots_line(canvas, 2, y, achilles, y, plot_role(1), '-');
        dots_line(canvas, 2 + gap, y, tortoise, y, plot_role(0), '-');
        canvas_put(canvas, (int)achilles / 2, (int)y / 4, 'A', pen_bold(plot_role(1)));
        canvas_put(canvas, (int)tortoise / 2, (int)y / 4, 'T', pen_bold(plot_role(0)));
    }
}

void plot_scene(struct canvas canvas, const struct lab *lab, const struct lab *finished)
{
    struct frame frame = fit_frame(canvas, lab, finished);
    int bodies = lab_body_count(&lab->rules);
    canvas_fill(canvas, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    if (lab->rules.scene == SCENE_ACHILLES) {
        draw_stages(canvas, lab);
        return;
    }
    if (lab_is_steered(&lab->rules) && lab->rules.arena > 0)
        draw_arena(&frame);
    if (lab->rules.scene == SCENE_TRACTRIX)
        draw_leashes(&frame, lab, finished);
    for (int body = 0; body < bodies; body++)
        draw_exact(&frame, finished, body);
    for (int body = bodies - 1; body >= 0; body--)
        for (int i = 0; i < lab->trail_length; i++)
            draw_line(&frame, project(&frame, lab->trail[i][body][0], lab->trail[i][body][1]),
                      i + 1 < lab->trail_length
                          ? project(&frame, lab->trail[i + 1][body][0], lab->trail[i + 1][body][1])
                          : project_body(&frame, lab, body),
                      plot_role(body), "*o+x"[body]);
    for (int body = 0; body < bodies; body++) {
        struct vec3 at = project_body(&frame, lab, body);
        if (fabs(at.x) + fabs(at.y) < 1e6)
            canvas_put(canvas, (int)floor(at.x / 2), (int)floor(at.y / 4),
                       lab->bodies[body].caught_at >= 0 ? U'★' : U'●', pen_bold(plot_role(body)));
    }
}
