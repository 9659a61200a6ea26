#include "seats/protocol.h"

#include <string.h>

#include "base/utf8.h"
#include "engine/replay.h"

enum { EXCERPT_SIZE = 64 };

/* The message includes the header of a replay, from which a guest can set up the same game. */
json_t *protocol_start(const struct game *game, int seat, int move_ms)
{
    json_t *message = json_pack("{s:s, s:i, s:s, s:i, s:i}", "type", "start", "protocol", PROTOCOL_VERSION, "mode",
                                game->mode->name, "seat", seat, "move_ms", move_ms);
    json_object_update_new(message, replay_header(game));
    for (int i = 0; i < game->setup.seat_count; i++) {
        const struct seat *other = &game->setup.seats[i];
        char name[SEAT_NAME_SIZE];
        setup_seat_name(&game->setup, i, name);
        if (!*other->name) /* The replay's header lacks a name for this seat. */
            json_object_set_new(json_array_get(json_object_get(message, "seats"), (size_t)i), "name",
                                json_file_string(seat_is_person(other) ? name : other->ai));
    }
    return message;
}

json_t *protocol_turn(const struct game *game)
{
    const struct bot_view *view = game->mode->report->bot_view;
    return json_pack("{s:s, s:i, s:o, s:o}", "type", "turn", "turn", game->turn, "state", view->state(game), "legal",
                     view->legal(game));
}

json_t *protocol_move(const struct game *game, int turn)
{
    struct text command = {0};
    game_write_command(game, game->log.items[turn].command, &command);
    json_t *message = json_pack("{s:s, s:i, s:s}", "type", "move", "seat", game->log.items[turn].seat, "command",
                                text_string(&command));
    text_free(&command);
    return message;
}

json_t *protocol_result(const struct game *game, const int faults[MAX_SEATS])
{
    const struct bot_view *view = game->mode->report->bot_view;
    json_t *result = json_pack("{s:I}", "seed", (json_int_t)game->setup.seed);
    json_object_update_new(result, game->mode->report->result(game));
    for (int seat = 0; view && seat < game->setup.seat_count; seat++) {
        json_t *seat_json =
            view->seats_key ? json_array_get(json_object_get(result, view->seats_key), (size_t)seat) : result;
        if (*game->setup.seats[seat].name)
            json_object_set_new(seat_json, "name", json_file_string(game->setup.seats[seat].name));
        if (faults[seat] != PROTOCOL_NOT_REMOTE)
            json_object_set_new(seat_json, "faults", json_integer(faults[seat]));
    }
    return result;
}

json_t *protocol_parse(const char *line)
{
    json_t *message = json_loads(line, 0, NULL);
    if (json_is_object(message))
        return message;
    json_decref(message);
    return NULL;
}

bool protocol_has_type(const json_t *message, const char *type)
{
    const char *actual_type = json_string_value(json_object_get(message, "type"));
    return actual_type && strcmp(actual_type, type) == 0;
}

static const char *command_of(const json_t *object)
{
    return json_string_value(json_object_get(object, "command"));
}

/* Commands are compared once parsed, so that "1, 0" is as good as "1,0". Resigning is legal though never listed. */
static bool is_legal(const struct game *game, const json_t *legal_moves, struct command command)
{
    struct command listed;
    for (size_t i = 0; i < json_array_size(legal_moves); i++)
        if (game_read_command(game, command_of(json_array_get(legal_moves, i)), &listed) &&
            memcmp(&listed, &command, sizeof command) == 0)
            return true;
    return command.kind == COMMAND_RESIGN;
}

static void explain_illegal_command(const json_t *legal_moves, const char *command_text, struct error *error)
{
    char excerpt[EXCERPT_SIZE];
    struct text list = {0};
    utf8_copy_printable(excerpt, sizeof excerpt, command_text);
    for (size_t i = 0; i < json_array_size(legal_moves); i++)
        text_printf(&list, " %s", command_of(json_array_get(legal_moves, i)));
    error_write(error, NULL, NOWHERE, "its command \"%s\" is illegal here; the legal ones are%s", excerpt,
                text_string(&list));
    text_free(&list);
}

/* Advice for the likeliest cause of a line that holds no command. `answer` is NULL if the line is not a JSON object. */
static const char *advice_for(const json_t *answer, const char *line)
{
    if (json_object_get(answer, "command"))
        return "The command goes in quotes";
    if (answer)
        return "Answer only start and turn";
    if (*line == '{')
        return "JSON needs double quotes, and the whole answer on one line";
    return "Print anything else to standard error";
}

static void explain_missing_command(const json_t *legal_moves, const char *line, const json_t *answer,
                                    struct error *error)
{
    char excerpt[EXCERPT_SIZE];
    utf8_copy_printable(excerpt, sizeof excerpt, line);
    error_write(error, NULL, NOWHERE, "it sent '%s', which %s; a right answer is {\"command\": \"%s\"}. %s", excerpt,
                answer ? "has no \"command\" string" : "is not a JSON object",
                command_of(json_array_get(legal_moves, 0)), advice_for(answer, line));
}

bool protocol_read_answer(const struct game *game, const json_t *legal_moves, const char *line, struct command *command,
                          char say[PROTOCOL_SAY_SIZE], struct error *error)
{
    json_t *answer = protocol_parse(line);
    const char *command_text = command_of(answer), *remark = json_string_value(json_object_get(answer, "say"));
    bool is_valid =
        command_text && game_read_command(game, command_text, command) && is_legal(game, legal_moves, *command);
    if (remark)
        utf8_copy_printable(say, PROTOCOL_SAY_SIZE, remark);
    if (!command_text)
        explain_missing_command(legal_moves, line, answer, error);
    else if (!is_valid)
        explain_illegal_command(legal_moves, command_text, error);
    json_decref(answer);
    return is_valid;
}
