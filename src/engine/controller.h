/* A controller gives the commands of a *seat*, one player's place in a game. It may be an AI, a replay, a person at the
 * keyboard, a bot (an external program) or a guest (a player on the network). A controller never blocks. When it has no
 * command yet, it fills in a wakeup (base/wakeup.h) with the time or the file descriptors to wait for. */
#ifndef ENGINE_CONTROLLER_H
#define ENGINE_CONTROLLER_H

#include "base/wakeup.h"
#include "engine/game.h"

enum answer {
    ANSWER_NOT_YET,  /* the wakeup says when to ask again */
    ANSWER_COMMAND,  /* `*command` holds a new command to play */
    ANSWER_RECORDED, /* redo the next command of the game's log, and keep the rest of the log */
};

struct controller {
    /* Asks for the command of the seat to move. On entry the wakeup is WAKEUP_NOW. */
    enum answer (*ask)(void *context, const struct game *game, struct command *command, struct wakeup *wakeup);
    void *context; /* passed to both functions */
    /* Optional, for a player in another process: sends the player new moves and does any pending I/O. It is called on
     * every step, whichever seat is to move, and adds whatever it is waiting for to the wakeup. */
    void (*update)(void *context, const struct game *game, struct wakeup *wakeup);
};

/* The context of an AI controller. */
struct ai {
    void *agent;            /* the mode's AI, with what it keeps between commands; from agent_ops.open */
    int64_t nodes_per_step; /* how many states the agent may search each time that it is asked */
};

struct controller controller_for_ai(struct ai *ai);

/* Asks for the command that the AI player called `ai_name` would give for the seat to move, whoever has that seat. */
enum answer controller_ask_stand_in(struct ai *ai, const char *ai_name, const struct game *game,
                                    struct command *command);

/* Returns a controller that replays the game's log. At the end of the log `successor` takes over; if `successor` is
 * NULL, the controller waits for ever. */
struct controller controller_for_replay(struct controller *successor);

#endif
