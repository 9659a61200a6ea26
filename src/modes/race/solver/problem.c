#include "modes/race/solver/problem.h"

enum {
    SOLVABILITY_LAPS = 2, /* the first lap, and one that begins at the finish, show whether a race can be driven */
    QUICK_MAP_MIB = 16,   /* the largest map that a player will wait for */
};

void problem_init(struct problem *problem, const struct track *track, const struct car *from,
                  const struct solve_options *options, bool is_quick)
{
    *problem = (struct problem){.track = *track, .options = *options, .is_quick = is_quick};
    problem->distances.track = &problem->track;
    if (options->only_whether_solvable) {
        problem->track.rules.laps = int_min(track->rules.laps, SOLVABILITY_LAPS);
        problem->track.rules.max_rounds = INT32_MAX;
    }
    if (from)
        array_push(&problem->origins, *from);
    else
        for (int i = 0; i < track->starts.count; i++)
            array_push(&problem->origins, (struct car){.at = track->starts.items[i]});
}

void problem_free(struct problem *problem)
{
    cost_to_go_free(problem->closing_table);
    free(problem->rally.closing_moves);
    sweep_map_free(problem->map);
    distances_free(&problem->distances);
    array_free(&problem->origins);
}

void problem_limit_speed(struct problem *problem)
{
    struct race_rules *rules = &problem->track.rules;
    int speed_limit = problem->options.max_speed; /* 0 for none, as is rules->max_speed */
    int fastest_possible = vec_chebyshev(track_top_speed(&problem->track)) + rules->acceleration;
    if (rules->max_speed)
        fastest_possible = int_min(fastest_possible, rules->max_speed);
    problem->is_speed_limited = speed_limit && speed_limit < fastest_possible;
    if (problem->is_speed_limited)
        rules->max_speed = speed_limit;
}

/* The memory limit is divided among sets of states (sweep_map.h): one for the map's clear moves, those of a sweep that
 * keeps costs, and those of a plain sweep on each of the two cores. */
void problem_make_map(struct problem *problem)
{
    size_t bytes_per_set = problem->options.memory_limit / (1 + SWEEP_COST_SETS + 2 * SWEEP_SETS);
    if (problem->is_quick && bytes_per_set > QUICK_MAP_MIB * MIB)
        bytes_per_set = QUICK_MAP_MIB * MIB;
    problem->map = sweep_map_new_within(&problem->track, bytes_per_set);
    rally_init(&problem->rally, problem->map, &problem->origins);
}

/* Fills in rally.closing_moves from the closing table. Returns false if the budget ran out first. */
static bool find_closing_moves(struct problem *problem, int64_t budget)
{
    enum { LOOKUP_WORK = 10 };
    struct rally *rally = &problem->rally;
    int velocity_count = sweep_map_velocity_count(rally->map);
    struct car car = {.progress = rally_all_taken(rally)};
    for (; problem->closings_found < rally->stop_count * velocity_count; budget -= LOOKUP_WORK) {
        if (budget <= 0)
            return false;
        car.at = rally->cells[problem->closings_found / velocity_count];
        car.velocity = sweep_map_velocity(rally->map, problem->closings_found % velocity_count);
        int moves = cost_to_go_moves_within(problem->closing_table, &car, COST_NO_LIMIT, &budget);
        if (moves == COST_NOT_YET)
            return false;
        if (moves != COST_NO_WAY && moves >= SWEEP_BYTE_UNREACHED)
            rally->stop_count = 0; /* The moves do not fit in a byte, so the methods for rallies are ruled out. */
        rally->closing_moves[problem->closings_found++] = (uint8_t)int_min(moves, SWEEP_BYTE_UNREACHED);
    }
    return true;
}

/* With no finish, the race ends at the last stop, and all the closing moves stay 0. */
bool problem_prepare_rally(struct problem *problem, int64_t nodes)
{
    struct rally *rally = &problem->rally;
    int64_t budget = nodes * SWEEP_WORK_PER_NODE;
    if (!sweep_map_find_clear_moves(problem->map, budget))
        return false;
    if (!rally->closing_moves) {
        struct progress all_taken = rally_all_taken(rally);
        rally->closing_moves = mem_zeroed((size_t)rally->stop_count, (size_t)sweep_map_velocity_count(rally->map));
        if (problem->track.has_finish)
            problem->closing_table = cost_to_go_new(rally->map, &all_taken, NULL);
    }
    if (problem->closing_table &&
        !(cost_to_go_build(problem->closing_table, budget) && find_closing_moves(problem, budget)))
        return false;
    cost_to_go_free(problem->closing_table);
    problem->closing_table = NULL;
    return true;
}
