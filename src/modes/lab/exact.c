/* The formulas use the textbook letters: a is the leader's head start, v is the leader's speed, and k is the ratio of
 * the follower's speed to v. */
#include "modes/lab/exact.h"

/* The circle is centred on the hunters' start. The zigzag turns by a right angle each time the prey has gone a / 2. */
struct body exact_leader(const struct lab_rules *rules, double time)
{
    double a = rules->distance, v = rules->prey_speed, travelled = v * time;
    if (rules->scene == SCENE_ACHILLES)
        return (struct body){.at = {a + travelled, 0, 0}, .velocity = {v, 0, 0}};
    if (rules->scene == SCENE_PURSUIT && rules->path == PATH_CIRCLE) {
        double cosine = real_cos(travelled / a), sine = real_sin(travelled / a);
        return (struct body){{a * cosine, a * sine, 0}, {-v * sine, v * cosine, 0}};
    }
    if (rules->scene == SCENE_PURSUIT && rules->path == PATH_ZIGZAG) {
        double along_period = travelled - a * floor(travelled / a), cos_45 = sqrt(0.5);
        bool is_outbound = along_period < a / 2;
        return (struct body){{a + cos_45 * (is_outbound ? along_period : a - along_period), cos_45 * travelled, 0},
                             {cos_45 * (is_outbound ? v : -v), cos_45 * v, 0}};
    }
    return (struct body){{a, travelled, 0}, {0, v, 0}};
}

/* Bouguer's curve of pursuit, for a hunter that starts `a` from the prey's line and is `k` times as fast. The
 * parameter `s` gives the hunter's x by u = 1 - x / a = e^-s. Returns the hunter's y, and sets the prey's. The general
 * formula divides by k - 1, so equal speeds have a separate formula. */
static double pursuit_curve(double a, double k, double s, double *prey_y)
{
    double u_high_power = real_exp(-s * (1 + 1 / k)), u_low_power = real_exp(-s * (1 - 1 / k));
    double y = fabs(k - 1) < 1e-6 ? a / 4 * (u_high_power + 2 * s - 1)
                                  : k * a / 2 * (u_high_power / (k + 1) - u_low_power / (k - 1)) + k * a / (k * k - 1);
    *prey_y = y + a / 2 * (u_low_power - u_high_power); /* The curve's tangent points at the prey. */
    return y;
}

/* The curve gives the time at a position, so the position at a time is found by bracketing `s` and then bisecting. */
static struct vec3 pure_pursuer_position(const struct lab_rules *rules, double time)
{
    enum { MAX_DOUBLINGS = 50, BISECTIONS = 60 };
    double a = rules->distance, k = rules->ratio, s_low = 0, s_high = 1e-3, prey_y = 0, y = 0;
    for (int i = 0; i < MAX_DOUBLINGS && prey_y < rules->prey_speed * time; i++) {
        s_high *= 2;
        pursuit_curve(a, k, s_high, &prey_y);
    }
    for (int i = 0; i < BISECTIONS; i++) {
        y = pursuit_curve(a, k, (s_low + s_high) / 2, &prey_y);
        if (prey_y < rules->prey_speed * time)
            s_low = (s_low + s_high) / 2;
        else
            s_high = (s_low + s_high) / 2;
    }
    return vec3(a * (1 - real_exp(-s_low)), y, 0);
}

/* The tractrix is x = d (1 - sech u), y = d (u - tanh u), where the owner has walked u leashes of length d. Both
 * functions are written in terms of `decay`, which is e^-u, so that a long walk cannot overflow. */
static struct vec3 dog_position(const struct lab_rules *rules, double time)
{
    double d = rules->distance, travelled = rules->prey_speed * time, decay = real_exp(-travelled / d),
           denominator = 1 + decay * decay;
    return vec3(d * (1 - 2 * decay / denominator), travelled - d * (1 - decay * decay) / denominator, 0);
}

/* A projectile with linear drag. Where the drag is slight, a Taylor series keeps the digits that the closed form
 * would lose to cancellation. `fall` is the distance fallen per unit of gravity, and `coast` is the distance
 * travelled per unit of starting velocity. */
static struct vec3 ball_position(const struct lab_rules *rules, double t)
{
    double drag_rate = rules->drag / rules->mass, z = drag_rate * t;
    double fall = z < 1e-3 ? t * t * (0.5 - z / 6 + z * z / 24 - z * z * z / 120)
                           : (z - 1 + real_exp(-z)) / (drag_rate * drag_rate);
    double coast = t - drag_rate * fall;
    return vec3(rules->vx * coast, rules->vy * coast - rules->gravity * fall, 0);
}

/* Gauss's arithmetic-geometric mean. Each round doubles the number of correct digits. */
static double arithmetic_geometric_mean(double a, double b)
{
    for (int round = 0; round < 10; round++) {
        double mean = (a + b) / 2;
        b = sqrt(a * b);
        a = mean;
    }
    return a;
}

