/* A match runs the turns of a game: it asks the rules whose move it is, asks that seat's controller for a command, and
 * logs it. Playing, watching and simulating all go through this one loop. It draws nothing. */
#ifndef ENGINE_MATCH_H
#define ENGINE_MATCH_H

#include "engine/controller.h"

/* Controllers hold pointers into this structure, so it must not be moved after match_open. */
struct match {
    struct game *game;       /* borrowed */
    struct setup setup;      /* as requested, before the AI chose any start position; a rematch reuses it */
    bool is_choosing_starts; /* the AI is still choosing start positions, so no turn can be played yet */
    struct ai ai;
    struct controller controllers[MAX_SEATS]; /* by seat; each is the AI's until the caller replaces it */
};

enum match_status {
    MATCH_WAITING, /* nothing happened; the wakeup says when to step again */
    MATCH_MOVED,
    MATCH_REFUSED, /* the rules did not allow the command; the error says why */
    MATCH_OVER,
};

/* Restarts the game with `setup` or, if that is NULL, continues it from its current turn. The AI searches about
 * `nodes_per_step` nodes in each call of match_step or match_choose_starts. */
void match_open(struct match *match, struct game *game, const struct setup *setup, int64_t nodes_per_step);
void match_close(struct match *match);

/* Lets the AI work on choosing the seats' start positions. Once it has chosen, begins the game and returns true. */
bool match_choose_starts(struct match *match);

/* Plays one turn if its command is ready. It returns quickly either way. */
enum match_status match_step(struct match *match, struct wakeup *wakeup, struct error *error);

/* Calls each controller's `update`, without playing a turn. match_step does this too. */
void match_update(struct match *match, struct wakeup *wakeup);

/* Versions of match_open and match_step that wait as long as it takes, for callers that have no screen to update. */
void match_open_blocking(struct match *match, struct game *game, const struct setup *setup);
enum match_status match_step_blocking(struct match *match, struct error *error);

/* Restarts the game and lets the AI play until the end, or for `max_turns`. Returns false if a command was refused. */
bool match_play_out(struct game *game, const struct setup *setup, int max_turns, struct error *error);

#endif
