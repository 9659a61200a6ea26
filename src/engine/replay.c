#include "engine/replay.h"

#include <inttypes.h>
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/clock.h"
#include "base/file.h"
#include "base/utf8.h"
#include "base/word.h"
#include "level/formats.h"

enum { MAX_DELAY_TURNS = 99, MAX_POINTS = 1000000 };

/* A command that is repeated is written once, as "COMMAND*TIMES". */
static json_t *commands_to_json(const struct game *game)
{
    json_t *commands = json_array();
    struct text text = {0};
    for (int turn = 0, repeat_count; turn < game->turn; turn += repeat_count) {
        const struct command *command = &game->log.items[turn].command;
        for (repeat_count = 1; turn + repeat_count < game->turn; repeat_count++)
            if (memcmp(command, &game->log.items[turn + repeat_count].command, sizeof *command) != 0)
                break;
        text_clear(&text);
        game_write_command(game, *command, &text);
        if (repeat_count > 1)
            text_printf(&text, "*%d", repeat_count);
        json_array_append_new(commands, json_string(text_string(&text)));
    }
    text_free(&text);
    return commands;
}

static json_t *seat_to_json(const struct seat *seat)
{
    json_t *json = json_pack("{s:s?, s:i, s:i, s:i}", "ai", seat_is_person(seat) ? NULL : seat->ai, "start",
                             seat->start, "delay", seat->delay_turns, "points", seat->points);
    if (*seat->name)
        json_object_set_new(json, "name", json_file_string(seat->name));
    if (seat->is_main_rival)
        json_object_set_new(json, "rival", json_true());
    return json;
}

json_t *replay_header(const struct game *game)
{
    json_t *seats = json_array();
    for (int seat = 0; seat < game->setup.seat_count; seat++)
        json_array_append_new(seats, seat_to_json(&game->setup.seats[seat]));
    return json_pack("{s:i, s:i, s:o, s:o, s:I}", "format", REPLAY_FORMAT, "rules_version", game->rules_version,
                     "level", level_to_json(game->level, rules_to_json(game->mode->rules->table, game->level)), "seats",
                     seats, "seed", (json_int_t)game->setup.seed);
}

char *replay_to_text(const struct game *game)
{
    json_t *root = replay_header(game);
    json_object_update_new(root, json_pack("{s:i, s:i, s:o, s:b, s:o}", "hints", game->hint_count, "undos",
                                           game->undo_count, "commands", commands_to_json(game), "over",
                                           game_is_over(game), "result", game->mode->report->result(game)));
    if (game->setup.is_in_cup)
        json_object_set_new(root, "in_cup", json_true());
    if (*game->setup.series)
        json_object_set_new(root, "series",
                            json_pack("{s:s, s:i}", "name", game->setup.series, "step", game->setup.series_step));
    if (game->setup.is_unaided)
        json_object_set_new(root, "unaided", json_true());
    char *text = json_file_layout(root);
    json_decref(root);
    return text;
}

bool replay_save(const struct game *game, const char *path, struct error *error)
{
    char *text = replay_to_text(game);
    bool is_saved = file_write(path, text, error);
    free(text);
    return is_saved;
}

bool replay_needs_newer_release(const struct json_file *file)
{
    if (json_number_value(json_file_get(file->root, "format")) > REPLAY_FORMAT)
        return true;
    const json_t *level = json_file_get(file->root, "level"), *heading = json_file_get(level, "level");
    const char *mode_name = json_string_value(json_file_get(heading, "mode"));
    struct error ignored;
    const struct mode *mode = mode_name ? mode_find(mode_name, NULL, NOWHERE, &ignored) : mode_default();
    return !mode || json_number_value(json_file_get(file->root, "rules_version")) > mode->rules->version ||
           json_number_value(json_file_get(heading, "format")) > LEVEL_FORMAT;
}

static bool check_is_readable_replay(const struct json_file *file, struct error *error)
{
    int unused;
    json_t *root = file->root;
    if (replay_needs_newer_release(file))
        return json_file_error(file, json_file_get(root, "format"), error,
                               "this replay is from a newer Paperchase; upgrade to open it");
    if (json_file_get(root, "solution"))
        return json_file_error(file, root, error, "this is a solution; name its level with --level LEVEL");
    if (!json_is_array(json_file_get(root, "commands")) || !json_is_object(json_file_get(root, "level")))
        return json_file_error(file, root, error, "this is not a replay, which has \"level\" and \"commands\"");
    if (!json_file_int(json_file_get(root, "format"), 1, REPLAY_FORMAT, &unused) ||
        !json_file_int(json_file_get(root, "rules_version"), 1, INT32_MAX, &unused))
        return json_file_error(file, root, error, "\"format\" and \"rules_version\" should be whole numbers from 1");
    return true;
}

