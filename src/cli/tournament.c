/* paperchase tournament: plays the entrants against each other on several cores, and rates them.
 *
 * Each job is a process. The jobs take the next game from a counter in shared memory, and write its result to that
 * game's own place there. So it makes no difference which job plays which game. */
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

enum { DEFAULT_SEEDS = 20, MAX_HEATS = 100000, BAR_WIDTH = 30, REDRAW_MS = 50 };

struct shared {
    _Atomic int next_game, games_done;
    _Atomic bool has_failed;
    struct heat heats[];
};

struct tournament {
    const struct options *options;
    struct bot_options bots;
    ARRAY(struct game *) levels;
    struct setup entrants; /* in the order of --ai */
    int heats, games;
    struct shared *shared;
    size_t shared_size;
};

/* Game `number` of a heat. Seats are numbered as in `simulate`, so any game can be played again there. */
struct fixture {
    struct heat *heat;
    struct game *game;
    int level, number;
    struct setup setup;
    char label[64]; /* starts each of its bots' messages */
};

static int entrant_in(const struct tournament *tournament, const struct fixture *fixture, int seat)
{
    return (seat + fixture->number) % tournament->entrants.count;
}

/* The seed changes slowest, so that a tournament that is cut short has seen every level. */
static struct fixture fixture_of(const struct tournament *tournament, int game)
{
    int heat = game / tournament->entrants.count, level = heat % tournament->levels.count;
    struct fixture fixture = {
        .heat = &tournament->shared->heats[heat],
        .game = tournament->levels.items[level],
        .level = level,
        .number = game % tournament->entrants.count,
        .setup = {.seed = tournament->options->seed + (uint64_t)(heat / tournament->levels.count)}};
    for (int seat = 0; seat < (fixture.heat->is_race ? tournament->entrants.count : 1); seat++)
        setup_add(&fixture.setup, tournament->entrants.seats[entrant_in(tournament, &fixture, seat)].ai);
    snprintf(fixture.label, sizeof fixture.label, "level%d-seed%llu-game%d", level + 1,
             (unsigned long long)fixture.setup.seed, fixture.number + 1);
    return fixture;
}

static void report_fault(void *fixture, const char *message)
{
    fprintf(stderr, "paperchase: %s: %s\n", ((const struct fixture *)fixture)->label, message);
}

static bool record(const struct tournament *tournament, const struct fixture *fixture, struct error *error)
{
    const char *directory = tournament->options->text[OPTION_RECORD_DIR];
    char *path = directory ? text_format("%s/%s.json", directory, fixture->label) : NULL;
    bool saved = !path || (file_make_parents(path, error) && replay_save(fixture->game, path, error));
    free(path);
    return saved;
}

static void note_results(const struct tournament *tournament, const struct fixture *fixture, const struct bots *bots)
{
    const struct game *game = fixture->game;
    struct entrant_result *row = fixture->heat->results[fixture->heat->is_race ? fixture->number : 0];
    for (int seat = 0; seat < game->setup.count; seat++) {
        struct seat_result result = game_seat_result(game, seat);
        row[entrant_in(tournament, fixture, seat)] = (struct entrant_result){.finished = result.place > 0,
                                                                             .is_out = bots->seats[seat].remote.is_out,
                                                                             .place = result.place,
                                                                             .score = game_outcome(game).score,
                                                                             .count = result.count,
                                                                             .faults = bots->seats[seat].remote.faults};
    }
    fixture->heat->games_done++;
    tournament->shared->games_done++;
}

/* Returns false if something went wrong. A game that is interrupted is just left out. */
static bool play_game(struct tournament *tournament, int number, struct error *error)
{
    struct fixture fixture = fixture_of(tournament, number);
    struct bot_options options = tournament->bots;
    struct match match;
    struct bots bots;
    int max_turns = players_max_turns(tournament->options, &options, fixture.game->mode, &fixture.setup);
    options.remote.report = report_fault;
    options.remote.context = &fixture;
    players_open_match(&match, fixture.game, &fixture.setup);
    bots_open(&bots, &options, &match);
    enum match_status status = MATCH_MOVED;
    while (status == MATCH_MOVED && fixture.game->turn < max_turns)
        status = players_step(&match, error);
    bool is_whole = status == MATCH_MOVED || status == MATCH_OVER;
    if (is_whole) {
        bots_finish(&bots, fixture.game);
        note_results(tournament, &fixture, &bots);
    }
    bots_close(&bots);
    match_close(&match);
    return is_whole ? record(tournament, &fixture, error) : status == MATCH_WAITING;
}

static void run_job(struct tournament *tournament, pid_t parent)
{
    struct shared *shared = tournament->shared;
    struct error error;
    for (int game; !interrupt_is_pending() && !shared->has_failed && getppid() == parent &&
                   (game = shared->next_game++) < tournament->games;)
        if (!play_game(tournament, game, &error)) {
            shared->has_failed = true;
            cli_fail(&error);
        }
    _exit(0);
}

