#include "modes/race/ai/jam.h"

#include <string.h>

#include "modes/race/rules/reach.h"

enum {
    STANDING_STUCK_ROUNDS = 8,        /* a standing car in a crowd is stuck after this long without progress */
    MOVING_STUCK_ROUNDS = 24,         /* the same for a moving car; longer than backing up for a run-up takes */
    CROWD_DISTANCE = 4,               /* how near another car must be to make a crowd */
    WAITING_DISTANCE = 12,            /* cars this near to one in the chain wait for it */
    MAX_UNSEEN_ROUNDS = 10,           /* a longer gap between calls means a resumed game */
    DEADLINE_ROUNDS = 10,             /* how long a car in the chain may take to stop or to move */
    ESCAPE_GAIN = 3 * MOVE_PARTS,     /* a stuck car is clear once its time to go has fallen by this much */
    FREE_MOVE_COST = MOVE_PARTS / 4,  /* for a move that disturbs nobody */
    DISTURBING_COST = 4 * MOVE_PARTS, /* for landing where a car stands that will have to move */
    SEARCH_BUDGET = 5000,             /* the states that A* may expand for one plan */
};

struct planner {
    struct jam *jam;
    struct track_analysis *analysis;
    const struct setup *setup;
    const struct race *race;
};

void jam_free(struct jam *jam)
{
    for (int i = 0; i < MAX_SEATS; i++)
        array_free(&jam->chain[i].plan);
}

static struct chain_link *last_link(struct jam *jam)
{
    return &jam->chain[jam->chain_length - 1];
}

static bool is_in_chain(const struct jam *jam, int seat)
{
    for (int i = 0; i < jam->chain_length; i++)
        if (jam->chain[i].seat == seat)
            return true;
    return false;
}

/* Whether a car earlier in the chain is going to land on the cell. */
static bool is_reserved(const struct jam *jam, struct vec cell)
{
    for (int i = 0; i < jam->chain_length - 1; i++)
        for (int move = 1; move < jam->chain[i].plan.count; move++)
            if (vec_equal(jam->chain[i].plan.items[move].at, cell))
                return true;
    return false;
}

/* A*'s heuristic. The chain's first car heads for the finish; the others look for a parking place in any direction. */
static int estimate(void *context, const struct car *car)
{
    const struct planner *planner = context;
    return planner->jam->chain_length == 1 ? track_analysis_estimate(planner->analysis, car) : 0;
}

/* People, and cars that are waiting in the chain, cannot be asked to move. */
static int move_cost(void *context, const struct car *before, const struct car *after, int depth)
{
    (void)depth;
    const struct planner *planner = context;
    int other = race_blocker(planner->analysis->track, planner->race, last_link(planner->jam)->seat, after->at);
    if (other == NOBODY || vec_equal(before->at, after->at))
        return FREE_MOVE_COST;
    bool is_fixed = is_in_chain(planner->jam, other) || seat_is_person(&planner->setup->seats[other]);
    return is_fixed ? CAR_FORBIDDEN : DISTURBING_COST;
}

/* The first car of the chain must get further than it has ever been. The other cars must park out of the way. */
static bool is_goal(void *context, const struct car *car, int depth)
{
    (void)depth;
    const struct planner *planner = context;
    const struct jam *jam = planner->jam;
    const struct track *track = planner->analysis->track;
    if (jam->chain_length > 1)
        return vec_is_zero(car->velocity) && !is_reserved(jam, car->at) && !reach_must_retire(track, car);
    int seat = jam->chain[0].seat;
    bool is_further =
        progress_total(track, &car->progress) > jam->best_progress[seat].targets_taken ||
        track_analysis_estimate(planner->analysis, car) <= jam->best_progress[seat].time_to_go - ESCAPE_GAIN;
    return is_further && !move_crashes(move_brake_to_rest(track, *car));
}

