#include "workshop/playtest.h"

#include <stdio.h>
#include <string.h>

#include "workshop/maker.h"

enum { AI_NODES_PER_STEP = 1000 };

struct playtest *playtest_new(struct game *game, int games_each)
{
    struct playtest *playtest = mem_zeroed(1, sizeof *playtest);
    playtest->game = game;
    playtest->games_each = games_each;
    char *names = mem_strdup(game->mode->agent->simulate_ai), *rest;
    for (char *name = strtok_r(names, ",", &rest); name; name = strtok_r(NULL, ",", &rest)) {
        array_push(&playtest->testers, (struct playtester){0});
        snprintf(array_last(&playtest->testers).ai, AI_NAME_SIZE, "%s", name);
    }
    free(names);
    return playtest;
}

void playtest_free(struct playtest *playtest)
{
    if (!playtest)
        return;
    if (playtest->is_playing)
        match_close(&playtest->match);
    game_free(playtest->game);
    for (int i = 0; i < playtest->testers.count; i++)
        game_free(playtest->testers.items[i].worst_game);
    array_free(&playtest->testers);
    array_free(&playtest->mishap_cells);
    free(playtest);
}

/* Whether the game just played is the tester's worst: unfinished is worst, then more mishaps, then a longer finish. */
static bool is_worst_yet(const struct playtest *playtest, const struct playtester *tester)
{
    if (!tester->worst_game)
        return true;
    struct outcome outcome = game_outcome(playtest->game), worst = game_outcome(tester->worst_game);
    if (outcome.has_reached_goal != worst.has_reached_goal)
        return worst.has_reached_goal;
    if (playtest->match_mishap_count != tester->worst_game_mishap_count)
        return playtest->match_mishap_count > tester->worst_game_mishap_count;
    return outcome.has_reached_goal && outcome.length > worst.length;
}

static void end_match(struct playtest *playtest, struct playtester *tester)
{
    struct outcome outcome = game_outcome(playtest->game);
    tester->game_count++;
    tester->mishap_count += playtest->match_mishap_count;
    statistics_add(&tester->score, outcome.score);
    if (outcome.has_reached_goal)
        statistics_add(&tester->game_lengths, outcome.length);
    if (is_worst_yet(playtest, tester)) {
        game_free(tester->worst_game);
        tester->worst_game = game_copy(playtest->game);
        tester->worst_game_mishap_count = playtest->match_mishap_count;
    }
    match_close(&playtest->match);
    playtest->is_playing = false;
    playtest->games_played++;
}

static void record_mishap(struct playtest *playtest)
{
    const struct game *game = playtest->game;
    const struct maker_ops *maker = game->mode->maker;
    struct vec cell;
    if (maker->find_mishap && maker->find_mishap(game->previous_state, game->state, &cell)) {
        array_push(&playtest->mishap_cells, cell);
        playtest->match_mishap_count++;
    }
}

void playtest_step(struct playtest *playtest)
{
    struct playtester *tester = &playtest->testers.items[playtest->games_played % playtest->testers.count];
    if (playtest_is_done(playtest))
        return;
    if (!playtest->is_playing) {
        struct setup setup = {.seed = (uint64_t)tester->game_count, .is_editor_test = true};
        setup_add(&setup, tester->ai);
        match_open(&playtest->match, playtest->game, &setup, AI_NODES_PER_STEP);
        playtest->is_playing = true;
        playtest->match_mishap_count = 0;
        return;
    }
    struct wakeup wakeup;
    struct error ignored;
    enum match_status status = match_step(&playtest->match, &wakeup, &ignored);
    int max_ticks = playtest->game->mode->agent->max_ticks; /* 0 for no limit */
    if (status == MATCH_MOVED)
        record_mishap(playtest);
    if (status == MATCH_OVER || status == MATCH_REFUSED || (status == MATCH_MOVED && playtest->game->turn == max_ticks))
        end_match(playtest, tester);
}
