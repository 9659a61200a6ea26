#include "engine/game.h"

#include <string.h>

enum { FIRST_SNAPSHOT_INTERVAL = 32, MAX_SNAPSHOTS_MIB = 64 };

struct game *game_new_by_version(struct level *level, int rules_version, struct error *error)
{
    const struct mode *mode = mode_find(level->mode, level->source, level->mode_place, error);
    if (mode && rules_version == RULES_NEWEST)
        rules_version = mode->rules->version;
    void *world = mode ? mode->rules->open(level, rules_version, error) : NULL;
    if (!world) {
        level_free(level);
        return NULL;
    }
    if (mode->variant_for)
        mode = mode->variant_for(world);
    struct game *game = mem_zeroed(1, sizeof *game);
    size_t size = mode->rules->state_size(world);
    *game = (struct game){.mode = mode,
                          .rules_version = rules_version,
                          .level = level,
                          .world = world,
                          .state_size = size,
                          .state = mem_zeroed(1, size),
                          .previous_state = mem_zeroed(1, size)};
    game_begin(game, &(struct setup){.seat_count = 1});
    return game;
}

struct game *game_new(struct level *level, struct error *error)
{
    return game_new_by_version(level, RULES_NEWEST, error);
}

static void truncate_snapshots(struct game *game, int kept_count)
{
    while (game->snapshots.count > kept_count)
        free(game->snapshots.items[--game->snapshots.count]);
}

static void drop_snapshots_after(struct game *game, int turn)
{
    truncate_snapshots(game, turn / game->snapshot_interval + 1);
}

void game_extend_log(struct game *game, const struct game *ahead)
{
    for (int i = game->log.count; i < ahead->log.count; i++)
        array_push(&game->log, ahead->log.items[i]);
    if (game->snapshot_interval != ahead->snapshot_interval)
        drop_snapshots_after(game, 0); /* only the first snapshot suits both intervals */
    game->snapshot_interval = ahead->snapshot_interval;
    for (int i = game->snapshots.count; i < ahead->snapshots.count; i++)
        array_push(&game->snapshots, mem_duplicate(ahead->snapshots.items[i], game->state_size));
}

struct game *game_copy(const struct game *game)
{
    struct error error;
    struct game *copy = game_new_by_version(level_copy(game->level), game->rules_version, &error);
    game_begin(copy, &game->setup);
    game_extend_log(copy, game);
    memcpy(copy->state, game->state, game->state_size);
    memcpy(copy->previous_state, game->previous_state, game->state_size);
    copy->turn = game->turn;
    copy->hint_count = game->hint_count;
    copy->undo_count = game->undo_count;
    return copy;
}

void game_free(struct game *game)
{
    if (!game)
        return;
    truncate_snapshots(game, 0);
    array_free(&game->snapshots);
    array_free(&game->log);
    game->mode->rules->close(game->world);
    level_free(game->level);
    free(game->state);
    free(game->previous_state);
    free(game);
}

/* Stores a copy of the state if one is due at this turn. When the snapshots exceed their memory limit, every second one
 * is freed and the interval doubles. */
static void take_snapshot_if_due(struct game *game)
{
    if (game->turn != game->snapshots.count * game->snapshot_interval)
        return;
    array_push(&game->snapshots, mem_duplicate(game->state, game->state_size));
    if ((size_t)game->snapshots.count * game->state_size <= MAX_SNAPSHOTS_MIB * MIB)
        return;
    for (int i = 0; i < game->snapshots.count; i++)
        if (i % 2)
            free(game->snapshots.items[i]);
        else
            game->snapshots.items[i / 2] = game->snapshots.items[i];
    game->snapshots.count = (game->snapshots.count + 1) / 2;
    game->snapshot_interval *= 2;
}

void game_begin(struct game *game, const struct setup *setup)
{
    const struct rules_ops *rules = game->mode->rules;
    game->setup = *setup;
    for (int i = 0; i < game->setup.seat_count; i++) {
        int *start = &game->setup.seats[i].start;
        *start = rules->start_count ? int_max(0, *start) % rules->start_count(game->world) : 0;
    }
    game->log.count = game->turn = game->hint_count = game->undo_count = 0;
    memset(game->state, 0, game->state_size);
    rules->start(game->world, &game->setup, game->state);
    memcpy(game->previous_state, game->state, game->state_size);
    truncate_snapshots(game, 0);
    game->snapshot_interval = FIRST_SNAPSHOT_INTERVAL;
    take_snapshot_if_due(game);
}

void *agent_open_nothing(const void *world, uint64_t seed)
{
    (void)world;
    (void)seed;
    return NULL;
}

/* In a mode with one seat, resigning ends the game without reaching the rules. */
static bool is_solo_resignation(const struct game *game, struct command command)
{
    return command.kind == COMMAND_RESIGN && game->mode->rules->max_seats == 1;
}

static bool apply_command(const struct game *game, void *state, struct command command, struct error *error)
{
    return is_solo_resignation(game, command) || game->mode->rules->step(game->world, state, command, error);
}

