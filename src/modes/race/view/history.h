/* What has happened in a race so far: every move, and the overtakes and crashes. The rules keep none of this, so the
 * view works it out by playing the game's log through a race of its own. */
#ifndef RACE_VIEW_HISTORY_H
#define RACE_VIEW_HISTORY_H

#include "engine/game.h"
#include "modes/race/rules/rules.h"
#include "modes/race/solver/distance.h"

struct past_move {
    struct command command;
    int seat;
    struct vec from;
    bool crashed;
};

/* An overtake or a crash. */
struct race_event {
    int turn; /* the game's turn just after it */
    bool crash, for_the_lead;
    char text[100];
};

/* Set `distances` and leave the rest zero. */
struct history {
    struct distances *distances;   /* from each cell to each target, for ranking the cars; borrowed */
    ARRAY(struct past_move) moves; /* one for each command of the log; moves that have been undone stay */
    ARRAY(struct race_event) events;
    struct race race;     /* after those moves */
    int order[MAX_SEATS]; /* the standings when its last round ended */
};

void history_free(struct history *history);

/* Brings the history up to the game's turn. Call this before the two queries below. */
void history_update(struct history *history, const struct game *game);

/* The last event up to a turn, or NULL. */
const struct race_event *history_latest_event(const struct history *history, int turn);

/* Lists where a seat's last moves up to a turn began, the latest first, passing over crashes. Returns how many. */
int history_trail(const struct history *history, int seat, int turn, struct vec *cells, int most);

#endif
