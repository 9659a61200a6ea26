#include "modes/school/rules.h"

#include <string.h>

#define FIELD(name) offsetof(struct school_rules, name)
#define REAL_RULE(ini_key, field, default_text, minimum, maximum)               \
    {                                                                           \
        .key = ini_key, RULE_REAL, FIELD(field), default_text, minimum, maximum \
    }

enum {
    HISTORY_STRIDE = 8,         /* ticks between the samples in `school->history` */
    SPRINT_RECOVERY_FACTOR = 3, /* a sprint takes this many times as long to regain as to spend */
    DOLPHIN_START_MARGIN = 8,   /* how far beyond the alarm radius of the nearest fish a dolphin starts */
    POINTS_PER_FISH = 100,
    POINTS_PER_SPARE_SECOND = 10,
};

static const struct rule rule_table[] = {
    {"fish", RULE_INT, FIELD(fish_count), "100", .low = 1, .high = SCHOOL_MAX_FISH},
    {"formation", RULE_CHOICE, FIELD(formation), "random", .choices = (const char *const[]){"random", "mill", NULL}},
    REAL_RULE("repulsion", repulsion_width, "1", 0, 1000),
    REAL_RULE("orientation", orientation_width, "3", 0, 1000),
    REAL_RULE("attraction", attraction_width, "14", 0, 1000),
    REAL_RULE("vision", vision_degrees, "270", 0, 360),
    REAL_RULE("turn_rate", turn_rate, "40", 0, 3600),
    REAL_RULE("speed", speed, "3", 0, 1000),
    REAL_RULE("noise", noise, "0.05", 0, 10),
    REAL_RULE("dt", dt, "0.1", 0.001, 10),
    REAL_RULE("tank", tank_diameter, "0", 0, 100000),
    {"dolphins", RULE_INT, FIELD(dolphin_count), "0", .low = 0, .high = SCHOOL_MAX_DOLPHINS},
    REAL_RULE("alarm", alarm_radius, "7", 0, 1000),
    REAL_RULE("panic", panic_turn_factor, "4", 1, 100),
    REAL_RULE("keep_weight", keep_weight, "1", 0, 100),
    REAL_RULE("attract_weight", attract_weight, "0.5", 0, 100),
    REAL_RULE("align_weight", align_weight, "0.5", 0, 100),
    REAL_RULE("repel_weight", repel_weight, "1", 0, 100),
    REAL_RULE("flee_weight", flee_weight, "3", 0, 100),
    REAL_RULE("dolphin_speed", dolphin_speed, "3.5", 0, 1000),
    REAL_RULE("dolphin_turn_rate", dolphin_turn_rate, "70", 0, 3600),
    REAL_RULE("sprint", sprint_speed_factor, "2", 1, 10),
    REAL_RULE("stamina", max_sprint_seconds, "4", 0, 1000),
    REAL_RULE("bite", bite_radius, "1.2", 0, 100),
    {"quota", RULE_INT, FIELD(quota), "0", .low = 0, .high = SCHOOL_MAX_FISH},
    REAL_RULE("time", time_limit, "0", 0, 100000),
    REAL_RULE("tempo", tempo, "2.5", 0.1, 100),
    {0},
};

const struct tunable school_tunables[SCHOOL_TUNABLE_COUNT] = {
    {"orientation", FIELD(orientation_width), .step = 0.5, .low = 0, .high = 30},
    {"repulsion", FIELD(repulsion_width), .step = 0.25, .low = 0, .high = 10},
    {"attraction", FIELD(attraction_width), .step = 1, .low = 0, .high = 50},
    {"vision", FIELD(vision_degrees), .step = 15, .low = 0, .high = 360},
    {"turn rate", FIELD(turn_rate), .step = 5, .low = 0, .high = 360},
    {"noise", FIELD(noise), .step = 0.025, .low = 0, .high = 1},
    {"keep weight", FIELD(keep_weight), .step = 0.5, .low = 0, .high = 10},
    {"attract weight", FIELD(attract_weight), .step = 0.5, .low = 0, .high = 10},
    {"align weight", FIELD(align_weight), .step = 0.5, .low = 0, .high = 10},
    {"repel weight", FIELD(repel_weight), .step = 0.5, .low = 0, .high = 10},
    {"flee weight", FIELD(flee_weight), .step = 0.5, .low = 0, .high = 10},
};

const struct school_preset school_presets[SCHOOL_PRESET_COUNT] = {
    {"swarm", 0}, {"torus", 1}, {"dynamic parallel", 3}, {"highly parallel", 8}};

