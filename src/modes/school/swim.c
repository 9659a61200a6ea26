/* Moves the fish and the dolphins by one tick. Every heading is chosen before any fish moves. */
#include "modes/school/pulls.h"

/* The largest angle that a swimmer can turn through in one tick. */
struct turn_limit {
    double cosine, sine;
};

static struct turn_limit turn_limit_for(const struct school_rules *rules, double degrees_per_second)
{
    double radians = real_radians(fmin(degrees_per_second * rules->dt, 180));
    return (struct turn_limit){real_cos(radians), real_sin(radians)};
}

struct vec3 school_centre(const struct school *school)
{
    struct vec3 centre = {0};
    for (int i = 0; i < school->fish_count; i++)
        centre = vec3_add_scaled(centre, 1.0 / school->fish_count, school->fish[i].at);
    return centre;
}

const struct fish *school_target_fish(const struct school *school, const struct fish *dolphin)
{
    const struct fish *best = school->fish;
    double min_cost = INFINITY;
    for (const struct fish *fish = school->fish; fish < school->fish + school->fish_count; fish++) {
        struct vec3 offset = vec3_sub(fish->at, dolphin->at);
        /* The cost is the distance for a fish straight ahead, and three times the distance for one straight behind. */
        double cost = 2 * vec3_length(offset) - vec3_dot(offset, dolphin->heading);
        if (cost < min_cost) {
            min_cost = cost;
            best = fish;
        }
    }
    return best;
}

struct vec3 school_pursuit_direction(const struct school *school, const struct fish *dolphin, enum pursuit pursuit)
{
    const struct fish *fish = school_target_fish(school, dolphin);
    struct body prey = {fish->at, vec3_scale(fish->heading, school->rules.speed)};
    return vec3_unit(vec3_sub(open_space_target(pursuit, dolphin->at, school->rules.dolphin_speed, prey), dolphin->at));
}

/* Returns a nearly normal number with mean 0 and deviation 1, without log or cos. The sum of four uniform numbers from
 * 0 to 1, here of 16 bits each, has mean 2 and variance 1/3 (the Irwin-Hall distribution). */
static double approximate_normal(struct rng *rng)
{
    uint64_t bits = rng_next(rng), sum = 0;
    for (int i = 0; i < 4; i++, bits >>= 16)
        sum += bits & 0xffff;
    return ((double)sum / 0xffff - 2) * sqrt(3);
}

static struct vec3 add_noise(struct school *school, struct vec3 direction)
{
    struct vec3 noise; /* Separate statements fix the order of the random draws. */
    noise.x = approximate_normal(&school->rng);
    noise.y = approximate_normal(&school->rng);
    noise.z = approximate_normal(&school->rng);
    return vec3_unit(vec3_add_scaled(direction, school->rules.noise, noise));
}

/* Each stage has a loop of its own. One fish's square roots and divisions must wait for each other, but in a short loop
 * the processor works on several fish at once. */
static void choose_fish_headings(struct school *school, struct vec3 *headings)
{
    const struct school_rules *rules = &school->rules;
    struct zone_sums *sensed = mem_zeroed((size_t)school->fish_count, sizeof *sensed);
    bool *is_alarmed = mem_zeroed((size_t)school->fish_count, sizeof *is_alarmed);
    zones_sense(school->fish, school->fish_count, pulls_zones_from_rules(rules), sensed);
    for (int i = 0; i < school->fish_count; i++) {
        struct pulls pulls = pulls_on_fish(school, &school->fish[i], &sensed[i]);
        headings[i] = pulls.wanted;
        is_alarmed[i] = pulls.is_alarmed;
    }
    for (int i = 0; i < school->fish_count; i++)
        headings[i] = add_noise(school, headings[i]);
    struct turn_limit calm_limit = turn_limit_for(rules, rules->turn_rate);
    struct turn_limit alarmed_limit = turn_limit_for(rules, rules->turn_rate * rules->panic_turn_factor);
    for (int i = 0; i < school->fish_count; i++) {
        struct turn_limit limit = is_alarmed[i] ? alarmed_limit : calm_limit;
        headings[i] = open_space_turn(school->fish[i].heading, headings[i], limit.cosine, limit.sine);
    }
    free(is_alarmed);
    free(sensed);
}

/* The player steers dolphin 0 horizontally, and its climb toward the target fish is automatic, up to a limit. The other
 * dolphins are steered entirely by pursuit. */
static void move_dolphin(struct school *school, int index)
{
    const struct school_rules *rules = &school->rules;
    struct fish *dolphin = &school->dolphins[index];
    struct vec3 desired = school_pursuit_direction(school, dolphin, PURSUIT_PREDICTIVE);
    bool is_player = index == 0;
    if (is_player) {
        const double max_climb = 0.8; /* the sine of the steepest angle */
        double climb = fmin(fmax(desired.z, -max_climb), max_climb);
        desired = vec3_add_scaled(vec3(0, 0, climb), sqrt(1 - climb * climb), school->course);
    }
    struct turn_limit limit = turn_limit_for(rules, rules->dolphin_turn_rate);
    dolphin->heading =
        open_space_turn(dolphin->heading, pulls_avoid_wall(rules, dolphin->at, desired), limit.cosine, limit.sine);
    double speed = rules->dolphin_speed * (is_player && school->is_sprinting ? rules->sprint_speed_factor : 1);
    dolphin->at = vec3_add_scaled(dolphin->at, speed * rules->dt, dolphin->heading);
}

void school_swim(struct school *school)
{
    struct vec3 *headings = mem_zeroed((size_t)school->fish_count, sizeof *headings);
    choose_fish_headings(school, headings);
    for (int i = 0; i < school->rules.dolphin_count; i++)
        move_dolphin(school, i);
    for (int i = 0; i < school->fish_count; i++) {
        school->fish[i].heading = headings[i];
        school->fish[i].at = vec3_add_scaled(school->fish[i].at, school->rules.speed * school->rules.dt, headings[i]);
    }
    free(headings);
}
