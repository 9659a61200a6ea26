#include "engine/match.h"

void match_open(struct match *match, struct game *game, const struct setup *setup, int64_t nodes_per_step)
{
    *match = (struct match){.game = game, .setup = setup ? *setup : game->setup, .is_choosing_starts = setup != NULL};
    match->ai =
        (struct ai){.agent = game->mode->agent->open(game->world, match->setup.seed), .nodes_per_step = nodes_per_step};
    for (int seat = 0; seat < MAX_SEATS; seat++)
        match->controllers[seat] = controller_for_ai(&match->ai);
    if (!match_choose_starts(match))
        game_begin(game, &match->setup); /* gives the screen a state to show while the starts are chosen */
}

void match_close(struct match *match)
{
    match->game->mode->agent->close(match->ai.agent);
}

bool match_choose_starts(struct match *match)
{
    if (!match->is_choosing_starts)
        return true;
    struct setup chosen = match->setup;
    const struct agent_ops *agent = match->game->mode->agent;
    if (agent->choose_starts && !agent->choose_starts(match->ai.agent, &chosen, match->ai.nodes_per_step))
        return false;
    game_begin(match->game, &chosen);
    match->is_choosing_starts = false;
    return true;
}

void match_update(struct match *match, struct wakeup *wakeup)
{
    for (int seat = 0; seat < match->game->setup.seat_count && !match->is_choosing_starts; seat++)
        if (match->controllers[seat].update)
            match->controllers[seat].update(match->controllers[seat].context, match->game, wakeup);
}

static enum match_status play_turn(struct match *match, struct wakeup *wakeup, struct error *error)
{
    struct game *game = match->game;
    *wakeup = WAKEUP_NOW;
    if (!match_choose_starts(match))
        return MATCH_WAITING;
    if (game_is_over(game))
        return MATCH_OVER;

    const struct controller *controller = &match->controllers[game_to_move(game)];
    struct command command = {0};
    enum answer answer = controller->ask(controller->context, game, &command, wakeup);
    if (answer == ANSWER_NOT_YET)
        return MATCH_WAITING;
    if (answer == ANSWER_RECORDED)
        game_seek(game, game->turn + 1);
    else if (!game_play(game, command, error))
        return MATCH_REFUSED;
    return MATCH_MOVED;
}

enum match_status match_step(struct match *match, struct wakeup *wakeup, struct error *error)
{
    enum match_status status = play_turn(match, wakeup, error);
    match_update(match, wakeup);
    return status;
}

void match_open_blocking(struct match *match, struct game *game, const struct setup *setup)
{
    match_open(match, game, setup, INT32_MAX /* in effect, no limit on nodes */);
    while (!match_choose_starts(match))
        continue;
}

enum match_status match_step_blocking(struct match *match, struct error *error)
{
    struct wakeup wakeup;
    enum match_status status;
    while ((status = match_step(match, &wakeup, error)) == MATCH_WAITING)
        if (wakeup.time > WAKEUP_NOW.time)
            wakeup_sleep(&wakeup, -1 /* no extra descriptor */, NULL);
    return status;
}

bool match_play_out(struct game *game, const struct setup *setup, int max_turns, struct error *error)
{
    struct match match;
    enum match_status status = MATCH_MOVED;
    match_open_blocking(&match, game, setup);
    while (status == MATCH_MOVED && game->turn < max_turns)
        status = match_step_blocking(&match, error);
    match_close(&match);
    return status != MATCH_REFUSED;
}
