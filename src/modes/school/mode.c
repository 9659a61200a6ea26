/* The school mode: its tables, its report, and the AI dolphin. */
#include <string.h>

#include "base/statistics.h"
#include "engine/game.h"
#include "modes/school/rules.h"
#include "modes/school/view.h"

static const struct ai_info dolphins[] = {
    [PURSUIT_PURE] = {"pure", "Swims at a fish."},
    [PURSUIT_PREDICTIVE] = {"predictive", "Swims at where a fish will be."},
    [PURSUIT_INTERCEPT] = {"intercept", "Swims to where it can meet a fish."},
    {0},
};

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    (void)agent;
    (void)nodes;
    const struct school *school = game->state;
    *command = (struct command){0};
    if (!school->rules.dolphins)
        return true;
    enum pursuit pursuit = PURSUIT_PURE;
    while (pursuit < PURSUIT_INTERCEPT && strcmp(game->setup.seats[0].ai, dolphins[pursuit].name) != 0)
        pursuit++;
    struct vec3 way = school_hunt(school, school->dolphins, pursuit);
    bool in_range =
        vec3_length(vec3_sub(school_quarry(school, school->dolphins)->at, school->dolphins->at)) < school->rules.alarm;
    if (in_range && !school->sprinting && school->breath > 0.7 * school->rules.stamina)
        command->kind = SCHOOL_SPRINT;
    else
        *command = school_steer(way);
    return true;
}

/* The means are over the last 40% of the ticks. */
static json_t *result(const struct game *game)
{
    const struct school *school = game->state;
    struct school *then = game_state_at(game, game->turn - game->turn * 2 / 5);
    int ticks = school->tick - then->tick;
    json_t *json = json_pack("{s:i, s:f, s:f, s:i, s:b}", "ticks", school->tick, "polarization",
                             ticks ? (school->polarization_sum - then->polarization_sum) / ticks : school->polarization,
                             "rotation", ticks ? (school->rotation_sum - then->rotation_sum) / ticks : school->rotation,
                             "caught", school->caught, "finished", game_outcome(game).finished);
    free(then);
    return json;
}

static void summary(const struct game *game, struct text *text)
{
    const struct school *school = game->state;
    struct outcome outcome = game_outcome(game);
    text_printf(text, "%s\n%d fish caught in %.0f s. Score %d.\n",
                outcome.finished ? "Quota met!"
                : school->count  ? "Time is up"
                                 : "No fish left",
                school->caught, school->tick * school->rules.dt / school->rules.tempo, outcome.score);
}

static void table(const json_t *results, struct text *text)
{
    static const char *const fields[] = {"polarization", "rotation", "caught", "ticks"};
    statistics_print_heading(text);
    for (int field = 0; field < COUNT(fields); field++) {
        struct statistics sample = {0};
        for (size_t i = 0; i < json_array_size(results); i++)
            statistics_add(&sample, json_number_value(json_object_get(json_array_get(results, i), fields[field])));
        statistics_print(text, fields[field], &sample);
    }
}

static void rows(const struct game *game, const char *prefix, struct text *text)
{
    const struct school *school = game->state;
    for (int i = -school->rules.dolphins; i < school->count; i++) {
        const struct fish *body = i < 0 ? &school->dolphins[-i - 1] : &school->fish[i];
        text_printf(text, "%s%s-%d,%.4f,%.4f,%.4f,%.4f,%.4f,%.4f\n", prefix, i < 0 ? "dolphin" : "fish",
                    i < 0 ? -i : (int)body->number, body->at.x, body->at.y, body->at.z, body->heading.x,
                    body->heading.y, body->heading.z);
    }
}

const struct mode school_mode = {
    .name = "school",
    .title = "School",
    .blurb = "A sardine school, and a dolphin.",
    .is_extra = true,
    .score_unit = "",
    .rules = &school_rules,
    .agent = &(const struct agent_ops){.players = dolphins,
                                       .watch_ai = "predictive",
                                       .simulate_ai = "predictive",
                                       .max_ticks = 5000,
                                       .open = agent_open_nothing,
                                       .close = free,
                                       .think = think},
    .view = &school_view,
    .report = &(const struct report_ops){result, summary, table, "body,x,y,z,hx,hy,hz", rows},
};