/* The commands as replays spell them, in the order of enum school_command_kind: "." waits and "dial" tunes a rule. */
static const char *const command_names[] = {".", "steer", "sprint", "dial", "preset", NULL};

static bool check_rules(const struct school_rules *rules, const struct level *level, struct error *error)
{
    if (level->rows.count)
        return level_error(level, vec(0, 0), error, "a school level has no map; remove it");
    if (rules->quota > rules->fish_count || (school_is_hunt(rules) && !rules->dolphin_count))
        return level_rule_error(level, "quota", error, "a quota of %d needs a dolphin, and at least as many fish",
                                rules->quota);
    return true;
}

static void *open_school(const struct level *level, int version, struct error *error)
{
    (void)version;
    struct school_rules rules = {0};
    if (!rules_read(rule_table, level, &rules, error) || !check_rules(&rules, level, error))
        return NULL;
    return mem_duplicate(&rules, sizeof rules);
}

/* Returns a uniform random point of the unit ball other than its centre, by rejection sampling. */
static struct vec3 random_in_unit_ball(struct rng *rng)
{
    struct vec3 point;
    do {
        point.x = 2 * rng_real(rng) - 1;
        point.y = 2 * rng_real(rng) - 1;
        point.z = 2 * rng_real(rng) - 1;
    } while (vec3_dot(point, point) > 1 || vec3_dot(point, point) == 0);
    return point;
}

/* Uses Newton's method, because libm's cbrt may differ between machines and so change a replay. */
static double cube_root(double x)
{
    double root = 1;
    for (int i = 0; i < 40; i++)
        root = (2 * root + x / (root * root)) / 3;
    return root;
}

/* Computes the two order parameters. Polarization is the length of the mean heading, and is 1 when all the fish swim
 * one way. Rotation is the length of the mean angular momentum about the centre, using unit vectors, and is 1 when all
 * the fish circle the centre. */
static void measure_order_parameters(struct school *school)
{
    struct vec3 centre = school_centre(school), heading_sum = {0}, angular_momentum = {0};
    for (const struct fish *fish = school->fish; fish < school->fish + school->fish_count; fish++) {
        heading_sum = vec3_add_scaled(heading_sum, 1, fish->heading);
        angular_momentum =
            vec3_add_scaled(angular_momentum, 1, vec3_cross(vec3_unit(vec3_sub(fish->at, centre)), fish->heading));
    }
    school->polarization = vec3_length(heading_sum) / int_max(1, school->fish_count);
    school->rotation = vec3_length(angular_momentum) / int_max(1, school->fish_count);
}

/* Moves a fish from its random position in a ball into a horizontal ring of about the same size, and turns the fish to
 * swim round the ring. A little of its random heading is kept, for disorder. */
static void join_mill(struct fish *fish, double radius, struct rng *rng)
{
    double angle = 2 * REAL_PI * rng_real(rng);
    struct vec3 outward = vec3(real_cos(angle), real_sin(angle), 0), along = vec3(-outward.y, outward.x, 0);
    const double ring_radius = 0.9 * radius, position_kept = 0.4, heading_kept = 0.2;
    fish->at = vec3_add_scaled(vec3_scale(fish->at, position_kept), ring_radius, outward);
    fish->heading = vec3_unit(vec3_add_scaled(along, heading_kept, fish->heading));
}

/* A hundred fish start in a ball of radius 7, and other numbers start at the same density. The dolphins start on a
 * circle round the school, too far off to alarm it. */
static void start(const void *world, const struct setup *setup, void *state)
{
    struct school *school = state;
    memcpy(&school->rules, world, sizeof school->rules);
    school->rng.state = setup->seed;
    school->fish_count = school->rules.fish_count;
    school->sprint_seconds_remaining = school->rules.max_sprint_seconds;
    school->course = vec3(1, 0, 0);
    double radius = 7 * cube_root(school->fish_count / 100.0);
    for (int i = 0; i < school->fish_count; i++) {
        school->fish[i].id = i + 1;
        school->fish[i].at = vec3_scale(random_in_unit_ball(&school->rng), radius);
        school->fish[i].heading = vec3_unit(random_in_unit_ball(&school->rng));
        if (school->rules.formation == FORMATION_MILL)
            join_mill(&school->fish[i], radius, &school->rng);
    }
    for (int i = 0; i < school->rules.dolphin_count; i++) {
        double angle = 2 * REAL_PI * i / school->rules.dolphin_count;
        struct vec3 inward = vec3(real_cos(angle), real_sin(angle), 0);
        double distance = radius + school->rules.alarm_radius + DOLPHIN_START_MARGIN;
        school->dolphins[i] = (struct fish){.at = vec3_scale(inward, -distance), .heading = inward, .id = i + 1};
    }
    measure_order_parameters(school);
}

