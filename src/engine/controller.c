#include "engine/controller.h"

#include <stdio.h>

static enum answer ask_ai(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    (void)wakeup;
    const struct ai *ai = context;
    return game->mode->agent->think(ai->agent, game, ai->nodes_per_step, command) ? ANSWER_COMMAND : ANSWER_NOT_YET;
}

struct controller controller_for_ai(struct ai *ai)
{
    return (struct controller){.ask = ask_ai, .context = ai};
}

enum answer controller_ask_stand_in(struct ai *ai, const char *ai_name, const struct game *game,
                                    struct command *command)
{
    struct game with_stand_in = *game; /* an agent never changes the game, so a shallow copy is enough */
    snprintf(with_stand_in.setup.seats[game_to_move(game)].ai, AI_NAME_SIZE, "%s", ai_name);
    return ask_ai(ai, &with_stand_in, command, NULL);
}

static enum answer ask_log(void *context, const struct game *game, struct command *command, struct wakeup *wakeup)
{
    const struct controller *successor = context;
    if (game->turn < game->log.count)
        return ANSWER_RECORDED;
    if (successor)
        return successor->ask(successor->context, game, command, wakeup);
    *wakeup = WAKEUP_NEVER;
    return ANSWER_NOT_YET;
}

static void update_successor(void *context, const struct game *game, struct wakeup *wakeup)
{
    const struct controller *successor = context;
    if (successor && successor->update)
        successor->update(successor->context, game, wakeup);
}

struct controller controller_for_replay(struct controller *successor)
{
    return (struct controller){.ask = ask_log, .context = successor, .update = update_successor};
}
