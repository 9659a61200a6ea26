#include "modes/race/solver/improve/first_run.h"

#include "modes/race/solver/drive.h"

/* Caps on a car's speed. A sweep (sweep.h's backward search) handles the velocities along x in groups of four. A cap
 * allows 2 * cap + 1 of them, here 7 and 23, which need the least padding to fill the groups. */
enum { NO_SPEED_CAP = 0, LOW_SPEED_CAP = 3, MEDIUM_SPEED_CAP = 11 };

/* Does one slice of `node_budget` (method.h), and returns true once the run has been offered to the findings. */
static bool drive_by_distance(struct drive *drive, struct problem *problem, struct findings *findings,
                              int64_t node_budget, int speed_cap)
{
    /* A sweep map is the track as a table of legal moves. A cap needs its own, which is freed with the drive. */
    struct sweep_map *legal_moves = speed_cap == NO_SPEED_CAP ? problem->map : drive->candidate.owned_map;
    if (!drive_is_under_way(drive)) {
        if (speed_cap != NO_SPEED_CAP)
            legal_moves = sweep_map_new(&problem->track, speed_cap);
        struct route route = route_by_distance(&problem->distances, &problem->origins.items[0]);
        *drive = drive_for_route(problem, legal_moves, &route);
        drive->candidate.owned_map = speed_cap == NO_SPEED_CAP ? NULL : legal_moves;
    }
    /* A sweep map's budget is in 64-bit words handled, not in nodes. */
    bool is_table_ready = sweep_map_find_clear_moves(legal_moves, node_budget * SWEEP_WORK_PER_NODE);
    return is_table_ready && drive_advance(drive, findings, node_budget);
}

static bool advance_at_any_speed(void *drive, struct problem *problem, struct findings *findings, int64_t node_budget)
{
    return drive_by_distance(drive, problem, findings, node_budget, NO_SPEED_CAP);
}

static bool advance_at_low_speed(void *drive, struct problem *problem, struct findings *findings, int64_t node_budget)
{
    return drive_by_distance(drive, problem, findings, node_budget, LOW_SPEED_CAP);
}

static bool advance_at_medium_speed(void *drive, struct problem *problem, struct findings *findings,
                                    int64_t node_budget)
{
    return drive_by_distance(drive, problem, findings, node_budget, MEDIUM_SPEED_CAP);
}

const struct method first_run = {
    .state_size = sizeof(struct drive), .advance = advance_at_any_speed, .release = drive_release};

const struct method first_run_at_low_speed = {
    .state_size = sizeof(struct drive), .advance = advance_at_low_speed, .release = drive_release};

const struct method first_run_at_medium_speed = {
    .state_size = sizeof(struct drive), .advance = advance_at_medium_speed, .release = drive_release};
