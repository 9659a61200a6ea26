#include "modes/race/ai/driver.h"

#include <string.h>

#include "base/rng.h"
#include "modes/race/ai/tactics.h"
#include "modes/race/solver/sweep.h"

enum {
    SEARCH_BUDGET = 2500,        /* states to expand for one plan */
    LAST_RESORT_BUDGET = 150000, /* states to expand when there is no plan and no other method to fall back on */
    MAX_DETOUR_MOVES = 6,        /* the most moves that a detour round another car may add */
    CROWDING_COST = 6,           /* parts of a move for aiming where another car is heading */
    CELL_BIAS_RANGE = 8,         /* each cell has a small random cost, from the driver's seed */
    LATE_BRAKE_ODDS = 8,         /* a late braker skips the check that it can stop for one plan in this many */
    CLAIM_OVERESTIMATE = 24,     /* parts added to each estimated move in a claim rally, to shorten the search */
    MAX_ACCELERATION_COST = 3,   /* a cap on the parts of a move that are charged for changing velocity */
    EXTRA_LOOKAHEAD_ODDS = 3,    /* without the table, a driver looks a move further for one target in this many */
    MIN_CACHED_STAGES = 8,       /* with fewer (see cost_to_go.h), a long plan would thrash the table's cache */
    NO_ESTIMATE = INT32_MAX,
};

static const struct car *own_car(const struct driver *driver)
{
    return &driver->race.racers[driver->seat].car;
}

/* A plan's first item is the car's present state, so a plan with a move in it has at least two. */
static bool has_planned_move(const struct driver *driver)
{
    return driver->plan.count > 1;
}

void driver_free(struct driver *driver)
{
    car_search_free(driver->search);
    array_free(&driver->plan);
}

/* Estimates, in parts of a move, the time to the chosen checkpoint plus half of the time from there to the next
 * checkpoint. The second term makes the car arrive pointing the right way. */
static int claim_estimate(struct driver *driver, const struct car *car)
{
    struct distances *distances = &driver->analysis->distances;
    const struct claim_choice *claim = &driver->claim;
    int half_moves = claim->next_target == NO_TARGET ? 0 : claim->moves_to_next;
    if (progress_is_complete(driver->analysis->track, &car->progress))
        return 0;
    if (!progress_has(&car->progress, claim->target))
        half_moves += 2 * distance_moves_to_land(distances, car, claim->target);
    else if (half_moves == 0 || progress_has(&car->progress, claim->next_target))
        return 0;
    else
        half_moves = int_min(distance_moves_to_land(distances, car, claim->next_target), 2 * claim->moves_to_next);
    return int_min(half_moves, DISTANCE_FAR) * (MOVE_PARTS + CLAIM_OVERESTIMATE) / 2;
}

static int estimate(void *context, const struct car *car)
{
    struct driver *driver = context;
    if (driver->method == DRIVE_TO_CLAIM)
        return claim_estimate(driver, car);
    if (driver->method == DRIVE_BY_ESTIMATE)
        return track_analysis_estimate(driver->analysis, car);
    int moves = cost_to_go_moves(driver->analysis->cost_to_go, car, driver->cost_limit);
    return moves == COST_NO_WAY ? ASTAR_DEAD_END : moves * MOVE_PARTS;
}

/* Whether there is a wall exactly `distance` cells away along either axis. */
static bool has_wall_at_distance(const struct track *track, struct vec cell, int distance)
{
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE)
        if (grid_at(&track->grid, vec_add(cell, vec_scale(vec_compass(heading), distance))) == TILE_WALL)
            return true;
    return false;
}

/* Whether another car would land within `margin` cells of this cell if it kept its velocity. */
static bool is_rival_heading_near(const struct driver *driver, struct vec cell, int margin)
{
    for (int seat = 0; driver->analysis->track->rules.collisions && seat < driver->race.car_count; seat++) {
        const struct racer *other = &driver->race.racers[seat];
        if (seat != driver->seat && other->status == RACER_RACING &&
            vec_chebyshev(vec_sub(vec_add(other->car.at, other->car.velocity), cell)) <= margin)
            return true;
    }
    return false;
}

static bool would_crash(const struct driver *driver, struct vec velocity)
{
    struct car after;
    return move_crashes(race_try_move(driver->analysis->track, &driver->race, driver->seat, velocity, &after));
}

/* Returns the cost of a move, in parts of a move: MOVE_PARTS plus the driver's preferences. With the table, a move
 * costs a little less than it lowers the estimate, so the search goes straight down an optimal path. The preferences
 * along a whole plan then add up to less than a move, and only choose among optimal paths. `depth` is the move's
 * number in the plan, from 1. */
