#include "modes/race/solver/solver.h"

#include "modes/race/solver/bound/first_bound.h"
#include "modes/race/solver/bound/proof.h"
#include "modes/race/solver/exact/state_search.h"
#include "modes/race/solver/exact/tables.h"
#include "modes/race/solver/improve/first_run.h"
#include "modes/race/solver/improve/improve.h"

/* Methods are chosen by their estimated *work*, in 64-bit words swept (sweep.h). A core does about 10^8 a second. */
static const int64_t instant_work = 10000000; /* below this, it is not worth finding a rough run first */
static const int64_t quick_work = 120000000;  /* the most that a player will wait for */
static const int64_t max_stages_work = 500000000, max_subsets_work = 4000000000; /* for the methods of tables.h */
static const int64_t slow_sweep_work = 2000000; /* on a map this large, even the first run takes seconds */

enum { MAX_METHODS = 8, FIRST_SLICE_NODES = 3000 };

struct schedule {
    const struct method *methods[MAX_METHODS];
    int method_count;
};

struct solver {
    struct problem problem;
    struct findings findings;
    struct task task;
    struct schedule schedule; /* the methods that follow the first bound; empty until that is found */
    int methods_begun_count;
};

static void append(struct schedule *schedule, const struct method *method)
{
    schedule->methods[schedule->method_count++] = method;
}

static void append_if(struct schedule *schedule, bool condition, const struct method *method)
{
    if (condition)
        append(schedule, method);
}

/* A *rally* is a race through checkpoints in any order (rally.h). Its stops are the checkpoints still to take. */
static void schedule_rally(struct schedule *schedule, const struct problem *problem)
{
    int64_t work = tables_subsets_work(problem);
    append_if(schedule, work > instant_work, &first_run);
    if (problem->is_quick) {
        append(schedule, work <= quick_work ? &exact_by_subsets : &improve_briefly);
    } else if (work <= max_subsets_work) {
        append_if(schedule, work > quick_work, &improve_briefly);
        append_if(schedule, work > quick_work, &proof_before_subsets);
        append(schedule, &exact_by_short_subsets);
        append(schedule, &exact_by_subsets);
    } else {
        append(schedule, &proof_while_improving);
    }
}

/* Schedules any race that is not a rally. */
static void schedule_course(struct schedule *schedule, const struct problem *problem)
{
    int64_t work = tables_stages_work(problem);
    bool is_affordable = work <= (problem->is_quick ? quick_work : max_stages_work);
    append_if(schedule, !is_affordable || (route_has_choice(&problem->track) && work > instant_work), &first_run);
    append_if(schedule, is_affordable, &exact_by_stages);
}

/* Chooses the methods for SOLVE_AUTO and SOLVE_ANYTIME, cheapest first. A proof of par skips the rest. */
static struct schedule schedule_auto(const struct problem *problem)
{
    struct schedule schedule = {0};
    if (!problem->is_quick && sweep_pass_work(problem->map) > slow_sweep_work) {
        append(&schedule, &first_run_at_low_speed);
        append(&schedule, &first_run_at_medium_speed);
    }
    if (problem->rally.stop_count)
        schedule_rally(&schedule, problem);
    else
        schedule_course(&schedule, problem);
    append(&schedule, &search_astar);
    return schedule;
}

static struct schedule schedule_only(const struct method *method)
{
    return (struct schedule){.methods = {method}, .method_count = 1};
}

/* Also makes `problem->map`, unless the chosen search has no use for sweeps. */
static struct schedule choose_schedule(struct problem *problem)
{
    enum solve_algorithm algorithm = problem->options.algorithm;
    if (algorithm == SOLVE_BFS)
        return schedule_only(&search_breadth_first);
    if (algorithm == SOLVE_GREEDY)
        return schedule_only(&search_greedy);
    if (problem->options.is_watched)
        return schedule_only(&search_astar);
    problem_make_map(problem);
    if (algorithm != SOLVE_ASTAR)
        return schedule_auto(problem);
    bool can_use_subsets =
        sweep_map_has_all_speeds(problem->map) && tables_subsets_work(problem) <= max_subsets_work / 2;
    return schedule_only(can_use_subsets ? &search_astar_with_subsets : &search_astar);
}

/* After the last method, its task is not freed, so that the search viewer can still look at its search. */
static void begin_next_method(struct solver *solver)
{
    if (solver->task.method == &first_bound) {
        problem_limit_speed(&solver->problem);
        solver->schedule = choose_schedule(&solver->problem);
    }
    if (solver->methods_begun_count == solver->schedule.method_count) {
        solver->findings.report.is_done = true;
        return;
    }
    task_free(&solver->task);
    solver->task = task_new(solver->schedule.methods[solver->methods_begun_count++]);
}

bool solver_advance(struct solver *solver, int64_t nodes)
{
    const struct solve_report *report = &solver->findings.report;
    if (report->is_done)
        return true;
    bool is_method_over = task_advance(solver->task, &solver->problem, &solver->findings, nodes);
    if (is_method_over && !report->is_done)
        begin_next_method(solver);
    return report->is_done;
}

/* Does a little work at once. On a small track that finds the first lower bound, so the report starts out with one. */
struct solver *solver_new(const struct track *track, const struct car *from, const struct solve_options *options,
                          enum solver_effort effort)
{
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    problem_init(&solver->problem, track, from, options, effort == SOLVER_QUICK);
    solver->findings = findings_new(&solver->problem);
    solver->task = task_new(&first_bound);
    solver_advance(solver, FIRST_SLICE_NODES);
    return solver;
}

void solver_free(struct solver *solver)
{
    if (!solver)
        return;
    task_free(&solver->task);
    findings_free(&solver->findings);
    problem_free(&solver->problem);
    free(solver);
}

void solver_wind_up(struct solver *solver)
{
    if (!solver->findings.report.is_done)
        task_wind_up(solver->task, &solver->problem, &solver->findings);
}

const struct solve_report *solver_report(const struct solver *solver)
{
    return &solver->findings.report;
}

const car_list *solver_best_run(const struct solver *solver)
{
    return &solver->findings.best.run;
}

struct cost_to_go *solver_cost_to_go(const struct solver *solver, bool *is_exact)
{
    *is_exact = solver->findings.best.is_exact;
    return solver->findings.best.table;
}

const struct car_search *solver_search(const struct solver *solver)
{
    const struct task *task = &solver->task;
    return task->method->search ? task->method->search(task->state) : NULL;
}
