/* An arcade run plays every built-in maze in turn and then starts again, each maze faster than the last, with the lives
 * and the score carried over. Each maze that is played appends a line to a file among the player's records. Both the
 * current run and the table of high scores are read from that file. */
#ifndef CHASE_ARCADE_H
#define CHASE_ARCADE_H

#include "modes/common/series.h"

extern const struct series_ops arcade_series;

#endif
