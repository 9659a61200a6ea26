/* The lab's one AI lets a scene run. As the prey it uses rollouts: it plays short plans out on a copy of the run,
 * against the real hunters, and takes the first move of the plan that ends best. */
#include "modes/lab/ai.h"

#include "engine/game.h"
#include "modes/lab/escape.h"
#include "modes/lab/rules.h"
#include "modes/lab/run.h"

/* A plan is two straight legs. Each is LEG_STEPS coarse steps long, and the AI plans again after every such step. */
enum { LEG_STEPS = 5, STEPS_TO_CROSS = 20 };

/* Returns the length that the AI measures by: the arena's radius, or else the prey's head start. */
static double scale_of(const struct lab_rules *rules)
{
    return rules->arena > 0 ? rules->arena : rules->distance;
}

/* Returns how many of the game's steps make one coarse step. */
static int stride_of(const struct lab_rules *rules)
{
    double steps = scale_of(rules) / rules->prey_speed / STEPS_TO_CROSS / rules->dt;
    return (int)fmin(fmax(steps + 0.5, 1), LAB_MAX_STEPS);
}

/* Runs one leg of a plan. Returns its worth, summed over its steps: crumbs eaten count for it, and the distance to the
 * next crumb and the nearness of hunters count against it. A catch is worse the sooner that it comes. */
static double run_leg(struct run *run, struct command command)
{
    const struct lab_rules *rules = &run->rules;
    double worth = 0, scale = scale_of(rules);
    escape_steer(run, command.at);
    if (command.kind == LAB_DASH)
        escape_dash(run);
    for (int step = 0; step < LEG_STEPS; step++) {
        if (!run_is_done(run))
            run_advance(run, stride_of(rules) * rules->dt);
        struct vec3 prey = run->bodies[BODY_LEADER].now.at;
        if (rules->food)
            worth += 2 * run->escape.eaten - vec3_distance(prey, run->escape.crumb) / scale;
        if (escape_is_won(run))
            continue;
        if (run_catcher(run) != NOBODY)
            worth -= 100;
        for (int hunter = BODY_PURE; hunter < LAB_MAX_BODIES; hunter++) {
            double gap = vec3_distance(prey, run->bodies[hunter].now.at) / scale;
            worth -= 0.01 / (0.001 + gap * gap);
        }
    }
    return worth;
}

/* Returns the worth of the best plan that begins with a command. */
static double worth_of(const struct run *run, struct command command)
{
    const double cost_of_dash = 3;
    struct run halfway = *run;
    double first_leg = run_leg(&halfway, command), second_leg = -INFINITY;
    for (int point = 0; point < COMPASS_POINTS; point++) {
        struct run end = halfway;
        second_leg = fmax(second_leg, run_leg(&end, (struct command){LAB_STEER, vec_compass(point)}));
    }
    return first_leg + second_leg - (command.kind == LAB_DASH ? cost_of_dash : 0);
}

static struct command best_escape(const struct run *run)
{
    struct command best = {0};
    double most = -INFINITY;
    int choices = run->escape.dashes ? 2 * COMPASS_POINTS : COMPASS_POINTS;
    for (int i = 0; i < choices; i++) {
        struct command command = {i < COMPASS_POINTS ? LAB_STEER : LAB_DASH, vec_compass(i % COMPASS_POINTS)};
        double worth = worth_of(run, command);
        if (worth > most) {
            best = command;
            most = worth;
        }
    }
    return best;
}

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    (void)agent;
    (void)nodes;
    const struct run *run = &((const struct lab *)game->state)->run;
    if (lab_is_steered(&run->rules) && run->steps % stride_of(&run->rules) == 0)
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