static void catch_fish(struct school *school)
{
    for (int dolphin = 0; dolphin < school->rules.dolphin_count; dolphin++)
        for (int i = 0; i < school->fish_count; i++)
            if (vec3_distance(school->fish[i].at, school->dolphins[dolphin].at) < school->rules.bite_radius) {
                school->fish[i] = school->fish[--school->fish_count];
                school->caught_count++;
                school->last_catch_tick = school->tick;
                break; /* A dolphin catches at most one fish a tick. */
            }
}

/* A sprint lasts until its time is used up, and that time comes back while the dolphin is not sprinting. */
static void update_sprint(struct school *school)
{
    const struct school_rules *rules = &school->rules;
    double change = school->is_sprinting ? -rules->dt : rules->dt / SPRINT_RECOVERY_FACTOR;
    school->sprint_seconds_remaining = fmin(rules->max_sprint_seconds, school->sprint_seconds_remaining + change);
    school->is_sprinting = school->is_sprinting && school->sprint_seconds_remaining > 0;
}

static void record_order_parameters(struct school *school)
{
    measure_order_parameters(school);
    school->polarization_sum += school->polarization;
    school->rotation_sum += school->rotation;
    if (school->tick % HISTORY_STRIDE != 0)
        return;
    for (int i = 0; i < HISTORY_SERIES_COUNT; i++) { /* Each series drops its oldest sample and gains a new one. */
        memmove(school->history[i], school->history[i] + 1, sizeof school->history[i] - sizeof(float));
        school->history[i][SCHOOL_HISTORY_LENGTH - 1] =
            (float)(i == HISTORY_ROTATION ? school->rotation : school->polarization);
    }
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    (void)world;
    struct school *school = state;
    bool changes_rules = command.kind == SCHOOL_TUNE || command.kind == SCHOOL_PRESET;
    int index = command.argument.x; /* of the tunable or the preset */
    int choice_count = command.kind == SCHOOL_TUNE ? SCHOOL_TUNABLE_COUNT : SCHOOL_PRESET_COUNT;
    if (changes_rules && (school_is_hunt(&school->rules) || index < 0 || index >= choice_count))
        return error_set(error, "there is no such %s on this level", command_names[command.kind]);
    if (command.kind == SCHOOL_STEER && !vec_is_zero(command.argument))
        school->course = vec3_unit(vec3(command.argument.x, command.argument.y, 0));
    if (command.kind == SCHOOL_SPRINT)
        school->is_sprinting = !school->is_sprinting && school->sprint_seconds_remaining > 0;
    if (command.kind == SCHOOL_TUNE)
        tunable_adjust(&school_tunables[index], &school->rules, command.argument.y > 0 ? 1 : -1);
    if (command.kind == SCHOOL_PRESET)
        school->rules.orientation_width = school_presets[index].orientation_width;
    school->tick++;
    school_swim(school);
    catch_fish(school);
    update_sprint(school);
    record_order_parameters(school);
    return true;
}

static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct school *school = state;
    const struct school_rules *rules = &school->rules;
    bool is_quota_met = school_is_hunt(rules) && school->caught_count >= rules->quota;
    double spare_seconds = is_quota_met ? fmax(0, rules->time_limit - school->tick * rules->dt) : 0;
    int score = POINTS_PER_FISH * school->caught_count + (int)(POINTS_PER_SPARE_SECOND * spare_seconds);
    return (struct outcome){.has_reached_goal = is_quota_met, .length = school->tick, .score = score};
}

/* Returns the player's seat, 0, until the game is over. */
static int to_move(const void *world, const void *state)
{
    const struct school *school = state;
    bool time_is_up = school->rules.time_limit > 0 && school->tick * school->rules.dt >= school->rules.time_limit;
    return time_is_up || !school->fish_count || outcome(world, state).has_reached_goal ? NOBODY : 0;
}

static size_t state_size(const void *world)
{
    return sizeof(struct school) + (size_t)((const struct school_rules *)world)->fish_count * sizeof(struct fish);
}

static void write_command(struct command command, struct text *text)
{
    tunable_format_command(command_names, command, text);
}

static bool read_command(const char *text, struct command *command)
{
    return tunable_parse_command(command_names, text, command);
}

const struct rules_ops school_rules_ops = {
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
