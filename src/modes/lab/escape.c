#include "modes/lab/escape.h"

enum { DASH_SPEED = 2 }; /* as a multiple of the prey's speed */

/* Returns a random place that is clear of the wall and a good run from `last`, by rejection sampling. */
static struct vec3 place_crumb(struct rng *rng, double arena, struct vec3 last)
{
    struct vec3 at = {0};
    do {
        at.x = arena * (2 * rng_real(rng) - 1);
        at.y = arena * (2 * rng_real(rng) - 1);
    } while (vec3_length(at) > 0.8 * arena || vec3_distance(at, last) < 0.7 * arena);
    return at;
}

struct vec3 escape_keep_in_arena(const struct lab_rules *rules, struct vec3 at)
{
    return vec3_length(at) > rules->arena ? vec3_scale(vec3_unit(at), rules->arena) : at;
}

/* The prey goes the way that it is steered. The wall takes away whatever part of that velocity points into it, so a
 * prey that is left alone slows to a stop there. */
static void set_prey_velocity(struct run *run)
{
    struct body *prey = &run->bodies[BODY_LEADER].now;
    double speed = run->rules.prey_speed * (run->escape.dash_left > 0 ? DASH_SPEED : 1);
    struct vec3 outward = vec3_unit(prey->at);
    bool is_at_wall = vec3_length(prey->at) >= run->rules.arena * (1 - 1e-9);
    prey->velocity = vec3_scale(run->escape.heading, speed);
    if (is_at_wall && vec3_dot(prey->velocity, outward) > 0)
        prey->velocity = vec3_add_scaled(prey->velocity, -vec3_dot(prey->velocity, outward), outward);
}

void escape_start(struct run *run, uint64_t seed)
{
    struct escape *escape = &run->escape;
    double arena = run->rules.arena;
    escape->rng.state = seed;
    escape->heading = vec3(0, 1, 0);
    escape->dashes = run->rules.dash > 0 ? 1 : 0;
    escape->crumb = place_crumb(&escape->rng, arena, run->bodies[BODY_LEADER].now.at);
    escape->next_crumb = place_crumb(&escape->rng, arena, escape->crumb);
    run->bodies[BODY_PURE].now.at = vec3(-0.8 * arena, 0, 0);
    run->bodies[BODY_PREDICTIVE].now.at = vec3(-0.5 * arena, 0.6 * arena, 0);
    run->bodies[BODY_INTERCEPT].now.at = vec3(-0.5 * arena, -0.6 * arena, 0);
}

void escape_steer(struct run *run, struct vec direction)
{
    run->escape.heading = vec3_unit(vec3(direction.x, direction.y, 0));
    if (run->rules.food)
        set_prey_velocity(run);
    else
        run->bodies[BODY_LEADER].now.velocity = vec3_scale(run->escape.heading, run->rules.prey_speed);
}

void escape_dash(struct run *run)
{
    if (run->escape.dashes == 0 || run->escape.dash_left > 0)
        return;
    run->escape.dashes--;
    run->escape.dash_left = run->rules.dash;
    set_prey_velocity(run);
}

struct body escape_move_prey(const struct lab_rules *rules, struct body prey, double time)
{
    prey.at = vec3_add_scaled(prey.at, time, prey.velocity);
    if (rules->arena == 0 || vec3_length(prey.at) <= rules->arena)
        return prey;
    struct vec3 outward = vec3_unit(prey.at), along_wall = vec3(-outward.y, outward.x, 0);
    prey.at = vec3_scale(outward, rules->arena);
    if (!rules->food)
        prey.velocity = vec3_scale(along_wall, copysign(rules->prey_speed, vec3_dot(along_wall, prey.velocity)));
    return prey;
}

static void eat_crumb(struct run *run)
{
    struct escape *escape = &run->escape;
    escape->eaten++;
    if (run->rules.dash > 0)
        escape->dashes = int_min(escape->dashes + 1, ESCAPE_MAX_DASHES);
    escape->crumb = escape->next_crumb;
    escape->next_crumb = place_crumb(&escape->rng, run->rules.arena, escape->crumb);
}

void escape_finish_step(struct run *run, double dt)
{
    const struct lab_rules *rules = &run->rules;
    struct vec3 prey = run->bodies[BODY_LEADER].now.at;
    if (vec3_distance(prey, run->escape.crumb) <= escape_crumb_radius(rules))
        eat_crumb(run);
    for (struct lab_body *hunter = run->bodies + BODY_PURE; hunter < run->bodies + LAB_MAX_BODIES; hunter++) {
        hunter->now.at = escape_keep_in_arena(rules, hunter->now.at);
        if (!lab_has_caught(hunter) && vec3_distance(hunter->now.at, prey) <= rules->reach)
            hunter->caught_at = run->time;
    }
    run->escape.dash_left = fmax(0, run->escape.dash_left - dt);
    set_prey_velocity(run);
}

bool escape_is_won(const struct run *run)
{
    if (run->rules.food)
        return run->escape.eaten >= run->rules.food;
    return run->time >= run->rules.duration;
}

int escape_score(const struct run *run)
{
    if (!run->rules.food)
        return (int)(100 * run->time);
    double to_spare = escape_is_won(run) ? run->rules.duration - run->time : 0;
    return 100 * run->escape.eaten + (int)(10 * to_spare);
}
