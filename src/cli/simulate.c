/* paperchase simulate: lets the AI play with no screen, and prints the results. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/progress.h"
#include "engine/match.h"
#include "engine/replay.h"
#include "profile/library.h"

enum { CSV_MAX_MIB = 1024 };

static bool add_rows(const struct game *game, struct text *csv, struct error *error)
{
    char prefix[48];
    snprintf(prefix, sizeof prefix, "%llu,%d,", (unsigned long long)game->setup.seed, game->turn);
    game->mode->report->rows(game, prefix, csv);
    return (size_t)csv->length < CSV_MAX_MIB * MIB ||
           error_set(error, "the CSV would pass %d MiB; ask for fewer --ticks or --games", CSV_MAX_MIB);
}

static bool play_one(struct game *game, const struct setup *setup, int ticks, struct text *csv,
                     struct progress_line *progress, struct error *error)
{
    struct match match;
    match_open_blocking(&match, game, setup);
    bool good = !csv || add_rows(game, csv, error);
    while (good && !game_is_over(game) && game->turn < ticks) {
        good = match_step_blocking(&match, error) == MATCH_MOVED && (!csv || add_rows(game, csv, error));
        progress_line_show(progress, "seed %llu, turn %d", (unsigned long long)setup->seed, game->turn);
    }
    match_close(&match);
    return good;
}

static bool play_all(const struct options *options, struct game *game, struct setup setup, json_t *results,
                     struct text *csv, struct error *error)
{
    int default_ticks = game->mode->agent->max_ticks ? game->mode->agent->max_ticks : GAME_MAX_COMMANDS;
    struct progress_line progress = progress_line_start();
    for (int i = 0; i < options->games; i++) {
        setup.seed = options->seed + (uint64_t)i;
        bool played =
            play_one(game, &setup, options->ticks < 0 ? default_ticks : options->ticks, csv, &progress, error);
        if (!played || options_have(options, OPTION_JSON) || i == options->games - 1)
            progress_line_clear(&progress);
        if (!played)
            return false;
        json_t *result = json_pack("{s:I}", "seed", (json_int_t)setup.seed);
        json_object_update_new(result, game->mode->report->result(game));
        if (options_have(options, OPTION_JSON))
            cli_print_json(result);
        else
            json_array_append_new(results, result);
    }
    return true;
}

static void print_table(const struct options *options, const struct game *game, const json_t *results)
{
    struct text table = {0};
    text_printf(&table, "%s: %d game%s from seed %llu", game->level->title, options->games, text_plural(options->games),
                (unsigned long long)options->seed);
    if (game->level->par)
        text_printf(&table, ", par %d", game->level->par);
    text_add(&table, "\n\n");
    game->mode->report->table(results, &table);
    fputs(text_string(&table), stdout);
    text_free(&table);
}

static bool simulate(const struct options *options, struct game *game, struct error *error)
{
    const char *ais = options->text[OPTION_AI], *record = options->text[OPTION_RECORD],
               *csv_path = options->text[OPTION_CSV];
    struct setup setup = {0};
    if (record && options->games > 1)
        return error_set(error, "--record takes one game; leave out --games");
    if (!mode_fill_seats(game->mode, &setup, 0, ais ? ais : game->mode->agent->simulate_ai, error))
        return false;
    json_t *results = json_array();
    struct text csv = {0};
    text_printf(&csv, "seed,turn,%s\n", game->mode->report->columns);
    bool good = play_all(options, game, setup, results, csv_path ? &csv : NULL, error);
    if (good && !options_have(options, OPTION_JSON))
        print_table(options, game, results);
    good = good && (!record || replay_save(game, record, error)) &&
           (!csv_path || file_write(csv_path, text_string(&csv), error));
    json_decref(results);
    text_free(&csv);
    return good;
}

enum status command_simulate(const struct options *options)
{
    struct error error;
    struct game *game = library_game(options->operands[0], &options->reading, &error);
    bool good = game && simulate(options, game, &error);
    game_free(game);
    return good ? STATUS_DONE : cli_fail(&error);
}
