/* The AI of a mode (a kind of game), as a table of functions. An *agent* is the AI's working memory for one game. One
 * agent plays all of the game's AI seats, and computes the hints for the people in the other seats.
 *
 * An agent never changes the game. It counts its effort in search nodes and breaks ties by the seed, so its choices do
 * not depend on the machine's speed or on how its search is divided among calls. */
#ifndef ENGINE_AGENT_H
#define ENGINE_AGENT_H

#include "engine/rules.h"

struct game;

/* A name that --ai accepts, with a short description. A list of these ends with a NULL name. */
struct ai_info {
    const char *name, *blurb;
};

struct agent_ops {
    const struct ai_info *players; /* the AI players that the mode offers */
    const struct ai_info *styles;  /* optional: variants that any player can take, written "player:style" */

    /* The default list for --ai in play, watch and simulate. `rival_ai` is NULL if a person plays alone. */
    const char *rival_ai, *watch_ai, *simulate_ai;
    int max_ticks; /* the default for `simulate --ticks` if a game might never end; otherwise 0 */

    void *(*open)(const void *world, uint64_t seed); /* returns the agent that the functions below take */
    void (*close)(void *agent);

    /* Chooses a command for the seat to move, searching about `node_budget` nodes in one call. Returns true once
     * `command` is set, or false if it must be called again. */
    bool (*think)(void *agent, const struct game *game, int64_t node_budget, struct command *command);

    /* Optional, for levels with several starting positions: replaces each START_BEST in the setup with a real start.
     * Like `think`, it returns false until it has finished. */
    bool (*choose_starts)(void *agent, struct setup *setup, int64_t node_budget);
};

#endif
