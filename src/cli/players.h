/* Helpers for the commands that seat built-in AIs and *bots* (external programs), and play a match with no screen. */
#ifndef CLI_PLAYERS_H
#define CLI_PLAYERS_H

#include "cli/options.h"
#include "profile/settings.h"
#include "seats/bots.h"

/* Collects the bots that the settings and the command line define, and opens their log. Their faults and messages go to
 * standard error. */
bool players_open_bots(struct bot_options *bots, const struct options *options, struct error *error);
void players_close_bots(struct bot_options *bots);

/* Seats the people, and then the AIs and bots of a comma-separated list. */
bool players_fill_seats(const struct bot_options *bots, const struct mode *mode, struct setup *setup, int human_count,
                        const char *ai_names, struct error *error);

/* The name that the other players in a shared game see. */
const char *players_own_name(const struct options *options);

/* How many commands a game with no screen may take: --ticks, or else enough for any game that makes progress. */
int players_max_turns(const struct options *options, const struct bot_options *bots, const struct mode *mode,
                      const struct setup *setup);

/* Opens a match that has no screen, and waits for the AI to prepare. The AI thinks in slices, so Ctrl-C is noticed. */
void players_open_match(struct match *match, struct game *game, const struct setup *setup);

/* Sleeps until the wakeup is due, but never for so long that a signal could go unnoticed. */
void players_sleep(struct wakeup wakeup);

/* Plays a turn, however long that takes. It returns MATCH_WAITING only if it is interrupted. */
enum match_status players_step(struct match *match, struct error *error);

#endif
