#include "modes/lab/rules.h"

#include <string.h>

#include "modes/lab/escape.h"
#include "modes/lab/exact.h"
#include "modes/lab/run.h"

/* The commands as replays spell them, in the order of enum lab_command_kind: "." is LAB_STEP and "dial" is LAB_TUNE. */
static const char *const command_names[] = {".", "steer", "dial", "integrator", "end", "dash", "clear", NULL};

static bool check_rules(const struct lab_rules *rules, const struct level *level, struct error *error)
{
    if (level->rows.count)
        return level_error(level, vec(0, 0), error, "a lab level has no map; remove it");
    const char *key, *why = lab_why_invalid(rules, &key);
    return !why || level_rule_error(level, key, error, "%s", why);
}

static void *open_lab(const struct level *level, int version, struct error *error)
{
    (void)version;
    struct lab_rules rules = {0};
    if (!rules_read(lab_rule_table, level, &rules, error) || !check_rules(&rules, level, error))
        return NULL;
    return mem_duplicate(&rules, sizeof rules);
}

static void start(const void *world, const struct setup *setup, void *state)
{
    struct lab *lab = state;
    run_start(&lab->run, world, setup->seed);
    trail_record(&lab->trail, &lab->run);
}

/* Puts the present run first in the list of earlier runs. If the next run's settings are already in the list, that
 * entry is removed, so that no run is shown twice. Otherwise the oldest entry is dropped if the list is full. */
static void remember_run(struct lab *lab, const struct lab_rules *next)
{
    if (lab_same_settings(&lab->run.rules, next))
        return;
    int replaced_index = 0;
    while (replaced_index < lab->earlier_count && !lab_same_settings(&lab->earlier[replaced_index], next))
        replaced_index++;
    replaced_index = int_min(replaced_index, LAB_EARLIER_RUNS - 1);
    memmove(&lab->earlier[1], &lab->earlier[0], (size_t)replaced_index * sizeof *lab->earlier);
    memcpy(&lab->earlier[0], &lab->run.rules, sizeof *lab->earlier);
    lab->earlier_count = int_max(lab->earlier_count, replaced_index + 1);
}

static bool change_setting(struct lab *lab, struct command command, struct error *error)
{
    struct lab_rules rules;
    memcpy(&rules, &lab->run.rules, sizeof rules);
    int tunable = command.argument.x, sign = command.argument.y > 0 ? 1 : -1;
    if (tunable < 0 || tunable >= LAB_TUNABLES || lab_is_steered(&rules))
        return error_set(error, "there is no such dial on this level");
    if (command.kind == LAB_TUNE)
        tunable_adjust(&lab_tunables[tunable], &rules, sign);
    else
        rules.integrator = int_wrap(rules.integrator + sign, INTEGRATORS);
    const char *key, *why = lab_why_invalid(&rules, &key);
    if (why)
        return error_set(error, "%s", why);
    remember_run(lab, &rules);
    run_start(&lab->run, &rules, /* seed */ 0);
    trail_record(&lab->trail, &lab->run);
    return true;
}

/* The margin lets a stage count as over when rounding has left the time just short of its end. */
int lab_zeno_stages_done(const struct run *run)
{
    int stages_done = 0;
    while (stages_done < ZENO_STAGES && exact_zeno_time_after(&run->rules, stages_done + 1) <= run->time * (1 + 1e-12))
        stages_done++;
    return stages_done;
}

/* Returns dt, or less if one of Zeno's stages ends sooner. The margin keeps rounding from leaving a tiny last step. */
static double step_length(const struct run *run)
{
    if (run->rules.scene != SCENE_ACHILLES || lab_zeno_stages_done(run) == ZENO_STAGES)
        return run->rules.dt;
    double time_to_stage_end = exact_zeno_time_after(&run->rules, lab_zeno_stages_done(run) + 1) - run->time;
    return time_to_stage_end < run->rules.dt * (1 + 1e-6) ? time_to_stage_end : run->rules.dt;
}

static void steer_and_advance(struct lab *lab, struct command command)
{
    struct run *run = &lab->run;
    if (command.kind != LAB_STEP && lab_is_steered(&run->rules) && !vec_is_zero(command.argument))
        escape_steer(run, command.argument);
    if (command.kind == LAB_DASH)
        escape_dash(run);
    if (run_is_done(run))
        return;
    run_advance(run, step_length(run));
    trail_record(&lab->trail, run);
}

/* A finished scene stays open until LAB_END, so that its settings can be changed. A scene with a steered prey ends as
 * soon as its run is done. */
static bool step(const void *world, void *state, struct command command, struct error *error)
{
    (void)world;
    struct lab *lab = state;
    if (command.kind == LAB_TUNE || command.kind == LAB_INTEGRATOR) {
        if (!change_setting(lab, command, error))
            return false;
    } else if (command.kind == LAB_CLEAR) {
        lab->earlier_count = 0;
    } else if (command.kind != LAB_END) {
        steer_and_advance(lab, command);
    }
    lab->has_ended = command.kind == LAB_END || (lab_is_steered(&lab->run.rules) && run_is_done(&lab->run));
    lab->tick_count++;
    return true;
}

static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct lab *lab = state;
    if (lab_is_steered(&lab->run.rules))
        return (struct outcome){
            .has_reached_goal = escape_is_won(&lab->run), .length = lab->tick_count, .score = escape_score(&lab->run)};
    return (struct outcome){.has_reached_goal = run_is_done(&lab->run), .length = lab->tick_count};
}

static int to_move(const void *world, const void *state)
{
    (void)world;
    return ((const struct lab *)state)->has_ended ? NOBODY : 0;
}

static size_t state_size(const void *world)
{
    (void)world;
    return sizeof(struct lab);
}

static void write_command(struct command command, struct text *text)
{
    tunable_format_command(command_names, command, text);
}

static bool read_command(const char *text, struct command *command)
{
    return tunable_parse_command(command_names, text, command);
}

const struct rules_ops lab_rules_ops = {
    .version = 1,
    .unit = "ticks",
    .max_seats = 1,
    .table = lab_rule_table,
    .open = open_lab,
    .close = free,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = write_command,
    .read_command = read_command,
};
