#include "modes/race/challenge.h"

#include <stdio.h>
#include <string.h>

#include "base/rng.h"
#include "level/builtin.h"
#include "profile/daily.h"
#include "profile/library.h"

enum { BASE = 36, MAP_DIGITS = 6, START_DIGITS = 2, CHECK_DIGITS = 6 };
enum { HELP_DIGITS = 2 }; /* one for the hints that were used, and one for the undos */
enum { HEAD_DIGITS = MAP_DIGITS + START_DIGITS + HELP_DIGITS };
enum { MOST_GRIP = 2, ACCELERATIONS = 2 * MOST_GRIP + 1, TRACK_NAME_SIZE = 64 };

static const char digits[] = "0123456789abcdefghijklmnopqrstuvwxyz", built_in_prefix[] = "race/",
                  daily_prefix[] = "daily-";

/* Numbers are written with their lowest digit first. */
static void add_number(struct text *text, uint64_t number, int length)
{
    for (; length; length--, number /= BASE)
        text_add_bytes(text, &digits[number % BASE], 1);
}

static int read_number(const char *text, int length)
{
    int number = 0;
    while (length--)
        number = number * BASE + (int)(strchr(digits, text[length]) - digits);
    return number;
}

static void add_check(struct text *text)
{
    uint64_t hash = 0;
    for (const char *at = text_string(text); *at; at++)
        hash = rng_combine(hash, (unsigned char)*at);
    add_number(text, hash, CHECK_DIGITS);
}

/* A file of the same name is passed over, since it could not be what the friend drove on. */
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

static bool has_fingerprint(const struct level *level, const char *wanted, size_t length)
{
    char fingerprint[FINGERPRINT_SIZE];
    records_fingerprint(mode_default(), level, fingerprint);
    return strncmp(fingerprint, wanted, length) == 0;
}

static bool is_track(const char *name, const char *fingerprint)
{
    struct level *level = open_track(name);
    bool is_it = level && has_fingerprint(level, fingerprint, FINGERPRINT_SIZE);
    level_free(level);
    return is_it;
}

/* A replay does not say where its level came from, so the track is found by its fingerprint. */
static bool find_track(const struct level *level, const char *fingerprint, char name[TRACK_NAME_SIZE])
{
    const char *last_word = strrchr(level->title, ' '); /* of a daily race, its date */
    snprintf(name, TRACK_NAME_SIZE, "%s%s", daily_prefix, last_word ? last_word + 1 : "");
    if (is_track(name, fingerprint))
        return true;
    for (const struct builtin *built_in = builtin_levels; built_in->name; built_in++) {
        snprintf(name, TRACK_NAME_SIZE, "%s", strchr(built_in->name, '/') + 1);
        if (is_track(name, fingerprint))
            return true;
    }
    return false;
}

char *challenge_write(const struct game *game)
{
    char fingerprint[FINGERPRINT_SIZE], name[TRACK_NAME_SIZE];
    records_fingerprint(game->mode, game->level, fingerprint);
    if (game->setup.count > 1 || !game_outcome(game).finished || !find_track(game->level, fingerprint, name))
        return NULL;
    struct text code = {0};
    text_printf(&code, "%s_%.*s", name, MAP_DIGITS, fingerprint);
    add_number(&code, (uint64_t)game->setup.seats[0].start, START_DIGITS);
    add_number(&code, (uint64_t)int_min(game->hints, BASE - 1), 1);
    add_number(&code, (uint64_t)int_min(game->undos, BASE - 1), 1);
    for (int turn = 0; turn < game->turn; turn++) {
        struct vec acceleration = vec_add(game->log.items[turn].command.at, vec(MOST_GRIP, MOST_GRIP));
        int move = acceleration.y * ACCELERATIONS + acceleration.x;
        add_number(&code, (uint64_t)move, 1);
    }
    add_check(&code);
    return text_take(&code);
}

/* Returns the code without its check, and without any blanks that wrapping has put into it; or NULL if it is wrong. */
static char *checked_body(const char *code)
{
    struct text whole = {0}, again = {0};
    for (; *code; code++)
        text_add_bytes(&whole, code, strchr(" \t\r\n", *code) ? 0 : 1);
    int length = int_max(0, whole.length - CHECK_DIGITS);
    text_add_bytes(&again, text_string(&whole), (size_t)length);
    add_check(&again);
    const char *mark = strchr(text_string(&whole), '_');
    bool good = strcmp(text_string(&whole), text_string(&again)) == 0 && mark &&
                strlen(mark + 1) >= HEAD_DIGITS + CHECK_DIGITS && !mark[1 + strspn(mark + 1, digits)];
    char *body = good ? text_format("%.*s", length, text_string(&whole)) : NULL;
    text_free(&whole);
    text_free(&again);
    return body;
}

static bool play_run(struct game *game, const char *run)
{
    struct setup setup = {.count = 1, .seats = {{.start = read_number(run, START_DIGITS)}}};
    game_begin(game, &setup);
    game->hints = read_number(run + START_DIGITS, 1);
    game->undos = read_number(run + START_DIGITS + 1, 1);
    for (run += HEAD_DIGITS - MAP_DIGITS; *run; run++) {
        int move = read_number(run, 1);
        struct command command = {.at = {move % ACCELERATIONS - MOST_GRIP, move / ACCELERATIONS - MOST_GRIP}};
        if (!game_play(game, command, &(struct error){0}))
            return false;
    }
    return true;
}

static struct game *read_code(const char *code, struct error *error)
{
    char *body = checked_body(code), *mark = body ? strchr(body, '_') : NULL;
    if (!mark) {
        error_write(error, NULL, NOWHERE, "this challenge is mistyped or cut short; copy the whole word again");
        free(body);
        return NULL;
    }
    *mark = '\0';
    struct level *level = open_track(body);
    struct game *game = level ? game_new(level, error) : NULL;
    bool is_same_map = game && has_fingerprint(game->level, mark + 1, MAP_DIGITS);
    bool good = is_same_map && play_run(game, mark + 1 + MAP_DIGITS);
    if (!is_same_map)
        error_write(error, NULL, NOWHERE,
                    "the track of this challenge, %.40s, %s; whoever has the older Paperchase must upgrade", body,
                    game ? "has changed" : "is not known here");
    else if (!good)
        error_write(error, NULL, NOWHERE, "the run in this challenge breaks the rules");
    free(body);
    if (!good)
        game_free(game);
    return good ? game : NULL;
}

struct game *challenge_read(const char *code, struct error *error)
{
    struct game *game = file_has_extension(code, "json") ? library_replay(code, error) : read_code(code, error);
    if (!game || (game->mode->competition && game->setup.count == 1 && game_outcome(game).finished))
        return game;
    error_write(error, NULL, NOWHERE, "a challenge must be a lone car's finished run, and this is not");
    game_free(game);
    return NULL;
}
