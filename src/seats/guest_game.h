/* Builds and plays a guest's copy of a network game from the host's JSON messages, with every check that a replay file
 * gets. A *lobby* message describes the game while players are joining, and a *start* message begins it. */
#ifndef SEATS_GUEST_GAME_H
#define SEATS_GUEST_GAME_H

#include "engine/game.h"

/* Returns the game that a lobby message describes, or NULL. */
struct game *guest_game_from_lobby(const json_t *message, struct error *error);

/* Like guest_game_from_lobby, for a start message. It also sets `*seat` to the guest's seat. */
struct game *guest_game_from_start(const json_t *start, int *seat, struct error *error);

/* Plays a move message as turn number `turn` or, if that turn has been played, checks that the move is the same. */
bool guest_game_play_move(struct game *game, int turn, const json_t *move, struct error *error);

#endif
