#include "modes/common/compass.h"

#include "base/word.h"

static const char *const words[] = {".", "n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};
static const char *const names[] = {"north",      "north-east", "east",       "south-east", "south",
                                    "south-west", "west",       "north-west", NULL};

void compass_write(struct command command, struct text *text)
{
    text_add(text, words[command.kind]);
}

bool compass_read(const char *text, struct command *command)
{
    command->kind = word_find(text, words);
    return command->kind >= 0;
}

bool compass_read_direction(const char *text, struct command *command)
{
    *command = compass_command(word_find(text, names));
    return command->kind || (compass_read(text, command) && command->kind);
}

const char *compass_name(int point)
{
    return names[point];
}
