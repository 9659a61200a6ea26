/* A level as rally JSON, and a level or a game as a picture. Each returns a file for the caller to free, or NULL. */
#ifndef WORKSHOP_EXPORT_H
#define WORKSHOP_EXPORT_H

#include "engine/game.h"

char *export_rally(const struct game *game, struct error *error);

/* It may seek in the game. */
char *export_svg(struct game *game, struct error *error);

#endif