static bool read_seat(const struct json_file *file, const struct game *game, const json_t *json, struct seat *seat,
                      struct error *error)
{
    const struct rules_ops *rules = game->mode->rules;
    const json_t *ai = json_file_get(json, "ai");
    int start_count = rules->start_count ? rules->start_count(game->world) : 1;
    if (!json_file_int(json_file_get(json, "start"), 0, start_count - 1, &seat->start))
        return json_file_error(file, json, error, "a seat needs a \"start\" from 0 to %d", start_count - 1);
    if (ai && !json_is_null(ai) && !json_is_string(ai))
        return json_file_error(file, ai, error, "\"ai\" should be a name, or null for a person");
    const json_t *delay = json_file_get(json, "delay"), *points = json_file_get(json, "points");
    if ((delay && !json_file_int(delay, 0, MAX_DELAY_TURNS, &seat->delay_turns)) ||
        (points && !json_file_int(points, 0, MAX_POINTS, &seat->points)))
        return json_file_error(file, json, error, "\"delay\" should be from 0 to %d, and \"points\" from 0 to %d",
                               MAX_DELAY_TURNS, MAX_POINTS);
    utf8_copy_printable(seat->ai, sizeof seat->ai, json_is_string(ai) ? json_string_value(ai) : "");
    const char *display_name = json_string_value(json_file_get(json, "name"));
    if (display_name && strcmp(display_name, seat->ai) != 0)
        seat_set_name(seat, display_name);
    seat->is_main_rival = json_is_true(json_file_get(json, "rival"));
    return true;
}

void replay_read_series(const struct json_file *file, struct setup *setup)
{
    const json_t *series = json_file_get(file->root, "series");
    const char *name = json_string_value(json_file_get(series, "name"));
    size_t valid_length = name ? strspn(name, "abcdefghijklmnopqrstuvwxyz-") : 0;
    snprintf(setup->series, sizeof setup->series, "%.*s", (int)valid_length, name ? name : "");
    json_file_int(json_file_get(series, "step"), 0, INT32_MAX, &setup->series_step);
}

static bool read_setup_and_begin_game(const struct json_file *file, struct game *game, struct error *error)
{
    const json_t *seats = json_file_get(file->root, "seats"), *seed = json_file_get(file->root, "seed");
    struct setup setup = {.seat_count = (int)json_array_size(seats)};
    if (!json_file_seed(seed, &setup.seed))
        return json_file_error(file, seed, error, "\"seed\" should be a whole number");
    if (setup.seat_count < 1 || setup.seat_count > game->mode->rules->max_seats)
        return json_file_error(file, seats, error, "\"seats\" should list 1 to %d players",
                               game->mode->rules->max_seats);
    for (int i = 0; i < setup.seat_count; i++)
        if (!read_seat(file, game, json_array_get(seats, (size_t)i), &setup.seats[i], error))
            return false;
    setup.is_in_cup = json_is_true(json_file_get(file->root, "in_cup"));
    setup.is_unaided = json_is_true(json_file_get(file->root, "unaided"));
    replay_read_series(file, &setup);
    game_begin(game, &setup);
    /* The limit leaves room to go on counting without overflow. */
    json_file_int(json_file_get(file->root, "hints"), 0, INT32_MAX / 2, &game->hint_count);
    json_file_int(json_file_get(file->root, "undos"), 0, INT32_MAX / 2, &game->undo_count);
    return true;
}

/* Parses one item of the "commands" array: "COMMAND" or "COMMAND*TIMES". */
static bool parse_command_item(const struct game *game, const char *text, struct command *command, int *repeat_count)
{
    char word[64];
    if (!text || strlen(text) >= sizeof word)
        return false;
    size_t length = strcspn(text, "*");
    snprintf(word, sizeof word, "%.*s", (int)length, text);
    *repeat_count = 1;
    if (!game_read_command(game, word, command))
        return false;
    return text[length] != '*' || word_to_int(text + length + 1, 1, GAME_MAX_COMMANDS, repeat_count);
}

static bool check_and_count_commands(struct playback *playback, struct error *error)
{
    const struct json_file *file = playback->file;
    const json_t *commands = json_file_get(file->root, "commands");
    for (size_t i = 0; i < json_array_size(commands); i++) {
        const json_t *item = json_array_get(commands, i);
        int repeat_count;
        if (!parse_command_item(playback->game, json_string_value(item), &(struct command){0}, &repeat_count))
            return json_file_error(file, item, error, "this is not a %s command", playback->game->mode->name);
        playback->command_count += repeat_count;
        if (playback->command_count > GAME_MAX_COMMANDS)
            return json_file_error(file, item, error, "too many commands; the limit is %d", GAME_MAX_COMMANDS);
    }
    return true;
}

