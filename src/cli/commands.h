/* The subcommands, each of which returns the exit status, and the helpers that they share. A *run* here is a recorded
 * game: either a replay, which holds its own level, or a solution, which needs --level. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"
#include "engine/game.h"

/* The values are the program's exit statuses, 0 to 3, which --help and the manual list. */
enum status { STATUS_DONE, STATUS_ANSWER_IS_NO, STATUS_ERROR, STATUS_LIMIT_REACHED };

typedef enum status cli_command(const struct options *options);

cli_command command_menu, command_play, command_watch, command_replay, command_edit; /* screen_commands.c */
cli_command command_solve, command_verify, command_simulate, command_generate, command_convert, command_records;
cli_command command_tournament, command_host, command_join, command_share;
cli_command command_check, command_levels; /* levels.c */

/* Returns the more serious status. From the worst, they are BAD_INPUT, LIMIT_REACHED, ANSWER_IS_NO, DONE. */
enum status status_worse(enum status a, enum status b);

static inline enum status cli_status_of_verdict(enum verdict verdict)
{
    if (verdict == VERDICT_UNREADABLE)
        return STATUS_ERROR;
    return verdict == VERDICT_GOOD ? STATUS_DONE : STATUS_ANSWER_IS_NO;
}

void cli_print_error(const struct error *error);

/* Prints the error and returns STATUS_ERROR. */
enum status cli_fail(const struct error *error);

/* Prints the object on a line and frees it. */
void cli_print_json(json_t *object);

/* Prints how a game ended: `result` with --json, and otherwise the game's summary. Frees `result` either way. */
void cli_print_result(const struct options *options, const struct game *game, json_t *result);

/* Whether text for standard output should keep to ASCII. */
bool cli_wants_ascii(const struct options *options);

/* Plays a replay, or a solution on --level, through the rules. `*game` is NULL if the file is unreadable. `message`
 * gives the reason for a bad verdict; with a good verdict it is a caveat or empty. */
enum verdict cli_read_run(const struct options *options, const char *path, struct game **game, struct error *message);

/* As cli_read_run, for a file that has already been parsed. */
enum verdict cli_load_parsed_run(const struct options *options, const struct json_file *file, struct game **game,
                                 struct error *message);

/* Returns the game or its level as text, in the format that --rally or the extension of -o asks for (INI by default).
 * The caller frees it. Returns NULL on failure. */
char *cli_export(const struct options *options, struct game *game, struct error *error);

/* Writes the text to -o or standard output, and frees it. If `text` is NULL, it reports `error` instead. */
enum status cli_write_output(const struct options *options, char *text, struct error *error);

#endif
