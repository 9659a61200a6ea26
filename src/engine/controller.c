#include "engine/controller.h"

static enum answer ask_ai(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    (void)wakeup;
    const struct ai *ai = context;
    return game->mode->agent->think(ai->agent, game, ai->slice, command) ? ANSWER_COMMAND : ANSWER_NOT_YET;
}

struct controller controller_for_ai(struct ai *ai)
{
    return (struct controller){ask_ai, ai};
}

static enum answer ask_log(void *live, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    if (game->turn < game->log.count)
        return ANSWER_RECORDED;
    if (live)
        return ask_ai(live, game, command, wakeup);
    *wakeup = WAKEUP_NEVER;
    return ANSWER_NOT_YET;
}

struct controller controller_for_replay(struct ai *live)
{
    return (struct controller){ask_log, live};
}
