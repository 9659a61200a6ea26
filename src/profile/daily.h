/* The daily race, a level that is generated from the date: its names, and the player's results and streak. A *day* is a
 * UTC date, as the number of days since 1970-01-01. */
#ifndef PROFILE_DAILY_H
#define PROFILE_DAILY_H

#include "profile/medal.h"
#include "profile/store.h"

enum { SECONDS_PER_DAY = 86400 };

int daily_today(void);
void daily_date(int day, char date[DATE_SIZE]); /* formats it as YYYY-MM-DD */

/* Whether a level's name is "daily", or starts with "daily/". */
bool daily_is_name(const char *name);

/* Generates the level called "daily" (today's) or "daily/YYYY-MM-DD". Returns NULL on error. */
struct level *daily_level(const char *name, struct error *error);

/* If the record (a stored result of one game) is of a daily race, sets `*day` to that race's day and returns true. */
bool daily_day_of(const struct record *record, int *day);

struct daily_result {
    int best; /* the moves of the best run, or 0 if the day's race has not been finished */
    enum medal medal;
};

struct daily_result daily_result(const record_list *records, int day);

/* A streak counts consecutive days on each of which the player finished that day's race. The current streak is not
 * broken just because today's race has not been finished yet. */
struct streak {
    int current, longest;
};

struct streak daily_streak(const record_list *records, int today);

#endif
