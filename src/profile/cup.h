/* A cup is the levels that name it, raced in order for points. The points travel in the setup, so a saved game holds
 * its place in the cup. */
#ifndef PROFILE_CUP_H
#define PROFILE_CUP_H

#include "engine/game.h"

/* The setup for the next level: the same seats, with the points of this game added. */
struct setup cup_award(const struct game *game);

/* The points for a place in one race; 0 is not finishing. */
int cup_points(int place);

/* Awards the trophy, if the game is one person's last in a cup. */
bool cup_finish(const struct game *game, struct error *error);

/* Appends the standings after this game. */
void cup_standings(const struct game *game, bool final, struct text *text);

#endif
