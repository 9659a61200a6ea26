#include "modes/race/solver/bound/proof.h"

#include "base/parallel.h"
#include "modes/race/solver/bound/bound.h"
#include "modes/race/solver/drive.h"
#include "modes/race/solver/exact/tables.h"
#include "modes/race/solver/improve/improve.h"

struct proof {
    bool has_begun;
    struct bound *bound; /* NULL before it has begun and after it is over */
    int64_t work;        /* of the bound, so far */
    struct drive drive;  /* of the order that the bound has found */
    struct task improving;
    bool has_improved; /* both briefly and at length */
};

/* Returns true if the bound was begun now, which on a large rally is a slice's work. */
static bool begin_if_ready(struct proof *proof, struct problem *problem, const struct findings *findings)
{
    if (proof->has_begun || findings->report.moves == SOLVE_NO_RUN)
        return false;
    proof->has_begun = true;
    size_t limit = problem->options.memory_limit, taken = improve_most_bytes(problem);
    if (taken < limit)
        proof->bound = bound_new(&problem->rally, &problem->distances, limit - taken);
    return true;
}

static void report_bound(struct proof *proof, const struct problem *problem, struct findings *findings)
{
    const struct bound_result *result = bound_result(proof->bound);
    findings->report.expanded += result->work - proof->work;
    proof->work = result->work;
    findings_note_open(findings, result->open);
    findings_raise_bound(findings, result->moves);
    /* Under --max-speed the findings take no bound, but there is still nothing more to gain. */
    findings->report.done |= result->moves >= findings->report.moves;
    if (result->has_order) {
        struct route route = rally_route(&problem->rally, result->order);
        proof->drive = drive_route(problem, problem->map, &route);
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
    findings->report.done |= is_over;
    return is_over;
}

static bool advance_before_subsets(void *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct proof *proof = state;
    if (drive_is_under_way(&proof->drive))
        return drive_best_order(proof, findings, nodes);
    if (!problem_prepare_rally(problem, nodes) || begin_if_ready(proof, problem, findings))
        return false;
    if (!proof->bound || proof->work > tables_subsets_work(problem) / 2)
        return true;
    bound_advance(proof->bound, nodes * WORDS_PER_NODE);
    report_bound(proof, problem, findings);
    return false;
}

static void improve(struct proof *proof, struct problem *problem, struct findings *findings, int64_t nodes)
{
    if (!proof->improving.method)
        proof->improving = task_new(&improve_briefly);
    if (!task_advance(proof->improving, problem, findings, nodes))
        return;
    proof->has_improved = proof->improving.method == &improve_at_length;
    task_free(&proof->improving);
    if (!proof->has_improved)
        proof->improving = task_new(&improve_at_length);
}

struct shared_slice {
    struct proof *proof;
    struct problem *problem;
    struct findings *findings;
    int64_t improving_nodes, bound_nodes;
};

/* A gap of a few moves can be closed, so the bound gets most of the time. A wider one cannot, so the run does. */
static void share_out(struct shared_slice *slice)
{
    enum { CLOSABLE_GAP = 3 };
    const struct bound_result *result = bound_result(slice->proof->bound);
    if (!result->is_searching)
        return;
    if (slice->findings->report.moves - result->moves <= CLOSABLE_GAP)
        slice->improving_nodes = slice->improving_nodes / 2 + 1;
    else
        slice->bound_nodes = slice->bound_nodes / 4 + 1;
}

/* Only the first worker touches the findings. */
static void work_on_one_side(void *context, int worker)
{
    struct shared_slice *slice = context;
    struct proof *proof = slice->proof;
    if (worker == 0 && !proof->has_improved)
        improve(proof, slice->problem, slice->findings, slice->improving_nodes);
    if (worker == 1)
        bound_advance(proof->bound, slice->bound_nodes * WORDS_PER_NODE);
}

static bool advance_while_improving(void *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct proof *proof = state;
    if (drive_is_under_way(&proof->drive))
        return drive_best_order(proof, findings, nodes);
    if (!problem_prepare_rally(problem, nodes) || begin_if_ready(proof, problem, findings))
        return false;
    if (!proof->bound) {
        if (!proof->has_improved)
            improve(proof, problem, findings, nodes);
        return proof->has_improved;
    }
    struct shared_slice slice = {proof, problem, findings, nodes, nodes};
    share_out(&slice);
    parallel_run(work_on_one_side, &slice);
    report_bound(proof, problem, findings);
    return false;
}

static void wind_up(void *proof, struct problem *problem, struct findings *findings)
{
    task_wind_up(((struct proof *)proof)->improving, problem, findings);
}

static void release(void *state)
{
    struct proof *proof = state;
    task_free(&proof->improving);
    drive_release(&proof->drive);
    bound_free(proof->bound);
}

const struct method proof_before_subsets = {
    .state_size = sizeof(struct proof), .advance = advance_before_subsets, .release = release};

const struct method proof_while_improving = {
    .state_size = sizeof(struct proof), .advance = advance_while_improving, .release = release, .wind_up = wind_up};
