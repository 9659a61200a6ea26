#include "modes/race/rules/rules.h"

#include <stdio.h>
#include <string.h>

#include "base/word.h"
#include "modes/race/rules/claim.h"
#include "modes/race/rules/reach.h"

bool race_is_same(const struct race *a, const struct race *b)
{
    bool is_same = a->car_count == b->car_count && a->round == b->round && a->turn == b->turn;
    for (int seat = 0; is_same && seat < a->car_count; seat++)
        is_same = memcmp(&a->racers[seat].car, &b->racers[seat].car, sizeof(struct car)) == 0 &&
                  a->racers[seat].boost_count == b->racers[seat].boost_count;
    return is_same;
}

int race_blocker(const struct track *track, const struct race *race, int seat, struct vec cell)
{
    for (int other = 0; track->rules.collisions && other < race->car_count; other++)
        if (other != seat && race->racers[other].status == RACER_RACING && vec_equal(race->racers[other].car.at, cell))
            return other;
    return NOBODY;
}

bool race_allows(const struct track *track, const struct race *race, int seat, struct vec acceleration)
{
    const struct racer *racer = &race->racers[seat];
    return vec_chebyshev(acceleration) <= slipstream_grip(track, racer) &&
           move_keeps_speed_limit(track, vec_add(racer->car.velocity, acceleration));
}

int race_choices(const struct track *track, const struct race *race, int seat, struct vec velocities[RACE_MAX_CHOICES])
{
    int grip = slipstream_grip(track, &race->racers[seat]), count = 0;
    for (int y = -grip; y <= grip; y++)
        for (int x = -grip; x <= grip; x++)
            if (race_allows(track, race, seat, vec(x, y)))
                velocities[count++] = vec_add(race->racers[seat].car.velocity, vec(x, y));
    return count;
}

struct move race_try_move(const struct track *track, const struct race *race, int seat, struct vec velocity,
                          struct car *after)
{
    struct move move = move_make(track, &race->racers[seat].car, velocity, after);
    /* A car that finishes over a line leaves the track, but one that finishes on a checkpoint has to land there. */
    bool lands = move.outcome == MOVE_DRIVES ||
                 (move.outcome == MOVE_FINISHES && grid_at(&track->grid, move.end) == TILE_CHECKPOINT);
    if (lands && !vec_is_zero(velocity) && race_blocker(track, race, seat, move.end) != NOBODY)
        return (struct move){.outcome = MOVE_HITS_CAR, .end = move.end};
    return move;
}

struct vec race_hardest_braking(const struct track *track, const struct race *race, int seat)
{
    enum { CRASH_COST = 100000 };
    struct vec velocities[RACE_MAX_CHOICES], best = race->racers[seat].car.velocity;
    int best_cost = INT32_MAX;
    for (int i = 0, count = race_choices(track, race, seat, velocities); i < count; i++) {
        struct car after;
        int cost = vec_dot(velocities[i], velocities[i]);
        if (move_crashes(race_try_move(track, race, seat, velocities[i], &after)))
            cost += CRASH_COST;
        if (cost < best_cost) {
            best_cost = cost;
            best = velocities[i];
        }
    }
    return best;
}

static void retire_if_hopeless(const struct track *track, const struct race *race, struct racer *racer)
{
    if (race->is_claim_rally ? !reach_any_target(track, &racer->car) : reach_must_retire(track, &racer->car))
        racer->status = RACER_RETIRED;
}

/* Sets the order of play. With slipstream the leader moves first, so that there is a wake for the next car to aim at.
 * Otherwise each round starts one seat later than the round before. */
static void begin_round(const struct track *track, struct race *race)
{
    if (race->has_slipstream) {
        standings_sort(track, race, race->order);
        return;
    }
    for (int turn = 0; turn < race->car_count; turn++)
        race->order[turn] = (race->round + turn) % race->car_count;
}

static void pass_turn(const struct track *track, struct race *race)
{
    if (++race->turn == race->car_count) {
        race->turn = 0;
        race->round++;
        begin_round(track, race);
    }
    bool is_anyone_racing = false;
    for (int seat = 0; seat < race->car_count; seat++)
        is_anyone_racing |= race->racers[seat].status == RACER_RACING;
    race->is_over = !is_anyone_racing || race->round >= track->rules.max_rounds;
    if (race->is_over && race->is_claim_rally)
        claim_end_race(race);
}

/* Skips the cars that are no longer racing or must miss a turn. */
static void pass_to_next_mover(const struct track *track, struct race *race)
{
    while (!race->is_over) {
        struct racer *racer = &race->racers[race_to_move(race)];
        if (racer->status == RACER_RACING) {
            if (!racer->turns_to_miss)
                return;
            racer->turns_to_miss--;
            racer->move_count++;
        }
        pass_turn(track, race);
    }
}

static void start_race(const void *world, const struct setup *setup, void *state)
{
    const struct track *track = world;
    struct race *race = state;
    race->car_count = setup->seat_count;
    race->last.seat = NOBODY;
    race->has_slipstream = track->rules.slipstream && race->car_count > 1;
    race->is_claim_rally = track->rules.claim && race->car_count > 1;
    for (int seat = 0; seat < race->car_count; seat++) {
        race->racers[seat].car.at = track->starts.items[setup->seats[seat].start];
        race->racers[seat].turns_to_miss = setup->seats[seat].delay_turns;
        race->order[seat] = seat;
        retire_if_hopeless(track, race, &race->racers[seat]);
    }
    begin_round(track, race);
    pass_to_next_mover(track, race);
}

static void record_finish(struct racer *racer, struct vec velocity, struct vec end, int tie_break_turn)
{
    racer->finish.turn = tie_break_turn;
    racer->status = RACER_FINISHED;
    racer->finish.cells_in_move = line_length(velocity);
    for (struct line line = line_start(racer->car.at, velocity); !vec_equal(line.at, end) && line_next(&line);)
        racer->finish.cells_needed++;
}

