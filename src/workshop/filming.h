/* Records a game as a film (timed frames of terminal text), drawn by the mode's own view as a spectator sees it. */
#ifndef WORKSHOP_FILMING_H
#define WORKSHOP_FILMING_H

#include "draw/film.h"
#include "engine/game.h"

/* Plays the game from its start to the end of its log, and leaves it there. `size` is in columns and rows, and includes
 * a title bar. The caller frees the film. */
struct film film_game(struct game *game, struct vec size, enum theme theme, bool ascii);

#endif
