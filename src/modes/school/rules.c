#include "modes/school/rules.h"

#include <string.h>

#define FIELD(name) offsetof(struct school_rules, name)
#define REAL(name, value, least, most)                           \
    {                                                            \
        .key = #name, RULE_REAL, FIELD(name), value, least, most \
    }

enum {
    HISTORY_STRIDE = 8,  /* ticks between the points of the plots */
    SPRINT_RECOVERY = 3, /* a sprint takes this many times as long to regain as to spend */
};

static const struct rule rule_table[] = {
    {"fish", RULE_INT, FIELD(fish), "100", .low = 1, .high = SCHOOL_MAX_FISH},
    {"formation", RULE_CHOICE, FIELD(formation), "random", .choices = (const char *const[]){"random", "mill", NULL}},
    REAL(repulsion, "1", 0, 1000),
    REAL(orientation, "3", 0, 1000),
    REAL(attraction, "14", 0, 1000),
    REAL(vision, "270", 0, 360),
    REAL(turn_rate, "40", 0, 3600),
    REAL(speed, "3", 0, 1000),
    REAL(noise, "0.05", 0, 10),
    REAL(dt, "0.1", 0.001, 10),
    REAL(tank, "0", 0, 100000),
    {"dolphins", RULE_INT, FIELD(dolphins), "0", .low = 0, .high = SCHOOL_MAX_DOLPHINS},
    REAL(alarm, "7", 0, 1000),
    REAL(panic, "4", 1, 100),
    REAL(keep_weight, "1", 0, 100),
    REAL(attract_weight, "0.5", 0, 100),
    REAL(align_weight, "0.5", 0, 100),
    REAL(repel_weight, "1", 0, 100),
    REAL(flee_weight, "3", 0, 100),
    REAL(dolphin_speed, "3.5", 0, 1000),
    REAL(dolphin_turn_rate, "70", 0, 3600),
    REAL(sprint, "2", 1, 10),
    REAL(stamina, "4", 0, 1000),
    REAL(bite, "1.2", 0, 100),
    {"quota", RULE_INT, FIELD(quota), "0", .low = 0, .high = SCHOOL_MAX_FISH},
    REAL(time, "0", 0, 100000),
    REAL(tempo, "2.5", 0.1, 100),
    {0},
};

const struct tunable school_tunables[SCHOOL_TUNABLES] = {
    {"orientation", FIELD(orientation), 0.5, 0, .high = 30},
    {"repulsion", FIELD(repulsion), 0.25, 0, .high = 10},
    {"attraction", FIELD(attraction), 1, 0, .high = 50},
    {"vision", FIELD(vision), 15, 0, .high = 360},
    {"turn rate", FIELD(turn_rate), 5, 0, .high = 360},
    {"noise", FIELD(noise), 0.025, 0, .high = 1},
    {"keep weight", FIELD(keep_weight), 0.5, 0, .high = 10},
    {"attract weight", FIELD(attract_weight), 0.5, 0, .high = 10},
    {"align weight", FIELD(align_weight), 0.5, 0, .high = 10},
    {"repel weight", FIELD(repel_weight), 0.5, 0, .high = 10},
    {"flee weight", FIELD(flee_weight), 0.5, 0, .high = 10},
};

const struct school_preset school_presets[SCHOOL_PRESETS] = {
    {"swarm", 0}, {"torus", 1}, {"dynamic parallel", 3}, {"highly parallel", 8}};

static const char *const kinds[] = {".", "steer", "sprint", "dial", "preset", NULL};

static bool check(const struct school_rules *rules, const struct level *level, struct error *error)
{
    if (level->rows.count)
        return level_error(level, vec(0, 0), error, "a school level has no map; remove it");
    if (rules->quota > rules->fish || (rules->quota && !rules->dolphins))
        return error_at(error, level->source, level_find_rule(level, "quota")->value_place,
                        "a quota of %d needs a dolphin, and at least as many fish", rules->quota);
    return true;
}

static void *open_school(const struct level *level, int version, struct error *error)
{
    (void)version;
    struct school_rules rules = {0};
    if (!rules_read(rule_table, level, &rules, error) || !check(&rules, level, error))
        return NULL;
    return mem_copy(&rules, sizeof rules);
}

/* Returns a uniform random point of the unit ball other than its centre, by rejection sampling. */
static struct vec3 in_unit_ball(struct rng *rng)
{
    struct vec3 at;
    do {
        at.x = 2 * rng_real(rng) - 1;
        at.y = 2 * rng_real(rng) - 1;
        at.z = 2 * rng_real(rng) - 1;
    } while (vec3_dot(at, at) > 1 || vec3_dot(at, at) == 0);
    return at;
}

/* Uses Newton's method, because libm's cbrt may differ between machines and so change a replay. */
static double cube_root(double x)
{
    double root = 1;
    for (int i = 0; i < 40; i++)
        root = (2 * root + x / (root * root)) / 3;
    return root;
}

/* Polarization is the length of the mean heading, and is 1 when all swim one way. Rotation is the length of the mean
 * angular momentum about the centre, in unit vectors, and is 1 when all circle it. */
static void measure_order(struct school *school)
{
    struct vec3 centre = school_centre(school), headings = {0}, spin = {0};
    for (const struct fish *fish = school->fish; fish < school->fish + school->count; fish++) {
        headings = vec3_add_scaled(headings, 1, fish->heading);
        spin = vec3_add_scaled(spin, 1, vec3_cross(vec3_unit(vec3_sub(fish->at, centre)), fish->heading));
    }
    school->polarization = vec3_length(headings) / int_max(1, school->count);
    school->rotation = vec3_length(spin) / int_max(1, school->count);
}

