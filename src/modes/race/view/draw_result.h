/* The details of a race's result: the places, each at the end of a chart of who held that place round by round. */
#ifndef RACE_VIEW_DRAW_RESULT_H
#define RACE_VIEW_DRAW_RESULT_H

#include "modes/race/view/frame.h"

/* Returns the rows that it takes. */
int draw_result(struct canvas canvas, const struct frame *frame);

#endif
