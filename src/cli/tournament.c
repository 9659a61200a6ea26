/* paperchase tournament: plays AIs and bots (the *entrants*) against each other on several cores, and rates them. A
 * *heat* is one seed of one level, played once for each entrant: with the seats rotated in a race, and otherwise alone.
 *
 * Each *job* is a process. A job takes the next game from a counter in shared memory, and writes the result to that
 * game's own slot there, so it makes no difference which job plays which game. */
#include <errno.h>
#include <poll.h>
#include <string.h>
#include <sys/mman.h>
#include <sys/wait.h>
#include <unistd.h>

#include "cli/commands.h"
#include "cli/interrupt.h"
#include "cli/players.h"
#include "cli/progress.h"
#include "cli/tournament_table.h"
#include "engine/replay.h"

enum { DEFAULT_SEED_COUNT = 20, MAX_HEATS = 100000, BAR_WIDTH = 30, REDRAW_MS = 50 };

struct shared_memory {
    _Atomic int next_game, games_done;
    _Atomic bool has_failed;
    struct heat heats[];
};

struct tournament {
    const struct options *options;
    struct bot_options bot_options;
    ARRAY(struct game *) levels; /* a game of each level, which is begun afresh for each scheduled game */
    struct setup entrants;       /* in the order of --ai */
    int heat_count, game_count;
    struct shared_memory *shared;
    size_t shared_size;
};

/* One game of a heat. Seats are numbered as in `simulate`, so any game can be played again there. */
struct scheduled_game {
    struct heat *heat;
    struct game *game;
    int level_index, index_in_heat;
    struct setup setup;
    char label[64]; /* names the game in its bots' fault messages and in its replay's file name */
};

static int entrant_in_seat(const struct tournament *tournament, const struct scheduled_game *scheduled, int seat)
{
    return (seat + scheduled->index_in_heat) % tournament->entrants.seat_count;
}

/* Games are ordered by seed, then by level, then by rotation of the seats, so that a tournament that is cut short has
 * covered every level. */
static struct scheduled_game schedule_game(const struct tournament *tournament, int game_index)
{
    int heat_index = game_index / tournament->entrants.seat_count, level_index = heat_index % tournament->levels.count;
    struct scheduled_game scheduled = {
        .heat = &tournament->shared->heats[heat_index],
        .game = tournament->levels.items[level_index],
        .level_index = level_index,
        .index_in_heat = game_index % tournament->entrants.seat_count,
        .setup = {.seed = tournament->options->seed + (uint64_t)(heat_index / tournament->levels.count)}};
    for (int seat = 0; seat < (scheduled.heat->is_race ? tournament->entrants.seat_count : 1); seat++)
        setup_add(&scheduled.setup, tournament->entrants.seats[entrant_in_seat(tournament, &scheduled, seat)].ai);
    snprintf(scheduled.label, sizeof scheduled.label, "level%d-seed%llu-game%d", level_index + 1,
             (unsigned long long)scheduled.setup.seed, scheduled.index_in_heat + 1);
    return scheduled;
}

static void print_bot_fault(void *scheduled, const char *message)
{
    fprintf(stderr, "paperchase: %s: %s\n", ((const struct scheduled_game *)scheduled)->label, message);
}

static bool save_replay(const struct tournament *tournament, const struct scheduled_game *scheduled,
                        struct error *error)
{
    char *path = text_format("%s/%s.json", tournament->options->text[OPTION_RECORD_DIR], scheduled->label);
    bool is_saved = file_make_parents(path, error) && replay_save(scheduled->game, path, error);
    free(path);
    return is_saved;
}

static void store_results(const struct tournament *tournament, const struct scheduled_game *scheduled,
                          const struct bots *bots)
{
    const struct game *game = scheduled->game;
    struct entrant_result *results = scheduled->heat->results[scheduled->heat->is_race ? scheduled->index_in_heat : 0];
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        struct seat_result result = game_seat_result(game, seat);
        results[entrant_in_seat(tournament, scheduled, seat)] =
            (struct entrant_result){.has_finished = result.place > 0,
                                    .is_out = bots->seats[seat].remote.is_out,
                                    .place = result.place,
                                    .score = game_outcome(game).score,
                                    .move_count = result.length,
                                    .fault_count = bots->seats[seat].remote.faults};
    }
    scheduled->heat->games_done++;
    tournament->shared->games_done++;
}

