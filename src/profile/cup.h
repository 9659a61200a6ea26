/* A cup is a set of levels, raced in order for points; each level names the cup that it belongs to. The points are kept
 * in the game's setup, so a saved game remembers the standings. */
#ifndef PROFILE_CUP_H
#define PROFILE_CUP_H

#include "engine/game.h"

/* Returns the setup for the cup's next level: the same seats, with the points from this game added. */
struct setup cup_next_setup(const struct game *game);

/* The points for a finishing place in one race. Place 0 means that the seat did not finish. */
int cup_points(int place);

/* Records a trophy if this game completes a cup that one person has played. Returns false only if writing it failed. */
bool cup_record_trophy(const struct game *game, struct error *error);

/* Appends the standings after this game. */
void cup_format_standings(const struct game *game, bool is_final, struct text *text);

#endif
