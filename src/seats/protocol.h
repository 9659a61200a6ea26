/* Builds the JSON messages that the game sends to a bot (an external program) or a guest (a player on the network),
 * and parses the answers. docs/bots.md describes them. */
#ifndef SEATS_PROTOCOL_H
#define SEATS_PROTOCOL_H

#include "engine/game.h"

enum { PROTOCOL_VERSION = 1, PROTOCOL_MAX_ANSWER_BYTES = 64 * 1024, PROTOCOL_SAY_SIZE = 200 };
enum { PROTOCOL_NOT_REMOTE = -1 /* in place of a fault count, for a seat with no bot or guest */ };

/* Each returns a new message of the type in its name. `move_ms` is the time limit for a move, or 0 for none. */
json_t *protocol_start(const struct game *game, int seat, int move_ms);
json_t *protocol_turn(const struct game *game);
json_t *protocol_move(const struct game *game, int turn);

/* Returns the result object that `simulate` prints. `faults` counts each seat's bad or late answers (remote.h). */
json_t *protocol_result(const struct game *game, const int faults[MAX_SEATS]);

/* Parses a line. Returns NULL unless it is a JSON object. */
json_t *protocol_parse(const char *line);

bool protocol_has_type(const json_t *message, const char *type);

/* Parses the answer to a turn message whose "legal" array was `legal_moves`. If the answer has a "say" member (a remark
 * to show on screen), it is copied to `say` as printable text. For a bad answer, returns false with an error that
 * quotes it and says what would have been right. */
bool protocol_read_answer(const struct game *game, const json_t *legal_moves, const char *line, struct command *command,
                          char say[PROTOCOL_SAY_SIZE], struct error *error);

#endif
