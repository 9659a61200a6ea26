#include "modes/lab/report.h"

#include "engine/game.h"
#include "modes/lab/escape.h"
#include "modes/lab/exact.h"
#include "modes/lab/motion.h"
#include "modes/lab/number.h"
#include "modes/lab/rules.h"
#include "modes/lab/run.h"

static const struct run *run_of(const struct game *game)
{
    return &((const struct lab *)game->state)->run;
}

static struct number format_ascii(double value, int significant_digits)
{
    return number_format(value, significant_digits, /* ascii */ true);
}

static json_t *body_to_json(const struct run *run, int index)
{
    const struct lab_body *body = &run->bodies[index];
    struct body now = motion_in_plane(run, index);
    json_t *json = json_pack("{s:s, s:f, s:f, s:f, s:f, s:o}", "name", lab_body_name(&run->rules, index), "x", now.at.x,
                             "y", now.at.y, "vx", now.velocity.x, "vy", now.velocity.y, "caught_at",
                             lab_has_caught(body) ? json_real(body->catch_time) : json_null());
    bool has_closed_form = exact_position(&run->rules, index, /* time */ 0, &(struct vec3){0});
    if (has_closed_form)
        json_object_set_new(json, "max_error", json_real(body->max_error));
    if (run->rules.scene == SCENE_PENDULUM)
        json_object_set_new(json, "period", body->period > 0 ? json_real(body->period) : json_null());
    return json;
}

static json_t *result_to_json(const struct game *game)
{
    const struct run *run = run_of(game);
    json_t *bodies = json_array(), *json = json_pack("{s:f, s:o}", "time", run->time, "bodies", bodies);
    for (int i = 0; i < lab_body_count(&run->rules); i++)
        json_array_append_new(bodies, body_to_json(run, i));
    if (run->rules.crumbs_to_eat) {
        json_object_set_new(json, "eaten", json_integer(run->escape.crumbs_eaten));
        json_object_set_new(json, "finished", json_boolean(escape_is_won(run)));
    }
    return json;
}

/* Pendulums catch nothing, so their periods take the column of catch times. */
static void append_body_table(const json_t *result, struct text *text)
{
    const json_t *bodies = json_object_get(result, "bodies");
    bool has_pendulums = json_object_get(json_array_get(bodies, 0), "period") != NULL;
    const struct {
        const char *key, *heading;
        int digits, width;
    } columns[] = {{"x", "x (m)", 4, 8},
                   {"y", "y (m)", 4, 8},
                   {has_pendulums ? "period" : "caught_at", has_pendulums ? "period (s)" : "caught (s)", 4, 10},
                   {"max_error", "error (m)", 2, 10}};
    text_printf(text, "%-10s", "");
    for (int column = 0; column < COUNT(columns); column++)
        text_printf(text, " %*s", columns[column].width, columns[column].heading);
    for (size_t i = 0; i < json_array_size(bodies); i++) {
        const json_t *body = json_array_get(bodies, i);
        text_printf(text, "\n%-10s", json_string_value(json_object_get(body, "name")));
        for (int column = 0; column < COUNT(columns); column++) {
            const json_t *value = json_object_get(body, columns[column].key);
            struct number number = format_ascii(json_number_value(value), columns[column].digits);
            text_printf(text, " %*s", columns[column].width, json_is_number(value) ? number.text : "-");
        }
    }
    text_add(text, "\n");
}

/* In an *escape*, the player steers the prey away from the hunters, and may also have to eat crumbs. */
static void append_escape_summary(const struct run *run, struct text *text)
{
    bool has_won = escape_is_won(run);
    if (!run->rules.crumbs_to_eat)
        text_printf(text, has_won ? "You got away for all %.0f s!\n" : "You lasted %.2f s\n", run->time);
    else if (has_won)
        text_printf(text, "Every crumb eaten, in %.1f s!\n", run->time);
    else
        text_printf(text, "You ate %d of %d crumbs\n", run->escape.crumbs_eaten, run->rules.crumbs_to_eat);
    if (!has_won && run_catcher(run) != NOBODY)
        text_printf(text, "Caught by the %s hunter.\n", lab_body_name(&run->rules, run_catcher(run)));
    else if (!has_won && run_is_done(run))
        text_add(text, "The time ran out.\n");
    if (run->rules.crumbs_to_eat)
        text_printf(text, "Score %d.\n", escape_score(run));
}

static void append_summary(const struct game *game, struct text *text)
{
    const struct run *run = run_of(game);
    if (lab_is_steered(&run->rules)) {
        append_escape_summary(run, text);
        return;
    }
    json_t *json = result_to_json(game);
    text_printf(text, "After %s s\n", format_ascii(run->time, 4).text);
    append_body_table(json, text);
    json_decref(json);
}

static void append_win_count(const json_t *results, struct text *text)
{
    int wins = 0;
    double eaten = 0;
    for (size_t i = 0; i < json_array_size(results); i++) {
        wins += json_is_true(json_object_get(json_array_get(results, i), "finished"));
        eaten += json_number_value(json_object_get(json_array_get(results, i), "eaten"));
    }
    text_printf(text, "won %d of %zu, with a mean of %.1f crumbs eaten\n", wins, json_array_size(results),
                eaten / (double)json_array_size(results));
}

/* Only crumbs are placed at random, so without them every game is the same and the first stands for all. */
static void append_table(const json_t *results, struct text *text)
{
    const json_t *first = json_array_get(results, 0);
    if (json_object_get(first, "eaten")) {
        append_win_count(results, text);
        return;
    }
    text_printf(text, "time %s s\n", format_ascii(json_number_value(json_object_get(first, "time")), 6).text);
    append_body_table(first, text);
}

static void append_csv_rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct run *run = &((const struct lab *)game->state)->run;
    if (game->turn && game->log.items[game->turn - 1].command.kind == LAB_END)
        return; /* Nothing has moved since the last rows. */
    for (int i = 0; i < lab_body_count(&run->rules); i++) {
        struct body body = motion_in_plane(run, i);
        text_printf(text, "%s%.9g,%s,%.9g,%.9g,%.9g,%.9g\n", prefix, run->time, lab_body_name(&run->rules, i),
                    body.at.x, body.at.y, body.velocity.x, body.velocity.y);
    }
}

const struct report_ops lab_report = {.result = result_to_json,
                                      .summary = append_summary,
                                      .table = append_table,
                                      .csv_columns = "time,body,x,y,vx,vy",
                                      .csv_rows = append_csv_rows};
