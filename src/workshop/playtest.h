/* Has each AI player that simulate would use play a level alone, on several seeds, and counts how they fare. It runs a
 * step at a time, and its counts can be read between steps. */
#ifndef WORKSHOP_PLAYTEST_H
#define WORKSHOP_PLAYTEST_H

#include "base/statistics.h"
#include "engine/match.h"

struct playtester {
    char ai[AI_NAME_SIZE];
    int games, mishaps;      /* the games that have ended, and the mishaps in them */
    struct statistics count; /* of each game that it finished, in the mode's unit */
    struct statistics score;
    struct game *worst_game; /* NULL until a game has ended */
    int worst_mishaps;
};

/* Callers read the fields down to `mishap_cells`. */
struct playtest {
    struct game *game;
    int games_each;
    ARRAY(struct playtester) testers;
    ARRAY(struct vec) mishap_cells;
    int games_played; /* by all of them; they take turns */
    bool is_playing;  /* `match` is open */
    int mishaps_in_match;
    struct match match;
};

/* Takes over the game. */
struct playtest *playtest_new(struct game *game, int games_each);
void playtest_free(struct playtest *playtest);

/* Plays one turn, or thinks a little about it. */
void playtest_step(struct playtest *playtest);

static inline bool playtest_is_done(const struct playtest *playtest)
{
    return playtest->games_played == playtest->games_each * playtest->testers.count;
}

#endif
