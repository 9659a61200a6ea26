/* Moves the fish and the dolphins by one tick. All choose their headings from the old positions before any fish
 * moves. */
#include "modes/school/rules.h"

/* The largest angle that a swimmer can turn through in one tick. */
struct turn_limit {
    double cosine, sine;
};

static struct turn_limit turn_limit_for(const struct school_rules *rules, double degrees_a_second)
{
    double radians = fmin(degrees_a_second * rules->dt, 180) * REAL_PI / 180;
    return (struct turn_limit){real_cos(radians), real_sin(radians)};
}

struct vec3 school_centre(const struct school *school)
{
    struct vec3 centre = {0};
    for (int i = 0; i < school->count; i++)
        centre = vec3_add_scaled(centre, 1.0 / school->count, school->fish[i].at);
    return centre;
}

const struct fish *school_target_fish(const struct school *school, const struct fish *dolphin)
{
    const struct fish *best = school->fish;
    double least = INFINITY;
    for (const struct fish *fish = school->fish; fish < school->fish + school->count; fish++) {
        struct vec3 gap = vec3_sub(fish->at, dolphin->at);
        double cost = 2 * vec3_length(gap) - vec3_dot(gap, dolphin->heading);
        if (cost < least) {
            least = cost;
            best = fish;
        }
    }
    return best;
}

struct vec3 school_pursuit_direction(const struct school *school, const struct fish *dolphin, enum pursuit pursuit)
{
    const struct fish *fish = school_target_fish(school, dolphin);
    struct body prey = {fish->at, vec3_scale(fish->heading, school->rules.speed)};
    return vec3_unit(vec3_sub(open_target(pursuit, dolphin->at, school->rules.dolphin_speed, prey), dolphin->at));
}

/* Couzin's rule: repulsion overrides the rest; otherwise the fish averages orientation and attraction. Each sum is
 * normalised first, or the zone with more fish in it would outweigh the other. */
static struct vec3 calm_direction(const struct fish *fish, const struct zone_sums *sensed)
{
    struct vec3 social = vec3_add_scaled(vec3_unit(sensed->headings), 1, vec3_unit(sensed->toward));
    if (vec3_dot(sensed->away, sensed->away) > 0)
        return vec3_unit(sensed->away);
    return vec3_dot(social, social) > 0 ? vec3_unit(social) : fish->heading;
}

/* Near a dolphin, a fish follows a weighted sum of urges, as in Reynolds's boids, and sees all round. */
static struct vec3 alarmed_direction(const struct school *school, const struct fish *fish, struct vec3 away,
                                     struct vec3 escape)
{
    const struct school_rules *rules = &school->rules;
    double range = rules->repulsion + rules->orientation + rules->attraction;
    struct vec3 centre = {0}, headings = {0};
    for (const struct fish *other = school->fish; other < school->fish + school->count; other++) {
        struct vec3 gap = vec3_sub(other->at, fish->at);
        if (other != fish && vec3_dot(gap, gap) <= range * range) {
            centre = vec3_add_scaled(centre, 1, gap);
            headings = vec3_add_scaled(headings, 1, other->heading);
        }
    }
    struct vec3 desired = vec3_scale(fish->heading, rules->keep_weight);
    desired = vec3_add_scaled(desired, rules->attract_weight, vec3_unit(centre));
    desired = vec3_add_scaled(desired, rules->align_weight, vec3_unit(headings));
    desired = vec3_add_scaled(desired, rules->repel_weight, vec3_unit(away));
    return vec3_unit(vec3_add_scaled(desired, rules->flee_weight, vec3_unit(escape)));
}

/* Returns a vector away from every dolphin within the alarm distance, or zero if there is none. */
static struct vec3 escape_direction(const struct school *school, const struct fish *fish)
{
    struct vec3 escape = {0};
    for (int i = 0; i < school->rules.dolphins; i++) {
        struct vec3 gap = vec3_sub(fish->at, school->dolphins[i].at);
        if (vec3_length(gap) < school->rules.alarm)
            escape = vec3_add_scaled(escape, 1, vec3_unit(gap));
    }
    return escape;
}

