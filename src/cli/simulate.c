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
    struct bot_options bot_options;
    struct game *game;
    struct setup setup;
    struct text *csv; /* NULL without --csv */
    struct progress_line progress;
};

/* Appends the rows for the current turn, unless `csv` is NULL. Fails if the CSV has grown too large. */
static bool add_csv_rows(const struct game *game, struct text *csv, struct error *error)
{
    if (!csv)
        return true;
    char seed_and_turn[48];
    snprintf(seed_and_turn, sizeof seed_and_turn, "%llu,%d,", (unsigned long long)game->setup.seed, game->turn);
    game->mode->report->csv_rows(game, seed_and_turn, csv);
    if ((size_t)csv->length >= CSV_MAX_MIB * MIB)
        return error_set(error, "the CSV would pass %d MiB; ask for fewer --ticks or --games", CSV_MAX_MIB);
    return true;
}

/* Returns the game's result as JSON, or NULL on an error or an interrupt. */
static json_t *play_game(struct simulation *simulation, struct error *error)
{
    struct game *game = simulation->game;
    struct match match;
    struct bots bots;
    int max_turns = players_max_turns(simulation->options, &simulation->bot_options, game->mode, &simulation->setup);
    int fault_counts[MAX_SEATS]; /* by seat: a bot's bad or late answers */
    players_open_match(&match, game, &simulation->setup);
    bots_open(&bots, &simulation->bot_options, &match);
    bool ok = add_csv_rows(game, simulation->csv, error);
    while (ok && !game_is_over(game) && game->turn < max_turns) {
        ok = players_step(&match, error) == MATCH_MOVED && add_csv_rows(game, simulation->csv, error);
        progress_line_show(&simulation->progress, "seed %llu, turn %d", (unsigned long long)simulation->setup.seed,
                           game->turn);
    }
    if (ok)
        bots_finish(&bots, game);
    bots_count_faults(&bots, fault_counts);
    bots_close(&bots);
    match_close(&match);
    return ok ? protocol_result(game, fault_counts) : NULL;
}

/* With --json each result is printed at once; otherwise it is appended to the array `results`. */
static bool play_all_games(struct simulation *simulation, json_t *results, struct error *error)
{
    const struct options *options = simulation->options;
    bool ok = true;
    if (simulation->bot_options.defined.count) /* Ctrl-C must stop the bots' processes before this one exits. */
        interrupt_catch();
    simulation->progress = progress_line_start();
    for (int i = 0; ok && i < options->game_count; i++) {
        simulation->setup.seed = options->seed + (uint64_t)i;
        json_t *result = play_game(simulation, error);
        ok = result != NULL;
        if (!ok || options_have(options, OPTION_JSON) || i == options->game_count - 1)
            progress_line_clear(&simulation->progress);
        if (ok && options_have(options, OPTION_JSON))
            cli_print_json(result);
        else if (ok)
            json_array_append_new(results, result);
    }
    interrupt_reraise();
    return ok;
}

static void print_results_table(const struct options *options, const struct game *game, const json_t *results)
{
    struct text table = {0};
    text_printf(&table, "%s: %d game%s from seed %llu", game->level->title, options->game_count,
                text_plural(options->game_count), (unsigned long long)options->seed);
    if (game->level->par)
        text_printf(&table, ", par %d", game->level->par);
    text_add(&table, "\n\n");
    game->mode->report->table(results, &table);
    fputs(text_string(&table), stdout);
    text_free(&table);
}

static bool simulate(struct simulation *simulation, struct error *error)
{
    const struct options *options = simulation->options;
    struct game *game = simulation->game;
    const char *ai_names = options->text[OPTION_AI], *replay_path = options->text[OPTION_RECORD],
               *csv_path = options->text[OPTION_CSV];
    if (replay_path && options->game_count > 1)
        return error_set(error, "--record takes one game; leave out --games");
    if (!players_fill_seats(&simulation->bot_options, game->mode, &simulation->setup, /* human_count */ 0,
                            ai_names ? ai_names : game->mode->agent->simulate_ai, error))
        return false;
    json_t *results = json_array();
    struct text csv = {0};
    text_printf(&csv, "seed,turn,%s\n", game->mode->report->csv_columns);
    simulation->csv = csv_path ? &csv : NULL;
    bool ok = play_all_games(simulation, results, error);
    simulation->csv = NULL;
    if (ok && !options_have(options, OPTION_JSON))
        print_results_table(options, game, results);
    ok = ok && (!replay_path || replay_save(game, replay_path, error)) &&
         (!csv_path || file_write(csv_path, text_string(&csv), error));
    json_decref(results);
    text_free(&csv);
    return ok;
}

enum status command_simulate(const struct options *options)
{
    struct error error;
    struct simulation simulation = {.options = options,
                                    .game = library_game(options->operands[0], &options->reading, &error)};
    bool ok =
        simulation.game && players_open_bots(&simulation.bot_options, options, &error) && simulate(&simulation, &error);
    players_close_bots(&simulation.bot_options);
    game_free(simulation.game);
    return ok ? STATUS_DONE : cli_fail(&error);
}
