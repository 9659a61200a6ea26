#include "modes/lab/rules.h"

#include <string.h>

#include "modes/lab/exact.h"

static const char *const kinds[] = {".", "steer", "dial", "integrator", "end", NULL};

static void *open_lab(const struct level *level, int version, struct error *error)
{
    (void)version;
    struct lab_rules rules = {0};
    if (!rules_read(lab_rule_table, level, &rules, error))
        return NULL;
    const struct level_setting *dt = level_find_rule(level, "dt");
    if (level->rows.count)
        error_write(error, level->source, level_place(level, vec(0, 0)), "a lab level has no map; remove it");
    else if (lab_why_invalid(&rules))
        error_write(error, level->source, dt ? dt->value_place : NOWHERE, "%s", lab_why_invalid(&rules));
    else
        return mem_copy(&rules, sizeof rules);
    return NULL;
}

static void start(const void *world, const struct setup *setup, void *state)
{
    (void)setup;
    memcpy(&((struct lab *)state)->rules, world, sizeof(struct lab_rules));
    lab_restart(state);
}

static bool change_setting(struct lab *lab, struct command command, struct error *error)
{
    struct lab_rules rules;
    memcpy(&rules, &lab->rules, sizeof rules);
    int way = command.at.y > 0 ? 1 : -1;
    if (command.at.x < 0 || command.at.x >= LAB_TUNABLES || lab_is_steered(&rules))
        return error_set(error, "there is no such dial on this level");
    if (command.kind == LAB_TUNE)
        tunable_adjust(&lab_tunables[command.at.x], &rules, way);
    else
        rules.integrator = int_wrap(rules.integrator + way, INTEGRATORS);
    if (lab_why_invalid(&rules))
        return error_set(error, "%s", lab_why_invalid(&rules));
    memcpy(&lab->rules, &rules, sizeof rules);
    lab_restart(lab);
    return true;
}

int lab_zeno_stages_done(const struct lab *lab)
{
    int stages = 0;
    while (stages < ZENO_STAGES && exact_zeno_time(&lab->rules, stages + 1) <= lab->time * (1 + 1e-12))
        stages++;
    return stages;
}

/* A step stops short at the end of one of Zeno's stages. */
static double step_length(const struct lab *lab)
{
    int stages = lab->rules.scene == SCENE_ACHILLES ? lab_zeno_stages_done(lab) : ZENO_STAGES;
    double left = stages < ZENO_STAGES ? exact_zeno_time(&lab->rules, stages + 1) - lab->time : INFINITY;
    return left < lab->rules.dt * (1 + 1e-6) ? left : lab->rules.dt;
}

/* A finished scene stays open for its numbers to be changed until LAB_END, but one with a steered prey ends at once. */
static bool step(const void *world, void *state, struct command command, struct error *error)
{
    (void)world;
    struct lab *lab = state;
    bool is_change = command.kind == LAB_TUNE || command.kind == LAB_INTEGRATOR;
    if (is_change && !change_setting(lab, command, error))
        return false;
    if (command.kind == LAB_STEER && lab_is_steered(&lab->rules) && !vec_is_zero(command.at))
        lab->bodies[0].now.velocity = vec3_scale(vec3_unit(vec3(command.at.x, command.at.y, 0)), lab->rules.prey_speed);
    if ((command.kind == LAB_STEP || command.kind == LAB_STEER) && !lab_is_done(lab))
        lab_advance(lab, step_length(lab));
    lab->ended = command.kind == LAB_END || (lab_is_steered(&lab->rules) && lab_is_done(lab));
    lab->ticks++;
    return true;
}

static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct lab *lab = state;
    if (lab_is_steered(&lab->rules))
        return (struct outcome){
            .finished = lab->time >= lab->rules.duration, .count = lab->ticks, .score = (int)(100 * lab->time)};
    return (struct outcome){.finished = lab_is_done(lab), .count = lab->ticks};
}

static int to_move(const void *world, const void *state)
{
    (void)world;
    return ((const struct lab *)state)->ended ? NOBODY : 0;
}

static size_t state_size(const void *world)
{
    (void)world;
    return sizeof(struct lab);
}

static void write_command(struct command command, struct text *text)
{
    tunable_write_command(kinds, command, text);
}

static bool read_command(const char *text, struct command *command)
{
    return tunable_read_command(kinds, text, command);
}

const struct rules_ops lab_rules = {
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
