/* A controller is where a seat's commands come from: an AI, a replay, a person at the keyboard, a bot or a guest. It
 * never blocks. It answers "here is the command" or "not yet; wake me then". */
#ifndef ENGINE_CONTROLLER_H
#define ENGINE_CONTROLLER_H

#include "base/wakeup.h"
#include "engine/game.h"

enum answer {
    ANSWER_NOT_YET,  /* the wakeup says when to ask again */
    ANSWER_COMMAND,  /* the command is a new one */
    ANSWER_RECORDED, /* the command is the next one in the game's log, the rest of which is to be kept */
};

struct controller {
    /* Asks for the command of the seat to move. The wakeup comes set to "at once". */
    enum answer (*ask)(void *context, const struct game *game, struct command *command, struct wakeup *wakeup);
    void *context;
    /* Optional, for a player in another process: tells it of new moves and tends its pipes, whoever's turn it is. It
     * adds what it is waiting for to the wakeup. */
    void (*update)(void *context, const struct game *game, struct wakeup *wakeup);
};

/* A mode's agent, and how many nodes it may search each time that it is asked. */
struct ai {
    void *agent;
    int64_t slice;
};

struct controller controller_for_ai(struct ai *ai);

/* Asks the AI to move for the seat as the driver of this name would, whoever really sits there. */
enum answer controller_ask_stand_in(struct ai *ai, const char *name, const struct game *game, struct command *command);

/* Plays the game's log again. At its end `live` takes over, or if that is NULL no command ever comes. */
struct controller controller_for_replay(struct controller *live);

#endif
