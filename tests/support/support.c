#include "support.h"

#include <ftw.h>
#include <stdio.h>
#include <unistd.h>

#include "engine/match.h"
#include "level/formats.h"
#include "profile/library.h"

void support_check_contains(const char *text, const char *part, const char *file, int line)
{
    if (text && strstr(text, part))
        return;
    fprintf(stderr, "\"%s\" is not in:\n%s\n", part, text ? text : "(null)");
    _fail(file, line);
}

void support_check_whole_words(const char *screen, const char *file, int line)
{
    for (const char *cut = strstr(screen, "…"); cut; cut = strstr(cut + 1, "…")) {
        bool is_work_in_progress = cut - screen >= 3 && strncmp(cut - 3, "ing", 3) == 0; /* as in "Thinking…" */
        if (!is_work_in_progress) {
            print_error("%s\nERROR: text is cut short\n", screen);
            _fail(file, line);
        }
    }
}

void support_check_between(double value, double low, double high, const char *file, int line)
{
    if (value >= low && value <= high)
        return;
    fprintf(stderr, "%.17g is not from %.17g to %.17g\n", value, low, high);
    _fail(file, line);
}

static struct game *open_text(const char *text, struct error *error)
{
    struct level *level = level_parse("test", text, error);
    return level ? game_new(level, error) : NULL;
}

static struct game *game_or_fail(struct game *game, const struct error *error)
{
    if (!game) {
        fail_msg("%s", error->text);
        abort();
    }
    return game;
}

struct game *support_open(const char *text)
{
    struct error error;
    return game_or_fail(open_text(text, &error), &error);
}

struct game *support_game(const char *mode, const char *rules, const char *map)
{
    char *text = text_format("[level]\nmode = %s\n[rules]\n%s\n[map]\n%s", mode, rules, map);
    struct game *game = support_open(text);
    free(text);
    return game;
}

struct game *support_built_in(const char *name)
{
    struct error error;
    return game_or_fail(library_game(name, NULL, &error), &error);
}

const char *support_refusal(const char *text)
{
    static struct error error;
    assert_null(open_text(text, &error));
    return error.text;
}

void support_play(struct game *game, const char *commands)
{
    char *copy = mem_strdup(commands), *rest;
    for (char *word = strtok_r(copy, " ", &rest); word; word = strtok_r(NULL, " ", &rest)) {
        struct command command = {0};
        struct error error;
        assert_true(game->mode->rules->read_command(word, &command));
        if (!game_play(game, command, &error))
            fail_msg("%s: %s", word, error.text);
    }
    free(copy);
}

void support_simulate(struct game *game, const char *ais, uint64_t seed, int limit)
{
    struct setup setup = {.seed = seed};
    struct error error;
    assert_true(mode_fill_seats(game->mode, &setup, 0, ais, &error));
    if (!match_play_out(game, &setup, limit, &error))
        fail_msg("%s", error.text);
}

struct solve_report support_solve(struct game *game, struct solve_options options, int64_t max_nodes)
{
    const struct solver_ops *ops = game->mode->solver;
    struct error error;
    game_begin(game, &(struct setup){.seat_count = 1});
    void *solver = ops->begin(game, &options, &error);
    assert_non_null(solver);
    while (ops->report(solver)->expanded < max_nodes && !ops->advance(solver, max_nodes < 5000 ? 1 : 5000))
        continue;
    ops->play_best_run(solver, game);
    struct solve_report report = *ops->report(solver);
    ops->end(solver);
    return report;
}

static char *scratch;

int support_enter_scratch(void **unused)
{
    (void)unused;
    const char *temporary = getenv("TMPDIR");
    scratch = text_format("%s/paperchase-test-XXXXXX", temporary ? temporary : "/tmp");
    unsetenv("XDG_CONFIG_HOME");
    unsetenv("XDG_DATA_HOME");
    unsetenv("XDG_STATE_HOME");
    return !mkdtemp(scratch) || chdir(scratch) != 0 || setenv("HOME", scratch, 1) != 0;
}

static int remove_entry(const char *path, const struct stat *status, int kind, struct FTW *walk)
{
    (void)status;
    (void)kind;
    (void)walk;
    return remove(path);
}

int support_leave_scratch(void **unused)
{
    (void)unused;
    int failed = chdir("/") != 0 || nftw(scratch, remove_entry, 8, FTW_DEPTH | FTW_PHYS) != 0;
    free(scratch);
    return failed;
}

void support_write(const char *path, const char *text)
{
    struct error error;
    assert_true(file_make_parents(path, &error) && file_write(path, text, &error));
}

const char *support_read(const char *path)
{
    static char *text;
    struct error error;
    free(text);
    text = file_read_text(path, 64 * MIB, &error);
    if (!text) {
        fail_msg("%s", error.text);
        abort();
    }
    return text;
}

int support_count(enum store_folder folder)
{
    file_names names = store_list(folder);
    int count = names.count;
    file_names_free(&names);
    return count;
}

const char *support_json(const char *text, int line, const char *path)
{
    static struct text found;
    for (; line && strchr(text, '\n'); line--)
        text = strchr(text, '\n') + 1;
    json_t *root = json_loads(text, JSON_DISABLE_EOF_CHECK, NULL), *at = root;
    char *keys = mem_strdup(path), *rest;
    for (char *key = strtok_r(keys, ".", &rest); key; key = strtok_r(NULL, ".", &rest))
        at = json_is_array(at) ? json_array_get(at, strtoul(key, NULL, 10)) : json_object_get(at, key);
    text_clear(&found);
    if (at)
        json_file_dump(&found, at);
    json_decref(root);
    free(keys);
    return text_string(&found);
}
