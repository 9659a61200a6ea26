/* paperchase simulate: lets the AI play with no screen, and prints the results. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/players.h"
#include "cli/progress.h"
#include "engine/replay.h"
#include "profile/library.h"

enum { CSV_MAX_MIB = 1024 };

struct simulation {
    const struct options *options;
    struct bot_options bots;
    struct game *game;
    struct setup setup;
    struct text *csv; /* or NULL */
    struct progress_line progress;
};

static bool add_rows(const struct game *game, struct text *csv, struct error *error)
{
    char prefix[48];
    snprintf(prefix, sizeof prefix, "%llu,%d,", (unsigned long long)game->setup.seed, game->turn);
    game->mode->report->rows(game, prefix, csv);
    return (size_t)csv->length < CSV_MAX_MIB * MIB ||
           error_set(error, "the CSV would pass %d MiB; ask for fewer --ticks or --games", CSV_MAX_MIB);
}

/* Returns the result, or NULL. */
static json_t *play_one(struct simulation *run, struct error *error)
{
    struct game *game = run->game;
    struct match match;
    struct bots bots;
    int max_turns = players_max_turns(run->options, &run->bots, game->mode, &run->setup), faults[MAX_SEATS];
    players_open_match(&match, game, &run->setup);
    bots_open(&bots, &run->bots, &match);
    bool good = !run->csv || add_rows(game, run->csv, error);
    while (good && !game_is_over(game) && game->turn < max_turns) {
        good = players_step(&match, error) == MATCH_MOVED && (!run->csv || add_rows(game, run->csv, error));
        progress_line_show(&run->progress, "seed %llu, turn %d", (unsigned long long)run->setup.seed, game->turn);
    }
    if (good)
        bots_finish(&bots, game);
    bots_count_faults(&bots, faults);
    bots_close(&bots);
    match_close(&match);
    return good ? protocol_result(game, faults) : NULL;
}

static bool play_all(struct simulation *run, json_t *results, struct error *error)
{
    const struct options *options = run->options;
    bool good = true;
    if (run->bots.defined.count) /* so that they have gone before the game has */
        interrupt_catch();
    run->progress = progress_line_start();
    for (int i = 0; good && i < options->games; i++) {
        run->setup.seed = options->seed + (uint64_t)i;
        json_t *result = play_one(run, error);
        good = result != NULL;
        if (!good || options_have(options, OPTION_JSON) || i == options->games - 1)
            progress_line_clear(&run->progress);
        if (good && options_have(options, OPTION_JSON))
            cli_print_json(result);
        else if (good)
            json_array_append_new(results, result);
    }
    interrupt_pass_on();
    return good;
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

static bool simulate(struct simulation *run, struct error *error)
{
    const struct options *options = run->options;
    struct game *game = run->game;
    const char *ais = options->text[OPTION_AI], *record = options->text[OPTION_RECORD],
               *csv_path = options->text[OPTION_CSV];
    if (record && options->games > 1)
        return error_set(error, "--record takes one game; leave out --games");
    if (!players_fill_seats(&run->bots, game->mode, &run->setup, 0, ais ? ais : game->mode->agent->simulate_ai, error))
        return false;
    json_t *results = json_array();
    struct text csv = {0};
    text_printf(&csv, "seed,turn,%s\n", game->mode->report->columns);
    run->csv = csv_path ? &csv : NULL;
    bool good = play_all(run, results, error);
    run->csv = NULL;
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
    struct simulation run = {.options = options, .game = library_game(options->operands[0], &options->reading, &error)};
    bool good = run.game && players_open(&run.bots, options, &error) && simulate(&run, &error);
    players_close(&run.bots);
    game_free(run.game);
    return good ? STATUS_DONE : cli_fail(&error);
}
