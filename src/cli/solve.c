/* paperchase solve: finds *par*, the fewest moves that finish a level, and prints or writes a solution. */
#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "cli/timed_solve.h"
#include "profile/library.h"

enum { DEFAULT_COMPARE_SECONDS = 10 };

static enum status status_of(const struct solve_report *report)
{
    if (report->moves != SOLVE_NO_RUN)
        return STATUS_DONE;
    return report->is_unsolvable ? STATUS_ANSWER_IS_NO : STATUS_LIMIT_REACHED;
}

static const char *status_name(const struct solve_report *report)
{
    static const char *const names[] = {
        [STATUS_DONE] = "solved", [STATUS_ANSWER_IS_NO] = "unsolvable", [STATUS_LIMIT_REACHED] = "limit"};
    return names[status_of(report)];
}

static void print_result_json(const char *level_name, enum solve_algorithm algorithm, const struct timed_solve *result)
{
    const struct solve_report *report = &result->report;
    cli_print_json(json_pack("{s:o, s:s, s:o, s:b, s:i, s:I, s:I, s:f, s:s, s:s?}", "level",
                             json_file_string(level_name), "status", status_name(report), "moves",
                             report->moves == SOLVE_NO_RUN ? json_null() : json_integer(report->moves), "optimal",
                             solve_is_optimal(report), "lower_bound", report->lower_bound, "expanded",
                             (json_int_t)report->expanded, "peak_open", (json_int_t)report->peak_open, "seconds",
                             round(result->seconds * 1e6) / 1e6, "algorithm", algorithm_names[algorithm], "note",
                             *report->note ? report->note : NULL));
}

static void print_result_text(const struct options *options, const char *level_name, struct game *game,
                              const struct timed_solve *result)
{
    const struct solve_report *report = &result->report;
    struct text text = {0};
    bool is_solved = report->moves != SOLVE_NO_RUN;
    if (is_solved && options->operand_count == 1) {
        game->mode->solver->print_solution(game, cli_wants_ascii(options), &text);
        puts(text_string(&text));
        text_clear(&text);
    }
    text_printf(&text, "%s: ", level_name);
    if (solve_is_optimal(report))
        text_printf(&text, "%d move%s, proved to be par", report->moves, text_plural(report->moves));
    else if (is_solved)
        text_printf(&text, "%d move%s, not proved; par is at least %d", report->moves, text_plural(report->moves),
                    report->lower_bound);
    else if (report->is_unsolvable)
        text_add(&text, "unsolvable");
    else
        text_printf(&text, "no run found; par is at least %d", report->lower_bound);
    if (*report->note && !solve_is_optimal(report))
        text_printf(&text, "; %s", report->note);
    utf8_sanitize(text.bytes);
    printf("%s (%lld expanded, %.3f s)\n", text.bytes, (long long)report->expanded, result->seconds);
    text_free(&text);
}

static bool write_solution_file(const struct options *options, const struct game *game, struct error *error)
{
    json_t *solution = game->mode->solver->solution_to_json(game, &options->solve);
    char *text = json_file_layout(solution);
    bool is_written = file_write(options->text[OPTION_OUTPUT], text, error);
    free(text);
    json_decref(solution);
    return is_written;
}

static enum status solve_level(const struct options *options, const char *level_name, struct game *game,
                               bool *was_interrupted)
{
    const char *output_path = options->text[OPTION_OUTPUT];
    struct timed_solve result;
    struct error error;
    if (!timed_solve_run(&result, game, options, &error))
        return cli_fail(&error);
    *was_interrupted = result.was_interrupted;
    bool writes_solution = output_path && result.report.moves != SOLVE_NO_RUN;
    bool solution_takes_stdout = writes_solution && strcmp(output_path, "-") == 0;
    if (options_have(options, OPTION_JSON))
        print_result_json(level_name, options->solve.algorithm, &result);
    else if (!solution_takes_stdout)
        print_result_text(options, level_name, game, &result);
    if (writes_solution && !write_solution_file(options, game, &error))
        return cli_fail(&error);
    return status_of(&result.report);
}

static void print_comparison_row(enum solve_algorithm algorithm, const struct timed_solve *result)
{
    const struct solve_report *report = &result->report;
    char moves[16];
    snprintf(moves, sizeof moves, "%d", report->moves);
    printf("%-9s %10s %7s %6d %13lld %11lld %9.3f\n", algorithm_names[algorithm],
           report->moves == SOLVE_NO_RUN ? status_name(report) : moves, solve_is_optimal(report) ? "yes" : "no",
           report->lower_bound, (long long)report->expanded, (long long)report->peak_open, result->seconds);
    fflush(stdout);
}

/* Runs every algorithm in turn. Returns the status of the last one that did not stop at a limit. */
static enum status compare_algorithms(struct options options, const char *level_name, struct game *game,
                                      bool *was_interrupted)
{
    enum status status = STATUS_LIMIT_REACHED;
    if (!options_have(&options, OPTION_TIME_LIMIT))
        options.time_limit_seconds = DEFAULT_COMPARE_SECONDS;
    if (!options_have(&options, OPTION_JSON))
        printf("%s\n%-9s %10s %7s %6s %13s %11s %9s\n", game->level->title, "algorithm", "moves", "proved", "bound",
               "expanded", "peak open", "seconds");
    for (int algorithm = 0; algorithm < SOLVE_ALGORITHM_COUNT && !*was_interrupted; algorithm++) {
        struct timed_solve result;
        struct error error;
        options.solve.algorithm = (enum solve_algorithm)algorithm;
        if (!timed_solve_run(&result, game, &options, &error))
            return cli_fail(&error);
        *was_interrupted = result.was_interrupted;
        if (options_have(&options, OPTION_JSON))
            print_result_json(level_name, options.solve.algorithm, &result);
        else
            print_comparison_row(options.solve.algorithm, &result);
        if (status_of(&result.report) != STATUS_LIMIT_REACHED)
            status = status_of(&result.report);
    }
    return status;
}

static void explain_no_solver(const struct mode *mode, const char *level_name, struct error *error)
{
    if (mode->solvable_kind_of_level)
        error_write(error, level_name, NOWHERE, "only %s has a fewest number of moves; try 'paperchase simulate'",
                    mode->solvable_kind_of_level);
    else
        error_write(error, level_name, NOWHERE, "a %s level has no fewest moves; try 'paperchase simulate'",
                    mode->name);
}

enum status command_solve(const struct options *options)
{
    struct error error;
    if (options_have(options, OPTION_OUTPUT) && (options->operand_count > 1 || options_have(options, OPTION_COMPARE))) {
        error_write(&error, NULL, NOWHERE, "-o takes one level and one algorithm");
        return cli_fail(&error);
    }
    enum status status = STATUS_DONE;
    bool was_interrupted = false;
    for (int i = 0; i < options->operand_count; i++) {
        const char *level_name = options->operands[i];
        if (was_interrupted)
            return status_worse(status, STATUS_LIMIT_REACHED);
        struct game *game = library_game(level_name, &options->reading, &error);
        if (game && !game->mode->solver)
            explain_no_solver(game->mode, level_name, &error);
        if (!game || !game->mode->solver)
            status = cli_fail(&error);
        else if (options_have(options, OPTION_COMPARE))
            status = status_worse(status, compare_algorithms(*options, level_name, game, &was_interrupted));
        else
            status = status_worse(status, solve_level(options, level_name, game, &was_interrupted));
        game_free(game);
    }
    return status;
}
