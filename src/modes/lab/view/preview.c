#include "modes/lab/view/preview.h"

#include "modes/lab/run.h"

/* These keep a change of settings quick. An exact position costs far more than a step. */
enum { MOST_STEPS = 12000, MOST_MEASUREMENTS = 500 };

static void run_to_end(struct whole_run *whole, const struct lab_rules *rules)
{
    struct run *run = &whole->run;
    whole->dt = fmax(rules->dt, lab_longest_time(rules) / MOST_STEPS);
    run_start(run, rules, 0);
    run->unmeasured_steps = (int)(lab_longest_time(rules) / whole->dt / MOST_MEASUREMENTS);
    trail_record(&whole->trail, run);
    while (!run_is_done(run) && run->steps <= 2 * MOST_STEPS) {
        run_advance(run, whole->dt);
        trail_record(&whole->trail, run);
    }
}

static bool is_run_of(const struct whole_run *whole, const struct lab_rules *rules)
{
    return whole->dt > 0 && lab_same_settings(&whole->run.rules, rules);
}

/* Sets `whole` to the run with these settings, taking it from the old preview if it is there. */
static void find_or_run(struct whole_run *whole, const struct lab_rules *rules, const struct preview *old)
{
    const struct whole_run *known = &old->present;
    for (int i = 0; i < LAB_EARLIER_RUNS && !is_run_of(known, rules); i++)
        known = &old->earlier[i];
    if (is_run_of(known, rules))
        *whole = *known;
    else
        run_to_end(whole, rules);
}

/* A catch spoils the order of convergence, so a hunt has no such figure. */
static double error_at_half_dt(struct lab_rules rules)
{
    struct whole_run whole;
    if (lab_is_hunt(&rules))
        return 0;
    rules.dt /= 2;
    run_to_end(&whole, &rules);
    return preview_worst_error(&whole);
}

void preview_update(struct preview *preview, const struct lab *lab)
{
    const struct lab_rules *rules = &lab->run.rules;
    bool present_is_same = is_run_of(&preview->present, rules), all_are_same = present_is_same;
    for (int i = 0; i < lab->earlier_count; i++)
        all_are_same = all_are_same && is_run_of(&preview->earlier[i], &lab->earlier[i]);
    if (all_are_same || lab_is_steered(rules))
        return;

    struct preview *old = mem_copy(preview, sizeof *preview);
    find_or_run(&preview->present, rules, old);
    for (int i = 0; i < lab->earlier_count; i++)
        find_or_run(&preview->earlier[i], &lab->earlier[i], old);
    free(old);
    if (!present_is_same) {
        preview->error_at_half_dt = error_at_half_dt(*rules);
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

double preview_worst_error(const struct whole_run *whole)
{
    const struct run *run = &whole->run;
    return whole->dt == run->rules.dt ? run->bodies[lab_first_integrated(&run->rules)].max_error : 0;
}
