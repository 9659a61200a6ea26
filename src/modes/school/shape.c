#include "modes/school/shape.h"

#include "modes/school/pulls.h"

static const double highly_parallel = 0.97; /* the least polarization of that shape */
static const double whole = 0.8;            /* the least share of the fish that the largest group of a school has */

/* A group is the fish that are linked by chains of neighbours within range. This is a breadth-first search that keeps
 * its queue in place: the fish before `reached` have been reached, and those before `next` have been looked round. */
static int largest_group(const struct school *school)
{
    double range = pulls_zones(&school->rules).attraction;
    struct fish *fish = mem_copy(school->fish, (size_t)school->count * sizeof *fish);
    int largest = 0, group_start = 0, reached = 0;
    for (int next = 0; next < school->count && largest < whole * school->count; next++) {
        if (next == reached)
            group_start = reached++;
        for (int other = reached; other < school->count; other++) {
            struct vec3 gap = vec3_sub(fish[other].at, fish[next].at);
            if (vec3_dot(gap, gap) > range * range)
                continue;
            struct fish neighbour = fish[other];
            fish[other] = fish[reached];
            fish[reached++] = neighbour;
        }
        largest = int_max(largest, reached - group_start);
    }
    free(fish);
    return largest;
}

const char *shape_name(const struct school *school)
{
    double polarization = school->polarization, rotation = school->rotation;
    if (!school->count)
        return "no fish";
    if (largest_group(school) < whole * school->count)
        return "split up";
    if (polarization > SHAPE_HIGH && rotation < SHAPE_LOW)
        return polarization > highly_parallel ? "highly parallel" : "dynamic parallel";
    if (polarization < SHAPE_LOW && rotation > SHAPE_HIGH)
        return "torus";
    if (polarization < SHAPE_LOW && rotation < SHAPE_LOW)
        return "swarm";
    return "changing";
}
