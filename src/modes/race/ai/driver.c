#include "modes/race/ai/driver.h"

#include <string.h>

#include "base/rng.h"
#include "modes/race/ai/tactics.h"
#include "modes/race/solver/sweep.h"

enum {
    SEARCH_BUDGET = 2500,
    LAST_RESORT_BUDGET = 150000, /* states to expand when there is no plan and no other method to fall back on */
    MAX_DETOUR = 6,              /* moves that a way round another car may cost */
    CROWDING_COST = 6,           /* parts of a move for aiming where another car is heading */
    CELL_BIAS_RANGE = 8,         /* each driver likes some cells a little less than others, by the seed */
    LATE_BRAKE_ODDS = 8,         /* a late braker skips the check that it can stop for one plan in this many */
    CLAIM_GREED = 24,            /* added to each move of the estimate in a claim rally, which makes the search short */
    NO_ESTIMATE = INT32_MAX,
};

static const struct car *own_car(const struct driver *driver)
{
    return &driver->race.racers[driver->seat].car;
}

void driver_free(struct driver *driver)
{
    car_search_free(driver->search);
    array_free(&driver->plan);
}

/* The moves to the chosen checkpoint and half of those to the next, so that it arrives pointing the right way. */
static int claim_estimate(struct driver *driver, const struct car *car)
{
    struct distances *distances = &driver->analysis->distances;
    const struct claim_choice *claim = &driver->claim;
    int halves = claim->next == NO_TARGET ? 0 : claim->leg;
    if (progress_is_complete(driver->analysis->track, &car->progress))
        return 0;
    if (!progress_has(&car->progress, claim->target))
        halves += 2 * distance_landing_turn(distances, car, claim->target);
    else if (halves)
        halves = progress_has(&car->progress, claim->next)
                     ? 0
                     : int_min(distance_landing_turn(distances, car, claim->next), 2 * claim->leg);
    return int_min(halves, DISTANCE_FAR) * (MOVE_PARTS + CLAIM_GREED) / 2;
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

static bool is_near_wall(const struct track *track, struct vec at, int cells)
{
    for (int point = 0; point < COMPASS_POINTS; point += 2)
        if (grid_at(&track->grid, vec_add(at, vec_scale(vec_compass(point), cells))) == TILE_WALL)
            return true;
    return false;
}

static bool is_in_the_way(const struct driver *driver, struct vec at, int margin)
{
    for (int seat = 0; driver->analysis->track->rules.collisions && seat < driver->race.count; seat++) {
        const struct racer *other = &driver->race.racers[seat];
        if (seat != driver->seat && other->status == RACER_RACING &&
            vec_span(vec_sub(vec_add(other->car.at, other->car.velocity), at)) <= margin)
            return true;
    }
    return false;
}

static bool is_blocked(const struct driver *driver, struct vec velocity)
{
    struct car after;
    return move_crashes(race_try(driver->analysis->track, &driver->race, driver->seat, velocity, &after));
}

/* Returns the cost of a move in parts: a whole move plus the driver's preferences. With the table, a move costs a
 * little less than it gains, so the search goes straight down a best line; the preferences along a whole plan add up
 * to less than a move, and only choose among such lines. */
static int cost(void *context, const struct car *before, const struct car *after, int depth)
{
    const struct driver *driver = context;
    if (depth == 1 && is_blocked(driver, after->velocity))
        return CAR_FORBIDDEN;
    struct vec change = vec_sub(after->velocity, before->velocity);
    int parts = MOVE_PARTS + int_min(3, vec_dot(change, change));
    if (depth == 1 && driver->race.slipstream)
        parts += tactics_cost(driver->analysis->track, &driver->race, driver->seat, &driver->skill, after->velocity);
    if (depth == 2 && is_in_the_way(driver, after->at, 0))
        parts += CROWDING_COST;
    int cell_bias = (int)(rng_combine(driver->seed, car_pack(&(struct car){.at = after->at}, 0)) % CELL_BIAS_RANGE);
    if (driver->method == DRIVE_BY_TABLE)
        return parts + cell_bias - CELL_BIAS_RANGE - 3;
    if (depth == 1 && is_in_the_way(driver, after->at, 1))
        parts += driver->skill.obstruction_cost;
    if (depth == 1 && !is_in_the_way(driver, after->at, 0))
        parts += driver->skill.blocking_bonus;
    parts += driver->skill.speed_cost * int_max(0, vec_span(after->velocity) - driver->skill.comfortable_speed);
    /* A wall costs the same at any speed, or a timid driver would crawl along it. */
    if (is_near_wall(driver->analysis->track, after->at, 1))
        parts += driver->skill.wall_cost;
    if (is_near_wall(driver->analysis->track, after->at, 2))
        parts += driver->skill.verge_cost;
    return parts + (driver->skill.varies_route ? 2 * cell_bias : cell_bias);
}

static bool has_room_to_stop(const struct driver *driver, struct car car, int margin)
{
    const struct track *track = driver->analysis->track;
    for (int i = 0; i < margin; i++) {
        struct car before = car;
        struct move move = move_make(track, &before, before.velocity, &car);
        if (move.outcome != MOVE_DRIVES)
            return move.outcome == MOVE_FINISHES;
    }
    return !move_crashes(move_brake_to_rest(track, car));
}

/* A plan by estimate must end nearer the finish than the last one did, where the car could still stop in a straight
 * line, and not up a one-way dead end. */
static bool is_goal(void *context, const struct car *car, int depth)
{
    struct driver *driver = context;
    struct track_analysis *analysis = driver->analysis;
    if (driver->method == DRIVE_TO_CLAIM)
        return progress_has(&car->progress, driver->claim.target) &&
               has_room_to_stop(driver, *car, driver->skill.braking_margin - 1);
    if (depth < driver->lookahead || driver->method == DRIVE_BY_TABLE)
        return depth >= driver->lookahead;
    if (track_analysis_estimate(analysis, car) >= driver->estimate_to_beat)
        return false;
    if (driver->skill.brakes_late && rng_combine(driver->seed, car_pack(car, 0)) % LATE_BRAKE_ODDS == 0)
        return true;
    if (!has_room_to_stop(driver, *car, driver->skill.braking_margin))
        return false;
    bool can_see_dead_ends = analysis->exact && analysis->cached_stages >= driver->lookahead;
    return !can_see_dead_ends || cost_to_go_moves(analysis->cost_to_go, car, COST_NO_WAY - 1) != COST_NO_WAY;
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
            int_min(COST_NO_WAY - 1, cost_to_go_moves(analysis->cost_to_go, car, COST_NO_WAY - 1) + MAX_DETOUR);
        if (analysis->cached_stages < 8) /* a long plan would keep evicting the sweeps that it needs */
            driver->lookahead = 1;
    } else { /* on one stretch in three, by the seed, the driver looks a move further */
        uint64_t roll = rng_combine(driver->seed, (uint64_t)progress_total(analysis->track, &car->progress));
        if (roll % 3 == 0)
            driver->lookahead++;
    }
    driver->search = car_search_new(
        analysis->track, &(car_list){(struct car *)car, 1, 1},
        (struct car_search_ops){
            .context = driver, .estimate = estimate, .cost = cost, .is_goal = is_goal, .first_choices = first_choices},
        (struct astar_problem){.weight = 1, .seed = driver->seed, .memory_limit = SIZE_MAX});
}

