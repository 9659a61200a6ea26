#include "modes/school/shape.h"

#include "modes/school/pulls.h"

static const double highly_parallel_threshold = 0.97; /* polarization above this is "highly parallel" */
static const double min_main_group_fraction = 0.8;    /* with no group this large, the school is "split up" */

/* Returns the size of the largest group, which is a connected component of fish that are within range of each other. It
 * stops early once a group has min_main_group_fraction of the fish. The breadth-first search keeps its queue in place:
 * the fish before `queue_end` have been reached, and those before `queue_head` have had their neighbours added. */
static int largest_group_size(const struct school *school)
{
    double range = pulls_zones_from_rules(&school->rules).attraction_radius;
    struct fish *fish = mem_duplicate(school->fish, (size_t)school->fish_count * sizeof *fish);
    int largest_size = 0, group_start = 0, queue_end = 0;
    for (int queue_head = 0;
         queue_head < school->fish_count && largest_size < min_main_group_fraction * school->fish_count; queue_head++) {
        if (queue_head == queue_end)
            group_start = queue_end++;
        for (int other = queue_end; other < school->fish_count; other++) {
            struct vec3 offset = vec3_sub(fish[other].at, fish[queue_head].at);
            if (vec3_dot(offset, offset) > range * range)
                continue;
            struct fish neighbour = fish[other];
            fish[other] = fish[queue_end];
            fish[queue_end++] = neighbour;
        }
        largest_size = int_max(largest_size, queue_end - group_start);
    }
    free(fish);
    return largest_size;
}

const char *shape_name(const struct school *school)
{
    double polarization = school->polarization, rotation = school->rotation;
    if (!school->fish_count)
        return "no fish";
    if (largest_group_size(school) < min_main_group_fraction * school->fish_count)
        return "split up";
    if (polarization > SHAPE_HIGH_THRESHOLD && rotation < SHAPE_LOW_THRESHOLD)
        return polarization > highly_parallel_threshold ? "highly parallel" : "dynamic parallel";
    if (polarization < SHAPE_LOW_THRESHOLD && rotation > SHAPE_HIGH_THRESHOLD)
        return "torus";
    if (polarization < SHAPE_LOW_THRESHOLD && rotation < SHAPE_LOW_THRESHOLD)
        return "swarm";
    return "changing";
}
