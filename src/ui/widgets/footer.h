/* The bottom row of the window: a notice if there is one, and otherwise the keys of the top screen. */
#ifndef UI_WIDGETS_FOOTER_H
#define UI_WIDGETS_FOOTER_H

#include "ui/app.h"

void footer_draw(const struct app *app, struct canvas window);

#endif
