#include "modes/race/solver/drive.h"

struct drive drive_for_route(const struct problem *problem, const struct sweep_map *map, const struct route *route)
{
    return (struct drive){.candidate.table = cost_to_go_new(map, problem_progress(problem), route)};
}

void drive_release(void *drive)
{
    candidate_free(&((struct drive *)drive)->candidate);
}

/* Starts the run at the first of the best origins, or leaves it empty if none can finish. Returns false if `*budget`
 * (of work; see sweep.h) ran out first. */
static bool choose_origin(struct drive *drive, const car_list *origins, int64_t *budget)
{
    enum { WORK_PER_ORIGIN = 10 };
    struct candidate *candidate = &drive->candidate;
    if (!drive->origins_tried)
        drive->least_moves = COST_NO_WAY;
    for (; drive->origins_tried < origins->count; drive->origins_tried++, *budget -= WORK_PER_ORIGIN) {
        const struct car *origin = &origins->items[drive->origins_tried];
        if (*budget <= 0)
            return false;
        int moves = cost_to_go_moves_within(candidate->table, origin, drive->least_moves - 1, budget);
        if (moves == COST_NOT_YET)
            return false;
        if (moves < drive->least_moves) {
            drive->least_moves = moves;
            candidate->run.count = 0;
            array_push(&candidate->run, *origin);
        }
    }
    return true;
}

/* Extends the run. Returns true once it can go no further, and false if `*budget` ran out first. */
static bool follow_table(struct candidate *candidate, struct findings *findings, int64_t *budget)
{
    const struct problem *problem = findings->problem;
    while (candidate->run.count && !progress_is_complete(&problem->track, &array_last(&candidate->run).progress)) {
        if (*budget <= 0)
            return false;
        enum extension extension =
            cost_to_go_extend_within(candidate->table, &candidate->run, problem->options.seed, budget);
        if (extension == EXTENSION_PAUSED)
            return false;
        if (extension == EXTENSION_IMPOSSIBLE)
            break;
        findings->report.expanded++;
    }
    findings->report.expanded++; /* the run's last state; the loop counted the others */
    return true;
}

bool drive_advance(struct drive *drive, struct findings *findings, int64_t nodes)
{
    struct candidate *candidate = &drive->candidate;
    int64_t budget = nodes * SWEEP_WORK_PER_NODE;
    bool has_tried_origins =
        cost_to_go_build(candidate->table, budget) && choose_origin(drive, &findings->problem->origins, &budget);
    if (has_tried_origins && (candidate->is_exact || candidate->is_optimistic))
        findings_raise_bound(findings, drive->least_moves);
    bool is_over = has_tried_origins && follow_table(candidate, findings, &budget);
    /* For a table, the report counts units of work (see sweep.h) as expanded, not nodes of A*. */
    findings->report.expanded += cost_to_go_take_work(candidate->table);
    findings_note_open_count(findings, cost_to_go_peak_frontier(candidate->table));
    if (is_over) {
        findings_offer(findings, candidate);
        *drive = (struct drive){0};
    }
    return is_over;
}
