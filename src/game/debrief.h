/* What a coach has to say about one player's game. */
#ifndef GAME_DEBRIEF_H
#define GAME_DEBRIEF_H

#include "game/mode.h"

enum { REMARK_LINE = 8 };

/* A turn at which moves were lost. */
struct remark {
    int turn; /* in the game's log, just before it */
    int move; /* the player's own count, from 1; 0 for what was lost before the first */
    int lost;
    bool crash;
    char reason[120];
    struct command better;
    int line_length;
    struct vec line[REMARK_LINE]; /* where the player was, and where the better moves lead */
    struct vec went;              /* where the move that was made led */
};

struct debrief {
    int seat, moves, par;
    bool exact; /* otherwise par and the losses are estimates */
    ARRAY(struct remark) remarks;
};

/* A sentence that sums it up. */
void debrief_headline(const struct debrief *debrief, struct text *text);

void debrief_print(const struct debrief *debrief, const struct game *game, struct text *text);
json_t *debrief_to_json(const struct debrief *debrief, const struct game *game);

#endif