double exact_small_angle_period(const struct lab_rules *rules)
{
    return 2 * REAL_PI * sqrt(rules->length / rules->gravity);
}

/* The period is an elliptic integral, which the arithmetic-geometric mean evaluates. */
double exact_pendulum_period(const struct lab_rules *rules)
{
    return exact_small_angle_period(rules) / arithmetic_geometric_mean(1, real_cos(real_radians(rules->angle) / 2));
}

/* The true pendulum's angle is a Jacobi elliptic function of time. This sums its Fourier series,
 *
 *     8 (c(1) cos wt - c(3) cos 3wt + c(5) cos 5wt - ...),  where c(n) = q^(n/2) / (n (1 + q^n)).
 *
 * The nome q is below 0.4 for any angle that the lab allows, so the terms soon vanish. */
static double true_pendulum_angle(const struct lab_rules *rules, double time)
{
    double half_angle = real_radians(rules->angle) / 2, phase = 2 * REAL_PI * time / exact_pendulum_period(rules);
    double q = real_exp(-REAL_PI * arithmetic_geometric_mean(1, real_cos(half_angle)) /
                        arithmetic_geometric_mean(1, real_sin(half_angle)));
    double sum = 0, signed_power = sqrt(q);
    for (int n = 1; fabs(signed_power) > 1e-17; n += 2) {
        sum += signed_power / (n * (1 + signed_power * signed_power)) * real_cos(n * phase);
        signed_power *= -q;
    }
    return 8 * sum;
}

/* With sin x = x, the pendulum is a harmonic oscillator. */
static double small_angle_pendulum_angle(const struct lab_rules *rules, double time)
{
    return real_radians(rules->angle) * real_cos(2 * REAL_PI * time / exact_small_angle_period(rules));
}

struct body exact_bob(const struct lab_rules *rules, double angle, double angular_velocity)
{
    struct vec3 position = vec3(rules->length * real_sin(angle), -rules->length * real_cos(angle), 0);
    return (struct body){position, vec3_scale(vec3(-position.y, position.x, 0), angular_velocity)};
}

bool exact_position(const struct lab_rules *rules, int body, double time, struct vec3 *position)
{
    double v = rules->prey_speed, k = rules->ratio;
    if (rules->scene == SCENE_THROW)
        *position = ball_position(rules, time);
    else if (rules->scene == SCENE_PENDULUM && body == BODY_TRUE_PENDULUM)
        *position = exact_bob(rules, true_pendulum_angle(rules, time), /* angular_velocity */ 0).at;
    else if (rules->scene == SCENE_PENDULUM && rules->term_count == 1) /* Its series for sin x is just x. */
        *position = exact_bob(rules, small_angle_pendulum_angle(rules, time), /* angular_velocity */ 0).at;
    else if (body == BODY_LEADER && !lab_is_steered(rules))
        *position = exact_leader(rules, time).at;
    else if (rules->scene == SCENE_TRACTRIX)
        *position = dog_position(rules, time);
    else if (rules->scene == SCENE_ACHILLES)
        *position = vec3(k * v * time, 0, 0);
    else if (lab_is_straight_pursuit(rules) && body == BODY_PURE_PURSUER)
        *position = pure_pursuer_position(rules, time);
    else if (lab_is_straight_pursuit(rules) && body == BODY_INTERCEPT && k > 1)
        *position = vec3(v * sqrt(k * k - 1) * time, v * time, 0); /* It keeps level with the prey, at speed kv. */
    else
        return false;
    return true;
}

double exact_catch_time(const struct lab_rules *rules)
{
    double a = rules->distance, v = rules->prey_speed, k = rules->ratio;
    if (k <= 1)
        return INFINITY;
    return rules->scene == SCENE_ACHILLES ? a / (v * (k - 1)) : a * k / (v * (k * k - 1));
}

/* On Bouguer's curve the gap is a/2 (u^(1 - 1/k) + u^(1 + 1/k)), where u = 1 - x/a. It is least where
 * u^(2/k) = (1 - k) / (1 + k). No replay depends on this result, so it may use libm. */
double exact_least_gap(const struct lab_rules *rules)
{
    double k = rules->ratio;
    if (k > 1)
        return 0;
    double u = pow((1 - k) / (1 + k), k / 2);
    return rules->distance / 2 * (pow(u, 1 - 1 / k) + pow(u, 1 + 1 / k));
}

double exact_zeno_time_after(const struct lab_rules *rules, int stage_count)
{
    double time = 0, gap = rules->distance;
    for (int i = 0; i < stage_count; i++) {
        time += gap / (rules->ratio * rules->prey_speed);
        gap /= rules->ratio;
    }
    return time;
}
