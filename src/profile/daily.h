/* The daily race: its names, and the player's results and streak. A *day* is a UTC date, counted from 1970-01-01. */
#ifndef PROFILE_DAILY_H
#define PROFILE_DAILY_H

#include "profile/medal.h"
#include "profile/store.h"

enum { SECONDS_PER_DAY = 86400 };

int daily_today(void);
void daily_date(int day, char date[DATE_SIZE]);

/* Whether a level's name is "daily", or starts with "daily/". */
bool daily_is_name(const char *name);

/* The level of such a name, or NULL. */
struct level *daily_level(const char *name, struct error *error);

/* Finds the day whose race a record is of. False if it is of another level. */
bool daily_day_of(const struct record *record, int *day);

struct daily_result {
    int best; /* moves, or 0 if the day's race has not been finished */
    enum medal medal;
};

struct daily_result daily_result(const record_list *records, int day);

/* Days in a row on which that day's race was finished. Today's may still be to come without breaking the streak. */
struct streak {
    int current, longest;
};

struct streak daily_streak(const record_list *records, int today);

#endif