/* A tank is a ball with soft walls: the further out a swimmer is, the more it wants to go back. */
static struct vec3 avoid_tank_wall(const struct school_rules *rules, struct vec3 at, struct vec3 desired)
{
    double beyond = vec3_length(at) - 0.4 * rules->tank;
    if (rules->tank > 0 && beyond > 0)
        return vec3_unit(vec3_add_scaled(desired, -beyond / (0.05 * rules->tank), vec3_unit(at)));
    return desired;
}

/* Returns a nearly normal number with mean 0 and deviation 1, without libm. The sum of four uniform numbers from 0
 * to 1 has mean 2 and variance 1/3 (the Irwin-Hall distribution). */
static double approximate_normal(struct rng *rng)
{
    uint64_t bits = rng_next(rng), sum = 0;
    for (int i = 0; i < 4; i++, bits >>= 16)
        sum += bits & 0xffff;
    return ((double)sum / 0xffff - 2) * sqrt(3);
}

static void steer_fish(struct school *school, struct vec3 *headings)
{
    const struct school_rules *rules = &school->rules;
    struct zone_sums *sensed = mem_zeroed((size_t)school->count, sizeof *sensed);
    double inner = rules->repulsion + rules->orientation;
    zones_sense(
        school->fish, school->count,
        (struct zones){rules->repulsion, inner, inner + rules->attraction, real_cos(rules->vision * REAL_PI / 360)},
        sensed);
    const struct turn_limit limits[] = {turn_limit_for(rules, rules->turn_rate),
                                        turn_limit_for(rules, rules->turn_rate * rules->panic)};
    for (int i = 0; i < school->count; i++) {
        const struct fish *fish = &school->fish[i];
        struct vec3 escape = escape_direction(school, fish), noise;
        bool alarmed = vec3_dot(escape, escape) > 0;
        struct vec3 desired =
            alarmed ? alarmed_direction(school, fish, sensed[i].away, escape) : calm_direction(fish, &sensed[i]);
        noise.x = approximate_normal(&school->rng);
        noise.y = approximate_normal(&school->rng);
        noise.z = approximate_normal(&school->rng);
        desired = vec3_unit(vec3_add_scaled(avoid_tank_wall(rules, fish->at, desired), rules->noise, noise));
        headings[i] = open_turn(fish->heading, desired, limits[alarmed].cosine, limits[alarmed].sine);
    }
    free(sensed);
}

/* The player steers dolphin 0 horizontally, and it finds its target's depth by itself. The others hunt unaided. */
static void move_dolphin(struct school *school, int index)
{
    const struct school_rules *rules = &school->rules;
    struct fish *dolphin = &school->dolphins[index];
    struct vec3 desired = school_pursuit_direction(school, dolphin, PURSUIT_PREDICTIVE);
    if (index == 0) {
        double climb = fmin(fmax(desired.z, -0.8), 0.8);
        desired = vec3_add_scaled(vec3(0, 0, climb), sqrt(1 - climb * climb), school->course);
    }
    struct turn_limit limit = turn_limit_for(rules, rules->dolphin_turn_rate);
    dolphin->heading =
        open_turn(dolphin->heading, avoid_tank_wall(rules, dolphin->at, desired), limit.cosine, limit.sine);
    double speed = rules->dolphin_speed * (index == 0 && school->sprinting ? rules->sprint : 1);
    dolphin->at = vec3_add_scaled(dolphin->at, speed * rules->dt, dolphin->heading);
}

void school_swim(struct school *school)
{
    struct vec3 *headings = mem_zeroed((size_t)school->count, sizeof *headings);
    steer_fish(school, headings);
    for (int i = 0; i < school->rules.dolphins; i++)
        move_dolphin(school, i);
    for (int i = 0; i < school->count; i++) {
        school->fish[i].heading = headings[i];
        school->fish[i].at = vec3_add_scaled(school->fish[i].at, school->rules.speed * school->rules.dt, headings[i]);
    }
    free(headings);
}
