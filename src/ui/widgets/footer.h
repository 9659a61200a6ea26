/* The bottom row of the window: the app's notice if it has one, and otherwise the top screen's keys and labels. */
#ifndef UI_WIDGETS_FOOTER_H
#define UI_WIDGETS_FOOTER_H

#include "ui/app.h"

void footer_draw(const struct app *app, struct canvas window);

#endif
