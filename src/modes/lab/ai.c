/* To steer the prey, the AI uses rollouts: it simulates short plans on a copy of the *run* (the simulation's state),
 * against the real hunters, and takes the first move of the best plan. escape.h explains crumbs and dashes. */
#include "modes/lab/ai.h"

#include "engine/game.h"
#include "modes/lab/escape.h"
#include "modes/lab/rules.h"
#include "modes/lab/run.h"

/* The AI plans once per *coarse step*, which is several of the game's steps. The prey covers length_scale() in
 * about COARSE_STEPS_PER_SCALE coarse steps. A plan is two straight legs, each LEG_STEPS coarse steps long. */
enum { LEG_STEPS = 5, COARSE_STEPS_PER_SCALE = 20 };

/* What a plan gains or loses. A hunter's threat follows an inverse square, softened to stay finite. */
enum { CRUMB_VALUE = 2, CATCH_PENALTY = 100, DASH_PENALTY = 3 };
static const double threat_weight = 0.01, threat_softening = 0.001;

/* Returns the AI's unit of distance: the arena's radius, or the prey's head start if there is no arena. */
static double length_scale(const struct lab_rules *rules)
{
    return rules->arena_radius > 0 ? rules->arena_radius : rules->distance;
}

/* Returns how many of the game's steps make one coarse step. */
static int steps_per_coarse_step(const struct lab_rules *rules)
{
    double steps = length_scale(rules) / rules->prey_speed / COARSE_STEPS_PER_SCALE / rules->dt;
    return (int)fmin(fmax(steps + 0.5, 1), LAB_MAX_STEPS);
}

/* Simulates one leg of a plan, and returns the leg's value summed over its steps. Crumbs eaten add to the value. The
 * distance to the next crumb and the nearness of hunters subtract from it. A catch is penalised at every step that
 * remains, so an earlier catch costs more. */
static double simulate_leg(struct run *run, struct command command)
{
    const struct lab_rules *rules = &run->rules;
    double value = 0, scale = length_scale(rules);
    escape_steer(run, command.argument);
    if (command.kind == LAB_DASH)
        escape_dash(run);
    for (int step = 0; step < LEG_STEPS; step++) {
        if (!run_is_done(run))
            run_advance(run, steps_per_coarse_step(rules) * rules->dt);
        struct vec3 prey = run->bodies[BODY_LEADER].now.at;
        if (rules->crumbs_to_eat)
            value += CRUMB_VALUE * run->escape.crumbs_eaten - vec3_distance(prey, run->escape.crumb) / scale;
        if (escape_is_won(run))
            continue;
        if (run_catcher(run) != NOBODY)
            value -= CATCH_PENALTY;
        for (int hunter = BODY_PURE_PURSUER; hunter < LAB_MAX_BODIES; hunter++) { /* all the hunters */
            double distance = vec3_distance(prey, run->bodies[hunter].now.at) / scale;
            value -= threat_weight / (threat_softening + distance * distance);
        }
    }
    return value;
}

/* Returns the value of the best plan that begins with a command. */
static double best_plan_value(const struct run *run, struct command command)
{
    struct run halfway = *run;
    double first_leg_value = simulate_leg(&halfway, command), second_leg_value = -INFINITY;
    for (int heading = 0; heading < COMPASS_POINTS; heading++) {
        struct run end = halfway;
        second_leg_value =
            fmax(second_leg_value, simulate_leg(&end, (struct command){LAB_STEER, vec_compass(heading)}));
    }
    return first_leg_value + second_leg_value - (command.kind == LAB_DASH ? DASH_PENALTY : 0);
}

static struct command best_escape(const struct run *run)
{
    struct command best = {0};
    double best_value = -INFINITY;
    /* The choices are a turn to each compass point and then, if the prey has a dash, a dash to each. */
    int choice_count = run->escape.dashes_in_hand ? 2 * COMPASS_POINTS : COMPASS_POINTS;
    for (int i = 0; i < choice_count; i++) {
        struct command command = {i < COMPASS_POINTS ? LAB_STEER : LAB_DASH, vec_compass(i % COMPASS_POINTS)};
        double value = best_plan_value(run, command);
        if (value > best_value) {
            best = command;
            best_value = value;
        }
    }
    return best;
}

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    (void)agent;
    (void)nodes;
    const struct run *run = &((const struct lab *)game->state)->run;
    if (lab_is_steered(&run->rules) && run->step_count % steps_per_coarse_step(&run->rules) == 0)
        *command = best_escape(run);
    else
        *command = (struct command){.kind = run_is_done(run) ? LAB_END : LAB_STEP};
    return true;
}

const struct agent_ops lab_agent = {
    .players = (const struct ai_info[]){{"observer", "Lets a scene run; as the prey, it eats and flees."}, {0}},
    .watch_ai = "observer",
    .simulate_ai = "observer",
    .open = agent_open_nothing,
    .close = free,
    .think = think,
};
