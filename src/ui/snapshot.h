/* Saves what is on the screen as an SVG picture among the player's files. */
#ifndef UI_SNAPSHOT_H
#define UI_SNAPSHOT_H

#include "ui/app.h"

/* Takes ownership of the canvas. A notice tells the player the picture's path, or why it was not saved. */
void snapshot_save(struct app *app, struct canvas canvas, enum theme theme);

#endif
