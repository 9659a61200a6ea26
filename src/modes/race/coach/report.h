/* The coach's report on one player's game: the mistakes, and how many moves each lost against *par*, the fewest moves
 * in which the track can be driven. */
#ifndef RACE_COACH_REPORT_H
#define RACE_COACH_REPORT_H

#include "engine/game.h"
#include "engine/rules.h"

enum { MAX_BETTER_PATH_LENGTH = 8 };

/* A turn at which moves were lost. */
struct mistake {
    int turn;        /* the index in the game's log of the mistaken move */
    int move_number; /* among the player's own moves, from 1; 0 for a loss at the start */
    int moves_lost;  /* negative if a boost gained time */
    bool is_crash;
    char reason[120];
    struct command better_command;
    int better_path_length;                         /* 0 if there is no better move */
    struct vec better_path[MAX_BETTER_PATH_LENGTH]; /* the player's cell, then where the better moves lead */
    struct vec actual_cell;                         /* the cell that the player's move led to */
};

struct coach_report {
    int seat, move_count, par;
    bool is_exact; /* otherwise par and the losses are estimates */
    ARRAY(struct mistake) mistakes;
};

int coach_report_moves_lost(const struct coach_report *report);

/* Each of the next two appends to `text`: a one-line summary; and that summary with a line for each mistake. */
void coach_report_headline(const struct coach_report *report, struct text *text);
void coach_report_describe(const struct coach_report *report, const struct game *game, struct text *text);

json_t *coach_report_to_json(const struct coach_report *report, const struct game *game);

#endif
