#include "modes/lab/run.h"

#include <string.h>

#include "modes/lab/escape.h"
#include "modes/lab/exact.h"
#include "modes/lab/motion.h"

void run_start(struct run *run, const struct lab_rules *rules, uint64_t seed)
{
    memset(run, 0, sizeof *run);
    memcpy(&run->rules, rules, sizeof *rules);
    for (int i = 0; i < LAB_MAX_BODIES; i++)
        run->bodies[i] = (struct lab_body){.now = motion_start(rules, i), .catch_time = -1};
    if (rules->crumbs_to_eat)
        escape_start(run, seed);
    for (int i = lab_first_integrated_body(rules); i < lab_body_count(rules); i++)
        run->bodies[i].now.velocity = motion_velocity(run, i);
}

/* Compares a body that has just moved with its exact position at `time`, if a formula gives that. */
static void measure_error(struct run *run, int body_index, double time)
{
    struct lab_body *body = &run->bodies[body_index];
    struct vec3 exact;
    if (run->step_count % (run->steps_between_measurements + 1) != 0 ||
        !exact_position(&run->rules, body_index, time, &exact))
        return;
    body->error = vec3_distance(motion_in_plane(run, body_index).at, exact);
    body->max_error = fmax(body->max_error, body->error);
}

/* A pendulum that is let go from rest first hangs straight down after a quarter of its period. The moment is found
 * within the step by linear interpolation. */
static void measure_period(struct lab_body *pendulum, double angle_before, double step_start, double dt)
{
    double angle = pendulum->now.at.x;
    if (pendulum->period == 0 && angle <= 0)
        pendulum->period = 4 * (step_start + dt * angle_before / (angle_before - angle));
}

/* Returns how soon a body could meet its prey by running straight, or INFINITY if it cannot or is no hunter. */
static double time_to_catch(const struct run *run, int body_index)
{
    if (!lab_is_hunt(&run->rules))
        return INFINITY;
    return open_space_meeting_time(run->bodies[body_index].now.at, motion_hunter_speed(run), motion_leader(run, 0));
}

/* A hunter that can meet its prey within the step stops at the meeting point, so that it does not overshoot. */
static void advance_body(struct run *run, int body_index, double dt)
{
    struct lab_body *body = &run->bodies[body_index];
    struct body before = body->now;
    double until_catch = time_to_catch(run, body_index);
    if (until_catch <= dt) {
        body->now = (struct body){.at = motion_leader(run, until_catch).at};
        body->catch_time = run->time + until_catch;
    } else {
        body->now = motion_step(run, body_index, dt);
    }
    if (run->rules.scene == SCENE_PENDULUM)
        measure_period(body, before.at.x, run->time, dt);
    measure_error(run, body_index, run->time + fmin(until_catch, dt));
}

/* Returns when the last hunter caught the prey, or INFINITY if any has yet to, or if the scene has no hunters. */
static double time_of_last_catch(const struct run *run)
{
    double last = 0;
    for (int i = lab_first_integrated_body(&run->rules); i < lab_body_count(&run->rules); i++) {
        if (!lab_has_caught(&run->bodies[i]))
            return INFINITY;
        last = fmax(last, run->bodies[i].catch_time);
    }
    return last;
}

/* The followers move first, because their equations look ahead from where the leader was at the start of the step. */
void run_advance(struct run *run, double dt)
{
    const struct lab_rules *rules = &run->rules;
    double time_left = rules->duration - run->time;
    if (time_left < dt * (1 + 1e-6)) /* The margin keeps rounding from leaving a tiny last step. */
        dt = time_left;

    for (int i = lab_first_integrated_body(rules); i < lab_body_count(rules); i++)
        if (!lab_has_caught(&run->bodies[i]))
            advance_body(run, i, dt);
    dt = fmin(dt, time_of_last_catch(run) - run->time); /* The step ends early at the last catch. */
    if (lab_has_leader(rules))
        run->bodies[BODY_LEADER].now = motion_leader(run, dt);

    run->time = dt == time_left ? rules->duration : run->time + dt; /* exact at the end, despite rounding */
    run->step_count++;
    if (rules->crumbs_to_eat)
        escape_finish_step(run, dt);
}

int run_catcher(const struct run *run)
{
    for (int i = 0; i < lab_body_count(&run->rules); i++)
        if (lab_has_caught(&run->bodies[i]))
            return i;
    return NOBODY;
}

bool run_is_done(const struct run *run)
{
    if (run->time >= run->rules.duration)
        return true;
    if (lab_is_steered(&run->rules))
        return run_catcher(run) != NOBODY || escape_is_won(run);
    return isfinite(time_of_last_catch(run));
}
