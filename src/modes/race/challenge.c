#include "modes/race/challenge.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "level/builtin.h"
#include "profile/daily.h"
#include "profile/library.h"

enum { BASE = 36, MAP_DIGITS = 6, START_DIGITS = 2, CHECK_DIGITS = 6 };
enum { HINT_AND_UNDO_DIGITS = 2, HEADER_DIGITS = MAP_DIGITS + START_DIGITS + HINT_AND_UNDO_DIGITS };
enum { MAX_ACCELERATION = 2, ACCELERATIONS_PER_AXIS = 2 * MAX_ACCELERATION + 1, TRACK_NAME_SIZE = 64 };

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz", built_in_prefix[] = "race/",
                  daily_prefix[] = "daily-";

/* Numbers are written with their lowest digit first. */
static void add_number(struct text *text, uint64_t number, int digit_count)
{
    for (; digit_count; digit_count--, number /= BASE)
        text_add_bytes(text, &digits[number % BASE], 1);
}

static int read_number(const char *text, int digit_count)
{
    int number = 0;
    while (digit_count--)
        number = number * BASE + (int)(strchr(digits, text[digit_count]) - digits);
    return number;
}

static void add_checksum(struct text *text)
{
    uint64_t hash = 0;
    for (const char *character = text_string(text); *character; character++)
        hash = rng_combine(hash, (unsigned char)*character);
    add_number(text, hash, CHECK_DIGITS);
}

/* Opens a daily or built-in track. A user's file of the same name is ignored, since the friend cannot have driven on
 * it. */
static struct level *open_track(const char *name)
{
    struct error ignored;
    if (strncmp(name, daily_prefix, strlen(daily_prefix)) == 0) {
        char daily[TRACK_NAME_SIZE];
        snprintf(daily, sizeof daily, "daily/%s", name + strlen(daily_prefix));
        return daily_level(daily, &ignored);
    }
    for (const struct builtin *level = builtin_levels; level->name; level++)
        if (strncmp(level->name, built_in_prefix, strlen(built_in_prefix)) == 0 &&
            strcmp(level->name + strlen(built_in_prefix), name) == 0)
            return library_parse(level->name, level->text, NULL, &ignored);
    return NULL;
}

static bool fingerprint_starts_with(const struct level *level, const char *wanted, size_t length)
{
    char fingerprint[FINGERPRINT_SIZE];
    records_fingerprint(mode_default(), level, fingerprint);
    return strncmp(fingerprint, wanted, length) == 0;
}

static bool track_has_fingerprint(const char *name, const char *fingerprint)
{
    struct level *level = open_track(name);
    bool matches = level && fingerprint_starts_with(level, fingerprint, FINGERPRINT_SIZE);
    level_free(level);
    return matches;
}

/* A replay does not say where its level came from, so the track is found by its fingerprint. */
static bool find_track_name(const struct level *level, const char *fingerprint, char name[TRACK_NAME_SIZE])
{
    const char *last_word = strrchr(level->title, ' '); /* a daily race's title ends with its date */
    snprintf(name, TRACK_NAME_SIZE, "%s%s", daily_prefix, last_word ? last_word + 1 : "");
    if (track_has_fingerprint(name, fingerprint))
        return true;
    for (const struct builtin *built_in = builtin_levels; built_in->name; built_in++) {
        snprintf(name, TRACK_NAME_SIZE, "%s", strchr(built_in->name, '/') + 1);
        if (track_has_fingerprint(name, fingerprint))
            return true;
    }
    return false;
}

char *challenge_write(const struct game *game)
{
    char fingerprint[FINGERPRINT_SIZE], name[TRACK_NAME_SIZE];
    records_fingerprint(game->mode, game->level, fingerprint);
    bool is_finished_solo_run = game->setup.seat_count <= 1 && game_outcome(game).has_reached_goal;
    if (!is_finished_solo_run || !find_track_name(game->level, fingerprint, name))
        return NULL;
    struct text code = {0};
    text_printf(&code, "%s_%.*s", name, MAP_DIGITS, fingerprint);
    add_number(&code, (uint64_t)game->setup.seats[0].start, START_DIGITS);
    add_number(&code, (uint64_t)int_min(game->hint_count, BASE - 1), 1);
    add_number(&code, (uint64_t)int_min(game->undo_count, BASE - 1), 1);
    for (int turn = 0; turn < game->turn; turn++) {
        struct vec acceleration = game->log.items[turn].command.argument;
        int move = (acceleration.y + MAX_ACCELERATION) * ACCELERATIONS_PER_AXIS + acceleration.x + MAX_ACCELERATION;
        add_number(&code, (uint64_t)move, 1);
    }
    add_checksum(&code);
    return text_take(&code);
}

