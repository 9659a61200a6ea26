#include "modes/race/solver/solver.h"

#include "modes/race/solver/phases.h"

/* Work is reckoned in plane words times sweeps. A machine does about 10^8 of that a second on each core. */
enum {
    INSTANT_WORK = 10000000,     /* not worth finding a rough run first */
    QUICK_WORK = 120000000,      /* a player will wait for it */
    THOROUGH_WORK = 500000000,   /* worth an exact cost-to-go table, which takes more sweeps than subsets do */
    LARGE_PLANE_WORDS = 2000000, /* a plane this large takes seconds to sweep */
    MAX_STAGES = 20000,
    QUICK_PLANE_MIB = 16,
    QUICK_ROUNDS = 2,
    COARSE_ROUNDS = 4,
    QUICK_NODES = 300000,
    OPENING_NODES = 3000,    /* solver_new does this much, which is all the preparation that a small track needs */
    FINISHING_NODES = 20000, /* the most that is spent on driving a last tour when the search is stopped */
    TELLING_LAPS = 2,        /* the first lap, and one that begins at the finish, show whether a race can be driven */
};

static void add_phase(struct solver *solver, phase *next)
{
    solver->phases[solver->phase_count++] = next;
}

static struct sweep_map *affordable_map(const struct solver *solver)
{
    size_t room = solver->options.memory_limit / (SWEEP_COST_PLANES + 2 * SWEEP_PLANES + 1);
    if (solver->is_quick && room > QUICK_PLANE_MIB * MIB)
        room = QUICK_PLANE_MIB * MIB;
    return sweep_map_within(&solver->track, room);
}

static void describe_rally(struct solver *solver)
{
    const struct track *track = &solver->track;
    struct rally *rally = &solver->rally;
    *rally = (struct rally){.map = solver->map, .origins = &solver->origins};
    for (int target = 0; !track->gates && target < track->checkpoints; target++)
        if (!progress_has(&solver->origins.items[0].progress, target)) {
            rally->targets[rally->count] = target;
            rally->cells[rally->count++] = track->cells[target].items[0];
        }
}

/* Returns the work that the table of subsets would take, or INT64_MAX if it does not apply or fit in memory. */
static int64_t subsets_work(const struct solver *solver)
{
    if (!solver->rally.count || subsets_bytes(&solver->rally) > solver->options.memory_limit / 4 * 3)
        return INT64_MAX;
    return (int64_t)sweep_map_plane_words(solver->map) << solver->rally.count;
}

static void plan_rally(struct solver *solver)
{
    int64_t work = subsets_work(solver);
    bool quick = solver->is_quick;
    bool exact = work <= (quick ? QUICK_WORK : (int64_t)THOROUGH_WORK * 8);
    if (work > INSTANT_WORK)
        add_phase(solver, phase_quick_route);
    add_phase(solver, phase_closing_costs);
    if (work > QUICK_WORK && solver->rally.count > 3) {
        solver->coarse_rounds = quick ? QUICK_ROUNDS : COARSE_ROUNDS;
        add_phase(solver, phase_legs);
        add_phase(solver, phase_anneal);
    }
    if (exact) {
        add_phase(solver, phase_subsets);
        add_phase(solver, phase_follow_subsets);
    } else if (!quick && solver->rally.count > 3) {
        add_phase(solver, phase_refine);
        add_phase(solver, phase_legs);
        add_phase(solver, phase_anneal);
    }
}

static void plan_course(struct solver *solver)
{
    int64_t stages = cost_to_go_count_stages(&solver->track);
    int64_t sweeps = 1;
    if (stages <= MAX_STAGES && route_is_free(&solver->track))
        sweeps = stages * track_targets(&solver->track) / 2;
    int64_t work = sweeps * (int64_t)sweep_map_plane_words(solver->map);
    bool exact = stages <= MAX_STAGES && work <= (solver->is_quick ? QUICK_WORK : THOROUGH_WORK);
    if (!exact || (sweeps > 1 && work > INSTANT_WORK))
        add_phase(solver, phase_quick_route);
    if (exact)
        add_phase(solver, phase_exact_table);
}

static void plan(struct solver *solver)
{
    enum solve_algorithm algorithm = solver->options.algorithm;
    if (algorithm == SOLVE_BFS || algorithm == SOLVE_GREEDY) {
        add_phase(solver, algorithm == SOLVE_BFS ? phase_breadth : phase_greedy);
        return;
    }
    if (solver->options.watched) {
        add_phase(solver, phase_astar);
        return;
    }
    solver->map = affordable_map(solver);
    describe_rally(solver);
    if (algorithm != SOLVE_ASTAR) {
        bool is_large = !solver->is_quick && sweep_map_plane_words(solver->map) > LARGE_PLANE_WORDS;
        for (int i = 0; is_large && i < LOW_SPEED_PASSES; i++)
            add_phase(solver, phase_low_speed);
        add_phase(solver, phase_find_clear_moves);
        if (solver->rally.count)
            plan_rally(solver);
        else
            plan_course(solver);
    } else if (sweep_map_has_all_speeds(solver->map) && subsets_work(solver) <= (int64_t)THOROUGH_WORK * 4) {
        add_phase(solver, phase_find_clear_moves);
        add_phase(solver, phase_closing_costs);
        add_phase(solver, phase_subsets);
    }
    add_phase(solver, phase_astar);
}

