#include "modes/school/report.h"

#include "base/statistics.h"
#include "engine/game.h"
#include "modes/school/rules.h"

/* Polarization (how parallel the fish swim) and rotation (how much they circle their centre) are averaged over this
 * last part of the ticks, when the school has taken shape. */
enum { AVERAGED_PERCENT = 40 };

static json_t *result_json(const struct game *game)
{
    const struct school *school = game->state;
    struct school *earlier = game_state_at(game, game->turn - game->turn * AVERAGED_PERCENT / 100);
    int averaged_ticks = school->tick - earlier->tick;
    double polarization = school->polarization, rotation = school->rotation;
    if (averaged_ticks) {
        polarization = (school->polarization_sum - earlier->polarization_sum) / averaged_ticks;
        rotation = (school->rotation_sum - earlier->rotation_sum) / averaged_ticks;
    }
    free(earlier);
    return json_pack("{s:i, s:f, s:f, s:i, s:b}", "ticks", school->tick, "polarization", polarization, "rotation",
                     rotation, "caught", school->caught_count, "finished", game_outcome(game).has_reached_goal);
}

static void append_summary(const struct game *game, struct text *text)
{
    const struct school *school = game->state;
    struct outcome outcome = game_outcome(game);
    const char *headline = "Time is up";
    if (outcome.has_reached_goal)
        headline = "Quota met!";
    else if (!school->fish_count)
        headline = "No fish left";
    double real_seconds = school->tick * school->rules.dt / school->rules.tempo;
    text_printf(text, "%s\n%d fish caught in %.0f s. Score %d.\n", headline, school->caught_count, real_seconds,
                outcome.score);
}

static void append_table(const json_t *results, struct text *text)
{
    static const char *const fields[] = {"polarization", "rotation", "caught", "ticks"};
    statistics_print_heading(text);
    for (int field = 0; field < COUNT(fields); field++) {
        struct statistics sample = {0};
        for (size_t i = 0; i < json_array_size(results); i++)
            statistics_add(&sample, json_number_value(json_object_get(json_array_get(results, i), fields[field])));
        statistics_print_row(text, fields[field], &sample);
    }
}

static void append_csv_row(const char *prefix, const char *kind, const struct fish *body, struct text *text)
{
    text_printf(text, "%s%s-%d,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f\n", prefix, kind, (int)body->id, body->at.x, body->at.y,
                body->at.z, body->heading.x, body->heading.y, body->heading.z);
}

static void append_csv_rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct school *school = game->state;
    for (int i = school->rules.dolphin_count - 1; i >= 0; i--)
        append_csv_row(prefix, "dolphin", &school->dolphins[i], text);
    for (int i = 0; i < school->fish_count; i++)
        append_csv_row(prefix, "fish", &school->fish[i], text);
}

const struct report_ops school_report = {.result = result_json,
                                         .summary = append_summary,
                                         .table = append_table,
                                         .csv_columns = "body,x,y,z,hx,hy,hz",
                                         .csv_rows = append_csv_rows};