/* Returns the code without its checksum and without any blanks from line wrapping, or NULL if the code is invalid. */
static char *checked_body(const char *code)
{
    struct text compact = {0}, recomputed = {0};
    for (; *code; code++)
        if (!strchr(" \t\r\n", *code))
            text_add_bytes(&compact, code, 1);
    int length = int_max(0, compact.length - CHECK_DIGITS);
    text_add_bytes(&recomputed, text_string(&compact), (size_t)length);
    add_checksum(&recomputed);
    const char *separator = strchr(text_string(&compact), '_');
    bool is_valid = strcmp(text_string(&compact), text_string(&recomputed)) == 0 && separator &&
                    strlen(separator + 1) >= HEADER_DIGITS + CHECK_DIGITS &&
                    strspn(separator + 1, digits) == strlen(separator + 1);
    char *body = is_valid ? text_format("%.*s", length, text_string(&compact)) : NULL;
    text_free(&compact);
    text_free(&recomputed);
    return body;
}

/* Plays the START, HINTS, UNDOS and MOVES fields of a code. Returns false if a move is illegal. */
static bool play_run(struct game *game, const char *encoded_run)
{
    struct setup setup = {.seat_count = 1, .seats = {{.start = read_number(encoded_run, START_DIGITS)}}};
    game_begin(game, &setup);
    game->hint_count = read_number(encoded_run + START_DIGITS, 1);
    game->undo_count = read_number(encoded_run + START_DIGITS + 1, 1);
    for (encoded_run += START_DIGITS + HINT_AND_UNDO_DIGITS; *encoded_run; encoded_run++) {
        int move = read_number(encoded_run, 1);
        struct command command = {.argument = {move % ACCELERATIONS_PER_AXIS - MAX_ACCELERATION,
                                               move / ACCELERATIONS_PER_AXIS - MAX_ACCELERATION}};
        if (!game_play(game, command, &(struct error){0}))
            return false;
    }
    return true;
}

static struct game *read_code(const char *code, struct error *error)
{
    char *body = checked_body(code), *separator = body ? strchr(body, '_') : NULL;
    if (!separator) {
        error_write(error, NULL, NOWHERE, "this challenge is mistyped or cut short; copy the whole word again");
        free(body);
        return NULL;
    }
    *separator = '\0'; /* `body` is now only the track's name, and the digits follow `separator` */
    struct level *level = open_track(body);
    struct game *game = level ? game_new(level, error) : NULL;
    bool is_same_map = game && fingerprint_starts_with(game->level, separator + 1, MAP_DIGITS);
    bool is_valid = is_same_map && play_run(game, separator + 1 + MAP_DIGITS);
    if (!is_same_map)
        error_write(error, NULL, NOWHERE,
                    "the track of this challenge, %.40s, %s; whoever has the older Paperchase must upgrade", body,
                    game ? "has changed" : "is not known here");
    else if (!is_valid)
        error_write(error, NULL, NOWHERE, "the run in this challenge breaks the rules");
    free(body);
    if (!is_valid)
        game_free(game);
    return is_valid ? game : NULL;
}

struct game *challenge_read(const char *code, struct error *error)
{
    struct game *game = file_has_extension(code, "json") ? library_replay(code, error) : read_code(code, error);
    bool is_race = game && game->mode->competition; /* no other mode has competitions */
    if (!game || (is_race && game->setup.seat_count == 1 && game_outcome(game).has_reached_goal))
        return game;
    error_write(error, NULL, NOWHERE, "a challenge must be a lone car's finished run, and this is not");
    game_free(game);
    return NULL;
}
