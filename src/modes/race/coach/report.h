/* What a coach has to say about one player's game. */
#ifndef RACE_COACH_REPORT_H
#define RACE_COACH_REPORT_H

#include "engine/game.h"
#include "engine/rules.h"

enum { BETTER_LINE_LENGTH = 8 };

/* A turn at which moves were lost. */
struct mistake {
    int turn; /* in the game's log, just before it */
    int move; /* the player's own count, from 1; 0 for what was lost before the first */
    int lost;
    bool crash;
    char reason[120];
    struct command better;
    int line_length;
    struct vec line[BETTER_LINE_LENGTH]; /* where the player was, and where the better moves lead */
    struct vec went;                     /* where the move that was made led */
};

struct coach_report {
    int seat, moves, par;
    bool exact; /* otherwise par and the losses are estimates */
    ARRAY(struct mistake) mistakes;
};

/* The moves lost in all. */
int coach_report_lost(const struct coach_report *report);

/* Appends a sentence that sums the report up. */
void coach_report_headline(const struct coach_report *report, struct text *text);

void coach_report_print(const struct coach_report *report, const struct game *game, struct text *text);
json_t *coach_report_to_json(const struct coach_report *report, const struct game *game);

#endif
