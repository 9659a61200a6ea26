#include "modes/race/solver/rally.h"

void rally_init(struct rally *rally, const struct sweep_map *map, const car_list *origins)
{
    const struct track *track = map->track;
    *rally = (struct rally){.map = map, .origins = origins};
    if (track->gate_count)
        return; /* not a rally */
    for (int target = 0; target < track->checkpoint_count; target++)
        if (!progress_has(&origins->items[0].progress, target)) {
            rally->targets[rally->stop_count] = target;
            rally->cells[rally->stop_count++] = track->target_cells[target].items[0];
        }
}

struct progress rally_all_taken(const struct rally *rally)
{
    struct progress progress = rally->origins->items[0].progress;
    for (int stop = 0; stop < rally->stop_count; stop++)
        progress_take(rally->map->track, &progress, rally->targets[stop]);
    return progress;
}

bool rally_is_origin_reached(const struct rally *rally, const struct sweep *sweep)
{
    for (int i = 0; i < rally->origins->count; i++)
        if (sweep_has_reached(sweep, rally->origins->items[i].at, rally->origins->items[i].velocity))
            return true;
    return false;
}

struct route rally_route(const struct rally *rally, const uint8_t *order)
{
    const struct track *track = rally->map->track;
    struct route route = {0};
    for (int target = 0; target < track->checkpoint_count; target++)
        if (progress_has(&rally->origins->items[0].progress, target))
            route.targets[route.count++] = (int16_t)target;
    for (int i = 0; i < rally->stop_count; i++)
        route.targets[route.count++] = (int16_t)rally->targets[order[i]];
    if (track->has_finish)
        route.targets[route.count++] = (int16_t)track_finish_target(track);
    return route;
}

void rally_order_of_route(const struct rally *rally, const struct route *route, uint8_t *order)
{
    for (int i = 0; i < route->count; i++)
        for (int stop = 0; stop < rally->stop_count; stop++)
            if (rally->targets[stop] == route->targets[i])
                *order++ = (uint8_t)stop;
}
