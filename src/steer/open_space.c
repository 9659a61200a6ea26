#include "steer/open_space.h"

/* The hunter meets the prey at the time t when |gap + velocity t| = speed t. Squaring gives a t^2 + 2 b t + c = 0. The
 * root is written without dividing by a, which is zero when the two speeds are equal. */
double open_space_meeting_time(struct vec3 hunter, double speed, struct body prey)
{
    struct vec3 gap = vec3_sub(prey.at, hunter);
    double a = vec3_dot(prey.velocity, prey.velocity) - speed * speed, b = vec3_dot(gap, prey.velocity),
           c = vec3_dot(gap, gap);
    double discriminant = b * b - a * c;
    if (c == 0)
        return 0;
    return discriminant >= 0 && sqrt(discriminant) > b ? c / (sqrt(discriminant) - b) : INFINITY;
}

struct vec3 open_space_target(enum pursuit pursuit, struct vec3 hunter, double speed, struct body prey)
{
    if (pursuit == PURSUIT_PURE || speed <= 0)
        return prey.at;
    double lead_time = pursuit == PURSUIT_INTERCEPT ? open_space_meeting_time(hunter, speed, prey) : INFINITY;
    if (isinf(lead_time))
        lead_time = vec3_length(vec3_sub(prey.at, hunter)) / speed;
    return vec3_add_scaled(prey.at, lead_time, prey.velocity);
}

struct vec3 open_space_turn(struct vec3 heading, struct vec3 wanted, double max_turn_cosine, double max_turn_sine)
{
    double forward_part = vec3_dot(heading, wanted);
    if (vec3_dot(wanted, wanted) == 0)
        return heading;
    if (forward_part >= max_turn_cosine)
        return wanted;
    struct vec3 sideways_part = vec3_add_scaled(wanted, -forward_part, heading);
    if (vec3_dot(sideways_part, sideways_part) < 1e-12) { /* `wanted` is straight behind, so any side will do. */
        /* Pick a direction perpendicular to the heading and to the z axis, or the x axis if the heading is near z. */
        sideways_part = fabs(heading.z) < 0.9 ? vec3(-heading.y, heading.x, 0) : vec3(0, -heading.z, heading.y);
    }
    return vec3_unit(vec3_add_scaled(vec3_scale(heading, max_turn_cosine), max_turn_sine, vec3_unit(sideways_part)));
}
