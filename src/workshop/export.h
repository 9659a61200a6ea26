/* Exports a level as rally JSON (whose map is rows of numbers), and a level or a game as an SVG picture or a terminal
 * recording. Each function returns the text of the file for the caller to free, or NULL on failure. */
#ifndef WORKSHOP_EXPORT_H
#define WORKSHOP_EXPORT_H

#include "draw/theme.h"
#include "engine/game.h"

/* No moving picture is larger than this, however long the game. */
#define EXPORT_MAX_BYTES (4 * MIB)

enum picture_kind { PICTURE_STILL, PICTURE_ANIMATED, PICTURE_CAST /* an asciicast recording */ };

struct picture_options {
    enum picture_kind kind;
    enum theme theme; /* this and `ascii` affect a picture of the screen, but not a mode's own SVG drawing */
    bool ascii;
};

char *export_rally(const struct game *game, struct error *error);

/* A long game is sped up to fit the size limit; `*speed_factor` says by how much. This never fails, and may leave the
 * game at another turn. */
char *export_picture(struct game *game, struct picture_options options, int *speed_factor);

#endif