static int move_cost(void *context, const struct car *before, const struct car *after, int depth)
{
    const struct driver *driver = context;
    if (depth == 1 && would_crash(driver, after->velocity))
        return CAR_FORBIDDEN;
    struct vec change = vec_sub(after->velocity, before->velocity);
    int parts = MOVE_PARTS + int_min(MAX_ACCELERATION_COST, vec_dot(change, change));
    if (depth == 1 && driver->race.has_slipstream)
        parts += tactics_cost(driver->analysis->track, &driver->race, driver->seat, &driver->skill, after->velocity);
    if (depth == 2 && is_rival_heading_near(driver, after->at, 0))
        parts += CROWDING_COST;
    int cell_bias = (int)(rng_combine(driver->seed, car_pack(&(struct car){.at = after->at}, 0)) % CELL_BIAS_RANGE);
    if (driver->method == DRIVE_BY_TABLE) /* take off the most that the bias and the acceleration can add */
        return parts + cell_bias - CELL_BIAS_RANGE - MAX_ACCELERATION_COST;
    if (depth == 1 && is_rival_heading_near(driver, after->at, 1))
        parts += driver->skill.obstruction_cost;
    if (depth == 1 && !is_rival_heading_near(driver, after->at, 0))
        parts += driver->skill.blocking_bonus; /* costs cannot be negative, so the other moves pay */
    parts += driver->skill.speed_cost * int_max(0, vec_chebyshev(after->velocity) - driver->skill.comfortable_speed);
    /* A wall costs the same at any speed, or a timid driver would crawl along it. */
    if (has_wall_at_distance(driver->analysis->track, after->at, 1))
        parts += driver->skill.wall_cost;
    if (has_wall_at_distance(driver->analysis->track, after->at, 2))
        parts += driver->skill.verge_cost;
    return parts + (driver->skill.varies_route ? 2 * cell_bias : cell_bias);
}

static bool has_room_to_stop(const struct driver *driver, struct car car, int coasting_moves)
{
    const struct track *track = driver->analysis->track;
    for (int i = 0; i < coasting_moves; i++) {
        struct car before = car;
        struct move move = move_make(track, &before, before.velocity, &car);
        if (move.outcome != MOVE_DRIVES)
            return move.outcome == MOVE_FINISHES;
    }
    return !move_crashes(move_brake_to_rest(track, car));
}

/* A plan by estimate must end nearer the finish than the previous plan did, in a state from which the car can still
 * stop in a straight line, and not in a one-way dead end. */
static bool is_goal(void *context, const struct car *car, int depth)
{
    struct driver *driver = context;
    struct track_analysis *analysis = driver->analysis;
    if (driver->method == DRIVE_TO_CLAIM)
        return progress_has(&car->progress, driver->claim.target) &&
               has_room_to_stop(driver, *car, driver->skill.braking_margin - 1);
    if (depth < driver->lookahead)
        return false;
    if (driver->method == DRIVE_BY_TABLE)
        return true;
    if (track_analysis_estimate(analysis, car) >= driver->estimate_to_beat)
        return false;
    if (driver->skill.brakes_late && rng_combine(driver->seed, car_pack(car, 0)) % LATE_BRAKE_ODDS == 0)
        return true;
    if (!has_room_to_stop(driver, *car, driver->skill.braking_margin))
        return false;
    /* Each move ahead may reach a new stage. If fewer stages fit in the cache, these look-ups would thrash it. */
    bool can_see_dead_ends = analysis->is_exact && analysis->cached_stage_count >= driver->lookahead;
    return !can_see_dead_ends || cost_to_go_moves(analysis->cost_to_go, car, COST_NO_LIMIT) != COST_NO_WAY;
}

static int first_choices(void *context, struct vec velocities[CAR_MAX_CHOICES])
{
    const struct driver *driver = context;
    return race_choices(driver->analysis->track, &driver->race, driver->seat, velocities);
}

static void begin_search(struct driver *driver)
{
    struct track_analysis *analysis = driver->analysis;
    const struct car *car = own_car(driver);
    driver->lookahead = driver->skill.lookahead;
    if (driver->method == DRIVE_BY_TABLE) {
        driver->cost_limit =
            int_min(COST_NO_LIMIT, cost_to_go_moves(analysis->cost_to_go, car, COST_NO_LIMIT) + MAX_DETOUR_MOVES);
        if (analysis->cached_stage_count < MIN_CACHED_STAGES)
            driver->lookahead = 1;
    } else {
        uint64_t roll = rng_combine(driver->seed, (uint64_t)progress_total(analysis->track, &car->progress));
        if (roll % EXTRA_LOOKAHEAD_ODDS == 0)
            driver->lookahead++;
    }
    driver->search =
        car_search_new(analysis->track, &(car_list){.items = (struct car *)car, .count = 1, .capacity = 1},
                       (struct car_search_ops){.context = driver,
                                               .estimate = estimate,
                                               .cost = move_cost,
                                               .is_goal = is_goal,
                                               .first_choices = first_choices},
                       (struct astar_problem){.weight = 1, .seed = driver->seed, .memory_limit = SIZE_MAX});
}

