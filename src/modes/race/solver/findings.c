#include "modes/race/solver/findings.h"

#include <stdio.h>

#include "modes/race/rules/reach.h"

void candidate_free(struct candidate *candidate)
{
    cost_to_go_free(candidate->table);
    subsets_free(candidate->subsets);
    sweep_map_free(candidate->owned_map);
    array_free(&candidate->run);
    *candidate = (struct candidate){0};
}

/* BY_WALLS only looks for walls in the way. BY_DRIVING searches the car's states, and is too slow to do twice. */
enum reach_test { REACH_BY_WALLS, REACH_BY_DRIVING };

/* If from every origin (starting state) some target is out of reach, names one in the report and returns true. */
static bool explain_unreachable(struct findings *findings, enum reach_test test)
{
    enum { MAX_ORIGINS = 16 }; /* with more origins than this, the test is given up as too slow */
    const struct problem *problem = findings->problem;
    bool by_driving = test == REACH_BY_DRIVING;
    int target = NO_TARGET;
    if (findings->has_tested_by_driving)
        return false;
    findings->has_tested_by_driving = by_driving;
    for (int i = 0; i < problem->origins.count; i++) {
        const struct car *car = &problem->origins.items[i];
        target = by_driving ? reach_unreachable_target(&problem->track, car, /* may_crash */ false)
                            : reach_walled_off_target(&problem->track, car);
        if (target == NO_TARGET || i == MAX_ORIGINS)
            return false;
    }
    struct text name = {0};
    track_name_target(&problem->track, target, &name);
    snprintf(findings->report.note, sizeof findings->report.note, "%s cannot be reached%s", text_string(&name),
             problem->is_speed_limited ? " at this speed" : "");
    text_free(&name);
    return true;
}

static void conclude_no_run(struct findings *findings)
{
    findings->report.is_unsolvable = !findings->problem->is_speed_limited; /* A faster car might still finish. */
    findings->report.is_done = true;
}

struct findings findings_new(const struct problem *problem)
{
    const struct track *track = &problem->track;
    struct findings findings = {
        .problem = problem,
        .report = {.moves = SOLVE_NO_RUN, .goal_count = track_target_count(track) * track->rules.laps}};
    if (track->has_walls && explain_unreachable(&findings, REACH_BY_WALLS))
        conclude_no_run(&findings);
    return findings;
}

void findings_free(struct findings *findings)
{
    candidate_free(&findings->best);
}

/* A complete run that follows a table whose costs are never too high is a shortest run. */
static bool is_unbeatable(const struct candidate *candidate)
{
    return candidate->is_exact || candidate->is_optimistic;
}

void findings_offer(struct findings *findings, struct candidate *candidate)
{
    const struct track *track = &findings->problem->track;
    struct solve_report *report = &findings->report;
    int moves = candidate->run.count - 1;
    bool is_complete = candidate->run.count && progress_is_complete(track, &array_last(&candidate->run).progress);
    /* An unbeatable candidate wins a tie: it ends the solve, and the drivers and coach can use an exact table. */
    bool is_better =
        report->moves == SOLVE_NO_RUN || moves < report->moves || (moves == report->moves && is_unbeatable(candidate));
    if (moves > track->rules.max_rounds) {
        snprintf(report->note, sizeof report->note,
                 "a run of %d moves is longer than the level's max_rounds; raise it with --set", moves);
        report->is_done |= moves <= report->lower_bound; /* No shorter run exists, so none will fit. */
    } else if (is_complete && is_better) {
        candidate_free(&findings->best);
        findings->best = *candidate;
        *candidate = (struct candidate){0};
        report->moves = moves;
        report->goals_taken = report->goal_count;
    }
    report->is_done |= solve_is_optimal(report) || is_unbeatable(&findings->best);
    /* A table that gave no run suggests an unreachable target, unless the table is merely optimistic. */
    bool has_table_failed =
        report->moves == SOLVE_NO_RUN && candidate->table && !candidate->is_optimistic && !report->is_done;
    if (has_table_failed && explain_unreachable(findings, REACH_BY_DRIVING))
        conclude_no_run(findings);
    candidate_free(candidate);
}

void findings_raise_bound(struct findings *findings, int moves)
{
    const struct problem *problem = findings->problem;
    struct solve_report *report = &findings->report;
    if (moves == COST_NO_WAY) {
        if (!explain_unreachable(findings, REACH_BY_DRIVING))
            snprintf(report->note, sizeof report->note, "no run %s takes everything without a crash",
                     problem->is_speed_limited ? "at this speed" : "from the start");
        conclude_no_run(findings);
    } else if (!problem->is_speed_limited) {
        report->lower_bound = int_max(report->lower_bound, moves);
        /* With `is_quick` the solver goes on after the proof, since the drivers and the coach need its whole table. */
        report->is_done |= !problem->is_quick && solve_is_optimal(report);
    }
}

void findings_note_open_count(struct findings *findings, int64_t open_count)
{
    findings->report.open = open_count;
    if (open_count > findings->report.peak_open)
        findings->report.peak_open = open_count;
}

void findings_note_memory_limit(struct findings *findings)
{
    snprintf(findings->report.note, sizeof findings->report.note, "the memory limit was reached");
}
