#include "modes/lab/ai.h"

#include "engine/game.h"
#include "modes/lab/rules.h"

/* Returns the direction that leaves the prey furthest from the nearest hunter after a third of its starting
 * distance. */
static struct vec best_escape(const struct lab *lab)
{
    const struct lab_rules *rules = &lab->rules;
    struct vec best = {0};
    double most = -1;
    for (int point = 0; point < COMPASS_POINTS; point++) {
        struct vec way = vec_compass(point);
        struct body prey = {lab->bodies[0].now.at, vec3_unit(vec3(way.x, way.y, 0))};
        struct vec3 end = lab_move_prey(rules, prey, rules->distance / 3).at;
        double room = INFINITY;
        for (int i = 1; i < lab_body_count(rules); i++)
            room = fmin(room, vec3_length(vec3_sub(end, lab->bodies[i].now.at)));
        if (room > most) {
            best = way;
            most = room;
        }
    }
    return best;
}

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    (void)agent;
    (void)nodes;
    const struct lab *lab = game->state;
    if (lab_is_steered(&lab->rules))
        *command = (struct command){LAB_STEER, best_escape(lab)};
    else
        *command = (struct command){.kind = lab_is_done(lab) ? LAB_END : LAB_STEP};
    return true;
}

const struct agent_ops lab_agent = {
    .players = (const struct ai_info[]){{"observer", "Lets a scene run; as the prey, it flees."}, {0}},
    .watch_ai = "observer",
    .simulate_ai = "observer",
    .open = agent_open_nothing,
    .close = free,
    .think = think,
};