/* Returns false on an error. An interrupted game is not an error, and is left out of the results. */
static bool play_game(struct tournament *tournament, int game_index, struct error *error)
{
    struct scheduled_game scheduled = schedule_game(tournament, game_index);
    struct bot_options bot_options = tournament->bot_options;
    struct match match;
    struct bots bots;
    int max_turns = players_max_turns(tournament->options, &bot_options, scheduled.game->mode, &scheduled.setup);
    bot_options.remote.report = print_bot_fault;
    bot_options.remote.context = &scheduled;
    players_open_match(&match, scheduled.game, &scheduled.setup);
    bots_open(&bots, &bot_options, &match);
    enum match_status status = MATCH_MOVED;
    while (status == MATCH_MOVED && scheduled.game->turn < max_turns)
        status = players_step(&match, error);
    bool is_complete = status == MATCH_MOVED || status == MATCH_OVER;
    if (is_complete) {
        bots_finish(&bots, scheduled.game);
        store_results(tournament, &scheduled, &bots);
    }
    bots_close(&bots);
    match_close(&match);
    if (is_complete && tournament->options->text[OPTION_RECORD_DIR])
        return save_replay(tournament, &scheduled, error);
    return is_complete || status == MATCH_WAITING; /* MATCH_WAITING means that the game was interrupted. */
}

/* Plays games until none remain, a job fails or the parent process is gone, and then exits. */
static void run_job(struct tournament *tournament, pid_t parent)
{
    struct shared_memory *shared = tournament->shared;
    struct error error;
    while (!interrupt_is_pending() && !shared->has_failed && getppid() == parent) {
        int game_index = shared->next_game++;
        if (game_index >= tournament->game_count)
            break;
        if (!play_game(tournament, game_index, &error)) {
            shared->has_failed = true;
            cli_print_error(&error);
        }
    }
    _exit(0);
}

static void show_progress(struct progress_line *line, const struct tournament *tournament)
{
    char bar[BAR_WIDTH + 1] = "";
    int games_done = tournament->shared->games_done;
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < games_done * BAR_WIDTH / tournament->game_count ? '#' : '.';
    progress_line_show(line, "[%s] %d of %d games", bar, games_done, tournament->game_count);
}

/* A job exits with 0 even after an error, which it reports itself. Any other end is a crash, and loses its game. */
static void reap_job(struct tournament *tournament, pid_t job)
{
    int status = 0;
    while (waitpid(job, &status, 0) < 0 && errno == EINTR)
        continue;
    if (status == 0)
        return;
    tournament->shared->has_failed = true;
    fprintf(stderr, "paperchase: a job ended early: %s\n",
            WIFSIGNALED(status) ? strsignal(WTERMSIG(status)) : "it could not go on");
}

/* Forks the jobs and waits for them. Nothing is written to the pipe: each job holds its write end open, so the read end
 * reaches end of file when the last job has exited. */
static bool run_jobs(struct tournament *tournament, struct error *error)
{
    int job_count =
        tournament->options->job_count ? tournament->options->job_count : (int)sysconf(_SC_NPROCESSORS_ONLN);
    int pipe_ends[2];
    ARRAY(pid_t) jobs = {0};
    if (pipe(pipe_ends) != 0)
        return error_set(error, "cannot start a job: %s", strerror(errno));
    int read_end = pipe_ends[0], write_end = pipe_ends[1];
    while (jobs.count < int_clamp(job_count, 1, tournament->game_count)) {
        pid_t parent = getpid(), job = fork();
        if (job < 0)
            break;
        if (job == 0)
            run_job(tournament, parent);
        array_push(&jobs, job);
    }
    bool ok = jobs.count || error_set(error, "cannot start a job: %s", strerror(errno));
    close(write_end);
    struct progress_line progress = progress_line_start();
    while (!interrupt_is_pending() && poll(&(struct pollfd){.fd = read_end, .events = POLLIN}, 1, REDRAW_MS) <= 0)
        show_progress(&progress, tournament);
    progress_line_clear(&progress);
    array_each (pid_t, job, &jobs)
        kill(*job, SIGTERM);
    array_each (pid_t, job, &jobs)
        reap_job(tournament, *job);
    close(read_end);
    array_free(&jobs);
    return ok;
}

