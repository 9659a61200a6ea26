/* A method of order p has an error of about C dt^p, so log error against log dt is a line of slope p. That holds only
 * between two limits: dt must be small enough for the higher powers to fade, and the error must stay above the rounding
 * of doubles. The slope is therefore taken from the shortest steps whose errors are still clear of rounding. */
#include "modes/lab/convergence.h"

#include "modes/lab/exact.h"
#include "modes/lab/motion.h"
#include "modes/lab/run.h"

/* A run's error is the largest at several evenly spaced sample times, since at any one it could be small by luck. */
enum {
    SAMPLES = 8,
    SLOPE_HALVINGS = 3,                          /* a slope is measured across this many halvings of dt */
    REFERENCE_HALVINGS = CONVERGENCE_POINTS + 1, /* a reference run has a quarter of the shortest dt that is studied */
};

static const double relative_rounding_error = 1e-12, studied_share_of_hunt = 0.75;

/* Integrates the studied body for `duration`, with 2^halvings steps between samples of its position. */
static void integrate_and_sample(struct lab_rules rules, int integrator, double duration, int halvings,
                                 struct vec3 positions[SAMPLES])
{
    int body = lab_first_integrated_body(&rules), steps_between = 1 << halvings;
    double dt = duration / (SAMPLES * steps_between);
    struct run run;
    rules.integrator = integrator;
    run_start(&run, &rules, /* seed */ 0);
    for (int sample = 0; sample < SAMPLES; sample++) {
        for (int step = 0; step < steps_between; step++) {
            run.bodies[body].now = motion_step(&run, body, dt);
            run.time = ++run.step_count * dt;
        }
        positions[sample] = motion_in_plane(&run, body).at;
    }
}

/* Uses the closed form and returns true if there is one. Otherwise uses a far finer RK4 run and returns false. */
static bool find_reference_positions(const struct lab_rules *rules, double duration, struct vec3 positions[SAMPLES])
{
    for (int i = 0; i < SAMPLES; i++)
        if (!exact_position(rules, lab_first_integrated_body(rules), duration * (i + 1) / SAMPLES, &positions[i])) {
            integrate_and_sample(*rules, INTEGRATOR_RK4, duration, REFERENCE_HALVINGS, positions);
            return false;
        }
    return true;
}

/* A step that is far too long can make a method blow up, and its error is then INFINITY. */
static double largest_error(const struct vec3 computed[SAMPLES], const struct vec3 reference[SAMPLES])
{
    double largest = 0;
    for (int i = 0; i < SAMPLES; i++) {
        double error = vec3_distance(computed[i], reference[i]);
        largest = isnan(error) ? INFINITY : fmax(largest, error);
    }
    return largest;
}

/* Each entry of `errors` halves dt, so the slope is the fall in log2(error) per entry. */
static double slope_of(const double errors[CONVERGENCE_POINTS], double rounding_floor)
{
    int last = CONVERGENCE_POINTS - 1;
    while (last > 0 && errors[last] <= rounding_floor)
        last--;
    int first = int_max(0, last - SLOPE_HALVINGS);
    if (first == last)
        return NAN;
    if (isinf(errors[first]) || isinf(errors[last]))
        return INFINITY;
    return log2(errors[first] / errors[last]) / (last - first);
}

/* A hunter's path turns ever more sharply as it nears its prey, so the study stops well short of the catch. Euler's
 * error in a pendulum compounds from swing to swing, so the study takes only the first swing. */
static double time_to_study(struct lab_rules rules)
{
    enum { STEPS_TO_FIND_CATCH = 400 };
    if (rules.scene == SCENE_PENDULUM)
        return fmin(rules.duration, exact_pendulum_period(&rules));
    if (!lab_is_hunt(&rules))
        return rules.duration;
    struct run run;
    rules.integrator = INTEGRATOR_RK4;
    run_start(&run, &rules, /* seed */ 0);
    while (!run_is_done(&run) && run.step_count <= STEPS_TO_FIND_CATCH)
        run_advance(&run, lab_planned_time(&rules) / STEPS_TO_FIND_CATCH);
    const struct lab_body *hunter = &run.bodies[BODY_PURE_PURSUER];
    return lab_has_caught(hunter) ? studied_share_of_hunt * hunter->catch_time : run.time;
}

struct convergence convergence_study(const struct lab_rules *rules)
{
    double time = time_to_study(*rules);
    struct convergence study = {.time = time};
    struct vec3 reference[SAMPLES], computed[SAMPLES];
    study.has_closed_form = find_reference_positions(rules, time, reference);
    for (int i = 0; i < SAMPLES; i++)
        study.rounding_floor = fmax(study.rounding_floor, relative_rounding_error * vec3_length(reference[i]));
    for (int integrator = 0; integrator < INTEGRATORS; integrator++) {
        for (int halvings = 0; halvings < CONVERGENCE_POINTS; halvings++) {
            integrate_and_sample(*rules, integrator, time, halvings, computed);
            study.dts[halvings] = time / (SAMPLES << halvings);
            study.errors[integrator][halvings] = largest_error(computed, reference);
        }
        study.slopes[integrator] = slope_of(study.errors[integrator], study.rounding_floor);
    }
    return study;
}
