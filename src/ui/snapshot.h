/* Saves what is on the screen as an SVG picture among the player's files. */
#ifndef UI_SNAPSHOT_H
#define UI_SNAPSHOT_H

#include "ui/app.h"

/* Takes over the canvas, and leaves a notice of where the picture went or why it could not be saved. */
void snapshot_save(struct app *app, struct canvas canvas, enum theme theme);

#endif
