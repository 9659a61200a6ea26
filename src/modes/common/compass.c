#include "modes/common/compass.h"

#include "base/word.h"

static const char *const words[] = {".", "n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};

void compass_write(struct command command, struct text *text)
{
    text_add(text, words[command.kind]);
}

bool compass_read(const char *text, struct command *command)
{
    command->kind = word_find(text, words);
    return command->kind >= 0;
}

const char *compass_name(int point)
{
    static const char *const names[] = {"north", "north-east", "east", "south-east",
                                        "south", "south-west", "west", "north-west"};
    return names[point];
}
