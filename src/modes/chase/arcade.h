/* An arcade run: every built-in maze in turn and then round again, each faster than the last, with the lives and the
 * score carried over. Each maze that is played adds a line to a file among the records, from which both the run in hand
 * and the table of high scores are read. */
#ifndef CHASE_ARCADE_H
#define CHASE_ARCADE_H

#include "modes/common/series.h"

extern const struct series_ops arcade_series;

#endif
