#include "modes/race/solver/problem.h"

enum {
    TELLING_LAPS = 2,   /* the first lap, and one that begins at the finish, show whether a race can be driven */
    QUICK_MAP_MIB = 16, /* the largest map that a player will wait for */
};

void problem_init(struct problem *problem, const struct track *track, const struct car *from,
                  const struct solve_options *options, bool is_quick)
{
    *problem = (struct problem){.track = *track, .options = *options, .is_quick = is_quick};
    problem->distances.track = &problem->track;
    if (options->only_whether_solvable) {
        problem->track.rules.laps = int_min(track->rules.laps, TELLING_LAPS);
        problem->track.rules.max_rounds = INT32_MAX;
    }
    if (from)
        array_push(&problem->origins, *from);
    for (int i = 0; !from && i < track->starts.count; i++)
        array_push(&problem->origins, (struct car){.at = track->starts.items[i]});
}

void problem_free(struct problem *problem)
{
    cost_to_go_free(problem->home_stretch);
    free(problem->rally.closing);
    sweep_map_free(problem->map);
    distances_free(&problem->distances);
    array_free(&problem->origins);
}

void problem_limit_speed(struct problem *problem)
{
    struct race_rules *rules = &problem->track.rules;
    int limit = problem->options.max_speed,
        fastest = vec_chebyshev(track_top_speed(&problem->track)) + rules->acceleration;
    if (rules->max_speed)
        fastest = int_min(fastest, rules->max_speed);
    problem->is_speed_limited = limit && limit < fastest;
    if (problem->is_speed_limited)
        rules->max_speed = limit;
}

/* The memory must hold the map, one sweep that keeps costs, and a plain one for each core. */
void problem_make_map(struct problem *problem)
{
    size_t room = problem->options.memory_limit / (1 + SWEEP_COST_SETS + 2 * SWEEP_SETS);
    if (problem->is_quick && room > QUICK_MAP_MIB * MIB)
        room = QUICK_MAP_MIB * MIB;
    problem->map = sweep_map_within(&problem->track, room);
    rally_init(&problem->rally, problem->map, &problem->origins);
}

static bool find_closings(struct problem *problem, int64_t budget)
{
    enum { LOOKUP_WORK = 10 };
    struct rally *rally = &problem->rally;
    int velocities = sweep_map_velocities(rally->map);
    struct car car = {.progress = rally_all_taken(rally)};
    for (; problem->closings_found < rally->count * velocities; budget -= LOOKUP_WORK) {
        if (budget <= 0)
            return false;
        car.at = rally->cells[problem->closings_found / velocities];
        car.velocity = sweep_map_velocity(rally->map, problem->closings_found % velocities);
        int moves = cost_to_go_moves_within(problem->home_stretch, &car, COST_NO_WAY - 1, &budget);
        if (moves == COST_NOT_YET)
            return false;
        if (moves != COST_NO_WAY && moves >= SWEEP_BYTE_UNREACHED)
            rally->count = 0;
        rally->closing[problem->closings_found++] = (uint8_t)int_min(moves, SWEEP_BYTE_UNREACHED);
    }
    return true;
}

/* With no finish, the race ends at the last stop, and every closing stays 0. */
bool problem_prepare_rally(struct problem *problem, int64_t nodes)
{
    struct rally *rally = &problem->rally;
    int64_t budget = nodes * WORDS_PER_NODE;
    if (!sweep_map_find_clear_moves(problem->map, budget))
        return false;
    if (!rally->closing) {
        struct progress all_taken = rally_all_taken(rally);
        rally->closing = mem_zeroed((size_t)rally->count, (size_t)sweep_map_velocities(rally->map));
        if (problem->track.has_finish)
            problem->home_stretch = cost_to_go_new(rally->map, &all_taken, NULL);
    }
    if (problem->home_stretch && !(cost_to_go_build(problem->home_stretch, budget) && find_closings(problem, budget)))
        return false;
    cost_to_go_free(problem->home_stretch);
    problem->home_stretch = NULL;
    return true;
}
