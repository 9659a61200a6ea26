#include "modes/race/ghost_car.h"

#include <string.h>

#include "engine/match.h"
#include "engine/replay.h"
#include "modes/race/challenge.h"
#include "profile/library.h"
#include "profile/medal.h"
#include "profile/store.h"

static struct game *play_perfect_solo_run(const struct game *game)
{
    struct game *ghost = game_copy(game);
    struct setup setup = {.seed = game->setup.seed};
    struct error ignored;
    setup_add(&setup, "perfect");
    match_play_out(ghost, &setup, GAME_MAX_COMMANDS, &ignored);
    return ghost;
}

static struct game *open_file(const struct game *game, const char *path, struct error *error)
{
    struct json_file file;
    if (!library_json_file(path, &file, error))
        return NULL;
    struct game *ghost = NULL;
    bool is_valid;
    if (json_file_get(file.root, "solution")) {
        ghost = game_copy(game);
        is_valid = game->mode->solver->read_solution(ghost, &file, error) == VERDICT_GOOD;
    } else {
        is_valid = replay_read(&file, &ghost, error) == VERDICT_GOOD;
    }
    json_file_free(&file);
    if (is_valid) {
        char our_fingerprint[FINGERPRINT_SIZE], ghost_fingerprint[FINGERPRINT_SIZE];
        records_fingerprint(game->mode, game->level, our_fingerprint);
        records_fingerprint(ghost->mode, ghost->level, ghost_fingerprint);
        if (strcmp(our_fingerprint, ghost_fingerprint) == 0)
            return ghost;
        error_write(error, path, NOWHERE, "this was driven on another map, or by other rules");
    }
    game_free(ghost);
    return NULL;
}

static struct game *open_best_record(const struct game *game, struct error *error)
{
    record_list records = records_read();
    struct level unrated = *game->level;
    unrated.par = 0; /* so that medal_best_record picks the fewest moves, with or without a medal */
    const struct record *best = medal_best_record(&records, game->mode, &unrated);
    char *path = best ? store_path(STORE_REPLAYS, best->replay, error) : NULL;
    struct game *ghost = path ? open_file(game, path, error) : NULL;
    if (!best)
        error_write(error, NULL, NOWHERE, "there is no best run to race yet; finish this level once");
    free(path);
    array_free(&records);
    return ghost;
}

struct game *ghost_car_open(const struct game *game, const char *source, struct error *error)
{
    if (strncmp(source, GHOST_OF_CHALLENGE, strlen(GHOST_OF_CHALLENGE)) == 0)
        return challenge_read(source + strlen(GHOST_OF_CHALLENGE), error);
    if (strcmp(source, "perfect") == 0)
        return play_perfect_solo_run(game);
    return strcmp(source, "best") == 0 ? open_best_record(game, error) : open_file(game, source, error);
}
