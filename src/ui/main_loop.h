/* The loop that runs the top screen: it ticks the screen, draws it, and sleeps until a key is pressed or the screen's
 * wakeup is due. */
#ifndef UI_MAIN_LOOP_H
#define UI_MAIN_LOOP_H

#include "ui/app.h"

/* Runs until no screen is left, on a terminal that is open. Returns the number of the signal that ended it, or 0. */
int main_loop_run(struct app *app);

#endif
