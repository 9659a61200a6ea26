/* Exports a level as rally JSON, and a level or a game as an SVG picture. Each function returns the text of the file
 * for the caller to free, or NULL on failure. */
#ifndef WORKSHOP_EXPORT_H
#define WORKSHOP_EXPORT_H

#include "engine/game.h"

char *export_rally(const struct game *game, struct error *error);

/* May leave the game at another turn. */
char *export_svg(struct game *game, struct error *error);

#endif
