/* A controller is where a seat's commands come from: an AI, a replay, or a person at the keyboard. It never blocks. It
 * answers "here is the command" or "not yet; wake me then". */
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
};

/* A mode's agent, and how many nodes it may search each time that it is asked. */
struct ai {
    void *agent;
    int64_t slice;
};

struct controller controller_for_ai(struct ai *ai);

/* Plays the game's log again. At its end `live` takes over, or if that is NULL no command ever comes. */
struct controller controller_for_replay(struct ai *live);

#endif
