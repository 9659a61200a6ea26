/* The scenes' equations of motion, and the three integrators. */
#include <string.h>

#include "modes/lab/exact.h"

static bool is_hunt(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT || rules->scene == SCENE_ACHILLES;
}

double lab_longest_time(const struct lab_rules *rules)
{
    double gain = is_hunt(rules) ? (rules->ratio - 1) * rules->prey_speed : 0;
    return gain > 0 ? fmin(rules->duration, rules->distance / gain) : rules->duration;
}

int lab_body_count(const struct lab_rules *rules)
{
    return rules->scene == SCENE_PURSUIT ? 4 : rules->scene == SCENE_THROW ? 1 : 2;
}

const char *lab_body_name(const struct lab_rules *rules, int body)
{
    static const char *const names[][LAB_MAX_BODIES] = {
        {"prey", "pure", "predictive", "intercept"}, {"owner", "dog"}, {"tortoise", "achilles"}, {"ball"}};
    return names[rules->scene][body];
}

struct body lab_run(const struct lab_rules *rules, struct body prey, double time)
{
    prey.at = vec3_add(prey.at, time, prey.velocity);
    if (rules->arena == 0 || vec3_length(prey.at) <= rules->arena)
        return prey;
    struct vec3 out = vec3_unit(prey.at), along = vec3(-out.y, out.x, 0);
    return (struct body){vec3_scale(out, rules->arena),
                         vec3_scale(along, copysign(rules->prey_speed, vec3_dot(along, prey.velocity)))};
}

static struct body leader_after(const struct lab *lab, double delay)
{
    if (lab_is_steered(&lab->rules))
        return lab_run(&lab->rules, lab->bodies[0].now, delay);
    return exact_leader(&lab->rules, lab->time + delay);
}

/* The rate of change of a body, `delay` into the step. A follower's velocity is given by where it is. */
static struct body slope(const struct lab *lab, int index, struct body body, double delay)
{
    const struct lab_rules *rules = &lab->rules;
    if (rules->scene == SCENE_THROW)
        return (struct body){body.velocity,
                             vec3_add(vec3(0, -rules->gravity, 0), -rules->drag / rules->mass, body.velocity)};
    struct body leader = leader_after(lab, delay);
    double speed = rules->ratio * rules->prey_speed;
    struct vec3 way = vec3_unit(vec3_sub(open_target((enum pursuit)(index - 1), body.at, speed, leader), body.at));
    return (struct body){.at =
                             vec3_scale(way, rules->scene == SCENE_TRACTRIX ? vec3_dot(leader.velocity, way) : speed)};
}

static struct body moved(struct body body, double time, struct body rate)
{
    return (struct body){vec3_add(body.at, time, rate.at), vec3_add(body.velocity, time, rate.velocity)};
}

/* Semi-implicit moves by the velocity of the step's end: a ball's new one, or a follower's toward the new leader. */
static struct body integrate(const struct lab *lab, int index, double dt)
{
    struct body body = lab->bodies[index].now, k1 = slope(lab, index, body, 0);
    if (lab->rules.integrator == INTEGRATOR_EULER)
        return moved(body, dt, k1);
    if (lab->rules.integrator == INTEGRATOR_SEMI_IMPLICIT) {
        body.velocity = vec3_add(body.velocity, dt, k1.velocity);
        body.at = vec3_add(body.at, dt, slope(lab, index, body, dt).at);
        return body;
    }
    struct body k2 = slope(lab, index, moved(body, dt / 2, k1), dt / 2),
                k3 = slope(lab, index, moved(body, dt / 2, k2), dt / 2);
    struct body k4 = slope(lab, index, moved(body, dt, k3), dt);
    return moved(moved(moved(moved(body, dt / 6, k1), dt / 3, k2), dt / 3, k3), dt / 6, k4);
}

static void note_error(const struct lab_rules *rules, struct lab_body *body, int index, double time)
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
    double meeting = is_hunt(rules)
                         ? open_meeting_time(body->now.at, rules->ratio * rules->prey_speed, leader_after(lab, 0))
                         : INFINITY;
    if (meeting <= dt) {
        body->now = (struct body){.at = leader_after(lab, meeting).at};
        body->caught_at = lab->time + meeting;
    } else {
        body->now = integrate(lab, index, dt);
        body->now.velocity = slope(lab, index, body->now, dt).at;
    }
    note_error(rules, body, index, lab->time + fmin(meeting, dt));
}

/* When the trail is full, every other point goes; in a run for one's life, only the latest are kept. */
static void leave_trail(struct lab *lab)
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
        lab->bodies[i].now.velocity = slope(lab, i, lab->bodies[i].now, 0).at;
    leave_trail(lab);
}

void lab_advance(struct lab *lab, double dt)
{
    bool has_leader = lab->rules.scene != SCENE_THROW;
    double left = lab->rules.duration - lab->time, last_catch = 0;
    dt = left < dt * (1 + 1e-6) ? left : dt;
    for (int i = has_leader; i < lab_body_count(&lab->rules); i++) {
        if (lab->bodies[i].caught_at < 0)
            advance_body(lab, i, dt);
        last_catch = fmax(last_catch, lab->bodies[i].caught_at < 0 ? INFINITY : lab->bodies[i].caught_at);
    }
    dt = fmin(dt, last_catch - lab->time); /* the scene ends at its last catch */
    if (has_leader)
        lab->bodies[0].now = leader_after(lab, dt);
    lab->time = dt == left ? lab->rules.duration : lab->time + dt;
    lab->steps++;
    leave_trail(lab);
}

bool lab_is_done(const struct lab *lab)
{
    int hunters = lab_body_count(&lab->rules) - 1, catches = 0;
    for (int i = 1; i <= hunters; i++)
        catches += lab->bodies[i].caught_at >= 0;
    return lab->time >= lab->rules.duration || (catches && (catches == hunters || lab_is_steered(&lab->rules)));
}
