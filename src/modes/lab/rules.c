#include "modes/lab/rules.h"

#include <string.h>

#include "modes/lab/exact.h"

#define FIELD(name) offsetof(struct lab_rules, name)
#define REAL(name, fallback, low, high)                          \
    {                                                            \
#name, RULE_REAL, FIELD(name), fallback, low, high, NULL \
    }

const char *const lab_integrator_names[] = {"euler", "semi-implicit", "rk4", NULL};

static const struct rule rule_table[] = {
    {"scene", RULE_CHOICE, FIELD(scene), "pursuit",
     .choices = (const char *const[]){"pursuit", "tractrix", "achilles", "throw", NULL}},
    REAL(dt, "0.001", 1e-7, 1000),
    REAL(duration, "20", 1e-6, 1e6),
    {"integrator", RULE_CHOICE, FIELD(integrator), "rk4", .choices = lab_integrator_names},
    REAL(distance, "1", 1e-6, 1e6),
    REAL(prey_speed, "1", 1e-6, 1e6),
    REAL(ratio, "2", 0.01, 1000),
    {"path", RULE_CHOICE, FIELD(path), "line",
     .choices = (const char *const[]){"line", "circle", "zigzag", "keys", NULL}},
    REAL(arena, "0", 0, 1e6),
    REAL(mass, "1", 1e-6, 1e6),
    REAL(gravity, "9.81", 0, 1e6),
    REAL(drag, "0", 0, 1e6),
    REAL(vx, "10", -1e6, 1e6),
    REAL(vy, "10", -1e6, 1e6),
    {0},
};

const struct tunable lab_dials[LAB_DIALS] = {
    {"dt", FIELD(dt), 0, 1e-7, 1000},
    {"distance", FIELD(distance), 0, 1e-6, 1e6},
    {"prey speed", FIELD(prey_speed), 0, 1e-6, 1e6},
    {"ratio k", FIELD(ratio), 0.25, 0.25, 1000},
    {"mass", FIELD(mass), 0, 1e-6, 1e6},
    {"gravity", FIELD(gravity), 1, 0, 1e6},
    {"drag", FIELD(drag), 0.1, 0, 1e6},
    {"vx", FIELD(vx), 1, -1e6, 1e6},
    {"vy", FIELD(vy), 1, -1e6, 1e6},
};

static const char *const kinds[] = {".", "steer", "dial", "integrator", "end", NULL};

/* NULL if the numbers can be worked with. */
static const char *objection(const struct lab_rules *rules)
{
    if (lab_longest_time(rules) / rules->dt > LAB_MAX_STEPS * 1.000001)
        return "dt is too small for this duration; the limit is 900000 steps";
    if (lab_is_steered(rules) && rules->arena > 0 && rules->arena < rules->distance)
        return "the prey would start outside the arena; make arena at least distance, or 0 for none";
    if (rules->scene == SCENE_THROW && rules->dt * rules->drag / rules->mass > 2)
        return "dt is too large for this drag and mass, and the ball would fly off; keep dt below 2 mass / drag";
    return NULL;
}

static void *open_lab(const struct level *level, int version, struct error *error)
{
    (void)version;
    struct lab_rules rules = {0};
    if (!rules_read(rule_table, level, &rules, error))
        return NULL;
    const struct level_setting *dt = level_find_rule(level, "dt");
    if (level->rows.count)
        error_write(error, level->source, level_place(level, vec(0, 0)), "a lab level has no map; remove it");
    else if (objection(&rules))
        error_write(error, level->source, dt ? dt->value_place : NOWHERE, "%s", objection(&rules));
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

static bool change_numbers(struct lab *lab, struct command command, struct error *error)
{
    struct lab_rules rules;
    memcpy(&rules, &lab->rules, sizeof rules);
    int way = command.at.y > 0 ? 1 : -1;
    if (command.at.x < 0 || command.at.x >= LAB_DIALS || lab_is_steered(&rules))
        return error_set(error, "there is no such dial on this level");
    if (command.kind == LAB_DIAL)
        tunable_turn(&lab_dials[command.at.x], &rules, way);
    else
        rules.integrator = int_wrap(rules.integrator + way, INTEGRATORS);
    if (objection(&rules))
        return error_set(error, "%s", objection(&rules));
    memcpy(&lab->rules, &rules, sizeof rules);
    lab_restart(lab);
    return true;
}

int lab_stages_done(const struct lab *lab)
{
    int stages = 0;
    while (stages < LAB_STAGES && exact_zeno_time(&lab->rules, stages + 1) <= lab->time * (1 + 1e-12))
        stages++;
    return stages;
}

/* A step stops short at the end of one of Zeno's stages. */
static double step_length(const struct lab *lab)
{
    int stages = lab->rules.scene == SCENE_ACHILLES ? lab_stages_done(lab) : LAB_STAGES;
    double left = stages < LAB_STAGES ? exact_zeno_time(&lab->rules, stages + 1) - lab->time : INFINITY;
    return left < lab->rules.dt * (1 + 1e-6) ? left : lab->rules.dt;
}

/* A scene that is done stays up for its numbers to be changed, until it is ended. A run for one's life just ends. */
static bool step(const void *world, void *state, struct command command, struct error *error)
{
    (void)world;
    struct lab *lab = state;
    bool is_change = command.kind == LAB_DIAL || command.kind == LAB_INTEGRATOR;
    if (is_change && !change_numbers(lab, command, error))
        return false;
    if (command.kind == LAB_STEER && lab_is_steered(&lab->rules) && !vec_is_zero(command.at))
        lab->bodies[0].now.velocity = vec3_scale(vec3_unit(vec3(command.at.x, command.at.y, 0)), lab->rules.prey_speed);
    if (command.kind <= LAB_STEER && !lab_is_done(lab))
        lab_advance(lab, step_length(lab));
    lab->ended = command.kind == LAB_END || (lab_is_steered(&lab->rules) && lab_is_done(lab));
    lab->ticks++;
    return true;
}

static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct lab *lab = state;
    return (struct outcome){lab_is_steered(&lab->rules) ? lab->time >= lab->rules.duration : lab_is_done(lab),
                            lab->ticks, lab_is_steered(&lab->rules) ? (int)(100 * lab->time) : 0};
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
    .table = rule_table,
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
