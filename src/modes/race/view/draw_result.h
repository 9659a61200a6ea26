/* Draws the details of a race's result: a row for each car, with a chart of its place round by round. */
#ifndef RACE_VIEW_DRAW_RESULT_H
#define RACE_VIEW_DRAW_RESULT_H

#include "modes/race/view/frame.h"

/* Returns the number of rows drawn. */
int draw_result(struct canvas canvas, const struct frame *frame);

#endif
