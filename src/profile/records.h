/* The player's results, a line of JSON each. Lines are only ever added, each by one write, so neither a kill nor a
 * second copy of the program can spoil those that are there. */
#ifndef PROFILE_RECORDS_H
#define PROFILE_RECORDS_H

#include "engine/game.h"

enum { FINGERPRINT_SIZE = 17 };

struct record {
    char level[FINGERPRINT_SIZE];
    char date[11];
    char replay[80]; /* its file's name among the replays */
    bool finished, crashed;
    bool helped; /* by a hint or an undo */
    int count, score;
    char title[64];

    /* The first release did not record these, so they may be empty or zero. */
    char mode[16];
    char source[256]; /* the level's file, if it was played from one */
    int par, place;
    int64_t time;    /* in seconds since 1970 */
    bool is_contest; /* as in struct seat_result */
    char beat[MAX_SEATS * AI_NAME_SIZE / 2],
        lost_to[MAX_SEATS * AI_NAME_SIZE / 2]; /* AI names, each followed by a comma */
};

typedef ARRAY(struct record) record_list;

/* A hash of the mode, the map and the rules, by which a record names its level; an edited level is a new one. */
void records_fingerprint(const struct mode *mode, const struct level *level, char fingerprint[FINGERPRINT_SIZE]);

/* False unless the game was one person's. */
bool records_make(const struct game *game, struct record *record);

/* Adds a game that is over, and is kept at `replay`, if it was one person's. */
bool records_add(const struct game *game, const char *replay, struct error *error);

/* Oldest first. Lines that cannot be read are passed over. */
record_list records_read(void);

/* If there are lines that no version could read, sets the file aside and keeps the rest; and returns false to say so.
 */
bool records_repair(struct error *error);

/* Whether any of the records is of a game on this level that reached the goal. */
bool records_have_finish(const record_list *records, const struct mode *mode, const struct level *level);

/* How often the player has finished ahead of an AI, and how often behind it. */
void records_against(const record_list *records, const char *ai, int *wins, int *losses);

/* Appends the five best scores, marking the newest result. */
void records_high_scores(const struct game *game, struct text *text);

#endif
