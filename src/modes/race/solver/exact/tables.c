#include "modes/race/solver/exact/tables.h"

#include "modes/race/solver/drive.h"

enum { MAX_STAGES = 20000 };

/* Targets in a fixed order need only one sweep each. That is always affordable, so it is counted as a single sweep.
 * Otherwise a stage needs a sweep for each open target, and on average half of the targets are open. */
int64_t tables_stages_work(const struct problem *problem)
{
    const struct track *track = &problem->track;
    int64_t stage_count = cost_to_go_count_stages(track);
    if (stage_count > MAX_STAGES)
        return INT64_MAX;
    return (route_has_choice(track) ? stage_count * track_target_count(track) / 2 : 1) * sweep_pass_work(problem->map);
}

static bool advance_stages(void *state, struct problem *problem, struct findings *findings, int64_t nodes)
{
    struct drive *drive = state;
    if (!sweep_map_find_clear_moves(problem->map, nodes * SWEEP_WORK_PER_NODE))
        return false;
    if (!drive_is_under_way(drive))
        drive->candidate = (struct candidate){.table = cost_to_go_new(problem->map, problem_progress(problem), NULL),
                                              .is_exact = sweep_map_has_all_speeds(problem->map)};
    return drive_advance(drive, findings, nodes);
}

const struct method exact_by_stages = {
    .state_size = sizeof(struct drive), .advance = advance_stages, .release = drive_release};

int64_t tables_subsets_work(const struct problem *problem)
{
    size_t max_table_bytes = problem->options.memory_limit / 4 * 3;
    if (!problem->rally.stop_count || subsets_bytes(&problem->rally) > max_table_bytes)
        return INT64_MAX;
    return sweep_pass_work(problem->map) << problem->rally.stop_count; /* one sweep for each set of stops */
}

bool tables_fill_subsets(struct subsets **subsets, struct problem *problem, struct findings *findings, int64_t nodes,
                         bool ends_sweeps_early)
{
    if (!problem_prepare_rally(problem, nodes))
        return false;
    if (!problem->rally.stop_count) /* not a rally, or one whose costs do not fit the table */
        return true;
    if (!*subsets)
        *subsets = subsets_new(&problem->rally, ends_sweeps_early);
    findings->report.expanded += subsets_advance(*subsets, nodes * SWEEP_WORK_PER_NODE);
    findings->report.goals_taken = int_max(findings->report.goals_taken, subsets_set_size(*subsets));
    if (sweep_map_has_all_speeds(problem->map))
        findings_raise_bound(findings, subsets_lower_bound(*subsets));
    if (!subsets_overflowed(*subsets))
        return subsets_is_done(*subsets);
    subsets_free(*subsets);
    *subsets = NULL;
    return true;
}

/* Fills the table of subsets, and then reads a run from it (drive.h). Returns true once the method is over. */
static bool drive_by_subsets(struct drive *drive, struct problem *problem, struct findings *findings, int64_t nodes,
                             bool ends_sweeps_early)
{
    struct candidate *candidate = &drive->candidate;
    if (drive_is_under_way(drive))
        return drive_advance(drive, findings, nodes);
    if (!tables_fill_subsets(&candidate->subsets, problem, findings, nodes, ends_sweeps_early))
        return false;
    if (!candidate->subsets)
        return true;
    struct progress all_taken = rally_all_taken(&problem->rally);
    candidate->table = cost_to_go_new(problem->map, &all_taken, NULL);
    candidate->is_optimistic = ends_sweeps_early;
    candidate->is_exact = !ends_sweeps_early && sweep_map_has_all_speeds(problem->map);
    cost_to_go_use_subsets(candidate->table, candidate->subsets);
    return false;
}

static bool advance_subsets(void *drive, struct problem *problem, struct findings *findings, int64_t nodes)
{
    return drive_by_subsets(drive, problem, findings, nodes, /* ends_sweeps_early */ false);
}

static bool advance_short_subsets(void *drive, struct problem *problem, struct findings *findings, int64_t nodes)
{
    if (!sweep_map_has_all_speeds(problem->map))
        return true; /* The method could prove no bound, so it ends at once. */
    return drive_by_subsets(drive, problem, findings, nodes, /* ends_sweeps_early */ true);
}

const struct method exact_by_short_subsets = {
    .state_size = sizeof(struct drive), .advance = advance_short_subsets, .release = drive_release};

const struct method exact_by_subsets = {
    .state_size = sizeof(struct drive), .advance = advance_subsets, .release = drive_release};