static void show_progress(struct progress_line *line, const struct tournament *tournament)
{
    char bar[BAR_WIDTH + 1] = "";
    int done = tournament->shared->games_done;
    for (int i = 0; i < BAR_WIDTH; i++)
        bar[i] = i < done * BAR_WIDTH / tournament->games ? '#' : '.';
    progress_line_show(line, "[%s] %d of %d games", bar, done, tournament->games);
}

/* The pipe is only there to be closed: it becomes readable when the last job has exited. */
static bool run_jobs(struct tournament *tournament, struct error *error)
{
    int wanted = tournament->options->jobs ? tournament->options->jobs : (int)sysconf(_SC_NPROCESSORS_ONLN), ends[2];
    ARRAY(pid_t) jobs = {0};
    if (pipe(ends) != 0)
        return error_set(error, "cannot start a job: %s", strerror(errno));
    for (pid_t parent = getpid(), job; jobs.count < int_clamp(wanted, 1, tournament->games) && (job = fork()) >= 0;) {
        if (job == 0)
            run_job(tournament, parent);
        array_push(&jobs, job);
    }
    bool good = jobs.count || error_set(error, "cannot start a job: %s", strerror(errno));
    close(ends[1]);
    struct progress_line progress = progress_line_start();
    while (!interrupt_is_pending() && poll(&(struct pollfd){.fd = ends[0], .events = POLLIN}, 1, REDRAW_MS) <= 0)
        show_progress(&progress, tournament);
    progress_line_clear(&progress);
    array_each (pid_t, job, &jobs)
        kill(*job, SIGTERM);
    array_each (pid_t, job, &jobs)
        waitpid(*job, NULL, 0);
    close(ends[0]);
    array_free(&jobs);
    return good;
}

/* Each name is checked by itself, since in a mode with one seat the entrants never sit down together. */
static bool read_entrants(struct tournament *tournament, const struct mode *mode, struct error *error)
{
    const char *given = tournament->options->text[OPTION_AI];
    char *list = mem_string(given ? given : mode->agent->simulate_ai), *rest;
    bool good = true;
    tournament->entrants.count = 0;
    for (char *name = strtok_r(list, ",", &rest); good && name; name = strtok_r(NULL, ",", &rest)) {
        struct setup alone = {0};
        good = players_fill_seats(&tournament->bots, mode, &alone, 0, name, error) &&
               (tournament->entrants.count < MAX_SEATS ||
                error_set(error, "a tournament takes up to %d entrants", MAX_SEATS));
        if (good)
            setup_add(&tournament->entrants, alone.seats[0].ai);
    }
    free(list);
    return good && (tournament->entrants.count > 1 ||
                    error_set(error, "a tournament needs at least two entrants; name them with --ai"));
}

static bool prepare(struct tournament *tournament, struct error *error)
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
    int seeds = options_have(options, OPTION_GAMES) ? options->games : DEFAULT_SEEDS;
    if ((int64_t)seeds * options->operand_count > MAX_HEATS)
        return error_set(error, "--games times the number of levels may be at most %d", MAX_HEATS);
    tournament->heats = seeds * options->operand_count;
    tournament->games = tournament->heats * tournament->entrants.count;
    tournament->shared_size = sizeof(struct shared) + (size_t)tournament->heats * sizeof(struct heat);
    void *memory = mmap(NULL, tournament->shared_size, PROT_READ | PROT_WRITE, MAP_SHARED | MAP_ANONYMOUS, -1, 0);
    if (memory == MAP_FAILED)
        return error_set(error, "there is no memory for so many games");
    tournament->shared = memory;
    for (int heat = 0; heat < tournament->heats; heat++)
        tournament->shared->heats[heat].is_race =
            tournament->levels.items[heat % tournament->levels.count]->mode->rules->max_seats > 1;
    return true;
}

static enum status print_results(const struct tournament *tournament)
{
    int done = tournament->shared->games_done;
    if (done < tournament->games)
        fprintf(stderr,
                "paperchase: stopped after %d of %d games; only seeds that every entrant has played in full count\n",
                done, tournament->games);
    bool has_table = tournament_table_print(&tournament->entrants, tournament->shared->heats, tournament->heats,
                                            options_have(tournament->options, OPTION_JSON));
    if (tournament->shared->has_failed)
        return STATUS_BAD_INPUT;
    return has_table ? STATUS_DONE : STATUS_LIMIT;
}

enum status command_tournament(const struct options *options)
{
    struct tournament tournament = {.options = options};
    struct error error;
    bool good = players_open(&tournament.bots, options, &error) && prepare(&tournament, &error);
    interrupt_catch();
    enum status status = good && run_jobs(&tournament, &error) ? print_results(&tournament) : cli_fail(&error);
    if (tournament.shared)
        munmap(tournament.shared, tournament.shared_size);
    array_each (struct game *, game, &tournament.levels)
        game_free(*game);
    array_free(&tournament.levels);
    players_close(&tournament.bots);
    return status;
}