/* Finds the first lower bound, which is the least estimate of any origin. Returns true once it has. */
static bool bound_from_origins(struct solver *solver, int64_t nodes)
{
    for (int64_t limit = solver_lookup_limit(solver, nodes); solver->origins_estimated < solver->origins.count;
         limit--) {
        if (solver->distances.lookups >= limit)
            return false;
        int moves = estimate_admissible(&solver->estimator, &solver->origins.items[solver->origins_estimated++]);
        if (moves != ASTAR_DEAD_END)
            solver->least_estimate = int_min(solver->least_estimate, moves);
    }
    solver_raise_bound(solver, solver->least_estimate);
    return true;
}

/* Call this after finding the first bound, which must hold for the real track and not only under --max-speed. */
static void apply_max_speed(struct solver *solver)
{
    struct race_rules *rules = &solver->track.rules;
    int limit = solver->options.max_speed, fastest = vec_span(track_top_speed(&solver->track)) + rules->acceleration;
    if (rules->max_speed)
        fastest = int_min(fastest, rules->max_speed);
    solver->is_speed_limited = limit && limit < fastest;
    if (solver->is_speed_limited)
        rules->max_speed = limit;
}

/* Does a slice of what comes before the phases. With every distance measured here, no later slice meets a flood fill.
 */
static void prepare(struct solver *solver, int64_t nodes)
{
    if (!distances_prepare(&solver->distances, nodes * DISTANCE_CELLS_PER_NODE) || !bound_from_origins(solver, nodes))
        return;
    apply_max_speed(solver);
    if (!solver->report.done)
        plan(solver);
    solver->is_planned = true;
}

struct solver *solver_new(const struct track *track, const struct car *from, const struct solve_options *options,
                          enum solver_effort effort)
{
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    solver->track = *track;
    solver->options = *options;
    if (options->only_whether_solvable) {
        solver->track.rules.laps = int_min(track->rules.laps, TELLING_LAPS);
        solver->track.rules.max_rounds = INT32_MAX;
    }
    solver->least_estimate = COST_NO_WAY;
    solver->is_quick = effort == SOLVER_QUICK;
    solver->distances.track = &solver->track;
    solver->estimator.distances = &solver->distances;
    solver->report.moves = SOLVE_NO_RUN;
    solver->report.goal_count = track_targets(track) * solver->track.rules.laps;
    if (from)
        array_push(&solver->origins, *from);
    for (int i = 0; !from && i < track->starts.count; i++)
        array_push(&solver->origins, (struct car){.at = track->starts.items[i]});
    if (track->has_walls && solver_explain_unreachable(solver, false))
        solver->report.unsolvable = solver->report.done = true;
    else
        prepare(solver, OPENING_NODES);
    return solver;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    attempt_free(&solver->best);
    attempt_free(&solver->candidate);
    breadth_free(solver->breadth);
    car_search_free(solver->search);
    anneal_free(solver->anneal);
    legs_free(solver->legs);
    cost_to_go_free(solver->home_stretch);
    subsets_free(solver->subsets);
    free(solver->rally.closing);
    sweep_map_free(solver->map);
    estimator_free(&solver->estimator);
    distances_free(&solver->distances);
    array_free(&solver->origins);
    free(solver);
}

/* A quick solver turns to A* only if it has no run at all, and not for long. */
static bool has_tried_enough(const struct solver *solver)
{
    if (solver->phase_at == solver->phase_count)
        return true;
    return solver->is_quick && solver->phases[solver->phase_at] == phase_astar &&
           (solver->best.run.count || (solver->search && solver->search->astar->expanded > QUICK_NODES));
}

bool solver_advance(struct solver *solver, int64_t nodes)
{
    if (!solver->report.done && !solver->is_planned) {
        prepare(solver, nodes);
        return solver->report.done;
    }
    if (!solver->report.done && solver->phases[solver->phase_at](solver, nodes))
        solver->phase_at++;
    solver->report.done |= has_tried_enough(solver);
    return solver->report.done;
}

void solver_finish_improving(struct solver *solver)
{
    if (solver->report.done || solver->phases[solver->phase_at] != phase_anneal || !solver->anneal)
        return;
    if (!solver->candidate.cost_to_go)
        solver_take_annealed_tour(solver);
    if (solver->candidate.cost_to_go)
        phase_follow_table(solver, FINISHING_NODES);
}

const struct solve_report *solver_report(const struct solver *solver)
{
    return &solver->report;
}

const car_list *solver_run(const struct solver *solver)
{
    return &solver->best.run;
}

struct cost_to_go *solver_cost_to_go(const struct solver *solver, bool *exact)
{
    *exact = solver->best.exact;
    return solver->best.cost_to_go;
}

const struct car_search *solver_search(const struct solver *solver)
{
    return solver->search;
}
