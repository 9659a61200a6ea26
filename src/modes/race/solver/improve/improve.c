#include "modes/race/solver/improve/improve.h"

#include "modes/race/solver/drive.h"
#include "modes/race/solver/improve/anneal.h"

enum { MIN_STOPS = 4, BRIEF_ROUNDS = 4, BRIEF_ROUNDS_IF_QUICK = 2, LONG_ROUNDS = 50 };
enum { WINDING_UP_NODES = 20000 }; /* the most that is spent on driving a last order when the search is stopped */

/* Time is counted in *nodes* (method.h). In a node, annealing tries about TRIALS_PER_NODE changes, and the filling of a
 * table processes about SWEEP_WORK_PER_NODE machine words (sweep.h). */
enum { TRIALS_PER_NODE = 3 };

struct improvement {
    struct leg_table *legs;
    struct anneal *anneal;
    struct drive drive;
    int driven_cost; /* of the last order driven, by the table of legs; INT32_MAX before the first */
};

static bool table_fits(const struct problem *problem, bool is_fine)
{
    return leg_table_bytes(&problem->rally, is_fine) <= problem->options.memory_limit / 2;
}

static size_t annealing_bytes(const struct problem *problem)
{
    return problem->options.memory_limit / 4;
}

size_t improve_max_bytes(const struct problem *problem)
{
    bool can_be_fine = table_fits(problem, /* is_fine */ true);
    return leg_table_bytes(&problem->rally, can_be_fine) + annealing_bytes(problem);
}

static void begin_annealing(struct improvement *state, struct problem *problem, const car_list *best_run)
{
    struct route route = best_run->count ? route_of_run(&problem->track, best_run)
                                         : route_by_distance(&problem->distances, &problem->origins.items[0]);
    uint8_t order[TRACK_MAX_CHECKPOINTS];
    rally_order_of_route(&problem->rally, &route, order);
    state->anneal =
        anneal_new(state->legs, order, problem->rally.stop_count, problem->options.seed, annealing_bytes(problem));
    state->driven_cost = INT32_MAX;
}

static void begin_drive_if_improved(struct improvement *state, const struct problem *problem)
{
    uint8_t order[TRACK_MAX_CHECKPOINTS];
    int cost = anneal_best(state->anneal, order);
    if (cost >= state->driven_cost)
        return;
    struct route route = rally_route(&problem->rally, order);
    state->drive = drive_for_route(problem, problem->map, &route);
    state->driven_cost = cost;
}

/* The best order is driven at the end of each round. Returns true once all the rounds and drives are over. */
static bool anneal_and_drive(struct improvement *state, struct problem *problem, struct findings *findings,
                             int64_t nodes, int round_count)
{
    if (!state->anneal)
        begin_annealing(state, problem, &findings->best.run);
    if (drive_is_under_way(&state->drive)) {
        drive_advance(&state->drive, findings, nodes);
        return false;
    }
    int rounds_before = anneal_rounds_done(state->anneal);
    if (rounds_before == round_count)
        return true;
    anneal_advance(state->anneal, nodes * TRIALS_PER_NODE);
    findings->report.expanded += nodes;
    if (anneal_rounds_done(state->anneal) > rounds_before)
        begin_drive_if_improved(state, problem);
    return false;
}

/* Does one slice of the first unfinished task: preparing the rally, filling the table, or annealing. Returns true when
 * the method is over. `is_fine` chooses the larger table and the greater number of rounds. */
static bool improve(struct improvement *state, struct problem *problem, struct findings *findings, int64_t nodes,
                    bool is_fine)
{
    if (!problem_prepare_rally(problem, nodes))
        return false;
    if (problem->rally.stop_count < MIN_STOPS)
        return true;
    if (!table_fits(problem, is_fine)) {
        findings_note_memory_limit(findings);
        return true;
    }
    if (!state->legs)
        state->legs = leg_table_new(&problem->rally, &problem->distances, is_fine);
    if (!leg_table_is_done(state->legs)) {
        findings->report.expanded += leg_table_advance(state->legs, nodes * SWEEP_WORK_PER_NODE);
        return false;
    }
    int brief_rounds = problem->is_quick ? BRIEF_ROUNDS_IF_QUICK : BRIEF_ROUNDS;
    return anneal_and_drive(state, problem, findings, nodes, is_fine ? LONG_ROUNDS : brief_rounds);
}

static bool advance_briefly(void *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    return improve(state, problem, findings, nodes, /* is_fine */ false);
}

static bool advance_at_length(void *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    return improve(state, problem, findings, nodes, /* is_fine */ true);
}

static void wind_up(void *context, struct problem *problem, struct findings *findings)
{
    struct improvement *state = context;
    enum { MIN_PASSES = 8 }; /* A drive is not worth trying without time for this many passes over every state. */
    if (sweep_pass_work(problem->map) > WINDING_UP_NODES * SWEEP_WORK_PER_NODE / MIN_PASSES)
        return;
    if (state->anneal && !drive_is_under_way(&state->drive))
        begin_drive_if_improved(state, problem);
    if (drive_is_under_way(&state->drive))
        drive_advance(&state->drive, findings, WINDING_UP_NODES);
}

static void release(void *context)
{
    struct improvement *state = context;
    drive_release(&state->drive);
    anneal_free(state->anneal);
    leg_table_free(state->legs);
}

const struct method improve_briefly = {
    .state_size = sizeof(struct improvement), .advance = advance_briefly, .release = release, .wind_up = wind_up};

const struct method improve_at_length = {
    .state_size = sizeof(struct improvement), .advance = advance_at_length, .release = release, .wind_up = wind_up};
