#include "modes/school/ai.h"

#include <string.h>

#include "engine/game.h"
#include "modes/school/rules.h"

static const struct ai_info dolphin_ais[] = {
    [PURSUIT_PURE] = {"pure", "Swims at a fish."},
    [PURSUIT_PREDICTIVE] = {"predictive", "Swims at where a fish will be."},
    [PURSUIT_INTERCEPT] = {"intercept", "Swims to where it can meet a fish."},
    {0},
};

static const double min_sprint_fraction = 0.7; /* the AI starts a sprint only with this much of a full one in hand */

static enum pursuit pursuit_named(const char *ai_name)
{
    for (int pursuit = 0; dolphin_ais[pursuit].name; pursuit++)
        if (strcmp(ai_name, dolphin_ais[pursuit].name) == 0)
            return (enum pursuit)pursuit;
    return PURSUIT_INTERCEPT;
}

static bool think(void *agent, const struct game *game, int64_t node_budget, struct command *command)
{
    (void)agent;
    (void)node_budget;
    const struct school *school = game->state;
    *command = (struct command){.kind = SCHOOL_WAIT};
    if (!school->rules.dolphin_count)
        return true;
    const struct fish *dolphin = &school->dolphins[0];
    struct vec3 direction = school_pursuit_direction(school, dolphin, pursuit_named(game->setup.seats[0].ai));
    bool is_in_range = vec3_distance(school_target_fish(school, dolphin)->at, dolphin->at) < school->rules.alarm_radius;
    if (is_in_range && !school->is_sprinting &&
        school->sprint_seconds_remaining > min_sprint_fraction * school->rules.max_sprint_seconds)
        command->kind = SCHOOL_SPRINT;
    else
        *command = school_steer(direction);
    return true;
}

const struct agent_ops school_agent = {
    .players = dolphin_ais,
    .watch_ai = "predictive",
    .simulate_ai = "predictive",
    .max_ticks = 5000,
    .open = agent_open_nothing,
    .close = free,
    .think = think,
};
