#include "modes/race/combine.h"

#include <string.h>

#include "base/file.h"
#include "profile/records.h"

static bool check_runs(struct game *const *runs, const char *const *paths, int count, struct error *error)
{
    char first_fingerprint[FINGERPRINT_SIZE], fingerprint[FINGERPRINT_SIZE];
    records_fingerprint(runs[0]->mode, runs[0]->level, first_fingerprint);
    for (int i = 0; i < count; i++) {
        records_fingerprint(runs[i]->mode, runs[i]->level, fingerprint);
        if (strcmp(first_fingerprint, fingerprint) != 0)
            return error_at(error, paths[i], NOWHERE, "this was driven on another map than %s, or by other rules",
                            paths[0]);
        if (runs[i]->setup.seat_count > 1)
            return error_at(error, paths[i], NOWHERE, "this race had %d cars; only lone runs can be shown together",
                            runs[i]->setup.seat_count);
    }
    return true;
}

static struct seat seat_for(const struct game *run, const char *path)
{
    struct seat seat = {.start = run->setup.seats[0].start};
    char *name = mem_strdup(file_base_name(path));
    name[file_extension(name) - name] = '\0';
    seat_set_name(&seat, name);
    free(name);
    return seat;
}

/* With collisions, slipstream and the claiming of checkpoints off, cars have no effect on each other, so every move has
 * the same result as in its own game. */
struct game *race_combine_runs(struct game *const *runs, const char *const *paths, int count, struct error *error)
{
    if (!check_runs(runs, paths, count, error))
        return NULL;
    struct level *level = level_copy(runs[0]->level);
    level_set_rule(level, "collisions", "off");
    level_set_rule(level, "slipstream", "off");
    level_set_rule(level, "claim", "off");
    struct game *game = game_new_by_version(level, runs[0]->rules_version, error);
    struct setup setup = {.seat_count = count};
    for (int i = 0; i < count; i++)
        setup.seats[i] = seat_for(runs[i], paths[i]);
    game_begin(game, &setup);

    int commands_played[MAX_SEATS] = {0};
    for (int seat; (seat = game_to_move(game)) != NOBODY;) {
        struct command command = {.kind = COMMAND_RESIGN}; /* for a car whose own game was left unfinished */
        if (commands_played[seat] < runs[seat]->log.count)
            command = runs[seat]->log.items[commands_played[seat]++].command;
        if (!game_play(game, command, error))
            break;
    }
    return game;
}
