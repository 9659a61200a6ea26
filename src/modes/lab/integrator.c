#include "modes/lab/integrator.h"

const char *const integrator_names[] = {"euler", "semi-implicit", "rk4", NULL};

/* Returns where a body would be after `time`, if its rates stayed as they are. */
static struct body extrapolate(struct body body, struct rates rates, double time)
{
    body.at = vec3_add_scaled(body.at, time, rates.velocity);
    body.velocity = vec3_add_scaled(body.velocity, time, rates.acceleration);
    return body;
}

/* Euler's method keeps the rates of the step's start for the whole step. That is the Taylor series of the motion up to
 * its term in dt, so each step is wrong by about dt^2, and the 1/dt steps of a run by about dt. */
static struct body euler_step(struct equation equation, struct body body, double dt)
{
    return extrapolate(body, equation.rates(equation.context, body, 0), dt);
}

/* Semi-implicit Euler changes the velocity first, and then moves by the velocity of the step's end. Its error is also
 * in proportion to dt, but a pendulum's energy no longer grows from swing to swing. */
static struct body semi_implicit_step(struct equation equation, struct body body, double dt)
{
    struct rates at_start = equation.rates(equation.context, body, 0);
    body.velocity = vec3_add_scaled(body.velocity, dt, at_start.acceleration);
    struct rates at_end = equation.rates(equation.context, body, dt);
    body.at = vec3_add_scaled(body.at, dt, at_end.velocity);
    return body;
}

/* The classical Runge-Kutta method samples the rates four times, each time at the place that the sample before leads
 * to, and averages them with weights 1, 2, 2 and 1. That matches the Taylor series up to its term in dt^4, so the error
 * of a run is in proportion to dt^4. */
static struct body rk4_step(struct equation equation, struct body body, double dt)
{
    struct rates at_start = equation.rates(equation.context, body, 0);
    struct rates halfway = equation.rates(equation.context, extrapolate(body, at_start, dt / 2), dt / 2);
    struct rates halfway_again = equation.rates(equation.context, extrapolate(body, halfway, dt / 2), dt / 2);
    struct rates at_end = equation.rates(equation.context, extrapolate(body, halfway_again, dt), dt);

    body = extrapolate(body, at_start, dt / 6);
    body = extrapolate(body, halfway, dt / 3);
    body = extrapolate(body, halfway_again, dt / 3);
    return extrapolate(body, at_end, dt / 6);
}

struct body integrator_step(enum integrator integrator, struct equation equation, struct body body, double dt)
{
    if (integrator == INTEGRATOR_EULER)
        return euler_step(equation, body, dt);
    if (integrator == INTEGRATOR_SEMI_IMPLICIT)
        return semi_implicit_step(equation, body, dt);
    return rk4_step(equation, body, dt);
}
