#include "modes/race/bot_view.h"

#include "engine/game.h"
#include "modes/race/rules/rules.h"

/* Lists the checkpoints and gates that a car still needs on this lap. A gate is given by its middle cell. */
static json_t *needed_targets_to_json(const struct track *track, const struct progress *progress)
{
    json_t *needs = json_array();
    for (int target = 0; target < track_finish_target(track) && !progress_is_complete(track, progress); target++) {
        if (progress_has(progress, target))
            continue;
        struct vec cell = track->target_cells[target].items[track->target_cells[target].count / 2];
        json_t *need = bot_view_cell(cell);
        json_object_set_new(need, "tile", json_sprintf("%c", grid_at(&track->grid, cell)));
        json_array_append_new(needs, need);
    }
    return needs;
}

/* For a bot, "vy" grows upward. */
static json_t *state_to_json(const struct game *game)
{
    const struct track *track = game->world;
    const struct race *race = game->state;
    json_t *cars = json_array();
    for (const struct racer *racer = race->racers; racer < race->racers + race->car_count; racer++) {
        const struct car *car = &racer->car;
        json_array_append_new(cars, json_pack("{s:i, s:i, s:i, s:i, s:i, s:i, s:b, s:o}", "column", car->at.x + 1,
                                              "row", car->at.y + 1, "vx", car->velocity.x, "vy", -car->velocity.y,
                                              "lap", int_min(car->progress.laps_completed + 1, track->rules.laps),
                                              "boosts", racer->boost_count, "racing", racer->status == RACER_RACING,
                                              "needs", needed_targets_to_json(track, &car->progress)));
    }
    return json_pack("{s:o}", "cars", cars);
}

/* A move is "safe" if the car can then brake to rest without a crash. A crash leaves the car where it was, at rest.
 * After the move, "taken" counts the car's targets, and "distance" is in cells to the nearest that it may take next. */
static json_t *move_to_json(const struct game *game, struct vec velocity)
{
    const struct track *track = game->world;
    const struct race *race = game->state;
    const struct car *car = &race->racers[race_to_move(race)].car;
    struct car after;
    struct move move = race_try_move(track, race, race_to_move(race), velocity, &after);
    bool finishes = move.outcome == MOVE_FINISHES;
    if (move_crashes(move))
        after = (struct car){.at = car->at, .progress = car->progress};
    bool is_safe = finishes || (!move_crashes(move) && !move_crashes(move_brake_to_rest(track, after)));
    struct text command = {0};
    game_write_command(game, (struct command){.argument = vec_sub(velocity, car->velocity)}, &command);
    json_t *json = json_pack("{s:s, s:i, s:i, s:b, s:b, s:b, s:i, s:i}", "command", text_string(&command), "column",
                             after.at.x + 1, "row", after.at.y + 1, "crash", move_crashes(move), "finish", finishes,
                             "safe", is_safe, "taken", progress_total(track, &after.progress), "distance",
                             finishes ? 0 : standings_distance(track, &after));
    text_free(&command);
    return json;
}

static json_t *legal_moves_to_json(const struct game *game)
{
    struct vec velocities[RACE_MAX_CHOICES];
    json_t *moves = json_array();
    for (int i = 0, count = race_choices(game->world, game->state, game_to_move(game), velocities); i < count; i++)
        json_array_append_new(moves, move_to_json(game, velocities[i]));
    return moves;
}

static struct command braking_command(const struct game *game)
{
    const struct race *race = game->state;
    int seat = race_to_move(race);
    return (struct command){
        .argument = vec_sub(race_hardest_braking(game->world, race, seat), race->racers[seat].car.velocity)};
}

const struct bot_view race_bot_view = {
    .state = state_to_json, .legal = legal_moves_to_json, .fallback = braking_command, .seats_key = "cars"};
