/* What the commands that seat AIs and bots share. */
#ifndef CLI_PLAYERS_H
#define CLI_PLAYERS_H

#include "cli/options.h"
#include "profile/settings.h"
#include "seats/bots.h"

/* Gathers the bots of the settings and the command line, and opens their log. They report to standard error. */
bool players_open(struct bot_options *bots, const struct options *options, struct error *error);
void players_close(struct bot_options *bots);

/* Seats the people, and then the AIs and bots of a comma-separated list. */
bool players_fill_seats(const struct bot_options *bots, const struct mode *mode, struct setup *setup, int people,
                        const char *ais, struct error *error);

/* What the others in a shared game see this player as. */
const char *players_own_name(const struct options *options);

/* How many commands a game with no screen may take: --ticks, or enough for any game that is going somewhere. */
int players_max_turns(const struct options *options, const struct bot_options *bots, const struct mode *mode,
                      const struct setup *setup);

/* A match with no screen. The AI thinks in slices, so that Ctrl-C is noticed. */
void players_open_match(struct match *match, struct game *game, const struct setup *setup);

/* Sleeps until the wakeup is due, but never for so long that a signal could go unnoticed. */
void players_sleep(struct wakeup wakeup);

/* Plays a turn, however long that takes. It returns MATCH_WAITING only if it is interrupted. */
enum match_status players_step(struct match *match, struct error *error);

#endif
