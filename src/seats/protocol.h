/* Builds the JSON messages that the game sends to a bot or a guest, and parses the answers. docs/bots.md describes
 * them. */
#ifndef SEATS_PROTOCOL_H
#define SEATS_PROTOCOL_H

#include "engine/game.h"

enum { PROTOCOL_VERSION = 1, PROTOCOL_MAX_ANSWER_BYTES = 64 * 1024, PROTOCOL_SAY_SIZE = 200 };

/* Each returns a new message of the type in its name. `move_ms` is the time limit for a move, or 0 for none. */
json_t *protocol_start(const struct game *game, int seat, int move_ms);
json_t *protocol_turn(const struct game *game);
json_t *protocol_move(const struct game *game, int turn);

/* Returns the result object that `simulate` prints. `faults` has a count for each seat, or -1 if it has no bot or
 * guest. */
json_t *protocol_result(const struct game *game, const int faults[MAX_SEATS]);

/* Parses a line. Returns NULL unless it is a JSON object. */
json_t *protocol_parse(const char *line);

/* Whether a message has this `type`. */
bool protocol_is(const json_t *message, const char *type);

/* Parses the answer to a turn message whose "legal" array was `legal`. If the answer has a "say" member (a remark to
 * show on screen), it is copied to `say` as printable text. For a bad answer, returns false with an error that quotes
 * it and says what would have been right. */
bool protocol_read_answer(const struct game *game, const json_t *legal, const char *line, struct command *command,
                          char say[PROTOCOL_SAY_SIZE], struct error *error);

/* Copies as much untrusted text as fits in `excerpt`, and makes the copy safe to print. */
void protocol_excerpt(char *excerpt, size_t size, const char *text);

#endif
