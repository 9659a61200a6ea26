#include "modes/school/pulls.h"

static bool is_zero(struct vec3 a)
{
    return vec3_dot(a, a) == 0;
}

struct zones pulls_zones(const struct school_rules *rules)
{
    double inner = rules->repulsion + rules->orientation;
    return (struct zones){rules->repulsion, inner, inner + rules->attraction, real_cos(rules->vision * REAL_PI / 360)};
}

/* Couzin's rule: repulsion overrides the rest; otherwise the fish averages orientation and attraction. Each sum is
 * normalised first, or the zone with more fish in it would outweigh the other. */
static void pull_calmly(struct pulls *pulls, const struct fish *fish, const struct zone_sums *sensed)
{
    if (!is_zero(sensed->away)) {
        pulls->wanted = pulls->of[PULL_REPEL] = vec3_unit(sensed->away);
        return;
    }
    pulls->of[PULL_ALIGN] = vec3_unit(sensed->headings);
    pulls->of[PULL_ATTRACT] = vec3_unit(sensed->toward);
    struct vec3 social = vec3_add_scaled(pulls->of[PULL_ALIGN], 1, pulls->of[PULL_ATTRACT]);
    pulls->wanted = is_zero(social) ? fish->heading : vec3_unit(social);
}

/* Near a dolphin, a fish follows a weighted sum of urges, as in Reynolds's boids, and sees all round. */
static void pull_in_alarm(struct pulls *pulls, const struct school *school, const struct fish *fish, struct vec3 away,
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
    pulls->of[PULL_KEEP] = vec3_scale(fish->heading, rules->keep_weight);
    pulls->of[PULL_ATTRACT] = vec3_scale(vec3_unit(centre), rules->attract_weight);
    pulls->of[PULL_ALIGN] = vec3_scale(vec3_unit(headings), rules->align_weight);
    pulls->of[PULL_REPEL] = vec3_scale(vec3_unit(away), rules->repel_weight);
    pulls->of[PULL_FLEE] = vec3_scale(vec3_unit(escape), rules->flee_weight);

    /* Replays depend on the order of the sum, since it decides the rounding. */
    static const enum pull order[] = {PULL_KEEP, PULL_ATTRACT, PULL_ALIGN, PULL_REPEL, PULL_FLEE};
    struct vec3 sum = {0};
    for (int i = 0; i < COUNT(order); i++)
        sum = vec3_add_scaled(sum, 1, pulls->of[order[i]]);
    pulls->wanted = vec3_unit(sum);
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
static struct vec3 wall_pull(const struct school_rules *rules, struct vec3 at)
{
    double beyond = vec3_length(at) - 0.4 * rules->tank;
    if (rules->tank > 0 && beyond > 0)
        return vec3_scale(vec3_unit(at), -beyond / (0.05 * rules->tank));
    return vec3(0, 0, 0);
}

static struct vec3 bend(struct vec3 wanted, struct vec3 pull)
{
    return is_zero(pull) ? wanted : vec3_unit(vec3_add_scaled(wanted, 1, pull));
}

struct vec3 pulls_avoid_wall(const struct school_rules *rules, struct vec3 at, struct vec3 wanted)
{
    return bend(wanted, wall_pull(rules, at));
}

struct pulls pulls_on_fish(const struct school *school, const struct fish *fish, const struct zone_sums *sensed)
{
    struct vec3 escape = escape_direction(school, fish);
    struct pulls pulls = {.is_alarmed = !is_zero(escape)};
    if (pulls.is_alarmed)
        pull_in_alarm(&pulls, school, fish, sensed->away, escape);
    else
        pull_calmly(&pulls, fish, sensed);
    pulls.of[PULL_WALL] = wall_pull(&school->rules, fish->at);
    pulls.wanted = bend(pulls.wanted, pulls.of[PULL_WALL]);
    return pulls;
}
