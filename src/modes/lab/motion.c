/* The scenes' equations of motion, and the three integrators. */
#include <string.h>

#include "modes/lab/exact.h"
#include "modes/lab/rules.h"

struct body lab_move_prey(const struct lab_rules *rules, struct body prey, double time)
{
    prey.at = vec3_add_scaled(prey.at, time, prey.velocity);
    if (rules->arena == 0 || vec3_length(prey.at) <= rules->arena)
        return prey;
    struct vec3 out = vec3_unit(prey.at), along = vec3(-out.y, out.x, 0);
    return (struct body){vec3_scale(out, rules->arena),
                         vec3_scale(along, copysign(rules->prey_speed, vec3_dot(along, prey.velocity)))};
}

static struct body leader_after(const struct lab *lab, double delay)
{
    if (lab_is_steered(&lab->rules))
        return lab_move_prey(&lab->rules, lab->bodies[0].now, delay);
    return exact_leader(&lab->rules, lab->time + delay);
}

/* Returns the rates of change of a body's position and velocity, at `delay` into the step. A follower has no
 * inertia: its velocity depends only on where it and the leader are. */
static struct body derivative(const struct lab *lab, int index, struct body body, double delay)
{
    const struct lab_rules *rules = &lab->rules;
    if (rules->scene == SCENE_THROW)
        return (struct body){body.velocity,
                             vec3_add_scaled(vec3(0, -rules->gravity, 0), -rules->drag / rules->mass, body.velocity)};
    struct body leader = leader_after(lab, delay);
    double speed = rules->ratio * rules->prey_speed;
    struct vec3 way = vec3_unit(vec3_sub(open_target((enum pursuit)(index - 1), body.at, speed, leader), body.at));
    if (rules->scene == SCENE_TRACTRIX) /* A taut leash passes on only the part of the velocity that lies along it. */
        speed = vec3_dot(leader.velocity, way);
    return (struct body){.at = vec3_scale(way, speed)};
}

static struct body euler_step(struct body body, double time, struct body rate)
{
    return (struct body){vec3_add_scaled(body.at, time, rate.at), vec3_add_scaled(body.velocity, time, rate.velocity)};
}

/* Takes one step. Euler's method follows the derivative at the start. Semi-implicit Euler moves by the velocity at
 * the end: a ball's new one, or a follower's toward the leader's new place. The classical Runge-Kutta method (RK4)
 * averages four derivatives across the step, with weights 1, 2, 2 and 1. */
static struct body integrate(const struct lab *lab, int index, double dt)
{
    struct body body = lab->bodies[index].now, k1 = derivative(lab, index, body, 0);
    if (lab->rules.integrator == INTEGRATOR_EULER)
        return euler_step(body, dt, k1);
    if (lab->rules.integrator == INTEGRATOR_SEMI_IMPLICIT) {
        body.velocity = vec3_add_scaled(body.velocity, dt, k1.velocity);
        body.at = vec3_add_scaled(body.at, dt, derivative(lab, index, body, dt).at);
        return body;
    }
    struct body k2 = derivative(lab, index, euler_step(body, dt / 2, k1), dt / 2),
                k3 = derivative(lab, index, euler_step(body, dt / 2, k2), dt / 2);
    struct body k4 = derivative(lab, index, euler_step(body, dt, k3), dt);
    return euler_step(euler_step(euler_step(euler_step(body, dt / 6, k1), dt / 3, k2), dt / 3, k3), dt / 6, k4);
}

static void record_error(const struct lab_rules *rules, struct lab_body *body, int index, double time)
{
    struct vec3 exact;
    body->error = exact_position(rules, index, time, &exact) ? vec3_length(vec3_sub(body->now.at, exact)) : 0;
    body->max_error = fmax(body->max_error, body->error);
}

/* A hunter that can meet its prey within the step stops there and then, so none overshoots. */
static void advance_body(struct lab *lab, int index, double dt)
{
    const struct lab_rules *rules = &lab->rules;
    struct lab_body *body = &lab->bodies[index];
    double meeting = lab_is_hunt(rules)
                         ? open_meeting_time(body->now.at, rules->ratio * rules->prey_speed, leader_after(lab, 0))
                         : INFINITY;
    if (meeting <= dt) {
        body->now = (struct body){.at = leader_after(lab, meeting).at};
        body->caught_at = lab->time + meeting;
    } else {
        body->now = integrate(lab, index, dt);
        body->now.velocity = derivative(lab, index, body->now, dt).at;
    }
    record_error(rules, body, index, lab->time + fmin(meeting, dt));
}

/* A full trail drops every other point and records half as often. With a steered prey, only the latest points are
 * kept. */
static void record_trail(struct lab *lab)
{
    if (lab->steps % lab->trail_stride)
        return;
    if (lab_is_steered(&lab->rules) && lab->trail_length == LAB_TRAIL / 8)
        memmove(lab->trail[0], lab->trail[1], (size_t)--lab->trail_length * sizeof lab->trail[0]);
    if (lab->trail_length == LAB_TRAIL) {
        for (int i = 1; i < LAB_TRAIL / 2; i++)
            memcpy(lab->trail[i], lab->trail[2 * i], sizeof lab->trail[i]);
        lab->trail_length = LAB_TRAIL / 2;
        lab->trail_stride *= 2;
    }
    for (int i = 0; i < LAB_MAX_BODIES; i++) {
        lab->trail[lab->trail_length][i][0] = (float)lab->bodies[i].now.at.x;
        lab->trail[lab->trail_length][i][1] = (float)lab->bodies[i].now.at.y;
    }
    lab->trail_length++;
}

void lab_restart(struct lab *lab)
{
    const struct lab_rules *rules = &lab->rules;
    lab->time = lab->steps = lab->trail_length = 0;
    lab->trail_stride = 1;
    for (int i = 0; i < LAB_MAX_BODIES; i++)
        lab->bodies[i] = (struct lab_body){.caught_at = -1};
    lab->bodies[0].now =
        rules->scene == SCENE_THROW ? (struct body){.velocity = {rules->vx, rules->vy, 0}} : exact_leader(rules, 0);
    for (int i = 1; i < lab_body_count(rules); i++)
        lab->bodies[i].now.velocity = derivative(lab, i, lab->bodies[i].now, 0).at;
    record_trail(lab);
}

void lab_advance(struct lab *lab, double dt)
{
    bool has_leader = lab->rules.scene != SCENE_THROW;
    double left = lab->rules.duration - lab->time, last_catch = 0;
    if (left < dt * (1 + 1e-6)) /* The margin keeps rounding from leaving a tiny last step. */
        dt = left;
    for (int i = has_leader ? 1 : 0; i < lab_body_count(&lab->rules); i++) {
        if (lab->bodies[i].caught_at < 0)
            advance_body(lab, i, dt);
        last_catch = fmax(last_catch, lab->bodies[i].caught_at < 0 ? INFINITY : lab->bodies[i].caught_at);
    }
    dt = fmin(dt, last_catch - lab->time); /* the scene ends at its last catch */
    if (has_leader)
        lab->bodies[0].now = leader_after(lab, dt);
    lab->time = dt == left ? lab->rules.duration : lab->time + dt;
    lab->steps++;
    record_trail(lab);
}

bool lab_is_done(const struct lab *lab)
{
    int hunters = lab_body_count(&lab->rules) - 1, catches = 0;
    for (int i = 1; i <= hunters; i++)
        catches += lab->bodies[i].caught_at >= 0;
    return lab->time >= lab->rules.duration || (catches && (catches == hunters || lab_is_steered(&lab->rules)));
}
