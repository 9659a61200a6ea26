/* Who sits where. */
#ifndef GAME_SETUP_H
#define GAME_SETUP_H

#include "game/mode.h"

enum { MAX_PEOPLE = 4 };

static inline bool seat_is_person(const struct seat *seat)
{
    return !seat->ai[0];
}

/* Seats one more; "" for a person. The first person, and an AI that is alone, get the best start. */
void setup_add(struct setup *setup, const char *ai);

/* Seats the people and then the AIs of a comma-separated list, which may be NULL or "none". */
bool setup_fill(struct setup *setup, const struct mode *mode, int people, const char *ais, struct error *error);

int setup_people(const struct setup *setup);

/* "You", "Player 2", "Rookie", or "Rookie 2" where there are several. */
void setup_seat_name(const struct setup *setup, int seat, char name[SEAT_NAME_SIZE]);

#endif
