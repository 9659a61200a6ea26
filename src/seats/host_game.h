/* Builds and plays a guest's copy of a game from the host's messages, with every check that a replay file gets. */
#ifndef SEATS_HOST_GAME_H
#define SEATS_HOST_GAME_H

#include "engine/game.h"

/* The game that a lobby message describes, or NULL. */
struct game *host_game_open(const json_t *message, struct error *error);

/* The same for a start message, which also says which seat is ours. */
struct game *host_game_from_start(const json_t *start, int *seat, struct error *error);

/* Plays the move message for this turn or, if that turn has been played already, checks that it is the same. */
bool host_game_move(struct game *game, int turn, const json_t *move, struct error *error);

#endif
