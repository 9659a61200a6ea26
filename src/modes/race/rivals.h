/* The seven AI drivers of the menu's races, named after things to draw with. `ai/skill.c` has how each drives. */
#ifndef RACE_RIVALS_H
#define RACE_RIVALS_H

#include "draw/role.h"
#include "profile/records.h"

struct rival {
    const char *name;          /* as --ai takes it */
    const char *title;         /* as it is shown */
    int colour;                /* for role_player */
    int percent_over_par;      /* its pace: how many more moves than the fewest possible it takes, driving alone */
    const char *driving_style; /* a description of its driving, to complete "It ..." */
};

enum { RIVAL_COUNT = 7 };

/* From the slowest to the fastest. */
extern const struct rival rivals[RIVAL_COUNT];

/* The rival of this AI name, or NULL. */
const struct rival *rival_named(const char *name);

/* The seat of the named rival whom the player in seat 0 most needs to beat, or NOBODY if the race has none. */
int rivals_main_rival_seat(const struct setup *setup);

/* The rival in a seat, if it may make remarks to the player; otherwise NULL. Rivals speak only when the race has
 * exactly one person, in seat 0, and is not shared with other terminals. */
const struct rival *rivals_speaking_rival(const struct setup *setup, int seat);

/* The player's pace, in percent over par, in their last few races without help. With no such races, returns the slowest
 * rival's pace. */
int rivals_player_pace(const record_list *records);

/* Returns the index of the first of `count` consecutive rivals, centred on the one whose pace is nearest to `pace`. */
int rivals_first_near_pace(int pace, int count);

/* The colour of a seat's car, for role_player. A named rival has its own colour; other cars take the unused colours. */
int rivals_seat_colour(const struct setup *setup, int seat);

#endif
