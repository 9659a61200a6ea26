/* The series (sequences of games, started from the menu) of the race mode: a season, quick races and daily races. */
#ifndef RACE_SERIES_SERIES_H
#define RACE_SERIES_SERIES_H

#include "modes/common/series.h"

extern const struct series_ops season_series, quick_race_series, daily_race_series;

/* Generates the track for the UTC day that contains `moment`. The generator's seed is the date, as in 20261225. */
struct level *race_daily_level(time_t moment, struct error *error);

#endif
