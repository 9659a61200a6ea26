/* A ghost car in the view: a finished game on the same level that is shown beside the race, a round at a time. */
#ifndef RACE_VIEW_GHOST_H
#define RACE_VIEW_GHOST_H

#include "modes/race/view/history.h"

/* All zeros is no ghost. */
struct ghost {
    struct game *game;
    struct history history;
    int seat;                     /* the car in `game` that is shown as the ghost */
    bool is_challenge;            /* the run is a friend's, from a challenge code */
    char name[SEAT_NAME_SIZE];    /* as in the standings */
    const char *name_in_sentence; /* as in "2 moves ahead of your best" */
};

/* `source` is "best", "perfect", a challenge or a file, as for ghost_car_open in modes/race/ghost_car.h. */
bool ghost_open(struct ghost *ghost, const struct game *game, const char *source, struct error *error);
void ghost_close(struct ghost *ghost);

/* The standings in the ghost's game after the ghost has driven `round_number` rounds, or at the end of that game if it
 * is shorter. Rounds that the ghost sat out to give a head start are not counted. */
const struct past_round *ghost_round(const struct ghost *ghost, int round_number);

/* How many moves a seat is ahead of the ghost after `round` of the live race's `history`; negative if behind. */
int ghost_seat_lead(const struct ghost *ghost, const struct history *history, const struct past_round *round, int seat);

#endif
