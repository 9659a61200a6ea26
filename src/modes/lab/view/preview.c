#include "modes/lab/view/preview.h"

#include "modes/lab/run.h"

/* These keep a change of settings quick. Measuring the error against the exact position costs far more than a step. */
enum { MAX_STEPS = 12000, MAX_MEASUREMENTS = 500 };

static void run_to_end(struct finished_run *finished, const struct lab_rules *rules)
{
    struct run *run = &finished->run;
    finished->dt = fmax(rules->dt, lab_planned_time(rules) / MAX_STEPS);
    run_start(run, rules, /* seed */ 0);
    run->steps_between_measurements = (int)(lab_planned_time(rules) / finished->dt / MAX_MEASUREMENTS);
    trail_record(&finished->trail, run);
    /* A hunt can outlast lab_planned_time, so twice the planned steps are allowed. */
    while (!run_is_done(run) && run->step_count <= 2 * MAX_STEPS) {
        run_advance(run, finished->dt);
        trail_record(&finished->trail, run);
    }
}

static bool is_run_of(const struct finished_run *finished, const struct lab_rules *rules)
{
    return finished->dt > 0 && lab_same_settings(&finished->run.rules, rules);
}

/* Sets `finished` to the run with these settings, taking it from the old preview if it is there. */
static void find_or_run(struct finished_run *finished, const struct lab_rules *rules, const struct preview *old)
{
    const struct finished_run *cached = &old->present;
    for (int i = 0; i < LAB_EARLIER_RUNS && !is_run_of(cached, rules); i++)
        cached = &old->earlier[i];
    if (is_run_of(cached, rules))
        *finished = *cached;
    else
        run_to_end(finished, rules);
}

/* Returns 0 for a hunt, since a catch spoils the order of convergence. */
static double measure_error_at_half_dt(struct lab_rules rules)
{
    struct finished_run finished;
    if (lab_is_hunt(&rules))
        return 0;
    rules.dt /= 2;
    run_to_end(&finished, &rules);
    return preview_worst_error(&finished);
}

void preview_update(struct preview *preview, const struct lab *lab)
{
    const struct lab_rules *rules = &lab->run.rules;
    bool present_is_same = is_run_of(&preview->present, rules), all_are_same = present_is_same;
    for (int i = 0; i < lab->earlier_count; i++)
        all_are_same = all_are_same && is_run_of(&preview->earlier[i], &lab->earlier[i]);
    if (all_are_same || lab_is_steered(rules))
        return;

    struct preview *old = mem_duplicate(preview, sizeof *preview);
    find_or_run(&preview->present, rules, old);
    for (int i = 0; i < lab->earlier_count; i++)
        find_or_run(&preview->earlier[i], &lab->earlier[i], old);
    free(old);
    if (!present_is_same) {
        preview->error_at_half_dt = measure_error_at_half_dt(*rules);
        preview->has_study = false;
    }
}

const struct convergence *preview_study(struct preview *preview)
{
    if (!preview->has_study)
        preview->study = convergence_study(&preview->present.run.rules);
    preview->has_study = true;
    return &preview->study;
}

double preview_worst_error(const struct finished_run *finished)
{
    const struct run *run = &finished->run;
    return finished->dt == run->rules.dt ? run->bodies[lab_first_integrated_body(&run->rules)].max_error : 0;
}
