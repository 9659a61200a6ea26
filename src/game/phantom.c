#include "game/phantom.h"

#include <string.h>

#include "game/library.h"
#include "game/medal.h"
#include "game/replay.h"
#include "game/store.h"

static struct game *open_perfect(const struct game *game)
{
    struct game *phantom = game_copy(game);
    struct setup setup = {.seed = game->setup.seed};
    struct error ignored;
    void *agent = game->mode->agent->open(phantom->world, setup.seed);
    setup_add(&setup, "perfect");
    game_begin_with(phantom, setup, agent);
    while (!game_is_over(phantom) && game_play_agent(phantom, agent, &ignored))
        continue;
    game->mode->agent->close(agent);
    return phantom;
}

static struct game *open_file(const struct game *game, const char *path, struct error *error)
{
    struct document file;
    if (!library_document(path, &file, error))
        return NULL;
    struct game *phantom = document_get(file.root, "solution") ? game_copy(game) : NULL;
    bool good = (phantom ? game->mode->solver->read_solution(phantom, &file, error)
                         : replay_read(&file, &phantom, error)) == VERDICT_GOOD;
    document_free(&file);
    char ours[FINGERPRINT_SIZE], theirs[FINGERPRINT_SIZE];
    if (good) {
        records_fingerprint(game->mode, game->level, ours);
        records_fingerprint(phantom->mode, phantom->level, theirs);
        good = strcmp(ours, theirs) == 0 ||
               error_at(error, path, NOWHERE, "this was driven on another map, or by other rules");
    }
    if (good)
        return phantom;
    game_free(phantom);
    return NULL;
}

static struct game *open_best(const struct game *game, struct error *error)
{
    record_list records = records_read();
    struct level unrated = *game->level;
    unrated.par = 0; /* the fewest moves, with or without a medal */
    const struct record *best = medal_best(&records, game->mode, &unrated);
    char *path = best ? store_path(STORE_REPLAYS, best->replay, error) : NULL;
    struct game *phantom = path ? open_file(game, path, error) : NULL;
    if (!best)
        error_write(error, NULL, NOWHERE, "there is no best run to race yet; finish this level once");
    free(path);
    array_free(&records);
    return phantom;
}

struct game *phantom_open(const struct game *game, const char *source, struct error *error)
{
    if (!game->mode->view->shows_phantom) {
        error_write(error, NULL, NOWHERE, "a %s level has no ghost to race", game->mode->name);
        return NULL;
    }
    if (strcmp(source, "perfect") == 0)
        return open_perfect(game);
    return strcmp(source, "best") == 0 ? open_best(game, error) : open_file(game, source, error);
}

int phantom_seat(const struct game *phantom)
{
    int winner = 0;
    for (int seat = 0; seat < phantom->setup.count; seat++) {
        if (seat_is_person(&phantom->setup.seats[seat]))
            return seat;
        if (game_feat(phantom, seat).place == 1)
            winner = seat;
    }
    return winner;
}