/* Applies the command to a copy of the state, made over `previous_state`, and on success swaps the two buffers. */
static bool advance_turn(struct game *game, struct command command, struct error *error)
{
    void *next = memcpy(game->previous_state, game->state, game->state_size);
    if (!apply_command(game, next, command, error))
        return false;
    game->previous_state = game->state;
    game->state = next;
    game->turn++;
    return true;
}

bool game_play(struct game *game, struct command command, struct error *error)
{
    struct log_entry entry = {command, game_to_move(game)};
    if (entry.seat == NOBODY)
        return error_set(error, "the game is already over");
    if (game->turn == GAME_MAX_COMMANDS)
        return error_set(error, "the game is too long; the limit is %d commands", GAME_MAX_COMMANDS);
    if (!advance_turn(game, command, error))
        return false;
    game->log.count = game->turn - 1; /* the new entry replaces the commands that could have been redone */
    drop_snapshots_after(game, game->log.count);
    array_push(&game->log, entry);
    take_snapshot_if_due(game);
    return true;
}

/* A seek starts from a snapshot at least one command before `turn`, so that `previous_state` comes out right too. */
void game_seek(struct game *game, int turn)
{
    turn = int_clamp(turn, 0, game->log.count);
    int snapshot_index = int_min(int_max(0, turn - 1) / game->snapshot_interval, game->snapshots.count - 1);
    int snapshot_turn = snapshot_index * game->snapshot_interval;
    if (turn < game->turn || snapshot_turn > game->turn) {
        memcpy(game->state, game->snapshots.items[snapshot_index], game->state_size);
        memcpy(game->previous_state, game->state, game->state_size);
        game->turn = snapshot_turn;
    }
    struct error error;
    while (game->turn < turn && advance_turn(game, game->log.items[game->turn].command, &error))
        take_snapshot_if_due(game);
}

void *game_state_at(const struct game *game, int turn)
{
    struct error error;
    int snapshot_index = int_min(turn / game->snapshot_interval, game->snapshots.count - 1);
    void *state = mem_duplicate(game->snapshots.items[snapshot_index], game->state_size);
    for (int i = snapshot_index * game->snapshot_interval; i < turn; i++)
        apply_command(game, state, game->log.items[i].command, &error);
    return state;
}

static bool was_played_by_person(const struct game *game, int turn)
{
    return seat_is_person(&game->setup.seats[game->log.items[turn].seat]);
}

bool game_undo(struct game *game)
{
    int turn = game->turn - 1;
    while (turn >= 0 && !was_played_by_person(game, turn))
        turn--;
    if (turn < 0)
        return false;
    game_seek(game, turn);
    game->undo_count++;
    return true;
}

bool game_redo(struct game *game)
{
    if (game->turn == game->log.count)
        return false;
    int turn = game->turn + 1;
    while (turn < game->log.count && !was_played_by_person(game, turn))
        turn++;
    game_seek(game, turn);
    return true;
}

/* Taking over counts as an undo, and so earns no medal: the person did not make the earlier moves, or has already seen
 * what follows them. */
void game_take_over(struct game *game, int seat)
{
    game->setup.seats[seat].ai[0] = '\0'; /* a seat with no AI's name is a person's */
    game->setup.series[0] = '\0';
    game->setup.is_in_cup = game->setup.is_unaided = false;
    game->log.count = game->turn;
    drop_snapshots_after(game, game->turn);
    game->undo_count++;
}

int game_to_move(const struct game *game)
{
    if (game->turn && is_solo_resignation(game, game->log.items[game->turn - 1].command))
        return NOBODY;
    return game->mode->rules->to_move(game->world, game->state);
}

bool game_awaits_person(const struct game *game)
{
    return !game_is_over(game) && seat_is_person(&game->setup.seats[game_to_move(game)]);
}

struct outcome game_outcome(const struct game *game)
{
    return game->mode->rules->outcome(game->world, game->state);
}

struct seat_result game_seat_result(const struct game *game, int seat)
{
    struct outcome outcome = game_outcome(game);
    struct seat_result result = {.place = outcome.has_reached_goal ? 1 : 0, .length = outcome.length};
    if (game->mode->rules->seat_result)
        result = game->mode->rules->seat_result(game->state, seat);
    result.length -= game->setup.seats[seat].delay_turns;
    return result;
}

int game_main_seat(const struct game *game)
{
    int winner = 0;
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        if (seat_is_person(&game->setup.seats[seat]))
            return seat;
        if (game_seat_result(game, seat).place == 1)
            winner = seat;
    }
    return winner;
}

static const char resign_word[] = "resign";

void game_write_command(const struct game *game, struct command command, struct text *text)
{
    if (command.kind == COMMAND_RESIGN)
        text_add(text, resign_word);
    else
        game->mode->rules->write_command(command, text);
}

bool game_read_command(const struct game *game, const char *text, struct command *command)
{
    bool is_resignation = strcmp(text, resign_word) == 0;
    *command = (struct command){.kind = is_resignation ? COMMAND_RESIGN : 0};
    return is_resignation || game->mode->rules->read_command(text, command);
}
