#include "modes/race/rules/rules.h"

#include <stdio.h>
#include <string.h>

#include "base/word.h"
#include "modes/race/rules/reach.h"

int race_to_move(const struct race *race)
{
    return race->over ? NOBODY : (race->round + race->turn) % race->count;
}

bool race_is_same(const struct race *a, const struct race *b)
{
    bool same = a->count == b->count && a->round == b->round && a->turn == b->turn;
    for (int seat = 0; same && seat < a->count; seat++)
        same = memcmp(&a->racers[seat].car, &b->racers[seat].car, sizeof(struct car)) == 0;
    return same;
}

int race_blocker(const struct track *track, const struct race *race, int seat, struct vec at)
{
    for (int other = 0; track->rules.collisions && other < race->count; other++)
        if (other != seat && race->racers[other].status == RACER_RACING && vec_equal(race->racers[other].car.at, at))
            return other;
    return NOBODY;
}

struct move race_try(const struct track *track, const struct race *race, int seat, struct vec velocity,
                     struct car *after)
{
    struct move move = move_make(track, &race->racers[seat].car, velocity, after);
    bool lands = move.outcome == MOVE_DRIVES ||
                 (move.outcome == MOVE_FINISHES && grid_at(&track->grid, move.end) == TILE_CHECKPOINT);
    if (lands && !vec_is_zero(velocity) && race_blocker(track, race, seat, move.end) != NOBODY)
        return (struct move){MOVE_HITS_CAR, false, move.end};
    return move;
}

struct vec race_hardest_braking(const struct track *track, const struct race *race, int seat)
{
    enum { CRASH_HARM = 100000 };
    struct vec velocities[MOVE_MAX_CHOICES], best = race->racers[seat].car.velocity;
    int least = INT32_MAX;
    for (int i = 0, count = move_choices(track, &race->racers[seat].car, velocities); i < count; i++) {
        struct car after;
        int harm = vec_dot(velocities[i], velocities[i]);
        if (move_crashes(race_try(track, race, seat, velocities[i], &after)))
            harm += CRASH_HARM;
        if (harm < least) {
            least = harm;
            best = velocities[i];
        }
    }
    return best;
}

/* Every car has one turn a round, so its moves tell the round in which it finished. Within a round, the car that needed
 * the smaller fraction of its last move is ahead. */
static bool finished_ahead(const struct racer *a, const struct racer *b)
{
    if (a->status != RACER_FINISHED)
        return false;
    if (a->moves != b->moves)
        return a->moves < b->moves;
    return a->finish.cell * b->finish.cells < b->finish.cell * a->finish.cells;
}

int race_place(const struct race *race, int seat)
{
    if (race->racers[seat].status != RACER_FINISHED)
        return 0;
    int place = 1;
    for (int other = 0; other < race->count; other++)
        place += finished_ahead(&race->racers[other], &race->racers[seat]);
    return place;
}

static void retire_if_hopeless(const struct track *track, struct racer *racer)
{
    if (reach_must_retire(track, &racer->car))
        racer->status = RACER_RETIRED;
}

static void pass_turn(const struct track *track, struct race *race)
{
    if (++race->turn == race->count) {
        race->turn = 0;
        race->round++;
    }
    race->over = true;
    for (int seat = 0; seat < race->count && race->round < track->rules.max_rounds; seat++)
        race->over &= race->racers[seat].status != RACER_RACING;
}

/* Passes over the cars that are off the track or must miss a turn. */
static void find_next_mover(const struct track *track, struct race *race)
{
    while (!race->over) {
        struct racer *racer = &race->racers[race_to_move(race)];
        if (racer->status == RACER_RACING) {
            if (!racer->turns_to_miss)
                return;
            racer->turns_to_miss--;
            racer->moves++;
        }
        pass_turn(track, race);
    }
}

