/* The commands, and what they share. Each returns the exit status. */
#ifndef CLI_COMMANDS_H
#define CLI_COMMANDS_H

#include "cli/options.h"
#include "engine/game.h"

enum status { STATUS_DONE, STATUS_NO, STATUS_BAD_INPUT, STATUS_LIMIT };

typedef enum status cli_command(const struct options *options);

cli_command command_menu, command_play, command_watch, command_replay, command_edit; /* screen.c */
cli_command command_solve, command_verify, command_simulate, command_generate, command_convert, command_records;
cli_command command_tournament, command_host, command_join, command_share;
cli_command command_check, command_levels; /* levels.c */

/* The status for several levels: the first of 2, 3, 1, 0 that occurred. */
enum status status_worse(enum status a, enum status b);

static inline enum status cli_status_of(enum verdict verdict)
{
    if (verdict == VERDICT_UNREADABLE)
        return STATUS_BAD_INPUT;
    return verdict == VERDICT_GOOD ? STATUS_DONE : STATUS_NO;
}

/* Prints the error and returns STATUS_BAD_INPUT. */
enum status cli_fail(const struct error *error);

/* Prints the object on a line and frees it. */
void cli_print_json(json_t *object);

/* Prints how a game ended: the result, which it frees, with --json, and otherwise the game's summary. */
void cli_print_result(const struct options *options, const struct game *game, json_t *result);

/* Whether text for standard output should keep to ASCII. */
bool cli_wants_ascii(const struct options *options);

/* Plays a replay, or a solution on --level, through the rules. `*game` is NULL if it is unreadable.
 * `message` is the reason if it is not good, and otherwise a caveat or empty. */
enum verdict cli_read_run(const struct options *options, const char *path, struct game **game, struct error *message);

/* The same, for a file that has been read. */
enum verdict cli_play_run(const struct options *options, const struct json_file *file, struct game **game,
                          struct error *message);

/* The game or its level in the form that --rally and the extension of -o ask for, INI by default; or NULL. */
char *cli_export(const struct options *options, struct game *game, struct error *error);

/* Writes text, which it frees, to -o or standard output. NULL text stands for the error that is given. */
enum status cli_write(const struct options *options, char *text, struct error *error);

#endif
