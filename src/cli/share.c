/* paperchase share: prints a few lines about a replay or a solution, to paste to a friend. */
#include "profile/share.h"

#include <stdio.h>

#include "cli/commands.h"

enum status command_share(const struct options *options)
{
    struct game *game;
    struct error message;
    enum verdict verdict = cli_read_run(options, options->operands[0], &game, &message);
    if (verdict != VERDICT_GOOD) {
        game_free(game);
        cli_print_error(&message);
        return cli_status_of_verdict(verdict);
    }
    struct solution_level solved = {options->text[OPTION_LEVEL], options->overrides.items};
    struct share share = share_make(game, file_base_name(options->operands[0]), solved.name ? &solved : NULL);
    if (options_have(options, OPTION_JSON))
        cli_print_json(json_pack("{s:o, s:s?}", "text", json_string(share.text), "challenge", share.challenge));
    else
        fputs(share.text, stdout);
    share_free(&share);
    game_free(game);
    return STATUS_DONE;
}
