#include "modes/lab/map.h"

#include <math.h>

#define FIELD(name) offsetof(struct lab_rules, name)
#define REAL(name, value, least, most)                           \
    {                                                            \
        .key = #name, RULE_REAL, FIELD(name), value, least, most \
    }

const char *const lab_integrator_names[] = {"euler", "semi-implicit", "rk4", NULL};

const struct rule lab_rule_table[] = {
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

const struct tunable lab_tunables[LAB_TUNABLES] = {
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

const char *lab_why_invalid(const struct lab_rules *rules)
{
    if (lab_longest_time(rules) / rules->dt > LAB_MAX_STEPS * 1.000001)
        return "dt is too small for this duration; the limit is 900000 steps";
    if (lab_is_steered(rules) && rules->arena > 0 && rules->arena < rules->distance)
        return "the prey would start outside the arena; make arena at least distance, or 0 for none";
    if (rules->scene == SCENE_THROW && rules->dt * rules->drag / rules->mass > 2)
        return "dt is too large for this drag and mass, and the ball would fly off; keep dt below 2 mass / drag";
    return NULL;
}

double lab_longest_time(const struct lab_rules *rules)
{
    double gain = lab_is_hunt(rules) ? (rules->ratio - 1) * rules->prey_speed : 0;
    return gain > 0 ? fmin(rules->duration, rules->distance / gain) : rules->duration;
}

int lab_body_count(const struct lab_rules *rules)
{
    static const int counts[] = {[SCENE_PURSUIT] = 4, [SCENE_TRACTRIX] = 2, [SCENE_ACHILLES] = 2, [SCENE_THROW] = 1};
    return counts[rules->scene];
}

const char *lab_body_name(const struct lab_rules *rules, int body)
{
    static const char *const names[][LAB_MAX_BODIES] = {
        {"prey", "pure", "predictive", "intercept"}, {"owner", "dog"}, {"tortoise", "achilles"}, {"ball"}};
    return names[rules->scene][body];
}
