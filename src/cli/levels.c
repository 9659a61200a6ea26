/* Two commands: `paperchase levels` lists every level, and `paperchase check` validates the levels that it is given. */
#include <stdio.h>

#include "cli/commands.h"
#include "cli/progress.h"
#include "profile/library.h"
#include "workshop/level_check.h"

static json_t *describe_level(const char *name, const struct game *game)
{
    struct vec size = game->mode->rules->size ? game->mode->rules->size(game->world) : vec(0, 0);
    json_t *description = json_pack("{s:o, s:s, s:s, s:i, s:i}", "level", json_file_string(name), "mode",
                                    game->mode->name, "title", game->level->title, "width", size.x, "height", size.y);
    if (game->level->par) {
        json_object_set_new(description, "par", json_integer(game->level->par));
        json_object_set_new(description, "par_proved", json_boolean(!game->level->is_par_unproved));
    }
    return description;
}

/* Frees the description, as cli_print_json does. */
static void print_row(json_t *description)
{
    char size[32] = "", par[32] = "";
    int width = (int)json_integer_value(json_object_get(description, "width")); /* 0 for a level with no map */
    if (width)
        snprintf(size, sizeof size, "%dx%d", width, (int)json_integer_value(json_object_get(description, "height")));
    if (json_object_get(description, "par"))
        snprintf(par, sizeof par, "%s %d", json_is_true(json_object_get(description, "par_proved")) ? "par" : "best",
                 (int)json_integer_value(json_object_get(description, "par")));
    printf("%-26s %-7s %-8s %-8s %s\n", json_string_value(json_object_get(description, "level")),
           json_string_value(json_object_get(description, "mode")), size, par,
           json_string_value(json_object_get(description, "title")));
    json_decref(description);
}

enum status command_levels(const struct options *options)
{
    file_names names = library_level_names();
    bool has_listed_any = false;
    for (int i = 0; i < names.count; i++) {
        struct error error;
        struct game *game = library_game(names.items[i], NULL, &error);
        if (!game)
            cli_print_error(&error); /* One unreadable level does not stop the listing. */
        else if (options_have(options, OPTION_JSON))
            cli_print_json(describe_level(names.items[i], game));
        else
            print_row(describe_level(names.items[i], game));
        has_listed_any = has_listed_any || game;
        game_free(game);
    }
    file_names_free(&names);
    return has_listed_any ? STATUS_DONE : STATUS_ERROR;
}

static void print_check_result(const struct options *options, const char *name, const struct game *game,
                               const warning_list *warnings)
{
    json_t *description = describe_level(name, game), *warning_texts = json_array();
    for (int i = 0; i < warnings->count; i++) {
        struct error warning;
        error_write(&warning, name, warnings->items[i].place, "warning: %s", warnings->items[i].text);
        json_array_append_new(warning_texts, json_string(warning.text));
        if (!options_have(options, OPTION_JSON))
            cli_print_error(&warning);
    }
    json_object_set_new(description, "format", json_string(game->level->source_format));
    json_object_set_new(description, "warnings", warning_texts);
    if (options_have(options, OPTION_JSON)) {
        cli_print_json(description);
        return;
    }
    printf("%s: a valid %s level in the %s format, with %d warning%s\n",
           json_string_value(json_object_get(description, "level")), game->mode->name, game->level->source_format,
           warnings->count, text_plural(warnings->count));
    json_decref(description);
}

enum status command_check(const struct options *options)
{
    enum status status = STATUS_DONE;
    for (int i = 0; i < options->operand_count; i++) {
        struct error error;
        struct game *game = library_game(options->operands[i], &options->reading, &error);
        if (!game) {
            status = cli_fail(&error);
            continue;
        }
        struct progress_line progress = progress_line_start();
        struct level_check check =
            level_check_run(game, CHECK_FOR_WARNINGS, &(struct check_watcher){progress_line_show_search, &progress});
        progress_line_clear(&progress);
        print_check_result(options, options->operands[i], game, &check.warnings);
        level_check_free(&check);
        game_free(game);
    }
    return status;
}
