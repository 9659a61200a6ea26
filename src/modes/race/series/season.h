/* A season: a few races for points against three rivals, in one of three classes. Winning a class opens the next.
 *
 * Each race adds a line to a file among the records, and the season is worked out again from those lines. Nothing is
 * ever rewritten, so neither a kill nor a second copy of the program can spoil it. */
#ifndef RACE_SERIES_SEASON_H
#define RACE_SERIES_SEASON_H

#include "modes/race/rivals.h"

/* The player has seat 0, and the class's rivals the others, the slowest first. */
enum { CLASSES = 3, SEASON_CARS = 4, SEASON_MAX_RACES = 6 };

struct season_class {
    const char *title;
    int first_rival;
    bool unaided;
    int races;
    const char *tracks[SEASON_MAX_RACES];
};

extern const struct season_class season_classes[CLASSES];

struct season {
    int number;                   /* counts every season begun, so that a saved race belongs to just one */
    int class, top_class;         /* the one being raced, and the highest that has been reached */
    bool is_won_unaided[CLASSES]; /* in this season or any before it, with no hint and no undo */
    int races_run, races_helped;
    int places[SEASON_MAX_RACES][SEASON_CARS]; /* 0 for not finishing */
};

struct season season_read(void);

static inline bool season_is_over(const struct season *season)
{
    return season->races_run == season_classes[season->class].races;
}

/* The season that would follow, in this class. */
struct season season_next(const struct season *season, int class);

static inline const struct rival *season_rival(const struct season *season, int seat)
{
    return &rivals[season_classes[season->class].first_rival + seat - 1];
}

int season_points(const struct season *season, int seat);

/* The seats, the leader on points first. Of equals, the one that was ahead in the last race is first. */
void season_standings(const struct season *season, int order[SEASON_CARS]);

/* From 1. */
int season_place(const struct season *season, int seat);

/* The player's rival: the fastest of the class, unless one of the other two leads on points. */
int season_rival_seat(const struct season *season);

/* Whether the player is sure of the title after taking `next_place` in the next race and `later_place` in each one
 * after it, whatever the others do. A place of 0 is not finishing. */
bool season_title_is_sure(const struct season *season, int next_place, int later_place);

/* Whether some rival is too far ahead to be caught. */
bool season_title_is_lost(const struct season *season);

/* Makes the next race. */
struct game *season_next_race(const struct season *season, struct setup *setup, struct error *error);

/* Adds a finished race, unless it has been run already, and awards the trophy after the last. */
bool season_record(const struct game *game, struct error *error);

#endif
