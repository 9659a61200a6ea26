#include "seats/bot_list.h"

#include <string.h>

#include "base/word.h"
#include "engine/mode.h"

static const char name_characters[] = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789_-.";

static bool check_name(const char *name, const char *file, struct place place, struct error *error)
{
    if (!*name || strlen(name) >= AI_NAME_SIZE || strspn(name, name_characters) < strlen(name))
        return error_at(error, file, place,
                        "'%.40s' cannot be a bot's name; use up to %d letters, digits, '-', '_' and '.'", name,
                        AI_NAME_SIZE - 1);
    bool is_taken = word_equal(name, "none"); /* as in --ai none */
    for (int i = 0; all_modes[i]; i++)
        is_taken = is_taken || mode_has_ai(all_modes[i], name);
    return !is_taken || error_at(error, file, place, "'%s' is the name of a built-in AI; give the bot another", name);
}

static struct bot_definition *find_bot(const bot_list *bots, const char *name)
{
    array_each (struct bot_definition, bot, bots)
        if (word_equal(bot->name, name))
            return bot;
    return NULL;
}

bool bot_list_add(bot_list *bots, const char *name, const char *command, const char *file, struct place place,
                  struct error *error)
{
    if (!check_name(name, file, place, error))
        return false;
    if (strspn(command, " \t") == strlen(command))
        return error_at(error, file, place, "the bot '%s' has no command; give one, such as python3 mybot.py", name);
    struct bot_definition *existing = find_bot(bots, name);
    if (existing) {
        free(existing->command);
        existing->command = mem_strdup(command);
    } else {
        array_push(bots, (struct bot_definition){.name = mem_strdup(name), .command = mem_strdup(command)});
    }
    return true;
}

void bot_list_free(bot_list *bots)
{
    array_each (struct bot_definition, bot, bots) {
        free(bot->name);
        free(bot->command);
    }
    array_free(bots);
}

const char *bot_list_command(const bot_list *bots, const char *name)
{
    const struct bot_definition *bot = find_bot(bots, name);
    return bot ? bot->command : NULL;
}

const char **bot_list_names(const bot_list *bots)
{
    const char **names = mem_zeroed((size_t)bots->count + 1, sizeof *names);
    for (int i = 0; i < bots->count; i++)
        names[i] = bots->items[i].name;
    return names;
}
