/* Remembers the token for the last seat that the player took in a friend's room, so that the same `join` gets the same
 * car back after the program was killed or its window was closed. */
#ifndef PROFILE_SEAT_TOKEN_H
#define PROFILE_SEAT_TOKEN_H

#include "seats/room.h"

struct seat_token {
    char text[ROOM_TOKEN_SIZE];
    int lock; /* keeps a second copy of the program from taking the same seat; or -1 */
};

/* The remembered token, if it was for this room code and name and is not in use. Otherwise a new one. */
struct seat_token seat_token_take(const char *code, const char *name);
void seat_token_release(struct seat_token *token);

#endif
