#include "modes/lab/map.h"

#include "base/word.h"

#define FIELD(name) offsetof(struct lab_rules, name)

const struct rule lab_rule_table[] = {
    {"scene", RULE_CHOICE, FIELD(scene), "pursuit",
     .choices = (const char *const[]){"pursuit", "tractrix", "achilles", "throw", "taylor", NULL}},
    {"dt", RULE_REAL, FIELD(dt), "0.001", .low = 1e-7, .high = 1000},
    {"duration", RULE_REAL, FIELD(duration), "20", .low = 1e-6, .high = 1e6},
    {"integrator", RULE_CHOICE, FIELD(integrator), "rk4", .choices = integrator_names},
    {"distance", RULE_REAL, FIELD(distance), "1", .low = 1e-6, .high = 1e6},
    {"prey_speed", RULE_REAL, FIELD(prey_speed), "1", .low = 1e-6, .high = 1e6},
    {"ratio", RULE_REAL, FIELD(ratio), "2", .low = 0.01, .high = 1000},
    {"path", RULE_CHOICE, FIELD(path), "line",
     .choices = (const char *const[]){"line", "circle", "zigzag", "keys", NULL}},
    {"arena", RULE_REAL, FIELD(arena_radius), "0", .low = 0, .high = 1e6},
    {"mass", RULE_REAL, FIELD(mass), "1", .low = 1e-6, .high = 1e6},
    {"gravity", RULE_REAL, FIELD(gravity), "9.81", .low = 0, .high = 1e6},
    {"drag", RULE_REAL, FIELD(drag), "0", .low = 0, .high = 1e6},
    {"vx", RULE_REAL, FIELD(vx), "10", .low = -1e6, .high = 1e6},
    {"vy", RULE_REAL, FIELD(vy), "10", .low = -1e6, .high = 1e6},
    {"angle", RULE_REAL, FIELD(angle), "60", .low = 1, .high = 175},
    {"length", RULE_REAL, FIELD(length), "1", .low = 1e-3, .high = 1e3},
    {"terms", RULE_INT, FIELD(term_count), "1", .low = 1, .high = LAB_MAX_TERMS},
    {"food", RULE_INT, FIELD(crumbs_to_eat), "0", .low = 0, .high = 999},
    {"reach", RULE_REAL, FIELD(catch_radius), "0", .low = 0, .high = 1e6},
    {"speed_up", RULE_REAL, FIELD(ratio_gain_per_crumb), "0", .low = 0, .high = 10},
    {"dash", RULE_REAL, FIELD(dash_seconds), "0", .low = 0, .high = 1000},
    {0},
};

/* With a step of 0, a key press doubles or halves the value. */
const struct tunable lab_tunables[LAB_TUNABLES] = {
    [TUNE_DT] = {"dt", FIELD(dt), .step = 0, .low = 1e-7, .high = 1000, .unit = "s"},
    [TUNE_DISTANCE] = {"distance", FIELD(distance), .step = 0, .low = 1e-6, .high = 1e6, .unit = "m"},
    [TUNE_PREY_SPEED] = {"speed", FIELD(prey_speed), .step = 0, .low = 1e-6, .high = 1e6, .unit = "m/s"},
    [TUNE_RATIO] = {"ratio", FIELD(ratio), .step = 0.25, .low = 0.25, .high = 1000},
    [TUNE_MASS] = {"mass", FIELD(mass), .step = 0, .low = 1e-6, .high = 1e6, .unit = "kg"},
    [TUNE_GRAVITY] = {"gravity", FIELD(gravity), .step = 1, .low = 0, .high = 1e6, .unit = "m/s²"},
    [TUNE_DRAG] = {"drag", FIELD(drag), .step = 0.1, .low = 0, .high = 1e6, .unit = "kg/s"},
    [TUNE_VX] = {"vx", FIELD(vx), .step = 1, .low = -1e6, .high = 1e6, .unit = "m/s"},
    [TUNE_VY] = {"vy", FIELD(vy), .step = 1, .low = -1e6, .high = 1e6, .unit = "m/s"},
    [TUNE_ANGLE] = {"angle", FIELD(angle), .step = 10, .low = 10, .high = 170, .unit = "degrees"},
    [TUNE_LENGTH] = {"length", FIELD(length), .step = 0, .low = 1e-3, .high = 1e3, .unit = "m"},
    [TUNE_TERMS] = {"terms", FIELD(term_count), .step = 1, .low = 1, .high = LAB_MAX_TERMS, .is_int = true},
};

/* The limit on steps has a margin for rounding, and its message must agree with LAB_MAX_STEPS. */
const char *lab_why_invalid(const struct lab_rules *rules, const char **key)
{
    bool is_pendulum = rules->scene == SCENE_PENDULUM, has_arena = lab_is_steered(rules) && rules->arena_radius > 0;
    const struct {
        bool is_broken;
        const char *key, *why;
    } checks[] = {
        {lab_planned_time(rules) / rules->dt > LAB_MAX_STEPS * 1.000001, "dt",
         "dt is too small for this duration; the limit is 900000 steps"},
        {has_arena && rules->arena_radius < rules->distance, "arena",
         "the prey would start outside the arena; make arena at least distance, or 0 for none"},
        {rules->crumbs_to_eat && !has_arena, "food",
         "food needs scene = pursuit, path = keys and an arena; or make food 0"},
        {rules->scene == SCENE_THROW && rules->dt * rules->drag / rules->mass > 2, "dt",
         "dt is too large for this drag and mass, and the ball would fly off; keep dt below 2 mass / drag"},
        {is_pendulum && rules->gravity < 0.001, "gravity", "a pendulum needs a gravity of at least 0.001 to swing"},
        {is_pendulum && rules->dt * sqrt(rules->gravity / rules->length) > 2, "dt",
         "dt is too large for so quick a pendulum; keep dt below 2 sqrt(length / gravity)"},
    };
    for (int i = 0; i < COUNT(checks); i++)
        if (checks[i].is_broken) {
            *key = checks[i].key;
            return checks[i].why;
        }
    return NULL;
}

bool lab_same_settings(const struct lab_rules *a, const struct lab_rules *b)
{
    for (int i = 0; i < LAB_TUNABLES; i++)
        if (tunable_value(&lab_tunables[i], a) != tunable_value(&lab_tunables[i], b))
            return false;
    return a->integrator == b->integrator;
}

double lab_planned_time(const struct lab_rules *rules)
{
    double closing_speed = lab_is_hunt(rules) ? (rules->ratio - 1) * rules->prey_speed : 0;
    return closing_speed > 0 ? fmin(rules->duration, rules->distance / closing_speed) : rules->duration;
}

/* Each row has room for a NULL after its names. */
static const char *const body_names[][LAB_MAX_BODIES + 1] = {
    [SCENE_PURSUIT] = {"prey", "pure", "predictive", "intercept"},
    [SCENE_TRACTRIX] = {"owner", "dog"},
    [SCENE_ACHILLES] = {"tortoise", "achilles"},
    [SCENE_THROW] = {"ball"},
    [SCENE_PENDULUM] = {"sine", "series"},
};

int lab_body_count(const struct lab_rules *rules)
{
    return word_count(body_names[rules->scene]);
}

const char *lab_body_name(const struct lab_rules *rules, int body)
{
    return body_names[rules->scene][body];
}
