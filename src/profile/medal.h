/* Medals: gold is par, silver within 10% (at least one move) and bronze within 25% (at least three). */
#ifndef PROFILE_MEDAL_H
#define PROFILE_MEDAL_H

#include "draw/role.h"
#include "profile/records.h"

enum medal { MEDAL_NONE, MEDAL_BRONZE, MEDAL_SILVER, MEDAL_GOLD };

/* A run that was helped, had a crash or was a contest earns none. */
enum medal medal_for(const struct record *record, int par);

/* For the first three places of a cup or a season. */
static inline enum medal medal_for_place(int place)
{
    return place >= 1 && place <= MEDAL_GOLD ? (enum medal)(MEDAL_GOLD + 1 - place) : MEDAL_NONE;
}

const char *medal_name(enum medal medal);
/* Two columns for a finished level: a star and the medal's letter, or a tick. */
const char *medal_badge(enum medal medal);
enum role medal_role(enum medal medal);

/* The record to be proudest of on a level: by score where the mode has one, else by medal and then by moves. NULL if
 * there is none. */
const struct record *medal_best(const record_list *records, const struct mode *mode, const struct level *level);

/* Appends a line on what a person's game has just earned, and what the next medal takes. */
void medal_describe(const struct game *game, struct text *text);

#endif