static void start(const void *world, const struct setup *setup, void *state)
{
    const struct track *track = world;
    struct race *race = state;
    race->count = setup->count;
    race->last.seat = NOBODY;
    for (int seat = 0; seat < race->count; seat++) {
        race->racers[seat].car.at = track->starts.items[setup->seats[seat].start];
        race->racers[seat].turns_to_miss = setup->seats[seat].delay;
        retire_if_hopeless(track, &race->racers[seat]);
    }
    find_next_mover(track, race);
}

static void finish(struct racer *racer, struct vec velocity, struct vec end)
{
    racer->status = RACER_FINISHED;
    racer->finish.cells = line_length(velocity);
    for (struct line line = line_start(racer->car.at, velocity); !vec_equal(line.at, end) && line_next(&line);)
        racer->finish.cell++;
}

static void drive(const struct track *track, struct race *race, int seat, struct vec velocity)
{
    struct racer *racer = &race->racers[seat];
    struct car after;
    struct move move = race_try(track, race, seat, velocity, &after);
    bool was_moving = !vec_is_zero(racer->car.velocity);
    race->last.seat = seat;
    race->last.velocity = velocity;
    /* The move is copied a field at a time, since its padding would make equal states differ as bytes. */
    race->last.move.outcome = move.outcome;
    race->last.move.took = move.took;
    race->last.move.end = move.end;
    racer->moves++;
    if (move_crashes(move)) {
        racer->car.velocity = vec(0, 0);
        racer->crashes++;
        racer->turns_to_miss = move_penalty(track, velocity);
    } else {
        if (move.outcome == MOVE_FINISHES)
            finish(racer, velocity, move.end);
        racer->car = after;
    }
    if (was_moving && vec_is_zero(racer->car.velocity))
        retire_if_hopeless(track, racer);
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
    int grip = move_grip(track, car->at, car->velocity);
    if (vec_span(command.at) > grip)
        return error_set(error, "the acceleration is %d, and at most %d is allowed on the %s at column %d, row %d",
                         vec_span(command.at), grip, surface_name(grid_at(&track->grid, car->at)), car->at.x + 1,
                         car->at.y + 1);
    if (!move_is_allowed(track, car, command.at))
        return error_set(error, "the speed would pass the level's max_speed of %d", track->rules.max_speed);
    drive(track, race, seat, vec_add(car->velocity, command.at));
    pass_turn(track, race);
    find_next_mover(track, race);
    return true;
}

static struct outcome outcome(const void *world, const void *state)
{
    (void)world;
    const struct race *race = state;
    struct outcome so_far = {0};
    for (int seat = 0; seat < race->count; seat++) {
        if (race_place(race, seat) == 1)
            return (struct outcome){.finished = true, .count = race->racers[seat].moves};
        so_far.count = int_max(so_far.count, race->racers[seat].moves);
    }
    return so_far;
}

static struct seat_result seat_result(const void *state, int seat)
{
    const struct racer *racer = &((const struct race *)state)->racers[seat];
    return (struct seat_result){race_place(state, seat), racer->moves, racer->crashes > 0};
}

/* "ax,ay" with ay up, as in a solution file. */
static void write_command(struct command command, struct text *text)
{
    text_printf(text, "%d,%d", command.at.x, -command.at.y);
}

static bool read_command(const char *text, struct command *command)
{
    char x[8];
    size_t length = strcspn(text, ",");
    snprintf(x, sizeof x, "%.*s", (int)length, text);
    if (!text[length] || !word_to_int(x, -99, 99, &command->at.x) ||
        !word_to_int(text + length + 1, -99, 99, &command->at.y))
        return false;
    command->at.y = -command->at.y;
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

static struct vec size(const void *world)
{
    return grid_size(&((const struct track *)world)->grid);
}

static int starts(const void *world)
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

const struct rules_ops race_rules = {
    .version = 1,
    .unit = "moves",
    .max_seats = MAX_SEATS,
    .table = track_rule_table,
    .open = open_track,
    .close = close_track,
    .size = size,
    .starts = starts,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .seat_result = seat_result,
    .write_command = write_command,
    .read_command = read_command,
};
