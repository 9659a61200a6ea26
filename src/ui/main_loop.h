/* The loop that runs the top screen: let it do what is due, draw, sleep until a key or its wakeup, and pass the key on.
 */
#ifndef UI_MAIN_LOOP_H
#define UI_MAIN_LOOP_H

#include "ui/app.h"

/* Runs until no screen is left, on a terminal that is open. Returns the signal that ended it, or 0. */
int main_loop_run(struct app *app);

#endif
