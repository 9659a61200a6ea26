#include <stdio.h>

#include "modes/race/rules/reach.h"
#include "modes/race/solver/phases.h"

/* Work is reckoned in plane words times sweeps. A machine does about 10^8 of that a second on each core. */
enum {
    INSTANT_WORK = 10000000,   /* not worth finding a rough run first */
    BRISK_WORK = 120000000,    /* a player will wait for it */
    THOROUGH_WORK = 500000000, /* worth an exact atlas, which is slower than subsets by the count of targets */
    SKETCH_WORDS = 2000000,    /* a plane this large takes seconds to sweep */
    MAX_STAGES = 20000,
    BRISK_PLANE_MIB = 16,
    BRISK_ROUNDS = 2,
    COARSE_ROUNDS = 4,
    BRISK_NODES = 300000,
};

static void add_phase(struct solver *solver, phase *next)
{
    solver->phases[solver->phase_count++] = next;
}

static struct sweep_map *affordable_map(const struct solver *solver)
{
    size_t room = solver->options.memory_limit / (SWEEP_COST_PLANES + 2 * SWEEP_PLANES + 1);
    if (solver->effort == SOLVER_BRISK && room > BRISK_PLANE_MIB * MIB)
        room = BRISK_PLANE_MIB * MIB;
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

/* The work of the table of subsets; INT64_MAX if it is out of the question. */
static int64_t subsets_work(const struct solver *solver)
{
    if (!solver->rally.count || subsets_bytes(&solver->rally) > solver->options.memory_limit / 4 * 3)
        return INT64_MAX;
    return (int64_t)sweep_map_plane_words(solver->map) << solver->rally.count;
}

static void plan_rally(struct solver *solver)
{
    int64_t work = subsets_work(solver);
    bool brisk = solver->effort == SOLVER_BRISK;
    bool exact = work <= (brisk ? BRISK_WORK : (int64_t)THOROUGH_WORK * 8);
    if (work > INSTANT_WORK)
        add_phase(solver, phase_quick_route);
    add_phase(solver, phase_rally);
    if (work > BRISK_WORK && solver->rally.count > 3) {
        solver->coarse_rounds = brisk ? BRISK_ROUNDS : COARSE_ROUNDS;
        add_phase(solver, phase_legs);
        add_phase(solver, phase_anneal);
    }
    if (exact) {
        add_phase(solver, phase_subsets);
        add_phase(solver, phase_drive_subsets);
    } else if (!brisk && solver->rally.count > 3) {
        add_phase(solver, phase_refine);
        add_phase(solver, phase_legs);
        add_phase(solver, phase_anneal);
    }
}

static void plan_course(struct solver *solver)
{
    int64_t stages = cost_to_go_count_stages(&solver->track);
    int64_t sweeps = route_is_free(&solver->track) ? stages * track_targets(&solver->track) / 2 : 1;
    bool exact = stages <= MAX_STAGES && sweeps * (int64_t)sweep_map_plane_words(solver->map) <=
                                             (solver->effort == SOLVER_BRISK ? BRISK_WORK : THOROUGH_WORK);
    if (!exact || (sweeps > 1 && sweeps * (int64_t)sweep_map_plane_words(solver->map) > INSTANT_WORK))
        add_phase(solver, phase_quick_route);
    if (exact)
        add_phase(solver, phase_exact_atlas);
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
        bool is_large = solver->effort == SOLVER_THOROUGH && sweep_map_plane_words(solver->map) > SKETCH_WORDS;
        for (int i = 0; is_large && i < SKETCHES; i++)
            add_phase(solver, phase_sketch);
        add_phase(solver, phase_chart);
        (solver->rally.count ? plan_rally : plan_course)(solver);
    } else if (sweep_map_is_whole(solver->map) && subsets_work(solver) <= (int64_t)THOROUGH_WORK * 4) {
        add_phase(solver, phase_chart);
        add_phase(solver, phase_rally);
        add_phase(solver, phase_subsets);
    }
    add_phase(solver, phase_astar);
}

/* Names a target that no origin can reach. */
static bool explain_unreachable(struct solver *solver, bool thoroughly)
{
    enum { MAX_ORIGINS = 16 };
    int target = NO_TARGET;
    for (int i = 0; i < solver->origins.count; i++) {
        const struct car *car = &solver->origins.items[i];
        target = thoroughly ? reach_hopeless(&solver->track, car, false) : reach_walled_off(&solver->track, car);
        if (target == NO_TARGET || i == MAX_ORIGINS)
            return false;
    }
    struct text name = {0};
    track_name_target(&solver->track, target, &name);
    snprintf(solver->report.note, sizeof solver->report.note, "%s cannot be reached%s", text_string(&name),
             solver->hobbled ? " at this speed" : "");
    text_free(&name);
    return true;
}

