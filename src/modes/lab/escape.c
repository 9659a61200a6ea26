#include "modes/lab/escape.h"

enum { DASH_SPEED_FACTOR = 2, POINTS_PER_CRUMB = 100, POINTS_PER_SPARE_SECOND = 10, POINTS_PER_SECOND_SURVIVED = 100 };

/* These are fractions of the arena's radius. */
static const double max_crumb_offset = 0.8;  /* from the centre, which keeps a crumb clear of the wall */
static const double min_crumb_spacing = 0.7; /* from the previous crumb */
static const double wall_tolerance = 1e-9;   /* allows for rounding in a position on the wall */

/* Returns a random position that is clear of the wall and far from `previous`, by rejection sampling. */
static struct vec3 place_crumb(struct rng *rng, double arena_radius, struct vec3 previous)
{
    struct vec3 position = {0};
    do {
        position.x = arena_radius * (2 * rng_real(rng) - 1);
        position.y = arena_radius * (2 * rng_real(rng) - 1);
    } while (vec3_length(position) > max_crumb_offset * arena_radius ||
             vec3_distance(position, previous) < min_crumb_spacing * arena_radius);
    return position;
}

struct vec3 escape_keep_in_arena(const struct lab_rules *rules, struct vec3 position)
{
    bool is_outside = vec3_length(position) > rules->arena_radius;
    return is_outside ? vec3_scale(vec3_unit(position), rules->arena_radius) : position;
}

/* For a level with food. The prey moves along its heading, but at the wall it loses the outward part of its velocity,
 * so a prey that keeps one heading slows to a stop there. */
static void set_prey_velocity(struct run *run)
{
    struct body *prey = &run->bodies[BODY_LEADER].now;
    double speed = run->rules.prey_speed * (run->escape.dash_seconds_remaining > 0 ? DASH_SPEED_FACTOR : 1);
    struct vec3 outward = vec3_unit(prey->at);
    bool is_at_wall = vec3_length(prey->at) >= run->rules.arena_radius * (1 - wall_tolerance);
    prey->velocity = vec3_scale(run->escape.heading, speed);
    if (is_at_wall && vec3_dot(prey->velocity, outward) > 0)
        prey->velocity = vec3_add_scaled(prey->velocity, -vec3_dot(prey->velocity, outward), outward);
}

void escape_start(struct run *run, uint64_t seed)
{
    struct escape *escape = &run->escape;
    double arena_radius = run->rules.arena_radius;
    escape->rng.state = seed;
    escape->heading = vec3(0, 1, 0);
    escape->dashes_in_hand = run->rules.dash_seconds > 0 ? 1 : 0;
    escape->crumb = place_crumb(&escape->rng, arena_radius, run->bodies[BODY_LEADER].now.at);
    escape->next_crumb = place_crumb(&escape->rng, arena_radius, escape->crumb);
    /* The hunters start on an arc in the left half of the arena, away from the prey. */
    run->bodies[BODY_PURE_PURSUER].now.at = vec3(-0.8 * arena_radius, 0, 0);
    run->bodies[BODY_PREDICTIVE_PURSUER].now.at = vec3(-0.5 * arena_radius, 0.6 * arena_radius, 0);
    run->bodies[BODY_INTERCEPT].now.at = vec3(-0.5 * arena_radius, -0.6 * arena_radius, 0);
}

void escape_steer(struct run *run, struct vec direction)
{
    run->escape.heading = vec3_unit(vec3(direction.x, direction.y, 0));
    if (run->rules.crumbs_to_eat)
        set_prey_velocity(run);
    else
        run->bodies[BODY_LEADER].now.velocity = vec3_scale(run->escape.heading, run->rules.prey_speed);
}

void escape_dash(struct run *run)
{
    if (run->escape.dashes_in_hand == 0 || run->escape.dash_seconds_remaining > 0)
        return;
    run->escape.dashes_in_hand--;
    run->escape.dash_seconds_remaining = run->rules.dash_seconds;
    set_prey_velocity(run);
}

struct body escape_move_prey(const struct lab_rules *rules, struct body prey, double seconds)
{
    prey.at = vec3_add_scaled(prey.at, seconds, prey.velocity);
    if (rules->arena_radius == 0 || vec3_length(prey.at) <= rules->arena_radius)
        return prey;
    struct vec3 outward = vec3_unit(prey.at), along_wall = vec3(-outward.y, outward.x, 0);
    prey.at = vec3_scale(outward, rules->arena_radius);
    if (!rules->crumbs_to_eat) /* With food, set_prey_velocity deals with the wall. */
        prey.velocity = vec3_scale(along_wall, copysign(rules->prey_speed, vec3_dot(along_wall, prey.velocity)));
    return prey;
}

static void eat_crumb(struct run *run)
{
    struct escape *escape = &run->escape;
    escape->crumbs_eaten++;
    if (run->rules.dash_seconds > 0)
        escape->dashes_in_hand = int_min(escape->dashes_in_hand + 1, ESCAPE_MAX_DASHES);
    escape->crumb = escape->next_crumb;
    escape->next_crumb = place_crumb(&escape->rng, run->rules.arena_radius, escape->crumb);
}

void escape_finish_step(struct run *run, double dt)
{
    const struct lab_rules *rules = &run->rules;
    struct vec3 prey = run->bodies[BODY_LEADER].now.at;
    if (vec3_distance(prey, run->escape.crumb) <= escape_crumb_radius(rules))
        eat_crumb(run);
    for (struct lab_body *hunter = run->bodies + BODY_PURE_PURSUER; hunter < run->bodies + LAB_MAX_BODIES; hunter++) {
        hunter->now.at = escape_keep_in_arena(rules, hunter->now.at);
        if (!lab_has_caught(hunter) && vec3_distance(hunter->now.at, prey) <= rules->catch_radius)
            hunter->catch_time = run->time;
    }
    run->escape.dash_seconds_remaining = fmax(0, run->escape.dash_seconds_remaining - dt);
    set_prey_velocity(run);
}

/* Eating the last crumb wins even if a hunter arrives in the same step. */
bool escape_is_won(const struct run *run)
{
    if (run->rules.crumbs_to_eat)
        return run->escape.crumbs_eaten >= run->rules.crumbs_to_eat;
    return run->time >= run->rules.duration;
}

int escape_score(const struct run *run)
{
    if (!run->rules.crumbs_to_eat)
        return (int)(POINTS_PER_SECOND_SURVIVED * run->time);
    double spare_seconds = escape_is_won(run) ? run->rules.duration - run->time : 0;
    return POINTS_PER_CRUMB * run->escape.crumbs_eaten + (int)(POINTS_PER_SPARE_SECOND * spare_seconds);
}
