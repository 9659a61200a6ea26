#include "modes/school/view/focus.h"

struct focus focus_on(const struct school *school, const struct fish *fish)
{
    struct focus focus = {.fish = fish, .zones = pulls_zones_from_rules(&school->rules)};
    struct zone_sums sensed = zones_sense_one(school->fish, school->fish_count, focus.zones, fish);
    focus.pulls = pulls_on_fish(school, fish, &sensed);
    if (focus.pulls.is_alarmed)
        focus.zones.cos_half_view = -INFINITY; /* An alarmed fish sees all round, with no blind angle. */
    for (const struct fish *other = school->fish; other < school->fish + school->fish_count; other++)
        if (other != fish)
            focus.neighbour_counts[zones_find(focus.zones, fish, other->at)]++;
    return focus;
}

double focus_zone_radius(const struct focus *focus, enum zone zone)
{
    if (zone == ZONE_REPULSION)
        return focus->zones.repulsion_radius;
    return zone == ZONE_ORIENTATION ? focus->zones.orientation_radius : focus->zones.attraction_radius;
}

enum role focus_zone_role(enum zone zone)
{
    /* In the order of enum zone: repulsion, orientation, attraction, blind, beyond. */
    static const enum role roles[ZONE_KINDS] = {ROLE_DANGER, ROLE_GOOD, ROLE_ACCENT, ROLE_DIM, ROLE_DIM};
    return roles[zone];
}
