/* Finds the command that was asked for and runs it. */
#include <errno.h>
#include <locale.h>
#include <signal.h>
#include <stdio.h>
#include <string.h>

#include "base/file.h"
#include "base/word.h"
#include "cli/commands.h"

struct subcommand {
    const char *name, *operand_usage, *summary; /* in `operand_usage`, "..." allows more than one operand */
    cli_command *run;
    uint64_t allowed_options; /* OPTION() bits, besides OPTIONS_SHARED */
};

static const struct subcommand menu_subcommand = {"", "", "Open the menu", command_menu, OPTIONS_FOR_BOTS};

static const struct subcommand subcommands[] = {
    {"play", "LEVEL", "Play a level", command_play,
     OPTION(AI) | OPTION(PLAYERS) | OPTION(GHOST) | OPTION(CHALLENGE) | OPTION(RECORD) | OPTIONS_FOR_BOTS},
    {"watch", "LEVEL", "Watch the AI play it", command_watch, OPTION(AI) | OPTION(RECORD) | OPTIONS_FOR_BOTS},
    {"replay", "FILE...", "Show a replay or solution, or several lone runs together", command_replay, OPTION(LEVEL)},
    {"host", "LEVEL", "Race friends at other terminals", command_host,
     OPTION(AI) | OPTION(PLAYERS) | OPTION(GUESTS) | OPTION(LISTEN) | OPTION(PORT) | OPTION(CODE) | OPTION(NAME) |
         OPTION(RECORD) | OPTIONS_FOR_BOTS},
    {"join", "ADDRESS", "Take a seat in a friend's race", command_join,
     OPTION(AI) | OPTION(CODE) | OPTION(NAME) | OPTION(RECORD) | OPTIONS_FOR_BOTS},
    {"share", "FILE", "Print a few lines about a replay, to paste to a friend", command_share, OPTION(LEVEL)},
    {"edit", "FILE", "Draw a level, or change one", command_edit, OPTION(MODE)},
    {"solve", "LEVEL...", "Find the fewest moves", command_solve,
     OPTION(OUTPUT) | OPTION(ALGORITHM) | OPTION(HEURISTIC) | OPTION(WEIGHT) | OPTION(MAX_SPEED) | OPTION(MAX_NODES) |
         OPTION(TIME_LIMIT) | OPTION(MEMORY_LIMIT) | OPTION(COMPARE) | OPTION(Y_DOWN)},
    {"verify", "FILE...", "Run a replay or solution through the rules", command_verify,
     OPTION(LEVEL) | OPTION(REVIEW) | OPTION(CHALLENGE)},
    {"simulate", "LEVEL", "Let the AI play with no screen, and print the results", command_simulate,
     OPTION(AI) | OPTION(GAMES) | OPTION(TICKS) | OPTION(RECORD) | OPTION(CSV) | OPTIONS_FOR_BOTS},
    {"tournament", "LEVEL...", "Rate AI players and bots against each other", command_tournament,
     OPTION(AI) | OPTION(GAMES) | OPTION(TICKS) | OPTION(JOBS) | OPTION(RECORD_DIR) | OPTIONS_FOR_BOTS},
    {"check", "LEVEL...", "Validate levels, and warn of likely mistakes", command_check, 0},
    {"levels", "", "List the built-in levels and your own", command_levels, 0},
    {"records", "", "List your best results, medals, trophies and daily streak", command_records, 0},
    {"generate", "MODE", "Write a new race, chase, cheese or slide level", command_generate,
     OPTION(OUTPUT) | OPTION(SIZE) | OPTION(STYLE) | OPTION(CHECKPOINTS) | OPTION(RALLY)},
    {"convert", "FILE", "Write a level or a run as .ini, .json, .svg or .cast", command_convert,
     OPTION(OUTPUT) | OPTION(ANIMATE) | OPTION(LEVEL) | OPTION(RALLY)},
};

static void append_ai_help(struct text *text)
{
    text_add(text, "\nAI names:\n");
    for (int i = 0; all_modes[i]; i++)
        for (const struct ai_info *ai = all_modes[i]->agent->players; ai->name; ai++)
            text_printf(text, "  %-7s%-14s%s\n", ai == all_modes[i]->agent->players ? all_modes[i]->name : "", ai->name,
                        ai->blurb);
    text_add(text, "\nStyles, as in pro:blocker:\n");
    for (int i = 0; all_modes[i]; i++)
        for (const struct ai_info *style = all_modes[i]->agent->styles; style && style->name; style++)
            text_printf(text, "  %-21s%s\n", style->name, style->blurb);
}