static bool make_plan(struct planner *planner, struct chain_link *link)
{
    struct car car = planner->race->racers[link->seat].car;
    struct car_search *search = car_search_new(
        planner->analysis->track, &(car_list){&car, 1, 1},
        (struct car_search_ops){.context = planner, .estimate = estimate, .cost = move_cost, .is_goal = is_goal},
        (struct astar_problem){.weight = 1, .seed = (uint64_t)planner->race->round, .memory_limit = SIZE_MAX});
    if (astar_advance(search->astar, SEARCH_BUDGET) == ASTAR_FOUND)
        car_search_get_path(search, search->astar->current, &link->plan);
    car_search_free(search);
    return link->plan.count > 1;
}

static void add_link(struct jam *jam, int seat)
{
    struct chain_link *link = &jam->chain[jam->chain_length++];
    link->seat = seat;
    link->plan.count = link->moves_made = 0;
    jam->deadline_round = jam->round + DEADLINE_ROUNDS;
}

/* Ends the chain. Its first car no longer counts as stuck, so another car can have the right of way. */
static void abandon_chain(struct jam *jam)
{
    jam->best_progress[jam->chain[0].seat].round = jam->round;
    jam->chain_length = 0;
}

/* The seat of a car that stands where a remaining move of the link's plan lands, or NOBODY. */
static int car_in_the_way(const struct planner *planner, const struct chain_link *link)
{
    for (int move = link->moves_made + 1; move < link->plan.count; move++) {
        const struct car *car = &link->plan.items[move];
        int other = race_blocker(planner->analysis->track, planner->race, link->seat, car->at);
        if (other != NOBODY && !vec_is_zero(car->velocity))
            return other;
    }
    return NOBODY;
}

/* Checks the last link's car against its plan, which is made here if it is missing. Returns true if that has changed
 * the chain: by removing the finished link, adding a link for a car in the way, or abandoning the chain. */
static bool update_last_link(struct planner *planner)
{
    struct jam *jam = planner->jam;
    struct chain_link *link = last_link(jam);
    const struct racer *racer = &planner->race->racers[link->seat];
    bool has_made_next_move = link->moves_made + 1 < link->plan.count &&
                              memcmp(&link->plan.items[link->moves_made + 1], &racer->car, sizeof racer->car) == 0;
    if (has_made_next_move) {
        link->moves_made++;
        jam->deadline_round = jam->round + DEADLINE_ROUNDS;
    }
    bool is_plan_done = link->moves_made + 1 == link->plan.count;
    if (racer->status != RACER_RACING || is_plan_done) {
        jam->chain_length--;
        for (int seat = 0; !jam->chain_length && seat < MAX_SEATS; seat++) /* let everyone try driving again */
            jam->best_progress[seat].round = jam->round;
        return true;
    }
    if (!link->plan.count && !vec_is_zero(racer->car.velocity) && jam->round <= jam->deadline_round)
        return false; /* the car must stop before it plans */
    bool has_plan = link->plan.count || make_plan(planner, link);
    bool is_on_plan = has_plan && memcmp(&link->plan.items[link->moves_made], &racer->car, sizeof racer->car) == 0;
    int blocker = car_in_the_way(planner, link);
    bool is_blocked_for_good = blocker != NOBODY && (link->moves_made > 0 || is_in_chain(jam, blocker));
    if (!is_on_plan || jam->round > jam->deadline_round || is_blocked_for_good)
        abandon_chain(jam);
    else if (blocker != NOBODY)
        add_link(jam, blocker);
    else
        return false;
    return true;
}

static void record_progress(const struct planner *planner)
{
    struct jam *jam = planner->jam;
    const struct race *race = planner->race;
    bool must_reset = race->round == 0 || race->round - jam->round > MAX_UNSEEN_ROUNDS || race->round < jam->round;
    if (must_reset) /* a new game, a resumed one, or an undo */
        jam->chain_length = 0;
    jam->round = race->round;
    for (int seat = 0; seat < race->car_count; seat++) {
        int targets_taken = progress_total(planner->analysis->track, &race->racers[seat].car.progress);
        int time_to_go = track_analysis_estimate(planner->analysis, &race->racers[seat].car);
        if (must_reset || !vec_is_zero(race->racers[seat].car.velocity) || race->racers[seat].turns_to_miss)
            jam->last_moving_round[seat] = race->round;
        if (must_reset || targets_taken > jam->best_progress[seat].targets_taken ||
            time_to_go < jam->best_progress[seat].time_to_go) {
            jam->best_progress[seat].targets_taken = targets_taken;
            jam->best_progress[seat].time_to_go = time_to_go;
            jam->best_progress[seat].round = race->round;
        }
    }
}

