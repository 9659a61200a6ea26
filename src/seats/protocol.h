/* The messages that the game sends to a bot or a guest, and the reading of an answer. docs/bots.md describes them. */
#ifndef SEATS_PROTOCOL_H
#define SEATS_PROTOCOL_H

#include "engine/game.h"

enum { PROTOCOL_VERSION = 1, PROTOCOL_MAX_ANSWER = 64 * 1024, PROTOCOL_SAY_SIZE = 200 };

json_t *protocol_start(const struct game *game, int seat, int move_ms);
json_t *protocol_turn(const struct game *game);
json_t *protocol_move(const struct game *game, int turn);

/* The line that `simulate` prints. `faults` has a count for each seat, which is negative where there is no bot. */
json_t *protocol_result(const struct game *game, const int faults[MAX_SEATS]);

/* A line as a JSON object, or NULL. */
json_t *protocol_parse(const char *line);

/* Whether a message has this `type`. */
bool protocol_is(const json_t *message, const char *type);

/* Reads the answer to a turn whose moves were `legal`. `say` gets what came with it, as printable text. If the answer
 * is no good, the error says what it was and what would have been right. */
bool protocol_read_answer(const struct game *game, const json_t *legal, const char *line, struct command *command,
                          char say[PROTOCOL_SAY_SIZE], struct error *error);

/* Copies the start of some untrusted text, as printable text. */
void protocol_excerpt(char *excerpt, size_t size, const char *text);

#endif
