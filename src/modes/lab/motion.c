/* An equation of motion gives the *rates* at which a body's position and velocity change, from the body's state. */
#include "modes/lab/motion.h"

#include "modes/lab/escape.h"
#include "modes/lab/exact.h"

/* The body that an equation is about, and the run that it belongs to. */
struct subject {
    const struct run *run;
    int body_index;
};

/* A ball is pulled down by gravity, and held back by a drag in proportion to its velocity. */
static struct rates ball_rates(const struct lab_rules *rules, struct body ball)
{
    struct vec3 gravity = vec3(0, -rules->gravity, 0);
    struct vec3 acceleration = vec3_add_scaled(gravity, -rules->drag / rules->mass, ball.velocity);
    return (struct rates){ball.velocity, acceleration};
}

/* A pendulum at the angle x has the angular acceleration -(g / L) sin x. The two pendulums differ only in the sine:
 * one has the true sine, and the other has the first terms of its Taylor series. */
static struct rates pendulum_rates(const struct lab_rules *rules, int body_index, struct body pendulum)
{
    double angle = pendulum.at.x;
    double sine =
        body_index == BODY_TRUE_PENDULUM ? real_sin(angle) : real_sin_series(real_wrap_angle(angle), rules->term_count);
    return (struct rates){pendulum.velocity, vec3(-rules->gravity / rules->length * sine, 0, 0)};
}

/* A dog is dragged along its leash, which passes on only the part of the owner's velocity that lies along it. */
static struct rates dog_rates(struct body dog, struct body owner)
{
    struct vec3 along_leash = vec3_unit(vec3_sub(owner.at, dog.at));
    return (struct rates){.velocity = vec3_scale(along_leash, vec3_dot(owner.velocity, along_leash))};
}

/* A hunter aims at its prey or ahead of it, according to its kind of pursuit. On a level with food the prey cannot pass
 * the wall, so the aim point is kept inside the arena. */
static struct vec3 aim_point(const struct run *run, int body_index, struct vec3 hunter, struct body prey)
{
    struct vec3 aim = open_space_target(lab_pursuit_of(body_index), hunter, motion_hunter_speed(run), prey);
    return run->rules.crumbs_to_eat ? escape_keep_in_arena(&run->rules, aim) : aim;
}

/* A hunter runs at full speed toward its aim point. Like the dog it has no inertia: it turns at once, so its velocity
 * follows from where it and its prey are, and there is no acceleration to integrate. */
static struct rates hunter_rates(const struct run *run, int body_index, struct body hunter, struct body prey)
{
    struct vec3 toward_aim = vec3_unit(vec3_sub(aim_point(run, body_index, hunter.at, prey), hunter.at));
    return (struct rates){.velocity = vec3_scale(toward_aim, motion_hunter_speed(run))};
}

/* Chooses the subject's equation. An integrator calls this with trial states, `delay` seconds into the step. */
static struct rates rates_of(const void *context, struct body state, double delay)
{
    const struct subject *subject = context;
    const struct run *run = subject->run;
    switch (run->rules.scene) {
    case SCENE_THROW:
        return ball_rates(&run->rules, state);
    case SCENE_PENDULUM:
        return pendulum_rates(&run->rules, subject->body_index, state);
    case SCENE_TRACTRIX:
        return dog_rates(state, motion_leader(run, delay));
    default: /* a pursuit, or Achilles, who is a hunter that heads straight for the tortoise */
        return hunter_rates(run, subject->body_index, state, motion_leader(run, delay));
    }
}

struct body motion_start(const struct lab_rules *rules, int body_index)
{
    if (rules->scene == SCENE_THROW)
        return (struct body){.velocity = {rules->vx, rules->vy, 0}};
    if (rules->scene == SCENE_PENDULUM)
        return (struct body){.at = {real_radians(rules->angle), 0, 0}};
    if (body_index == BODY_LEADER)
        return exact_leader(rules, 0);
    return (struct body){.at = {0, 0, 0}};
}

/* A leader needs no integrator. Its path is a formula, or else it runs straight until the player turns it. */
struct body motion_leader(const struct run *run, double delay)
{
    if (lab_is_steered(&run->rules))
        return escape_move_prey(&run->rules, run->bodies[BODY_LEADER].now, delay);
    return exact_leader(&run->rules, run->time + delay);
}

/* The hunters of a steered prey grow faster with each crumb that it eats. */
double motion_hunter_speed(const struct run *run)
{
    double ratio = run->rules.ratio + run->rules.ratio_gain_per_crumb * run->escape.crumbs_eaten;
    return ratio * run->rules.prey_speed;
}

struct vec3 motion_aim_point(const struct run *run, int body_index)
{
    return aim_point(run, body_index, run->bodies[body_index].now.at, motion_leader(run, 0));
}

struct vec3 motion_velocity(const struct run *run, int body_index)
{
    struct subject subject = {run, body_index};
    return rates_of(&subject, run->bodies[body_index].now, 0).velocity;
}

struct body motion_step(const struct run *run, int body_index, double dt)
{
    struct subject subject = {run, body_index};
    struct equation equation = {rates_of, &subject};
    struct body next =
        integrator_step((enum integrator)run->rules.integrator, equation, run->bodies[body_index].now, dt);
    next.velocity = rates_of(&subject, next, dt).velocity; /* A follower has no inertia, so this sets its velocity. */
    return next;
}

struct body motion_in_plane(const struct run *run, int body_index)
{
    struct body now = run->bodies[body_index].now;
    if (run->rules.scene == SCENE_PENDULUM)
        return exact_bob(&run->rules, now.at.x, now.velocity.x);
    return now;
}