static bool is_near(const struct race *race, int seat, int other, int max_distance)
{
    return race->racers[other].status == RACER_RACING &&
           vec_chebyshev(vec_sub(race->racers[seat].car.at, race->racers[other].car.at)) <= max_distance;
}

static bool is_stuck(const struct jam *jam, const struct race *race, int seat)
{
    const struct racer *racer = &race->racers[seat];
    bool is_standing = jam->round - jam->last_moving_round[seat] >= STANDING_STUCK_ROUNDS / 2;
    int rounds_allowed = is_standing ? STANDING_STUCK_ROUNDS : MOVING_STUCK_ROUNDS;
    if (racer->status != RACER_RACING || vec_chebyshev(racer->car.velocity) > 1 ||
        jam->round - jam->best_progress[seat].round < rounds_allowed)
        return false;
    for (int other = 0; other < race->car_count; other++)
        if (other != seat && is_near(race, seat, other, CROWD_DISTANCE))
            return true;
    return false;
}

/* Of the stuck cars near the car to move, the car nearest the finish gets the right of way. In a dead end, that is the
 * car on its way out. */
static void start_chain(struct jam *jam, const struct race *race, int seat_to_move)
{
    int chosen_seat = seat_to_move;
    for (int seat = 0; seat < race->car_count; seat++)
        if (is_stuck(jam, race, seat) && is_near(race, seat_to_move, seat, WAITING_DISTANCE) &&
            jam->best_progress[seat].time_to_go < jam->best_progress[chosen_seat].time_to_go)
            chosen_seat = seat;
    add_link(jam, chosen_seat);
}

/* On a track with hardly more cells than cars, a car in a jam would have nowhere to give way. On such a track the AI
 * cars wait on their starts and race one at a time. */
static bool must_wait_to_start(const struct track *track, const struct setup *setup, const struct race *race, int seat)
{
    int open_cell_count = 0, cells_needed = race->car_count * 3 / 2 + 1;
    for (int i = 0; i < grid_cell_count(&track->grid) && open_cell_count < cells_needed; i++)
        if (track_can_stand(track, grid_point(&track->grid, i)))
            open_cell_count++;
    for (int other = 0; other < seat && open_cell_count < cells_needed; other++)
        if (race->racers[other].status == RACER_RACING && !seat_is_person(&setup->seats[other]))
            return true;
    return false;
}

bool jam_choose_velocity(struct jam *jam, struct track_analysis *analysis, const struct setup *setup,
                         const struct race *race, struct vec *velocity)
{
    struct planner planner = {jam, analysis, setup, race};
    int seat = race_to_move(race);
    if (!analysis->track->rules.collisions || race->car_count == 1)
        return false;
    if (must_wait_to_start(analysis->track, setup, race, seat)) {
        *velocity = race_hardest_braking(analysis->track, race, seat);
        return true;
    }
    record_progress(&planner);
    if (!jam->chain_length && is_stuck(jam, race, seat))
        start_chain(jam, race, seat);
    while (jam->chain_length && update_last_link(&planner))
        continue;

    if (jam->chain_length && last_link(jam)->seat == seat && last_link(jam)->plan.count) {
        *velocity = last_link(jam)->plan.items[last_link(jam)->moves_made + 1].velocity;
        return true;
    }
    for (int i = 0; i < jam->chain_length; i++)
        if (is_near(race, seat, jam->chain[i].seat, WAITING_DISTANCE)) {
            *velocity = race_hardest_braking(analysis->track, race, seat);
            return true;
        }
    return false;
}
