#include "modes/lab/report.h"

#include "engine/game.h"
#include "modes/lab/exact.h"
#include "modes/lab/rules.h"

static json_t *result(const struct game *game)
{
    const struct lab *lab = game->state;
    json_t *bodies = json_array();
    for (int i = 0; i < lab_body_count(&lab->rules); i++) {
        const struct lab_body *body = &lab->bodies[i];
        struct vec3 exact;
        json_array_append_new(bodies,
                              json_pack("{s:s, s:f, s:f, s:f, s:f, s:o, s:o*}", "name", lab_body_name(&lab->rules, i),
                                        "x", body->now.at.x, "y", body->now.at.y, "vx", body->now.velocity.x, "vy",
                                        body->now.velocity.y, "caught_at",
                                        body->caught_at < 0 ? json_null() : json_real(body->caught_at), "max_error",
                                        exact_position(&lab->rules, i, 0, &exact) ? json_real(body->max_error) : NULL));
    }
    return json_pack("{s:f, s:o}", "time", lab->time, "bodies", bodies);
}

static void list_bodies(const json_t *result, struct text *text)
{
    const json_t *bodies = json_object_get(result, "bodies");
    text_printf(text, "%-10s %9s %9s %9s %9s\n", "", "x", "y", "caught at", "max error");
    for (size_t i = 0; i < json_array_size(bodies); i++) {
        static const char *const fields[] = {"x", "y", "caught_at", "max_error"};
        const json_t *body = json_array_get(bodies, i);
        text_printf(text, "%-10s", json_string_value(json_object_get(body, "name")));
        for (int field = 0; field < COUNT(fields); field++)
            if (json_is_number(json_object_get(body, fields[field])))
                text_printf(text, " %9.*g", field == 3 ? 2 : 4,
                            json_number_value(json_object_get(body, fields[field])));
            else
                text_printf(text, " %9s", "-");
        text_add(text, "\n");
    }
}

static void summary(const struct game *game, struct text *text)
{
    const struct lab *lab = game->state;
    if (lab_is_steered(&lab->rules)) {
        text_printf(text, game_outcome(game).finished ? "You got away for all %.0f s!\n" : "You lasted %.2f s\n",
                    lab->time);
        for (int i = 1; i < lab_body_count(&lab->rules); i++)
            if (lab->bodies[i].caught_at >= 0)
                text_printf(text, "Caught by the %s hunter.\n", lab_body_name(&lab->rules, i));
        return;
    }
    json_t *json = result(game);
    text_printf(text, "After %.4g s\n", lab->time);
    list_bodies(json, text);
    json_decref(json);
}

/* Nothing here is random, so every game is the same. */
static void table(const json_t *results, struct text *text)
{
    text_printf(text, "time %.6g\n", json_number_value(json_object_get(json_array_get(results, 0), "time")));
    list_bodies(json_array_get(results, 0), text);
}

static void rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct lab *lab = game->state;
    for (int i = 0; !lab->ended && i < lab_body_count(&lab->rules); i++) {
        const struct body *body = &lab->bodies[i].now;
        text_printf(text, "%s%.9g,%s,%.9g,%.9g,%.9g,%.9g\n", prefix, lab->time, lab_body_name(&lab->rules, i),
                    body->at.x, body->at.y, body->velocity.x, body->velocity.y);
    }
}

const struct report_ops lab_report = {
    .result = result, .summary = summary, .table = table, .columns = "time,body,x,y,vx,vy", .rows = rows};
