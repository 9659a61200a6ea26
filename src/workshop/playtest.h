/* A playtest has several AIs (*testers*, the mode's `simulate_ai` list) each play a level alone, on several seeds, and
 * gathers statistics. It advances a step at a time, and the statistics can be read between steps. */
#ifndef WORKSHOP_PLAYTEST_H
#define WORKSHOP_PLAYTEST_H

#include "base/statistics.h"
#include "engine/match.h"

struct playtester {
    char ai[AI_NAME_SIZE];
    int game_count, mishap_count;   /* of the games that have ended; a mishap is a crash, a catch or the like */
    struct statistics game_lengths; /* of the games that the AI finished, in the mode's unit */
    struct statistics score;
    struct game *worst_game; /* NULL until a game has ended */
    int worst_game_mishap_count;
};

/* Callers may read the fields down to `games_played`; the rest are private. */
struct playtest {
    struct game *game;
    int games_each; /* how many games each tester plays */
    ARRAY(struct playtester) testers;
    ARRAY(struct vec) mishap_cells; /* where a tester crashed or was caught */
    int games_played;               /* by all the testers, who take turns */
    bool is_playing;                /* `match` is open */
    int match_mishap_count;         /* in the game that is being played */
    struct match match;
};

/* Takes ownership of the game. */
struct playtest *playtest_new(struct game *game, int games_each);
void playtest_free(struct playtest *playtest);

/* Does a small piece of work: opens the next match, plays one turn, or gives the AI one slice of search. */
void playtest_step(struct playtest *playtest);

static inline bool playtest_is_done(const struct playtest *playtest)
{
    return playtest->games_played == playtest->games_each * playtest->testers.count;
}

#endif
