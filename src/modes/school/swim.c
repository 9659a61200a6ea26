/* One tick of motion. Everyone decides from where everyone was. */
#include "modes/school/rules.h"

struct turning {
    double cosine, sine;
};

static struct turning turning_for(const struct school_rules *rules, double degrees_a_second)
{
    double radians = fmin(degrees_a_second * rules->dt, 180) * REAL_PI / 180;
    return (struct turning){real_cos(radians), real_sin(radians)};
}

struct vec3 school_centre(const struct school *school)
{
    struct vec3 centre = {0};
    for (int i = 0; i < school->count; i++)
        centre = vec3_add(centre, 1.0 / school->count, school->fish[i].at);
    return centre;
}

const struct fish *school_quarry(const struct school *school, const struct fish *dolphin)
{
    const struct fish *best = school->fish;
    double least = INFINITY;
    for (const struct fish *fish = school->fish; fish < school->fish + school->count; fish++) {
        struct vec3 gap = vec3_sub(fish->at, dolphin->at);
        double effort = 2 * vec3_length(gap) - vec3_dot(gap, dolphin->heading);
        if (effort < least) {
            least = effort;
            best = fish;
        }
    }
    return best;
}

struct vec3 school_hunt(const struct school *school, const struct fish *dolphin, enum pursuit pursuit)
{
    const struct fish *fish = school_quarry(school, dolphin);
    struct body prey = {fish->at, vec3_scale(fish->heading, school->rules.speed)};
    return vec3_unit(vec3_sub(open_target(pursuit, dolphin->at, school->rules.dolphin_speed, prey), dolphin->at));
}

/* Each sum is normalised before the two are averaged; raw sums would let the larger zone drown the other. */
static struct vec3 calm_wish(const struct fish *fish, const struct sensed *sensed)
{
    struct vec3 social = vec3_add(vec3_unit(sensed->headings), 1, vec3_unit(sensed->toward));
    if (vec3_dot(sensed->away, sensed->away) > 0)
        return vec3_unit(sensed->away);
    return vec3_dot(social, social) > 0 ? vec3_unit(social) : fish->heading;
}

static struct vec3 alarmed_wish(const struct school *school, const struct fish *fish, struct vec3 away,
                                struct vec3 flight)
{
    const struct school_rules *rules = &school->rules;
    double range = rules->repulsion + rules->orientation + rules->attraction;
    struct vec3 centre = {0}, headings = {0};
    for (const struct fish *other = school->fish; other < school->fish + school->count; other++) {
        struct vec3 gap = vec3_sub(other->at, fish->at);
        if (other != fish && vec3_dot(gap, gap) <= range * range) {
            centre = vec3_add(centre, 1, gap);
            headings = vec3_add(headings, 1, other->heading);
        }
    }
    struct vec3 wish = vec3_scale(fish->heading, rules->keep_weight);
    wish = vec3_add(wish, rules->attract_weight, vec3_unit(centre));
    wish = vec3_add(wish, rules->align_weight, vec3_unit(headings));
    wish = vec3_add(wish, rules->repel_weight, vec3_unit(away));
    return vec3_unit(vec3_add(wish, rules->flee_weight, vec3_unit(flight)));
}

/* Away from every dolphin within the alarm distance; zero if there is none. */
static struct vec3 flight_from(const struct school *school, const struct fish *fish)
{
    struct vec3 flight = {0};
    for (int i = 0; i < school->rules.dolphins; i++) {
        struct vec3 gap = vec3_sub(fish->at, school->dolphins[i].at);
        if (vec3_length(gap) < school->rules.alarm)
            flight = vec3_add(flight, 1, vec3_unit(gap));
    }
    return flight;
}

/* A tank is a ball with soft walls: the further out a swimmer is, the more it wants to go back. */
static struct vec3 mind_the_tank(const struct school_rules *rules, struct vec3 at, struct vec3 wish)
{
    double beyond = vec3_length(at) - 0.4 * rules->tank;
    return rules->tank > 0 && beyond > 0 ? vec3_unit(vec3_add(wish, -beyond / (0.05 * rules->tank), vec3_unit(at)))
                                         : wish;
}

/* Nearly normal, with a deviation of 1: the sum of four 16-bit uniform numbers. */
static double jitter(struct rng *rng)
{
    uint64_t bits = rng_next(rng), sum = 0;
    for (int i = 0; i < 4; i++, bits >>= 16)
        sum += bits & 0xffff;
    return ((double)sum / 0xffff - 2) * sqrt(3);
}

static void steer_fish(struct school *school, struct vec3 *headings)
{
    const struct school_rules *rules = &school->rules;
    struct sensed *sensed = mem_zeroed((size_t)school->count, sizeof *sensed);
    double inner = rules->repulsion + rules->orientation;
    zones_sense(
        school->fish, school->count,
        (struct zones){rules->repulsion, inner, inner + rules->attraction, real_cos(rules->vision * REAL_PI / 360)},
        sensed);
    const struct turning turnings[] = {turning_for(rules, rules->turn_rate),
                                       turning_for(rules, rules->turn_rate * rules->panic)};
    for (int i = 0; i < school->count; i++) {
        const struct fish *fish = &school->fish[i];
        struct vec3 flight = flight_from(school, fish), noise;
        bool alarmed = vec3_dot(flight, flight) > 0;
        struct vec3 wish = alarmed ? alarmed_wish(school, fish, sensed[i].away, flight) : calm_wish(fish, &sensed[i]);
        noise.x = jitter(&school->rng);
        noise.y = jitter(&school->rng);
        noise.z = jitter(&school->rng);
        wish = vec3_unit(vec3_add(mind_the_tank(rules, fish->at, wish), rules->noise, noise));
        headings[i] = open_turn(fish->heading, wish, turnings[alarmed].cosine, turnings[alarmed].sine);
    }
    free(sensed);
}

/* The player gives the level direction, and the dolphin finds its quarry's depth by itself. */
static void move_dolphin(struct school *school, int index)
{
    const struct school_rules *rules = &school->rules;
    struct fish *dolphin = &school->dolphins[index];
    struct vec3 wish = school_hunt(school, dolphin, PURSUIT_PREDICTIVE);
    if (index == 0) {
        double climb = fmin(fmax(wish.z, -0.8), 0.8);
        wish = vec3_add(vec3(0, 0, climb), sqrt(1 - climb * climb), school->course);
    }
    struct turning turning = turning_for(rules, rules->dolphin_turn_rate);
    dolphin->heading =
        open_turn(dolphin->heading, mind_the_tank(rules, dolphin->at, wish), turning.cosine, turning.sine);
    double speed = rules->dolphin_speed * (index == 0 && school->sprinting ? rules->sprint : 1);
    dolphin->at = vec3_add(dolphin->at, speed * rules->dt, dolphin->heading);
}

void school_swim(struct school *school)
{
    struct vec3 *headings = mem_zeroed((size_t)school->count, sizeof *headings);
    steer_fish(school, headings);
    for (int i = 0; i < school->rules.dolphins; i++)
        move_dolphin(school, i);
    for (int i = 0; i < school->count; i++) {
        school->fish[i].heading = headings[i];
        school->fish[i].at = vec3_add(school->fish[i].at, school->rules.speed * school->rules.dt, headings[i]);
    }
    free(headings);
}