static void bound_from_origins(struct solver *solver)
{
    int bound = COST_NO_WAY;
    for (int i = 0; i < solver->origins.count; i++) {
        int moves = estimate_admissible(&solver->estimator, &solver->origins.items[i]);
        if (moves != ASTAR_DEAD_END)
            bound = int_min(bound, moves);
    }
    solver_prove(solver, bound);
}

/* What holds for the real track is settled before --max-speed narrows it. */
static void apply_max_speed(struct solver *solver)
{
    struct race_rules *rules = &solver->track.rules;
    int limit = solver->options.max_speed, fastest = vec_span(track_top_speed(&solver->track)) + rules->acceleration;
    solver->hobbled = limit && limit < (rules->max_speed ? int_min(rules->max_speed, fastest) : fastest);
    if (solver->hobbled)
        rules->max_speed = limit;
}

struct solver *solver_new(const struct track *track, const struct car *from, const struct solve_options *options,
                          enum solver_effort effort)
{
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    solver->track = *track;
    solver->options = *options;
    solver->effort = effort;
    solver->distances.track = &solver->track;
    solver->estimator.distances = &solver->distances;
    solver->report.moves = SOLVE_NO_RUN;
    solver->report.goal_count = track_targets(track) * track->rules.laps;
    for (int i = 0; i < (from ? 1 : track->starts.count); i++)
        array_push(&solver->origins, from ? *from : (struct car){.at = track->starts.items[i]});
    if (track->has_walls && explain_unreachable(solver, false))
        solver->report.unsolvable = solver->report.done = true;
    else
        bound_from_origins(solver);
    apply_max_speed(solver);
    if (!solver->report.done)
        plan(solver);
    return solver;
}

static void drive_free(struct drive *drive)
{
    cost_to_go_free(drive->cost_to_go);
    sweep_map_free(drive->map);
    array_free(&drive->run);
    *drive = (struct drive){0};
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    drive_free(&solver->best);
    drive_free(&solver->is_editor_test);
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

void solver_offer_trial(struct solver *solver)
{
    struct drive *is_editor_test = &solver->is_editor_test;
    int moves = is_editor_test->run.count - 1, best = solver->report.moves;
    if (moves > solver->track.rules.max_rounds) {
        snprintf(solver->report.note, sizeof solver->report.note,
                 "a run of %d moves is longer than the level's max_rounds; raise it with --set", moves);
        solver->report.done |= moves <= solver->report.lower_bound;
    } else if (is_editor_test->run.count &&
               progress_is_complete(&solver->track, &array_last(&is_editor_test->run).progress) &&
               (best == SOLVE_NO_RUN || moves < best + is_editor_test->exact)) {
        struct drive beaten = solver->best;
        solver->best = *is_editor_test;
        *is_editor_test = beaten;
        solver->report.moves = moves;
        solver->report.goals_taken = solver->report.goal_count;
    }
    solver->report.done |= solve_is_optimal(&solver->report) || solver->best.exact;
    bool failed = solver->report.moves == SOLVE_NO_RUN && is_editor_test->cost_to_go && !solver->report.done;
    if (failed && explain_unreachable(solver, true)) {
        solver->report.unsolvable = !solver->hobbled;
        solver->report.done = true;
    }
    drive_free(is_editor_test);
}

void solver_prove(struct solver *solver, int moves)
{
    struct solve_report *report = &solver->report;
    if (moves == COST_NO_WAY) {
        if (!explain_unreachable(solver, true))
            snprintf(report->note, sizeof report->note, "no run %s takes everything without a crash",
                     solver->hobbled ? "at this speed" : "from the start");
        report->unsolvable = !solver->hobbled;
        report->done = true;
    } else if (!solver->hobbled) {
        report->lower_bound = int_max(report->lower_bound, moves);
        report->done |= solver->effort == SOLVER_THOROUGH && solve_is_optimal(report);
    }
}

void solver_note_peak(struct solver *solver, int64_t open)
{
    solver->report.open = open;
    if (open > solver->report.peak_open)
        solver->report.peak_open = open;
}

/* A brisk solver turns to A* only if it has no run at all, and not for long. */
static bool has_tried_enough(const struct solver *solver)
{
    if (solver->phase_at == solver->phase_count)
        return true;
    return solver->effort == SOLVER_BRISK && solver->phases[solver->phase_at] == phase_astar &&
           (solver->best.run.count || (solver->search && solver->search->astar->expanded > BRISK_NODES));
}

bool solver_advance(struct solver *solver, int64_t nodes)
{
    if (!solver->report.done && solver->phases[solver->phase_at](solver, nodes))
        solver->phase_at++;
    solver->report.done |= has_tried_enough(solver);
    return solver->report.done;
}

void solver_finish_improving(struct solver *solver)
{
    if (solver->report.done || solver->phases[solver->phase_at] != phase_anneal || !solver->anneal)
        return;
    if (!solver->is_editor_test.cost_to_go)
        phase_anneal_harvest(solver);
    while (solver->is_editor_test.cost_to_go)
        phase_drive(solver, INT32_MAX);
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