/* The move is copied a field at a time, since its padding would make equal states differ as bytes. */
static void record_last_move(struct race *race, int seat, struct vec velocity, struct move move)
{
    race->last.seat = seat;
    race->last.velocity = velocity;
    race->last.move.outcome = move.outcome;
    race->last.move.took_target = move.took_target;
    race->last.move.end = move.end;
}

static void drive_car(const struct track *track, struct race *race, int seat, struct vec velocity)
{
    struct racer *racer = &race->racers[seat];
    struct car after;
    struct move move = race_try_move(track, race, seat, velocity, &after);
    bool was_moving = !vec_is_zero(racer->car.velocity);
    record_last_move(race, seat, velocity, move);
    slipstream_update_boosts(track, race);
    racer->move_count++;
    if (move_crashes(move)) {
        racer->car.velocity = vec(0, 0);
        racer->crash_count++;
        racer->turns_to_miss = move_penalty_turns(track, velocity);
    } else {
        if (move.outcome == MOVE_FINISHES && !race->is_claim_rally)
            record_finish(racer, velocity, move.end, track->rules.dead_heats ? 0 : race->turn);
        racer->car = after;
    }
    if (race->is_claim_rally && move.took_target)
        claim_checkpoint(track, race, seat);
    if (was_moving && vec_is_zero(racer->car.velocity) && racer->status == RACER_RACING)
        retire_if_hopeless(track, race, racer);
    if (race->is_claim_rally && (move.took_target || racer->status == RACER_RETIRED) &&
        !claim_any_within_reach(track, race))
        claim_end_race(race);
}

static void resign(const struct track *track, struct race *race, int seat)
{
    struct racer *racer = &race->racers[seat];
    record_last_move(race, seat, vec(0, 0), (struct move){.outcome = MOVE_DRIVES, .end = racer->car.at});
    race->last.spent_boost = race->last.earned_boost = false;
    racer->car.velocity = vec(0, 0);
    racer->status = RACER_RESIGNED;
    if (race->is_claim_rally && !claim_any_within_reach(track, race))
        claim_end_race(race);
}

static const char *surface_name(char tile)
{
    if (tile == TILE_ICE)
        return "ice";
    return tile == TILE_SNOW ? "snow" : "road";
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    const struct track *track = world;
    struct race *race = state;
    int seat = race_to_move(race);
    const struct car *car = &race->racers[seat].car;
    int grip = slipstream_grip(track, &race->racers[seat]);
    if (vec_chebyshev(command.argument) > grip)
        return error_set(error, "the acceleration is %d, and at most %d is allowed on the %s at column %d, row %d",
                         vec_chebyshev(command.argument), grip, surface_name(grid_at(&track->grid, car->at)),
                         car->at.x + 1, car->at.y + 1);
    struct vec velocity = vec_add(car->velocity, command.argument);
    if (command.kind == COMMAND_RESIGN)
        resign(track, race, seat);
    else if (move_keeps_speed_limit(track, velocity))
        drive_car(track, race, seat, velocity);
    else
        return error_set(error, "the speed would pass the level's max_speed of %d", track->rules.max_speed);
    pass_turn(track, race);
    pass_to_next_mover(track, race);
    return true;
}

/* The length is the winner's moves or, while there is no winner, the most moves that any car has made. */
static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct race *race = state;
    struct outcome so_far = {0};
    for (int seat = 0; seat < race->car_count; seat++) {
        if (standings_final_place(race, seat) == 1)
            return (struct outcome){.has_reached_goal = true, .length = race->racers[seat].move_count};
        so_far.length = int_max(so_far.length, race->racers[seat].move_count);
    }
    return so_far;
}

static struct seat_result seat_result(const void *state, int seat)
{
    const struct race *race = state;
    return (struct seat_result){.place = standings_final_place(race, seat),
                                .length = race->racers[seat].move_count,
                                .is_penalised = race->racers[seat].crash_count > 0,
                                .is_contest = race->has_slipstream || race->is_claim_rally};
}

/* Writes the acceleration as "x,y" with y growing upward, as in a solution file. */
static void write_command(struct command command, struct text *text)
{
    text_printf(text, "%d,%d", command.argument.x, -command.argument.y);
}

static bool read_command(const char *text, struct command *command)
{
    char x_text[8];
    size_t length = strcspn(text, ",");
    snprintf(x_text, sizeof x_text, "%.*s", (int)length, text);
    if (!text[length] || !word_to_int(x_text, -99, 99, &command->argument.x) ||
        !word_to_int(text + length + 1, -99, 99, &command->argument.y))
        return false;
    command->argument.y = -command->argument.y;
    return true;
}

static void *open_track(const struct level *level, int version, struct error *error)
{
    (void)version;
    return track_new(level, error);
}

static void close_track(void *world)
{
    track_free(world);
}

static struct vec track_size(const void *world)
{
    return grid_size(&((const struct track *)world)->grid);
}

static int start_count(const void *world)
{
    return ((const struct track *)world)->starts.count;
}

static size_t state_size(const void *world)
{
    (void)world;
    return sizeof(struct race);
}

static int to_move(const void *world, const void *state)
{
    (void)world;
    return race_to_move(state);
}

const struct rules_ops race_rules_ops = {
    .version = 1,
    .unit = "moves",
    .max_seats = MAX_SEATS,
    .table = track_rule_table,
    .open = open_track,
    .close = close_track,
    .size = track_size,
    .start_count = start_count,
    .state_size = state_size,
    .start = start_race,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .seat_result = seat_result,
    .write_command = write_command,
    .read_command = read_command,
};
