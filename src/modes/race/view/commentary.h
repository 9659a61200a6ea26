/* Who is ahead, by how much, and the overtakes and crashes of a race so far. */
#ifndef RACE_COMMENTARY_H
#define RACE_COMMENTARY_H

#include "engine/game.h"
#include "modes/race/rules/rules.h"
#include "modes/race/solver/distance.h"

struct incident {
    int turn; /* that it ended */
    bool crash, for_the_lead;
    char text[100];
};

/* Set `distances` and leave the rest zero. */
struct commentary {
    struct distances *distances;
    ARRAY(struct command) heard; /* the commands that `race` has been through */
    struct race race;
    int order[MAX_SEATS];
    ARRAY(struct incident) incidents;
};

void commentary_free(struct commentary *commentary);

/* Fills `order` with the seats, the leader first. */
void commentary_rank(struct distances *distances, const struct race *race, int order[MAX_SEATS]);

/* How far one racing car is behind another, in cells of the way through the gates. */
int commentary_gap(struct distances *distances, const struct car *behind, const struct car *ahead);

/* The rear car of the two neighbours in the order that are closest together on the track; else the first still racing.
 */
int commentary_closest_fight(struct distances *distances, const struct race *race, int favourite);

/* The last incident up to the game's turn, or NULL. */
const struct incident *commentary_latest(struct commentary *commentary, const struct game *game);

#endif
