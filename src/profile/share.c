#include "profile/share.h"

#include <string.h>

#include "base/file.h"
#include "base/utf8.h"
#include "base/word.h"
#include "profile/library.h"
#include "profile/medal.h"

enum { MAX_FILE_STEM_LENGTH = 60 };
#define LETTERS_AND_DIGITS "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789"

static void describe_finish(const struct game *game, struct seat_result result, struct text *text)
{
    const struct level *level = game->level;
    struct record record;
    text_printf(text, "%d %s", result.length, game->mode->rules->unit);
    if (game->setup.seat_count > 1)
        text_printf(text, ", place %d of %d", result.place, game->setup.seat_count);
    if (level->par && !result.is_contest)
        text_printf(text, ", against a %s of %d", level_par_name(level), level->par);
    enum medal medal = records_make(game, &record) ? medal_for(&record, level->par) : MEDAL_NONE;
    if (medal != MEDAL_NONE)
        text_printf(text, ": %s medal", medal_name(medal));
}

static void describe_result(const struct game *game, struct text *text)
{
    int seat = game_main_seat(game);
    struct seat_result result = game_seat_result(game, seat);
    text_printf(text, "Paperchase: %s\n", game->level->title);
    if (game->mode->keeps_scores)
        text_printf(text, "Score %d", game_outcome(game).score);
    else if (result.place) /* Only a seat that has finished has a place. */
        describe_finish(game, result, text);
    else
        text_printf(text, "Not finished after %d %s", result.length, game->mode->rules->unit);
    if (!seat_is_person(&game->setup.seats[seat]))
        text_printf(text, ", played by %s", game->setup.seats[seat].ai);
    text_add(text, game->hint_count || game->undo_count ? ", with help.\n" : ".\n");
}

/* Appends a file name, quoted for the shell if it needs to be. A leading "-" gets "./" before it. */
static void append_shell_quoted(struct text *text, const char *file)
{
    bool is_shell_safe = strspn(file, LETTERS_AND_DIGITS "-_./=") == strlen(file);
    bool looks_like_option = *file == '-';
    text_printf(text, "%s%s", is_shell_safe ? "" : "'", looks_like_option ? "./" : "");
    char *printable = mem_strdup(file);
    utf8_sanitize(printable);
    for (const char *character = printable; *character; character++)
        if (*character == '\'')
            text_add(text, "'\\''");
        else
            text_add_bytes(text, character, 1);
    free(printable);
    text_add(text, is_shell_safe ? "" : "'");
}

static void append_level_options(struct text *text, const struct solution_level *level)
{
    text_add(text, " --level ");
    append_shell_quoted(text, library_is_built_in(level->name) ? level->name : file_base_name(level->name));
    for (const char *const *assignment = level->overrides; assignment && *assignment; assignment++) {
        text_add(text, " --set ");
        append_shell_quoted(text, *assignment);
    }
}

char *share_unquote(const char *word)
{
    struct text text = {0};
    bool is_in_quotes = false;
    if (*word != '\'')
        return mem_strdup(word);
    for (; *word; word++) {
        if (*word == '\'')
            is_in_quotes = !is_in_quotes;
        else if (*word == '\\' && !is_in_quotes && word[1])
            text_add_bytes(&text, ++word, 1);
        else
            text_add_bytes(&text, word, 1);
    }
    return text_take(&text);
}

struct share share_make(const struct game *game, const char *file, const struct solution_level *solved)
{
    const struct mode *mode = game->mode;
    struct text text = {0};
    char *challenge = mode->competition ? mode->competition->write_challenge(game) : NULL;
    bool can_be_raced = mode->competition && game->setup.seat_count == 1 && game_outcome(game).has_reached_goal &&
                        file_has_extension(file, "json") && !solved;
    describe_result(game, &text);
    if (challenge) {
        text_printf(&text, "Can you beat it?\npaperchase play --challenge %s\n", challenge);
    } else {
        text_add(&text, can_be_raced
                            ? "Can you beat it? With the replay that I am sending:\npaperchase play --challenge "
                            : "Watch it, with the replay that I am sending:\npaperchase replay ");
        append_shell_quoted(&text, file);
        if (solved)
            append_level_options(&text, solved);
        text_add(&text, "\n");
    }
    return (struct share){text_take(&text), challenge};
}

void share_free(struct share *share)
{
    free(share->text);
    free(share->challenge);
}

char *share_file_name(const struct game *game)
{
    struct text name = {0};
    for (const char *character = game->level->title; *character && name.length < MAX_FILE_STEM_LENGTH; character++)
        if (strchr(LETTERS_AND_DIGITS, *character))
            text_add_bytes(&name, character, 1);
        else if (name.length && name.bytes[name.length - 1] != '-')
            text_add(&name, "-");
    if (!name.length)
        text_add(&name, game->mode->name);
    text_printf(&name, "%sin-%d-%s.json", name.bytes[name.length - 1] == '-' ? "" : "-",
                game_seat_result(game, game_main_seat(game)).length, game->mode->rules->unit);
    word_lower(name.bytes);
    return text_take(&name);
}
