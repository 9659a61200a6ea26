/* paperchase verify: checks each *run* (a replay, a solution or a challenge code) by playing it through the rules. */
#include <stdio.h>

#include "base/utf8.h"
#include "cli/commands.h"
#include "modes/common/coach.h"

/* Has the mode's coach review each player's moves. Appends the reviews to `reviews`, or prints them if it is NULL. */
static void review_seats(const struct game *game, json_t *reviews)
{
    const struct coach_ops *coach = game->mode->coach;
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        void *review = coach->open(game, seat);
        struct text text = {0};
        if (reviews)
            json_array_append_new(reviews, coach->to_json(review));
        else
            coach->print(review, &text);
        fputs(text_string(&text), stdout);
        text_free(&text);
        coach->close(review);
    }
}

static void print_verdict_json(bool should_review, const char *path, const struct game *game, enum verdict verdict,
                               const struct error *message)
{
    bool is_valid = verdict == VERDICT_GOOD;
    struct outcome outcome = game ? game_outcome(game) : (struct outcome){0};
    const char *length_key = game ? game->mode->rules->unit : "moves";
    json_t *line =
        json_pack("{s:o, s:b, s:b, s:o, s:s?}", "file", json_file_string(path), "valid", is_valid, "finished",
                  outcome.has_reached_goal, length_key, game ? json_integer(outcome.length) : json_null(), "error",
                  is_valid ? NULL : message->text);
    if (game)
        json_object_set_new(line, "over", json_boolean(game_is_over(game)));
    json_object_set_new(line, "hints", json_integer(game ? game->hint_count : 0));
    json_object_set_new(line, "undos", json_integer(game ? game->undo_count : 0));
    if (is_valid && *message->text)
        json_object_set_new(line, "note", json_string(message->text));
    if (should_review) {
        json_object_set_new(line, "review", json_array());
        review_seats(game, json_object_get(line, "review"));
    }
    cli_print_json(line);
}

static void print_valid_run(const char *path, const struct game *game)
{
    struct outcome outcome = game_outcome(game);
    char *name = mem_strdup(path);
    utf8_sanitize(name);
    const char *unfinished_words = game_is_over(game) ? "ended unfinished after" : "not finished after";
    printf("%s: valid; %s %d %s", name, outcome.has_reached_goal ? "finished in" : unfinished_words, outcome.length,
           game->mode->rules->unit);
    if (game->hint_count || game->undo_count)
        printf(", with %d hint%s and %d undo%s", game->hint_count, text_plural(game->hint_count), game->undo_count,
               text_plural(game->undo_count));
    putchar('\n');
    free(name);
}

static enum verdict read_challenge(const char *code, struct game **game, struct error *message)
{
    message->text[0] = '\0';
    *game = mode_default()->competition->read_challenge(code, message);
    return *game ? VERDICT_GOOD : VERDICT_UNREADABLE;
}

enum status command_verify(const struct options *options)
{
    enum status status = STATUS_DONE;
    const char *challenge = options->text[OPTION_CHALLENGE];
    int run_count = challenge ? 1 : options->operand_count;
    for (int i = 0; i < run_count; i++) {
        const char *name = challenge ? "the challenge" : options->operands[i];
        struct game *game;
        struct error message;
        enum verdict verdict =
            challenge ? read_challenge(challenge, &game, &message) : cli_read_run(options, name, &game, &message);
        bool should_review = options_have(options, OPTION_REVIEW) && verdict == VERDICT_GOOD;
        if (should_review && !game->mode->coach) {
            error_write(&message, name, NOWHERE, "there is no coach for %s levels", game->mode->name);
            status = status_worse(status, STATUS_ERROR);
            should_review = false;
        }
        if (*message.text)
            cli_print_error(&message);
        if (options_have(options, OPTION_JSON))
            print_verdict_json(should_review, name, game, verdict, &message);
        else if (verdict == VERDICT_GOOD)
            print_valid_run(name, game);
        if (should_review && !options_have(options, OPTION_JSON))
            review_seats(game, NULL);
        status = status_worse(status, cli_status_of_verdict(verdict));
        game_free(game);
    }
    return status;
}