/* Moves a fish from its random place in a ball to one in a level ring of about the same size, and turns it to swim
 * round the ring. Its random heading is kept as a little disorder. */
static void join_mill(struct fish *fish, double radius, struct rng *rng)
{
    double angle = 2 * REAL_PI * rng_real(rng);
    struct vec3 outward = vec3(real_cos(angle), real_sin(angle), 0), along = vec3(-outward.y, outward.x, 0);
    fish->at = vec3_add_scaled(vec3_scale(fish->at, 0.4), 0.9 * radius, outward);
    fish->heading = vec3_unit(vec3_add_scaled(along, 0.2, fish->heading));
}

/* A hundred fish fill a ball of radius 7, and more start as densely. */
static void start(const void *world, const struct setup *setup, void *state)
{
    struct school *school = state;
    memcpy(&school->rules, world, sizeof school->rules);
    school->rng.state = setup->seed;
    school->count = school->rules.fish;
    school->sprint_left = school->rules.stamina;
    school->course = vec3(1, 0, 0);
    double radius = 7 * cube_root(school->count / 100.0);
    for (int i = 0; i < school->count; i++) {
        school->fish[i].number = i + 1;
        school->fish[i].at = vec3_scale(in_unit_ball(&school->rng), radius);
        school->fish[i].heading = vec3_unit(in_unit_ball(&school->rng));
        if (school->rules.formation == FORMATION_MILL)
            join_mill(&school->fish[i], radius, &school->rng);
    }
    for (int i = 0; i < school->rules.dolphins; i++) {
        double angle = 2 * REAL_PI * i / school->rules.dolphins;
        struct vec3 inward = vec3(real_cos(angle), real_sin(angle), 0);
        school->dolphins[i] = (struct fish){vec3_scale(inward, -(radius + school->rules.alarm + 8)), inward, i + 1};
    }
    measure_order(school);
}

static void catch_fish(struct school *school)
{
    for (int d = 0; d < school->rules.dolphins; d++)
        for (int i = 0; i < school->count; i++)
            if (vec3_length(vec3_sub(school->fish[i].at, school->dolphins[d].at)) < school->rules.bite) {
                school->fish[i] = school->fish[--school->count];
                school->caught++;
                school->last_catch = school->tick;
                break; /* A dolphin catches at most one fish a tick. */
            }
}

/* A sprint lasts until its time is used up, and that time comes back while the dolphin is not sprinting. */
static void update_sprint(struct school *school)
{
    const struct school_rules *rules = &school->rules;
    double change = school->sprinting ? -rules->dt : rules->dt / SPRINT_RECOVERY;
    school->sprint_left = fmin(rules->stamina, school->sprint_left + change);
    school->sprinting = school->sprinting && school->sprint_left > 0;
}

static void record_order(struct school *school)
{
    measure_order(school);
    school->polarization_sum += school->polarization;
    school->rotation_sum += school->rotation;
    if (school->tick % HISTORY_STRIDE != 0)
        return;
    for (int i = 0; i < 2; i++) {
        memmove(school->history[i], school->history[i] + 1, sizeof school->history[i] - sizeof(float));
        school->history[i][SCHOOL_HISTORY - 1] = (float)(i ? school->rotation : school->polarization);
    }
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    (void)world;
    struct school *school = state;
    int choices = command.kind == SCHOOL_TUNE ? SCHOOL_TUNABLES : SCHOOL_PRESETS;
    if (command.kind >= SCHOOL_TUNE && (school->rules.quota || command.at.x < 0 || command.at.x >= choices))
        return error_set(error, "there is no such %s on this level", kinds[command.kind]);
    if (command.kind == SCHOOL_STEER && !vec_is_zero(command.at))
        school->course = vec3_unit(vec3(command.at.x, command.at.y, 0));
    if (command.kind == SCHOOL_SPRINT)
        school->sprinting = !school->sprinting && school->sprint_left > 0;
    if (command.kind == SCHOOL_TUNE)
        tunable_adjust(&school_tunables[command.at.x], &school->rules, command.at.y > 0 ? 1 : -1);
    if (command.kind == SCHOOL_PRESET)
        school->rules.orientation = school_presets[command.at.x].orientation;
    school->tick++;
    school_swim(school);
    catch_fish(school);
    update_sprint(school);
    record_order(school);
    return true;
}

static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct school *school = state;
    const struct school_rules *rules = &school->rules;
    bool met = rules->quota && school->caught >= rules->quota;
    double time_left = met ? fmax(0, rules->time - school->tick * rules->dt) : 0;
    return (struct outcome){
        .finished = met, .count = school->tick, .score = 100 * school->caught + (int)(10 * time_left)};
}

static int to_move(const void *world, const void *state)
{
    const struct school *school = state;
    bool time_is_up = school->rules.time > 0 && school->tick * school->rules.dt >= school->rules.time;
    return time_is_up || !school->count || outcome(world, state).finished ? NOBODY : 0;
}

static size_t state_size(const void *world)
{
    return sizeof(struct school) + (size_t)((const struct school_rules *)world)->fish * sizeof(struct fish);
}

static void write_command(struct command command, struct text *text)
{
    tunable_write_command(kinds, command, text);
}

static bool read_command(const char *text, struct command *command)
{
    return tunable_read_command(kinds, text, command);
}

const struct rules_ops school_rules = {
    .version = 1,
    .unit = "ticks",
    .max_seats = 1,
    .table = rule_table,
    .open = open_school,
    .close = free,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = write_command,
    .read_command = read_command,
};
