/* The AI of a mode, as a table of functions. One *agent* plays all the AI seats of a game, and gives hints for the
 * others.
 *
 * An agent only reads the game. Its effort is counted in search nodes and its ties are broken by the seed, so its
 * choices never depend on the machine's speed or on how its thinking is sliced. */
#ifndef ENGINE_AGENT_H
#define ENGINE_AGENT_H

#include "engine/rules.h"

struct game;

/* A name that --ai accepts. A list of these ends with a NULL name. */
struct ai_info {
    const char *name, *blurb;
};

struct agent_ops {
    const struct ai_info *players;
    const struct ai_info *styles; /* optional: variants that any player can take, written "player:style" */

    /* What --ai defaults to in play, watch and simulate. `rival_ai` is NULL where a person plays alone. */
    const char *rival_ai, *watch_ai, *simulate_ai;
    int max_ticks; /* where a game might never end, the default --ticks of simulate; otherwise 0 */

    void *(*open)(const void *world, uint64_t seed);
    void (*close)(void *agent);

    /* Thinks about the seat to move for about `nodes` nodes. Returns true once it has set the command. */
    bool (*think)(void *agent, const struct game *game, int64_t nodes, struct command *command);

    /* Optional, where there are several starts: replaces each START_BEST. It works in slices, as `think` does. */
    bool (*choose_starts)(void *agent, struct setup *setup, int64_t nodes);
};

#endif
