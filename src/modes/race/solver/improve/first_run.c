#include "modes/race/solver/improve/first_run.h"

#include "modes/race/solver/drive.h"

enum { ANY_SPEED = 0 }; /* as a `top_speed`: every speed that the problem's map holds */

static bool drive_by_distance(struct drive *drive, struct problem *problem, struct findings *findings, int64_t nodes,
                              int top_speed)
{
    if (!drive_is_under_way(drive)) {
        struct sweep_map *own_map = top_speed != ANY_SPEED ? sweep_map_new(&problem->track, top_speed) : NULL;
        struct route route = route_by_distance(&problem->distances, &problem->origins.items[0]);
        *drive = drive_route(problem, own_map ? own_map : problem->map, &route);
        drive->candidate.map = own_map;
    }
    return sweep_map_find_clear_moves(top_speed != ANY_SPEED ? drive->candidate.map : problem->map,
                                      nodes * WORDS_PER_NODE) &&
           drive_advance(drive, findings, nodes);
}

static bool advance_at_any_speed(void *drive, struct problem *problem, struct findings *findings, int64_t nodes)
{
    return drive_by_distance(drive, problem, findings, nodes, ANY_SPEED);
}

static bool advance_at_speed_3(void *drive, struct problem *problem, struct findings *findings, int64_t nodes)
{
    return drive_by_distance(drive, problem, findings, nodes, 3);
}

static bool advance_at_speed_11(void *drive, struct problem *problem, struct findings *findings, int64_t nodes)
{
    return drive_by_distance(drive, problem, findings, nodes, 11);
}

const struct method first_run = {
    .state_size = sizeof(struct drive), .advance = advance_at_any_speed, .release = drive_release};

const struct method first_run_at_speed_3 = {
    .state_size = sizeof(struct drive), .advance = advance_at_speed_3, .release = drive_release};

const struct method first_run_at_speed_11 = {
    .state_size = sizeof(struct drive), .advance = advance_at_speed_11, .release = drive_release};
