/* The player's final places in cups and seasons (sets of races), kept in an append-only file, a line of JSON each. */
#ifndef PROFILE_TROPHIES_H
#define PROFILE_TROPHIES_H

#include "profile/store.h"

struct trophy {
    char event[64];       /* the name of the cup, or of the season's class (league) */
    char date[DATE_SIZE]; /* local, as YYYY-MM-DD */
    int place;            /* 1 for the winner */
};

typedef ARRAY(struct trophy) trophy_list;

/* Records a final place, with today's date. */
bool trophies_add(const char *event, int place, struct error *error);

/* Returns the trophies, oldest first. Lines that cannot be read are skipped. */
trophy_list trophies_read(void);

/* The best place in an event, or 0 if it has never been completed. */
int trophies_best(const trophy_list *trophies, const char *event);

#endif
