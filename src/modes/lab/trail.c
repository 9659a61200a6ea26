#include "modes/lab/trail.h"

#include <string.h>

enum { MAX_STEERED_POINTS = 32 }; /* when the player steers the prey, a longer trail would clutter the arena */

static void drop_oldest_point(struct trail *trail)
{
    trail->length--;
    memmove(trail->points[0], trail->points[1], (size_t)trail->length * sizeof trail->points[0]);
}

static void drop_every_other_point(struct trail *trail)
{
    trail->length /= 2;
    trail->stride *= 2;
    for (int i = 1; i < trail->length; i++)
        memcpy(trail->points[i], trail->points[2 * i], sizeof trail->points[i]);
}

void trail_record(struct trail *trail, const struct run *run)
{
    if (run->step_count == 0) {
        trail->length = 0;
        trail->stride = 1;
    }
    if (run->step_count % trail->stride != 0)
        return;
    if (lab_is_steered(&run->rules) && trail->length == MAX_STEERED_POINTS)
        drop_oldest_point(trail);
    if (trail->length == TRAIL_MAX_POINTS)
        drop_every_other_point(trail);
    for (int body = 0; body < LAB_MAX_BODIES; body++) {
        trail->points[trail->length][body][0] = (float)run->bodies[body].now.at.x;
        trail->points[trail->length][body][1] = (float)run->bodies[body].now.at.y;
    }
    trail->length++;
}

struct vec3 trail_point(const struct trail *trail, const struct run *run, int body, int index)
{
    if (index == trail->length)
        return run->bodies[body].now.at;
    return vec3(trail->points[index][body][0], trail->points[index][body][1], 0);
}
