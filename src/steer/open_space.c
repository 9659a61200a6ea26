#include "steer/open_space.h"

/* They meet when |gap + velocity t| = speed t, which squared is a t^2 + 2 b t + c = 0. Its root is written without
 * dividing by a, which is zero when the two speeds are equal. */
double open_meeting_time(struct vec3 hunter, double speed, struct body prey)
{
    struct vec3 gap = vec3_sub(prey.at, hunter);
    double a = vec3_dot(prey.velocity, prey.velocity) - speed * speed, b = vec3_dot(gap, prey.velocity),
           c = vec3_dot(gap, gap);
    double discriminant = b * b - a * c;
    if (c == 0)
        return 0;
    return discriminant >= 0 && sqrt(discriminant) > b ? c / (sqrt(discriminant) - b) : INFINITY;
}

struct vec3 open_target(enum pursuit pursuit, struct vec3 hunter, double speed, struct body prey)
{
    if (pursuit == PURSUIT_PURE || speed <= 0)
        return prey.at;
    double lead = pursuit == PURSUIT_INTERCEPT ? open_meeting_time(hunter, speed, prey) : INFINITY;
    if (isinf(lead))
        lead = vec3_length(vec3_sub(prey.at, hunter)) / speed;
    return vec3_add_scaled(prey.at, lead, prey.velocity);
}

struct vec3 open_turn(struct vec3 heading, struct vec3 wanted, double cosine, double sine)
{
    double along = vec3_dot(heading, wanted);
    if (vec3_dot(wanted, wanted) == 0)
        return heading;
    if (along >= cosine)
        return wanted;
    struct vec3 aside = vec3_add_scaled(wanted, -along, heading);
    if (vec3_dot(aside, aside) < 1e-12) /* The goal is straight behind, so any side will do. */
        aside = fabs(heading.z) < 0.9 ? vec3(-heading.y, heading.x, 0) : vec3(0, -heading.z, heading.y);
    return vec3_unit(vec3_add_scaled(vec3_scale(heading, cosine), sine, vec3_unit(aside)));
}
