/* The user's bots (external programs that play): a name for each, and the command that runs it. They come only from the
 * command line and the settings, so that no file from elsewhere can name a program. */
#ifndef SEATS_BOT_LIST_H
#define SEATS_BOT_LIST_H

#include "base/error.h"
#include "base/mem.h"

struct bot_definition {
    char *name, *command;
};

typedef ARRAY(struct bot_definition) bot_list;

/* Adds a bot, or replaces the bot of that name. `file` and `place` say where the definition came from, for errors. */
bool bot_list_add(bot_list *bots, const char *name, const char *command, const char *file, struct place place,
                  struct error *error);
void bot_list_free(bot_list *bots);

/* The command of the bot with this name, in any letter case, or NULL. */
const char *bot_list_command(const bot_list *bots, const char *name);

/* Returns an array of the names, ending with NULL. The caller frees the array but not the names. */
const char **bot_list_names(const bot_list *bots);

#endif
