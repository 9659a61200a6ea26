/* The player's results, a line of JSON each. Lines are only ever added, each by one write, so neither a kill nor a
 * second copy of the program can spoil those that are there. */
#ifndef GAME_RECORDS_H
#define GAME_RECORDS_H

#include "game/game.h"

struct record {
    char level[17]; /* its fingerprint */
    char date[11];
    bool finished;
    bool helped; /* by a hint or an undo */
    int count, score;
};

typedef ARRAY(struct record) record_list;

/* A hash of the mode, the map and the rules that differ from their defaults, so that an edited level is a new one. */
void records_fingerprint(const struct game *game, char fingerprint[17]);

/* Adds a game that is over. */
bool records_add(const struct game *game, struct error *error);

/* The results on this level, oldest first. Lines that cannot be read are passed over. */
record_list records_read(const struct game *game);

/* Appends the five best scores, marking the newest result. */
void records_high_scores(const struct game *game, struct text *text);

#endif