static enum status print_help(const struct subcommand *subcommand)
{
    struct text text = {0};
    if (subcommand == &menu_subcommand) {
        text_add(&text, "Usage: paperchase [COMMAND] [OPTION]...\n"
                        "Paper racing against A* cars. With no command, opens the menu.\n\nCommands:\n");
        for (int i = 0; i < COUNT(subcommands); i++)
            text_printf(&text, "  %-10s %-8s %s\n", subcommands[i].name, subcommands[i].operand_usage,
                        subcommands[i].summary);
    } else {
        text_printf(&text, "Usage: paperchase %s [OPTION]... %s\n%s.\n", subcommand->name, subcommand->operand_usage,
                    subcommand->summary);
    }
    text_add(&text, "\nOptions:\n");
    options_describe(subcommand->allowed_options | OPTIONS_SHARED, &text);
    if (subcommand->allowed_options & OPTION(AI))
        append_ai_help(&text);
    text_add(&text, "\nLEVEL is a path, - for standard input, a name from 'paperchase levels', or daily.\n"
                    "Exit status: 0 done, 1 the answer is no, 2 bad usage or input, 3 a limit was met.\n");
    fputs(text_string(&text), stdout);
    text_free(&text);
    return STATUS_DONE;
}

/* Returns the command that the first operand names, and removes that operand. If the first operand is a path instead,
 * the command is play, or solve if there is -o. */
static const struct subcommand *take_subcommand(struct options *options, struct error *error)
{
    if (!options->operand_count)
        return &menu_subcommand;
    const char *names[COUNT(subcommands) + 1] = {0}, *word = options->operands[0];
    for (int i = 0; i < COUNT(subcommands); i++)
        names[i] = subcommands[i].name;
    bool is_path = strpbrk(word, "/.") != NULL;
    if (is_path)
        return &subcommands[word_find(options_have(options, OPTION_OUTPUT) ? "solve" : "play", names)];
    options->operands++;
    options->operand_count--;
    int index = word_find(word, names);
    if (index < 0)
        word_report_unknown(error, NULL, NOWHERE, "command", word, names);
    return index < 0 ? NULL : &subcommands[index];
}

static bool check_operands(const struct subcommand *subcommand, const struct options *options, struct error *error)
{
    if (options_have(options, OPTION_CHALLENGE)) {
        if (options->operand_count || options_have(options, OPTION_SET) || options_have(options, OPTION_GHOST) ||
            options_have(options, OPTION_LEVEL))
            return error_set(error,
                             "a challenge holds its own track, rules and run; write 'paperchase %s --challenge CODE'",
                             subcommand->name);
        return true;
    }
    int min_count = *subcommand->operand_usage ? 1 : 0;
    int max_count = strstr(subcommand->operand_usage, "...") ? options->operand_count : min_count;
    if (options->operand_count < min_count)
        return error_set(error, "something is missing; write 'paperchase %s %s'", subcommand->name,
                         subcommand->operand_usage);
    if (options->operand_count > max_count)
        return error_set(error, "'%s' is one operand too many; write 'paperchase %s %s'", options->operands[max_count],
                         subcommand->name, subcommand->operand_usage);
    return true;
}

static bool is_input(const struct options *options, const char *path)
{
    for (int i = 0; i < options->operand_count; i++)
        if (file_is_same(path, options->operands[i]))
            return true;
    return options->text[OPTION_LEVEL] && file_is_same(path, options->text[OPTION_LEVEL]);
}

static bool check_output_paths(const struct options *options, struct error *error)
{
    static const enum option_id outputs[] = {OPTION_OUTPUT, OPTION_RECORD, OPTION_CSV, OPTION_BOT_LOG};
    for (int i = 0; i < COUNT(outputs); i++) {
        const char *path = options->text[outputs[i]];
        if (!path)
            continue;
        if (strcmp(path, "-") == 0 && options_have(options, OPTION_JSON))
            return error_set(error, "--json has standard output to itself; name a file instead of '-'");
        if (is_input(options, path))
            return error_at(error, path, NOWHERE, "this is the input itself, and would be lost; name another file");
        if (!file_check_writable(path, error))
            return false;
    }
    return true;
}

static enum status run_command_line(struct options *options, int argc, char **argv)
{
    struct error error;
    const struct subcommand *subcommand =
        options_read(options, argc, argv, &error) ? take_subcommand(options, &error) : NULL;
    if (!subcommand)
        return cli_fail(&error);
    if (options_have(options, OPTION_HELP))
        return print_help(subcommand);
    if (options_have(options, OPTION_VERSION)) {
        puts("paperchase " PACKAGE_VERSION);
        return STATUS_DONE;
    }
    if (!options_check_allowed(options, subcommand->allowed_options, subcommand->name, &error) ||
        !check_operands(subcommand, options, &error) || !check_output_paths(options, &error))
        return cli_fail(&error);
    return subcommand->run(options);
}

int main(int argc, char **argv)
{
    setlocale(LC_CTYPE, "");  /* Only LC_CTYPE, so that numbers are read and written the same everywhere. */
    signal(SIGXFSZ, SIG_IGN); /* A write past the file size limit then fails with an error. */
    struct options options;
    enum status status = run_command_line(&options, argc, argv);
    options_free(&options);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        fprintf(stderr, "paperchase: cannot write to standard output: %s\n", strerror(errno));
        return STATUS_ERROR;
    }
    return (int)status;
}