static void end_search(struct driver *driver)
{
    car_search_free(driver->search);
    driver->search = NULL;
}

/* A driver uses the table on a random share of the legs, which are the stretches from one target to the next. */
static enum driver_method choose_method(const struct driver *driver)
{
    if (driver->race.is_claim_rally)
        return DRIVE_TO_CLAIM;
    int leg_index = progress_total(driver->analysis->track, &own_car(driver)->progress);
    bool knows_leg = (int)(rng_combine(~driver->seed, (uint64_t)leg_index) % 100) < driver->skill.table_percent;
    return knows_leg && driver->analysis->cost_to_go ? DRIVE_BY_TABLE : DRIVE_BY_ESTIMATE;
}

/* If every checkpoint has been ruled out, they are all tried again. */
static void choose_checkpoint(struct driver *driver)
{
    for (int tries = 0, last_target = driver->claim.target; tries < 2; tries++) {
        driver->claim = claim_choose(&driver->analysis->distances, &driver->race, driver->seat, &driver->skill,
                                     driver->seed, last_target, &driver->ruled_out);
        if (driver->claim.target != NO_TARGET)
            return;
        driver->ruled_out = (struct progress){0};
    }
}

/* Starts a turn, keeping what is left of the last plan if the car is still on it and the way is free. */
static void begin_turn(struct driver *driver, const struct race *race)
{
    end_search(driver);
    driver->race = *race;
    car_list *plan = &driver->plan;
    bool is_on_plan = has_planned_move(driver) && memcmp(&plan->items[1], own_car(driver), sizeof(struct car)) == 0;
    if (is_on_plan)
        memmove(plan->items, plan->items + 1, (size_t)--plan->count * sizeof *plan->items);
    if (!is_on_plan || (has_planned_move(driver) && would_crash(driver, plan->items[1].velocity))) {
        plan->count = 0;
        driver->estimate_to_beat = NO_ESTIMATE;
    }
    driver->estimate_to_beat =
        int_min(driver->estimate_to_beat, track_analysis_estimate(driver->analysis, own_car(driver)));
    driver->method = choose_method(driver);
    if (driver->method == DRIVE_TO_CLAIM)
        choose_checkpoint(driver);
    driver->has_switched_method = false;
    driver->states_expanded = 0;
}

static bool can_switch_method(const struct driver *driver)
{
    return !driver->race.is_claim_rally && driver->analysis->cost_to_go && !driver->has_switched_method;
}

/* Advances the search, and returns true when it is over, with or without a new plan. */
static bool advance_search(struct driver *driver, int64_t nodes)
{
    struct track_analysis *analysis = driver->analysis;
    if (!driver->search) {
        if (driver->method == DRIVE_BY_TABLE &&
            !cost_to_go_prepare(analysis->cost_to_go, own_car(driver), nodes * SWEEP_WORK_PER_NODE))
            return false;
        begin_search(driver);
    }
    struct astar *astar = driver->search->astar;
    bool is_last_resort = !has_planned_move(driver) && !can_switch_method(driver);
    int64_t budget_remaining = (is_last_resort ? LAST_RESORT_BUDGET : SEARCH_BUDGET) - astar->expanded;
    bool ends_budget = nodes >= budget_remaining;
    if (astar_advance(astar, ends_budget ? budget_remaining : nodes) == ASTAR_RUNNING && !ends_budget)
        return false;
    if (astar->status == ASTAR_FOUND)
        car_search_get_path(driver->search, astar->current, &driver->plan);
    if (astar->status == ASTAR_FOUND && driver->method == DRIVE_BY_ESTIMATE)
        driver->estimate_to_beat = track_analysis_estimate(analysis, &array_last(&driver->plan));
    driver->states_expanded += astar->expanded;
    end_search(driver);
    return true;
}

bool driver_think(struct driver *driver, const struct race *race, int64_t nodes, struct vec *acceleration)
{
    if (!race_is_same(&driver->race, race))
        begin_turn(driver, race);
    bool has_target = !race->is_claim_rally || driver->claim.target != NO_TARGET;
    if (has_target && !advance_search(driver, nodes))
        return false;
    if (race->is_claim_rally && has_target && !has_planned_move(driver))
        progress_set_bit(&driver->ruled_out, driver->claim.target);
    if (!has_planned_move(driver) && can_switch_method(driver)) {
        driver->has_switched_method = true;
        driver->method = driver->method == DRIVE_BY_ESTIMATE ? DRIVE_BY_TABLE : DRIVE_BY_ESTIMATE;
        return false;
    }
    struct vec velocity = has_planned_move(driver) ? driver->plan.items[1].velocity
                                                   : race_hardest_braking(driver->analysis->track, race, driver->seat);
    *acceleration = vec_sub(velocity, own_car(driver)->velocity);
    driver->race.car_count = 0; /* forget the position, so that it is planned again if an undo brings it back */
    return true;
}