/* Checks the names of --ai against one mode. Each is checked by itself, since some modes have only one seat. */
static bool read_entrants(struct tournament *tournament, const struct mode *mode, struct error *error)
{
    const char *ai_names = tournament->options->text[OPTION_AI];
    char *list = mem_strdup(ai_names ? ai_names : mode->agent->simulate_ai), *rest;
    bool ok = true;
    tournament->entrants.seat_count = 0;
    for (char *name = strtok_r(list, ",", &rest); ok && name; name = strtok_r(NULL, ",", &rest)) {
        struct setup single_seat = {0};
        ok = players_fill_seats(&tournament->bot_options, mode, &single_seat, /* human_count */ 0, name, error) &&
             (tournament->entrants.seat_count < MAX_SEATS ||
              error_set(error, "a tournament takes up to %d entrants", MAX_SEATS));
        if (ok)
            setup_add(&tournament->entrants, single_seat.seats[0].ai);
    }
    free(list);
    return ok && (tournament->entrants.seat_count > 1 ||
                  error_set(error, "a tournament needs at least two entrants; name them with --ai"));
}

/* Loads the levels and the entrants, and maps the shared memory. */
static bool prepare_tournament(struct tournament *tournament, struct error *error)
{
    const struct options *options = tournament->options;
    for (int i = 0; i < options->operand_count; i++) {
        struct game *game = library_game(options->operands[i], &options->reading, error);
        if (!game)
            return false;
        array_push(&tournament->levels, game);
        if (!game->mode->report->bot_view)
            return error_at(error, options->operands[i], NOWHERE,
                            "a %s level has no tournaments; try a race, chase, cheese or slide", game->mode->name);
        if (!read_entrants(tournament, game->mode, error))
            return false;
    }
    int seed_count = options_have(options, OPTION_GAMES) ? options->game_count : DEFAULT_SEED_COUNT;
    if ((int64_t)seed_count * options->operand_count > MAX_HEATS)
        return error_set(error, "--games times the number of levels may be at most %d", MAX_HEATS);
    tournament->heat_count = seed_count * options->operand_count;
    tournament->game_count = tournament->heat_count * tournament->entrants.seat_count;
    tournament->shared_size = sizeof(struct shared_memory) + (size_t)tournament->heat_count * sizeof(struct heat);
    void *memory = mmap(NULL, tournament->shared_size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return error_set(error, "there is no memory for so many games");
    tournament->shared = memory;
    for (int heat = 0; heat < tournament->heat_count; heat++)
        tournament->shared->heats[heat].is_race =
            tournament->levels.items[heat % tournament->levels.count]->mode->rules->max_seats > 1;
    return true;
}

static enum status print_results(const struct tournament *tournament)
{
    int games_done = tournament->shared->games_done;
    if (games_done < tournament->game_count)
        fprintf(stderr,
                "paperchase: stopped after %d of %d games; only seeds that every entrant has played in full count\n",
                games_done, tournament->game_count);
    bool has_table = tournament_table_print(&tournament->entrants, tournament->shared->heats, tournament->heat_count,
                                            options_have(tournament->options, OPTION_JSON));
    if (tournament->shared->has_failed)
        return STATUS_ERROR;
    return has_table ? STATUS_DONE : STATUS_LIMIT_REACHED;
}

enum status command_tournament(const struct options *options)
{
    struct tournament tournament = {.options = options};
    struct error error;
    bool ok = players_open_bots(&tournament.bot_options, options, &error) && prepare_tournament(&tournament, &error);
    interrupt_catch();
    enum status status = ok && run_jobs(&tournament, &error) ? print_results(&tournament) : cli_fail(&error);
    if (tournament.shared)
        munmap(tournament.shared, tournament.shared_size);
    array_each (struct game *, game, &tournament.levels)
        game_free(*game);
    array_free(&tournament.levels);
    players_close_bots(&tournament.bot_options);
    return status;
}
