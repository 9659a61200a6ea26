#include "modes/lab/view/draw_zeno.h"

#include "modes/lab/exact.h"
#include "modes/lab/number.h"
#include "modes/lab/view/chart.h"
#include "modes/lab/view/looks.h"

enum { LANE_LABEL_WIDTH = 27, MIN_HEIGHT_FOR_SPACED_LANES = 28, SHOWN_DIGITS = 3 };

static const uint32_t runner_letters[] = {[BODY_LEADER] = 'T', [BODY_ACHILLES] = 'A'};

/* Both runners keep their speeds, so each is a straight line on a chart of distance against time. */
static void draw_runner(const struct chart *chart, const struct run *run, int body, struct looks looks, int dot_spacing)
{
    struct vec3 start = vec3(0, body == BODY_LEADER ? run->rules.distance : 0, 0);
    chart_line(chart, chart_pencil(chart, looks.role, looks.path_glyph, dot_spacing), start,
               vec3(run->time, run->bodies[body].now.at.x, 0));
}

/* Each stair runs level at the tortoise's position until Achilles arrives there, and then rises to the tortoise's new
 * position. */
static void draw_staircase(const struct chart *chart, const struct run *run)
{
    const struct lab_rules *rules = &run->rules;
    struct pencil pencil = chart_pencil(chart, ROLE_DIM, '.', LINE_DENSE);
    for (int stage = 0; stage <= int_min(lab_zeno_stages_done(run), ZENO_STAGES - 1); stage++) {
        double start_time = exact_zeno_time_after(rules, stage), tortoise_x = exact_leader(rules, start_time).at.x;
        chart_draw_to(chart, &pencil, vec3(start_time, tortoise_x, 0));
        chart_draw_to(chart, &pencil, vec3(exact_zeno_time_after(rules, stage + 1), tortoise_x, 0));
    }
}

static void draw_race(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    const struct run *run = &lab->run;
    struct axis time = {.title = "time (s)"}, distance = {.title = "x (m)"};
    for (int i = -1; i < lab->earlier_count; i++) { /* The axes hold the end of the present run (-1) and of the rest. */
        const struct run *finished = i < 0 ? &preview->present.run : &preview->earlier[i].run;
        chart_include(&time, finished->time);
        chart_include(&distance, finished->bodies[BODY_LEADER].now.at.x);
    }
    struct chart chart = chart_open(canvas, time, distance, /* max_stretch */ INFINITY);
    for (int i = 0; i < lab->earlier_count; i++) {
        const struct run *earlier = &preview->earlier[i].run;
        struct looks looks = looks_of_earlier_run(i);
        draw_runner(&chart, earlier, BODY_LEADER, looks, LINE_DOTTED);
        draw_runner(&chart, earlier, BODY_ACHILLES, looks, LINE_DENSE);
        chart_mark(&chart, vec3(earlier->time, earlier->bodies[BODY_ACHILLES].now.at.x, 0), looks.glyph,
                   pen_bold(looks.role));
    }
    draw_staircase(&chart, run);
    for (int body = BODY_LEADER; body <= BODY_ACHILLES; body++) {
        draw_runner(&chart, run, body, looks_of_body(body), LINE_SOLID);
        chart_mark(&chart, vec3(run->time, run->bodies[body].now.at.x, 0), runner_letters[body],
                   pen_bold(looks_of_body(body).role));
    }
}

/* Each stage's lane is magnified to look just like the first stage's, which is the point of the paradox. */
static void draw_lane(struct canvas lane, const struct run *run, int stage)
{
    const struct lab_rules *rules = &run->rules;
    double start_time = exact_zeno_time_after(rules, stage);
    /* Achilles is `ratio` times as fast as the tortoise, so each stage is shorter than the last by that factor. */
    double duration = rules->distance / rules->prey_speed / pow(rules->ratio, stage + 1);
    if (stage > 0 && run->time <= start_time) {
        canvas_printf(lane, 1, 0, pen(ROLE_FAINT), "stage %d", stage + 1);
        return;
    }
    int x = canvas_printf(lane, 1, 0, pen(ROLE_DIM), "stage %d  ", stage + 1);
    x = canvas_printf(lane, x, 0, pen(ROLE_TEXT), "%s m, %s s",
                      number_format(rules->ratio * rules->prey_speed * duration, SHOWN_DIGITS, lane.is_ascii).text,
                      number_format(duration, SHOWN_DIGITS, lane.is_ascii).text);
    x = int_max(x, LANE_LABEL_WIDTH) + 1;
    struct canvas track = canvas_part(lane, (struct rect){x, 0, lane.width - x, 1});
    canvas_fill(track, ' ', pen_on(ROLE_TEXT, ROLE_PAPER));
    double progress = fmin(1, (run->time - start_time) / duration);
    /* The head start and the tortoise's run fill the track, less a little to keep the tortoise in the last column. */
    double head_start_columns = (track.width - 0.01) / (1 + 1 / rules->ratio);
    const double start_columns[] = {[BODY_LEADER] = head_start_columns, [BODY_ACHILLES] = 0};
    const double end_columns[] = {[BODY_LEADER] = head_start_columns + progress * head_start_columns / rules->ratio,
                                  [BODY_ACHILLES] = progress * head_start_columns};
    for (int body = BODY_ACHILLES; body >= BODY_LEADER; body--)
        for (int column = (int)start_columns[body]; column < (int)end_columns[body]; column++)
            canvas_put(track, column, 0, U'─', pen(looks_of_body(body).role));
    for (int body = BODY_LEADER; body <= BODY_ACHILLES; body++)
        canvas_put(track, (int)end_columns[body], 0, runner_letters[body], pen_bold(looks_of_body(body).role));
}

void draw_zeno(struct canvas canvas, const struct lab *lab, const struct preview *preview)
{
    int rows_per_lane = canvas.height >= MIN_HEIGHT_FOR_SPACED_LANES ? 2 : 1;
    int race_height = canvas.height - ZENO_STAGES * rows_per_lane;
    draw_race(canvas_part(canvas, (struct rect){0, 0, canvas.width, race_height}), lab, preview);
    for (int stage = 0; stage < ZENO_STAGES; stage++)
        draw_lane(canvas_part(canvas, (struct rect){0, race_height + (stage + 1) * rows_per_lane - 1, canvas.width, 1}),
                  &lab->run, stage);
}
