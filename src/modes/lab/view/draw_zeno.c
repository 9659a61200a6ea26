#include "modes/lab/view/draw_zeno.h"

#include "modes/lab/exact.h"
#include "modes/lab/number.h"
#include "modes/lab/view/chart.h"
#include "modes/lab/view/looks.h"

enum { BODY_ACHILLES = BODY_PURE, LANE_LABEL_WIDTH = 27 };

/* Both runners keep their speeds, so each is a straight line on a chart of distance against time. */
static void draw_runner(const struct chart *chart, const struct run *run, int body, struct looks looks, int spacing)
{
    struct vec3 start = vec3(0, body == BODY_LEADER ? run->rules.distance : 0, 0);
    chart_line(chart, chart_pencil(chart, looks.role, looks.path_glyph, spacing), start,
               vec3(run->time, run->bodies[body].now.at.x, 0));
}

/* Each stair runs level from where the tortoise was until Achilles gets there, and then up to where it is by then. */
static void draw_staircase(const struct chart *chart, const struct run *run)
{
    const struct lab_rules *rules = &run->rules;
    struct pencil pencil = chart_pencil(chart, ROLE_DIM, '.', 2);
    for (int stage = 0; stage <= int_min(lab_zeno_stages_done(run), ZENO_STAGES - 1); stage++) {
        double begins = exact_zeno_time(rules, stage), tortoise = exact_leader(rules, begins).at.x;
        chart_draw_to(chart, &pencil, vec3(begins, tortoise, 0));
        chart_draw_to(chart, &pencil, vec3(exact_zeno_time(rules, stage + 1), tortoise, 0));
    }
}

static void draw_race(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    const struct run *run = &lab->run;
    struct axis time = {.title = "time (s)"}, distance = {.title = "x (m)"};
    for (int i = -1; i < lab->earlier_count; i++) {
        const struct run *whole = i < 0 ? &preview->present.run : &preview->earlier[i].run;
        chart_include(&time, whole->time);
        chart_include(&distance, whole->bodies[BODY_LEADER].now.at.x);
    }
    struct chart chart = chart_open(canvas, time, distance, INFINITY);
    for (int i = 0; i < lab->earlier_count; i++) {
        const struct run *earlier = &preview->earlier[i].run;
        struct looks looks = looks_of_earlier_run(i);
        draw_runner(&chart, earlier, BODY_LEADER, looks, 3);
        draw_runner(&chart, earlier, BODY_ACHILLES, looks, 2);
        chart_mark(&chart, vec3(earlier->time, earlier->bodies[BODY_ACHILLES].now.at.x, 0), looks.glyph,
                   pen_bold(looks.role));
    }
    draw_staircase(&chart, run);
    for (int body = BODY_LEADER; body <= BODY_ACHILLES; body++) {
        draw_runner(&chart, run, body, looks_of_body(body), 0);
        chart_mark(&chart, vec3(run->time, run->bodies[body].now.at.x, 0), (uint32_t) "TA"[body],
                   pen_bold(looks_of_body(body).role));
    }
}

/* A lane is magnified so that it looks just like the first, which is the whole of the paradox. */
static void draw_lane(struct canvas lane, const struct run *run, int stage)
{
    const struct lab_rules *rules = &run->rules;
    double begins = exact_zeno_time(rules, stage);
    double takes = rules->distance / rules->prey_speed / pow(rules->ratio, stage + 1);
    if (stage > 0 && run->time <= begins) {
        canvas_printf(lane, 1, 0, pen(ROLE_FAINT), "stage %d", stage + 1);
        return;
    }
    int x = canvas_printf(lane, 1, 0, pen(ROLE_DIM), "stage %d  ", stage + 1);
    x = canvas_printf(lane, x, 0, pen(ROLE_TEXT), "%s m, %s s",
                      number_write(rules->ratio * rules->prey_speed * takes, 3, lane.ascii).text,
                      number_write(takes, 3, lane.ascii).text);
    x = int_max(x, LANE_LABEL_WIDTH) + 1;
    struct canvas track = canvas_part(lane, (struct rect){x, 0, lane.width - x, 1});
    canvas_fill(track, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    double share = fmin(1, (run->time - begins) / takes), gap = (track.width - 0.01) / (1 + 1 / rules->ratio);
    const double starts[] = {gap, 0}, ends[] = {gap + share * gap / rules->ratio, share * gap};
    for (int body = BODY_ACHILLES; body >= BODY_LEADER; body--) {
        for (int column = (int)starts[body]; column < (int)ends[body]; column++)
            canvas_put(track, column, 0, U'─', pen(looks_of_body(body).role));
    }
    for (int body = BODY_LEADER; body <= BODY_ACHILLES; body++)
        canvas_put(track, (int)ends[body], 0, (uint32_t) "TA"[body], pen_bold(looks_of_body(body).role));
}

void draw_zeno(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    int lane_rows = canvas.height >= 28 ? 2 : 1, top = canvas.height - ZENO_STAGES * lane_rows;
    draw_race(canvas_part(canvas, (struct rect){0, 0, canvas.width, top}), lab, preview);
    for (int stage = 0; stage < ZENO_STAGES; stage++)
        draw_lane(canvas_part(canvas, (struct rect){0, top + (stage + 1) * lane_rows - 1, canvas.width, 1}), &lab->run,
                  stage);
}
