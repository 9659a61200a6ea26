#include "modes/race/solver/bound/proof.h"

#include "base/parallel.h"
#include "modes/race/solver/bound/bound.h"
#include "modes/race/solver/drive.h"
#include "modes/race/solver/exact/tables.h"
#include "modes/race/solver/improve/improve.h"

struct proof {
    bool has_begun_bound;
    struct bound *bound;        /* NULL before the bound has begun and after it is over */
    int64_t work_reported;      /* how much of the bound's work has been added to the report */
    struct drive drive;         /* turns the order of checkpoints that the bound has found into a run */
    struct task improving_task; /* improve_briefly, and then improve_at_length */
    bool is_improving_over;     /* both have ended */
};

/* Begins the bound once there is a run. Returns true if it began it in this call, which may use up the slice. */
static bool begin_bound_if_ready(struct proof *proof, struct problem *problem, const struct findings *findings)
{
    if (proof->has_begun_bound || findings->report.moves == SOLVE_NO_RUN)
        return false;
    proof->has_begun_bound = true;
    size_t limit = problem->options.memory_limit, improving_bytes = improve_max_bytes(problem);
    if (improving_bytes < limit)
        proof->bound = bound_new(&problem->rally, &problem->distances, limit - improving_bytes);
    return true;
}

/* Adds the bound's result to the findings, starts to drive any order that it found, and frees it if it is over. */
static void collect_bound(struct proof *proof, const struct problem *problem, struct findings *findings)
{
    const struct bound_result *result = bound_result(proof->bound);
    findings->report.expanded += result->work - proof->work_reported;
    proof->work_reported = result->work;
    findings_note_open_count(findings, result->open_count);
    findings_raise_bound(findings, result->moves);
    /* Under --max-speed the findings ignore bounds, but a run that meets this bound still cannot be improved. */
    findings->report.is_done |= result->moves >= findings->report.moves;
    if (result->has_order) {
        struct route route = rally_route(&problem->rally, result->order);
        proof->drive = drive_for_route(problem, problem->map, &route);
        cost_to_go_keep_every_arrival(proof->drive.candidate.table);
    }
    if (result->is_over) {
        bound_free(proof->bound);
        proof->bound = NULL;
    }
}

/* The order that the bound found is a best one, so driving it ends the solve. */
static bool drive_best_order(struct proof *proof, struct findings *findings, int64_t nodes)
{
    bool is_over = drive_advance(&proof->drive, findings, nodes);
    findings->report.is_done |= is_over;
    return is_over;
}

static bool advance_before_subsets(void *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct proof *proof = state;
    if (drive_is_under_way(&proof->drive))
        return drive_best_order(proof, findings, nodes);
    if (!problem_prepare_rally(problem, nodes) || begin_bound_if_ready(proof, problem, findings))
        return false;
    if (!proof->bound || proof->work_reported > tables_subsets_work(problem) / 2)
        return true;
    bound_advance(proof->bound, nodes * SWEEP_WORK_PER_NODE);
    collect_bound(proof, problem, findings);
    return false;
}

static void improve(struct proof *proof, struct problem *problem, struct findings *findings, int64_t nodes)
{
    if (!proof->improving_task.method)
        proof->improving_task = task_new(&improve_briefly);
    if (!task_advance(proof->improving_task, problem, findings, nodes))
        return;
    proof->is_improving_over = proof->improving_task.method == &improve_at_length;
    task_free(&proof->improving_task);
    if (!proof->is_improving_over)
        proof->improving_task = task_new(&improve_at_length);
}

/* A slice in which one worker improves the run while the other raises the bound. */
struct shared_slice {
    struct proof *proof;
    struct problem *problem;
    struct findings *findings;
    int64_t improving_nodes, bound_nodes;
};

/* The two workers run at once. Cuts the improver's slice if the bound is within a few moves of the run, and otherwise
 * the bound's. */
static void shorten_less_useful_slice(struct shared_slice *slice)
{
    enum { CLOSABLE_GAP_MOVES = 3 };
    const struct bound_result *result = bound_result(slice->proof->bound);
    if (!result->is_searching_tours) /* The bound is still cheap to raise, so the shares stay equal. */
        return;
    if (slice->findings->report.moves - result->moves <= CLOSABLE_GAP_MOVES)
        slice->improving_nodes = slice->improving_nodes / 2 + 1; /* never 0 */
    else
        slice->bound_nodes = slice->bound_nodes / 4 + 1;
}

enum { IMPROVING_WORKER, BOUND_WORKER };

/* Only the improving worker touches the findings. */
static void run_worker(void *context, int worker)
{
    struct shared_slice *slice = context;
    struct proof *proof = slice->proof;
    if (worker == IMPROVING_WORKER && !proof->is_improving_over)
        improve(proof, slice->problem, slice->findings, slice->improving_nodes);
    if (worker == BOUND_WORKER)
        bound_advance(proof->bound, slice->bound_nodes * SWEEP_WORK_PER_NODE);
}

static bool advance_while_improving(void *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct proof *proof = state;
    if (drive_is_under_way(&proof->drive))
        return drive_best_order(proof, findings, nodes);
    if (!problem_prepare_rally(problem, nodes) || begin_bound_if_ready(proof, problem, findings))
        return false;
    if (!proof->bound) {
        if (!proof->is_improving_over)
            improve(proof, problem, findings, nodes);
        return proof->is_improving_over;
    }
    struct shared_slice slice = {proof, problem, findings, .improving_nodes = nodes, .bound_nodes = nodes};
    shorten_less_useful_slice(&slice);
    parallel_run(run_worker, &slice);
    collect_bound(proof, problem, findings);
    return false;
}

static void wind_up(void *proof, struct problem *problem, struct findings *findings)
{
    task_wind_up(((struct proof *)proof)->improving_task, problem, findings);
}

static void release(void *state)
{
    struct proof *proof = state;
    task_free(&proof->improving_task);
    drive_release(&proof->drive);
    bound_free(proof->bound);
}

const struct method proof_before_subsets = {
    .state_size = sizeof(struct proof), .advance = advance_before_subsets, .release = release};

const struct method proof_while_improving = {
    .state_size = sizeof(struct proof), .advance = advance_while_improving, .release = release, .wind_up = wind_up};
