/* A match runs the turns of a game: it asks the rules whose move it is, asks that seat's controller for a command, and
 * logs it. Playing, watching and simulating all go through this one loop. It draws nothing. */
#ifndef ENGINE_MATCH_H
#define ENGINE_MATCH_H

#include "engine/controller.h"

/* Controllers point into it, so it must stay where it was opened. */
struct match {
    struct game *game;  /* borrowed */
    struct setup setup; /* as it was asked for, before any start was chosen; a rematch asks for the same */
    bool choosing_starts;
    struct ai ai;
    struct controller controllers[MAX_SEATS]; /* each is the AI until the caller puts another in its place */
};

enum match_status {
    MATCH_WAITING, /* nothing happened; the wakeup says when to step again */
    MATCH_MOVED,
    MATCH_REFUSED, /* the rules did not allow the command; the error says why */
    MATCH_OVER,
};

/* Begins a new game with `setup`, or if that is NULL goes on from where the game stands. The AI searches `slice` nodes
 * in one step. */
void match_open(struct match *match, struct game *game, const struct setup *setup, int64_t slice);
void match_close(struct match *match);

/* Gives the AI one slice to choose the starts. Returns true once the first turn can be played. */
bool match_prepare(struct match *match);

/* Plays one turn if its command is ready. It returns quickly either way. */
enum match_status match_step(struct match *match, struct wakeup *wakeup, struct error *error);

/* Lets the controllers tend their players without a turn being played. match_step does this too. */
void match_update(struct match *match, struct wakeup *wakeup);

/* For callers with no screen to keep alive, these two open a match and play a turn however long that takes. */
void match_open_blocking(struct match *match, struct game *game, const struct setup *setup);
enum match_status match_step_blocking(struct match *match, struct error *error);

/* Lets the AI play a new game until it is over or has had `max_turns`. Returns false if a command was refused. */
bool match_play_out(struct game *game, const struct setup *setup, int max_turns, struct error *error);

#endif