static void end_search(struct driver *driver)
{
    car_search_free(driver->search);
    driver->search = NULL;
}

static enum driver_method choose_method(const struct driver *driver)
{
    int stretch = progress_total(driver->analysis->track, &own_car(driver)->progress);
    bool knows_stretch = (int)(rng_combine(~driver->seed, (uint64_t)stretch) % 100) < driver->skill.table_percent;
    if (driver->race.claim)
        return DRIVE_TO_CLAIM;
    return knows_stretch && driver->analysis->cost_to_go ? DRIVE_BY_TABLE : DRIVE_BY_ESTIMATE;
}

/* If every checkpoint has been ruled out, they are all tried again. */
static void choose_checkpoint(struct driver *driver)
{
    for (int tries = 0, last = driver->claim.target; tries < 2; tries++) {
        driver->claim = claim_choose(&driver->analysis->distances, &driver->race, driver->seat, &driver->skill,
                                     driver->seed, last, &driver->ruled_out);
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
    bool on_plan = plan->count > 1 && memcmp(&plan->items[1], own_car(driver), sizeof(struct car)) == 0;
    if (on_plan)
        memmove(plan->items, plan->items + 1, (size_t)--plan->count * sizeof *plan->items);
    if (!on_plan || (plan->count > 1 && is_blocked(driver, plan->items[1].velocity))) {
        plan->count = 0;
        driver->estimate_to_beat = NO_ESTIMATE;
    }
    driver->estimate_to_beat =
        int_min(driver->estimate_to_beat, track_analysis_estimate(driver->analysis, own_car(driver)));
    driver->method = choose_method(driver);
    if (driver->method == DRIVE_TO_CLAIM)
        choose_checkpoint(driver);
    driver->has_switched_method = false;
    driver->searched = 0;
}

/* Advances the search, and returns true when it is over, with or without a new plan. */
static bool advance_search(struct driver *driver, int64_t nodes)
{
    struct track_analysis *analysis = driver->analysis;
    if (!driver->search) {
        if (driver->method == DRIVE_BY_TABLE &&
            !cost_to_go_prepare(analysis->cost_to_go, own_car(driver), nodes * WORDS_PER_NODE))
            return false;
        begin_search(driver);
    }
    struct astar *astar = driver->search->astar;
    bool last_resort =
        driver->plan.count < 2 && (!analysis->cost_to_go || driver->has_switched_method || driver->race.claim);
    int64_t left = (last_resort ? LAST_RESORT_BUDGET : SEARCH_BUDGET) - astar->expanded;
    if (astar_advance(astar, nodes < left ? nodes : left) == ASTAR_RUNNING && nodes < left)
        return false;
    if (astar->status == ASTAR_FOUND)
        car_search_run(driver->search, astar->current, &driver->plan);
    if (astar->status == ASTAR_FOUND && driver->method == DRIVE_BY_ESTIMATE)
        driver->estimate_to_beat = track_analysis_estimate(analysis, &array_last(&driver->plan));
    driver->searched += astar->expanded;
    end_search(driver);
    return true;
}

bool driver_think(struct driver *driver, const struct race *race, int64_t nodes, struct vec *acceleration)
{
    if (!race_is_same(&driver->race, race))
        begin_turn(driver, race);
    bool has_aim = !race->claim || driver->claim.target != NO_TARGET;
    if (has_aim && !advance_search(driver, nodes))
        return false;
    if (race->claim && has_aim && driver->plan.count < 2) {
        progress_add(&driver->ruled_out, driver->claim.target);
    } else if (!race->claim && driver->plan.count < 2 && driver->analysis->cost_to_go && !driver->has_switched_method) {
        driver->has_switched_method = true;
        driver->method = driver->method == DRIVE_BY_ESTIMATE ? DRIVE_BY_TABLE : DRIVE_BY_ESTIMATE;
        return false;
    }
    struct vec velocity = driver->plan.count > 1 ? driver->plan.items[1].velocity
                                                 : race_hardest_braking(driver->analysis->track, race, driver->seat);
    *acceleration = vec_sub(velocity, own_car(driver)->velocity);
    driver->race.count = 0; /* so that the same position, met again after an undo, is thought about again */
    return true;
}
