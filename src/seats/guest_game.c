#include "seats/guest_game.h"

#include <string.h>

#include "engine/replay.h"
#include "seats/protocol.h"

static const char source_for_errors[] = "the host's level";

/* Converts a lobby or start message to the text of a replay with no moves. The protocol lets a host leave out the
 * versions and each seat's "start" (its starting place), so these get defaults. guest_game_from_lobby corrects the
 * starts. */
static char *format_as_replay(const json_t *message)
{
    static const char *const members[] = {"format", "rules_version", "level", "seats", "seed"};
    json_t *replay = json_pack("{s:i, s:i, s:[]}", "format", 1, "rules_version", 1, "commands");
    for (int i = 0; i < COUNT(members); i++)
        if (json_object_get(message, members[i]))
            json_object_set_new(replay, members[i], json_deep_copy(json_object_get(message, members[i])));
    for (size_t i = 0; i < json_array_size(json_object_get(replay, "seats")); i++)
        json_object_update_missing_new(json_array_get(json_object_get(replay, "seats"), i),
                                       json_pack("{s:i}", "start", 0));
    struct text text = {0};
    json_file_dump(&text, replay);
    json_decref(replay);
    return text_take(&text);
}

static struct game *begin_replay(const char *text, struct error *error)
{
    struct json_file file;
    struct playback playback = {0};
    if (!json_file_parse(&file, source_for_errors, text, error))
        return NULL;
    if (replay_needs_newer_release(&file))
        error_write(error, NULL, NOWHERE, "the host plays by newer rules than yours; you must upgrade Paperchase");
    else if (!replay_begin(&playback, &file, error))
        error_write(error, source_for_errors, NOWHERE, "%s; if the host has a newer Paperchase, you must upgrade",
                    error_cause(error));
    json_file_free(&file);
    return playback.game;
}

struct game *guest_game_from_lobby(const json_t *message, struct error *error)
{
    char *text = format_as_replay(message);
    struct game *game = begin_replay(text, error);
    free(text);
    if (!game)
        return NULL;
    if (game->mode->rules->max_seats == 1) {
        error_write(error, source_for_errors, NOWHERE, "a %s level cannot be shared", game->mode->name);
        game_free(game);
        return NULL;
    }
    struct setup setup = game->setup;
    for (int seat = 0; seat < setup.seat_count; seat++) /* a seat with no stated start gets its own index */
        if (!json_object_get(json_array_get(json_object_get(message, "seats"), (size_t)seat), "start"))
            setup.seats[seat].start = seat;
    setup.is_shared = true;
    game_begin(game, &setup);
    return game;
}

struct game *guest_game_from_start(const json_t *start, int *seat, struct error *error)
{
    json_int_t protocol = json_integer_value(json_object_get(start, "protocol"));
    if (protocol != PROTOCOL_VERSION) {
        error_write(error, NULL, NOWHERE, "the host speaks protocol %lld, and you speak %d; %s must upgrade Paperchase",
                    (long long)protocol, PROTOCOL_VERSION, protocol > PROTOCOL_VERSION ? "you" : "the host");
        return NULL;
    }
    struct game *game = guest_game_from_lobby(start, error);
    if (!game || json_file_int(json_object_get(start, "seat"), 0, game->setup.seat_count - 1, seat))
        return game;
    error_write(error, NULL, NOWHERE, "the host gave you a seat that is not in the race");
    game_free(game);
    return NULL;
}

bool guest_game_play_move(struct game *game, int turn, const json_t *move, struct error *error)
{
    const char *command_text = json_string_value(json_object_get(move, "command"));
    struct log_entry entry = {0};
    struct error refusal;
    if (!command_text || !game_read_command(game, command_text, &entry.command) ||
        !json_file_int(json_object_get(move, "seat"), 0, MAX_SEATS, &entry.seat))
        return error_set(error, "the host sent a move that cannot be read");
    if (turn < game->turn && memcmp(&entry, &game->log.items[turn], sizeof entry) != 0)
        return error_set(error, "the host has changed move %d", turn + 1);
    if (turn < game->turn)
        return true;
    if (entry.seat != game_to_move(game))
        return error_set(error, "the host sent a move out of turn");
    if (!game_play(game, entry.command, &refusal))
        return error_set(error, "the host sent an illegal move: %s", refusal.text);
    return true;
}
