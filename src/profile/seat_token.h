/* Remembers the secret token of the last seat that the player took in a friend's network game, so that the same `join`
 * command gets the same seat back after the program was killed or its window was closed. */
#ifndef PROFILE_SEAT_TOKEN_H
#define PROFILE_SEAT_TOKEN_H

#include "seats/room.h"

struct seat_token {
    char text[ROOM_TOKEN_SIZE];
    int lock; /* a locked descriptor that keeps a second copy of the program from using the token; or -1 */
};

/* Returns the remembered token if it was for this room code and player name and is not in use, or else a new token. */
struct seat_token seat_token_take(const char *code, const char *name);
void seat_token_release(struct seat_token *token);

#endif
