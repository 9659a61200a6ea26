/* paperchase verify */
#include <stdio.h>

#include "base/utf8.h"
#include "cli/commands.h"
#include "modes/race/coach/report.h"

/* Reviews each car, adding to `json` or, if that is NULL, printing. */
static void review(const struct game *game, json_t *json)
{
    for (int seat = 0; seat < game->setup.count; seat++) {
        struct coach_report coach_report = game->mode->review(game, seat);
        struct text text = {0};
        if (json)
            json_array_append_new(json, coach_report_to_json(&coach_report, game));
        else
            coach_report_print(&coach_report, game, &text);
        fputs(text_string(&text), stdout);
        text_free(&text);
        array_free(&coach_report.mistakes);
    }
}

static void print_json(bool reviewed, const char *path, const struct game *game, enum verdict verdict,
                       const struct error *remark)
{
    bool good = verdict == VERDICT_GOOD;
    struct outcome outcome = game ? game_outcome(game) : (struct outcome){0};
    json_t *line = json_pack("{s:o, s:b, s:b, s:o, s:s?}", "file", json_file_string(path), "valid", good, "finished",
                             outcome.finished, game ? game->mode->rules->unit : "moves",
                             game ? json_integer(outcome.count) : json_null(), "error", good ? NULL : remark->text);
    if (game)
        json_object_set_new(line, "over", json_boolean(game_is_over(game)));
    if (good && *remark->text)
        json_object_set_new(line, "note", json_string(remark->text));
    if (reviewed) {
        json_object_set_new(line, "review", json_array());
        review(game, json_object_get(line, "review"));
    }
    cli_print_json(line);
}

static void print_plain(const char *path, const struct game *game)
{
    struct outcome outcome = game_outcome(game);
    char *name = mem_string(path);
    utf8_sanitize(name);
    printf("%s: valid; %s %d %s\n", name,
           outcome.finished     ? "finished in"
           : game_is_over(game) ? "ended unfinished after"
                                : "not finished after",
           outcome.count, game->mode->rules->unit);
    free(name);
}

enum status command_verify(const struct options *options)
{
    enum status status = STATUS_DONE;
    for (int i = 0; i < options->operand_count; i++) {
        struct game *game;
        struct error remark;
        enum verdict verdict = cli_read_run(options, options->operands[i], &game, &remark);
        bool reviewed = options_have(options, OPTION_REVIEW) && verdict == VERDICT_GOOD;
        if (reviewed && !game->mode->review) {
            error_write(&remark, options->operands[i], NOWHERE, "the coach reviews races only");
            verdict = VERDICT_UNREADABLE;
            reviewed = false;
        }
        if (*remark.text)
            cli_fail(&remark);
        if (options_have(options, OPTION_JSON))
            print_json(reviewed, options->operands[i], game, verdict, &remark);
        else if (verdict == VERDICT_GOOD)
            print_plain(options->operands[i], game);
        if (reviewed && !options_have(options, OPTION_JSON))
            review(game, NULL);
        status = status_worse(status, cli_status_of(verdict));
        game_free(game);
    }
    return status;
}
