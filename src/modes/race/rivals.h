/* The seven rivals of the menu's races, who are named after things to draw with. `ai/skill.c` has how each drives. */
#ifndef RACE_RIVALS_H
#define RACE_RIVALS_H

#include "draw/role.h"
#include "profile/records.h"

struct rival {
    const char *name;  /* as --ai takes it */
    const char *title; /* as it is shown */
    int colour;        /* for role_player */
    int pace;          /* percent over par, alone on the circuits */
    const char *style; /* what to watch for, to follow "it" */
};

enum { RIVALS = 7 };

/* From the slowest to the fastest. */
extern const struct rival rivals[RIVALS];

/* The rival of this AI name, or NULL. */
const struct rival *rival_named(const char *name);

/* The seat of the named rival whom the player in seat 0 most needs to beat, or NOBODY if the race has none. */
int rivals_main_seat(const struct setup *setup);

/* The named rival in a seat, if the race has a single person to talk to, who is in seat 0. Otherwise NULL. */
const struct rival *rivals_speaker(const struct setup *setup, int seat);

/* The player's pace in their last few races without help, in percent over par; the slowest rival's if there are none.
 */
int rivals_player_pace(const record_list *records);

/* The index of the first of `count` rivals in a row whose pace is nearest to this one. */
int rivals_near(int pace, int count);

/* The colour of a seat's car, for role_player: a rival's own, and for the others the first colours left over. */
int rivals_seat_colour(const struct setup *setup, int seat);

#endif
