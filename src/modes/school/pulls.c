#include "modes/school/pulls.h"

static bool is_zero(struct vec3 a)
{
    return vec3_dot(a, a) == 0;
}

struct zones pulls_zones_from_rules(const struct school_rules *rules)
{
    double orientation_radius = rules->repulsion_width + rules->orientation_width;
    double half_view_radians = rules->vision_degrees * REAL_PI / 360;
    return (struct zones){.repulsion_radius = rules->repulsion_width,
                          .orientation_radius = orientation_radius,
                          .attraction_radius = orientation_radius + rules->attraction_width,
                          .cos_half_view = real_cos(half_view_radians)};
}

/* Couzin's model of schooling: repulsion overrides the rest; otherwise the fish averages aligning with its neighbours
 * and moving toward them. Each sum is normalised first, or the zone with more fish in it would outweigh the other. */
static void set_calm_pulls(struct pulls *pulls, const struct fish *fish, const struct zone_sums *sensed)
{
    if (!is_zero(sensed->away)) {
        pulls->wanted = pulls->by_kind[PULL_REPEL] = vec3_unit(sensed->away);
        return;
    }
    pulls->by_kind[PULL_ALIGN] = vec3_unit(sensed->headings);
    pulls->by_kind[PULL_ATTRACT] = vec3_unit(sensed->toward);
    struct vec3 align_and_attract = vec3_add_scaled(pulls->by_kind[PULL_ALIGN], 1, pulls->by_kind[PULL_ATTRACT]);
    pulls->wanted = is_zero(align_and_attract) ? fish->heading : vec3_unit(align_and_attract);
}

/* Near a dolphin, a fish follows a weighted sum of pulls, as in Reynolds's boids, and sees all round. */
static void set_alarmed_pulls(struct pulls *pulls, const struct school *school, const struct fish *fish,
                              struct vec3 away_from_crowd, struct vec3 away_from_dolphins)
{
    const struct school_rules *rules = &school->rules;
    double range = rules->repulsion_width + rules->orientation_width + rules->attraction_width;
    struct vec3 offset_sum = {0}, heading_sum = {0};
    for (const struct fish *other = school->fish; other < school->fish + school->fish_count; other++) {
        struct vec3 offset = vec3_sub(other->at, fish->at);
        if (other != fish && vec3_dot(offset, offset) <= range * range) {
            offset_sum = vec3_add_scaled(offset_sum, 1, offset);
            heading_sum = vec3_add_scaled(heading_sum, 1, other->heading);
        }
    }
    pulls->by_kind[PULL_KEEP] = vec3_scale(fish->heading, rules->keep_weight);
    pulls->by_kind[PULL_ATTRACT] = vec3_scale(vec3_unit(offset_sum), rules->attract_weight);
    pulls->by_kind[PULL_ALIGN] = vec3_scale(vec3_unit(heading_sum), rules->align_weight);
    pulls->by_kind[PULL_REPEL] = vec3_scale(vec3_unit(away_from_crowd), rules->repel_weight);
    pulls->by_kind[PULL_FLEE] = vec3_scale(vec3_unit(away_from_dolphins), rules->flee_weight);

    /* Replays depend on the order of the sum, since it decides the rounding. */
    static const enum pull order[] = {PULL_KEEP, PULL_ATTRACT, PULL_ALIGN, PULL_REPEL, PULL_FLEE};
    struct vec3 sum = {0};
    for (int i = 0; i < COUNT(order); i++)
        sum = vec3_add_scaled(sum, 1, pulls->by_kind[order[i]]);
    pulls->wanted = vec3_unit(sum);
}

/* Returns a vector away from every dolphin within the alarm distance, or zero if there is none. */
static struct vec3 escape_direction(const struct school *school, const struct fish *fish)
{
    struct vec3 away_from_dolphins = {0};
    for (int i = 0; i < school->rules.dolphin_count; i++) {
        struct vec3 offset = vec3_sub(fish->at, school->dolphins[i].at);
        if (vec3_length(offset) < school->rules.alarm_radius)
            away_from_dolphins = vec3_add_scaled(away_from_dolphins, 1, vec3_unit(offset));
    }
    return away_from_dolphins;
}

/* A tank is a ball with a soft wall. The pull inward starts at 0.4 diameters from the centre, and grows by 1 for each
 * further 0.05 diameters. */
static struct vec3 wall_pull(const struct school_rules *rules, struct vec3 position)
{
    double overshoot = vec3_length(position) - 0.4 * rules->tank_diameter;
    if (rules->tank_diameter > 0 && overshoot > 0)
        return vec3_scale(vec3_unit(position), -overshoot / (0.05 * rules->tank_diameter));
    return vec3(0, 0, 0);
}

static struct vec3 direction_after_pull(struct vec3 wanted, struct vec3 pull)
{
    return is_zero(pull) ? wanted : vec3_unit(vec3_add_scaled(wanted, 1, pull));
}

struct vec3 pulls_avoid_wall(const struct school_rules *rules, struct vec3 position, struct vec3 wanted)
{
    return direction_after_pull(wanted, wall_pull(rules, position));
}

struct pulls pulls_on_fish(const struct school *school, const struct fish *fish, const struct zone_sums *sensed)
{
    struct vec3 away_from_dolphins = escape_direction(school, fish);
    struct pulls pulls = {.is_alarmed = !is_zero(away_from_dolphins)};
    if (pulls.is_alarmed)
        set_alarmed_pulls(&pulls, school, fish, sensed->away, away_from_dolphins);
    else
        set_calm_pulls(&pulls, fish, sensed);
    pulls.by_kind[PULL_WALL] = wall_pull(&school->rules, fish->at);
    pulls.wanted = direction_after_pull(pulls.wanted, pulls.by_kind[PULL_WALL]);
    return pulls;
}