/* Whether a stored value agrees with the actual one. If not, `*place`, which starts as NOWHERE, becomes the place of
 * the innermost member that differs, if there is one. Members that only `actual` has are ignored, because a later
 * release may add to a result. Reals are compared with a tolerance, because they are stored to 15 digits. */
static bool agrees(const struct json_file *file, json_t *stored, const json_t *actual, struct place *place)
{
    if (json_is_object(stored) && json_is_object(actual)) {
        const char *key;
        json_t *value;
        json_object_foreach (stored, key, value)
            if (!agrees(file, value, json_object_get(actual, key), place)) {
                if (!place->line)
                    *place = json_file_member_place(file, stored, key);
                return false;
            }
        return true;
    }
    if (json_is_array(stored) && json_is_array(actual) && json_array_size(stored) == json_array_size(actual)) {
        for (size_t i = 0; i < json_array_size(stored); i++)
            if (!agrees(file, json_array_get(stored, i), json_array_get(actual, i), place))
                return false;
        return true;
    }
    if (json_is_number(actual) && json_is_number(stored))
        return fabs(json_number_value(stored) - json_number_value(actual)) <= 1e-13 * fabs(json_number_value(actual));
    return json_equal(stored, actual);
}

static enum verdict check_result(const struct json_file *file, const struct game *game, struct error *error)
{
    json_t *stored = json_file_get(file->root, "result"), *actual = game->mode->report->result(game);
    const json_t *over = json_file_get(file->root, "over");
    struct place place = NOWHERE;
    bool is_same_result = !stored || agrees(file, stored, actual, &place);
    json_decref(actual);
    if (is_same_result && (!over || json_is_true(over) == game_is_over(game)))
        return VERDICT_GOOD;
    if (!place.line)
        place = json_file_member_place(file, file->root, is_same_result ? "over" : "result");
    error_write(error, file->file, place, "the commands do not lead to the stored result");
    return VERDICT_ILLEGAL;
}

/* A replay lists every rule that existed when it was made. A rule that it lacks was added later, and is given its
 * legacy value, with which the game plays as it did before that rule existed. */
static struct game *open_game(const struct json_file *file, struct level *level, struct error *error)
{
    const struct mode *mode = mode_find(level->mode, level->source, level->mode_place, error);
    if (mode)
        rules_add_legacy_values(mode->rules->table, level);
    return game_new_by_version(level, (int)json_number_value(json_file_get(file->root, "rules_version")), error);
}

bool replay_begin(struct playback *playback, const struct json_file *file, struct error *error)
{
    struct level *level = level_new(file->file);
    *playback = (struct playback){.file = file, .verdict = VERDICT_UNREADABLE};
    if (!check_is_readable_replay(file, error) ||
        !level_from_json(level, file, json_file_get(file->root, "level"), error)) {
        level_free(level);
        return false;
    }
    level_finish_reading(level);
    playback->game = open_game(file, level, error);
    if (playback->game && read_setup_and_begin_game(file, playback->game, error) &&
        check_and_count_commands(playback, error)) {
        playback->verdict = VERDICT_GOOD;
        return true;
    }
    game_free(playback->game);
    playback->game = NULL;
    return false;
}

bool replay_step(struct playback *playback, struct error *error)
{
    const json_t *commands = json_file_get(playback->file->root, "commands");
    struct game *game = playback->game;
    if (game->turn == playback->command_count) {
        playback->verdict = check_result(playback->file, game, error);
        return false;
    }
    if (!playback->repeats_remaining)
        parse_command_item(game, json_string_value(json_array_get(commands, playback->items_read++)),
                           &playback->command, &playback->repeats_remaining);
    playback->repeats_remaining--;
    if (game_play(game, playback->command, error))
        return true;
    playback->verdict = VERDICT_ILLEGAL;
    return json_file_error(playback->file, json_array_get(commands, playback->items_read - 1), error, "command %d: %s",
                           game->turn + 1, error->text);
}

bool replay_step_for(struct playback *playback, double seconds, struct error *error)
{
    double deadline = clock_seconds() + seconds;
    while (replay_step(playback, error))
        if (clock_seconds() >= deadline)
            return true;
    return false;
}

enum verdict replay_read(const struct json_file *file, struct game **game, struct error *error)
{
    struct playback playback;
    if (replay_begin(&playback, file, error))
        while (replay_step(&playback, error))
            continue;
    *game = playback.game;
    return playback.verdict;
}
