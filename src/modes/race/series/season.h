/* A season: a few races for points against three rivals, in one of three classes (leagues). Winning one opens the next.
 *
 * Each race appends a line to a file among the records, and the season is rebuilt from those lines. The file is never
 * rewritten, so neither a killed process nor a second copy of the program can corrupt it. */
#ifndef RACE_SERIES_SEASON_H
#define RACE_SERIES_SEASON_H

#include "modes/race/rivals.h"

/* The class's rivals have the seats after the player's, the slowest first. */
enum { SEASON_PLAYER_SEAT = 0, SEASON_CLASS_COUNT = 3, SEASON_CAR_COUNT = 4, SEASON_MAX_RACES = 6 };

struct season_class {
    const char *title;
    int first_rival; /* an index of `rivals`; the next two rivals also race */
    bool is_unaided; /* no warnings, hints or undo */
    int race_count;
    const char *tracks[SEASON_MAX_RACES];
};

extern const struct season_class season_classes[SEASON_CLASS_COUNT];

struct season {
    int number;                              /* counts every season begun, so that a saved race belongs to just one */
    int class, top_class;                    /* indices of season_classes: the current class, and the highest reached */
    bool is_won_unaided[SEASON_CLASS_COUNT]; /* in this season or any before it, with no hint and no undo */
    int races_run, races_with_help;          /* help is a hint or an undo */
    int places[SEASON_MAX_RACES][SEASON_CAR_COUNT]; /* by race and seat: from 1, or 0 for not finishing */
};

struct season season_read(void);

static inline bool season_is_over(const struct season *season)
{
    return season->races_run == season_classes[season->class].race_count;
}

/* Returns a fresh season in `class`, which keeps what `season` has unlocked and won. */
struct season season_new_after(const struct season *season, int class);

static inline const struct rival *season_rival(const struct season *season, int seat)
{
    return &rivals[season_classes[season->class].first_rival + seat - 1];
}

int season_points(const struct season *season, int seat);

/* Lists the seats, the leader on points first. A tie goes to the seat that was ahead in the latest race. */
void season_standings(const struct season *season, int order[SEASON_CAR_COUNT]);

/* A seat's place in the standings, from 1. */
int season_place(const struct season *season, int seat);

/* Returns the seat that the player most needs to beat: the leader, or the fastest rival if the player leads. */
int season_main_rival_seat(const struct season *season);

/* Whether the player is sure of the title after taking `next_place` in the next race and `later_place` in each later
 * race, whatever the rivals do. A place of 0 is not finishing. */
bool season_title_is_sure(const struct season *season, int next_place, int later_place);

/* Whether some rival is too far ahead to be caught. */
bool season_title_is_lost(const struct season *season);

/* Returns a new game for the next race, and fills in its setup. Returns NULL on failure. */
struct game *season_next_race(const struct season *season, struct setup *setup, struct error *error);

/* Records a finished race, unless it has been recorded already, and awards the trophy after the season's last race. */
bool season_record(const struct game *game, struct error *error);

#endif
