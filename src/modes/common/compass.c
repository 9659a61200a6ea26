#include "modes/common/compass.h"

#include "base/word.h"

/* `abbreviations` is indexed by command kind, and `full_names` by heading. */
static const char *const abbreviations[] = {".", "n", "ne", "e", "se", "s", "sw", "w", "nw", NULL};
static const char *const full_names[] = {"north",      "north-east", "east",       "south-east", "south",
                                         "south-west", "west",       "north-west", NULL};

void compass_format(struct command command, struct text *text)
{
    text_add(text, abbreviations[command.kind]);
}

bool compass_parse(const char *text, struct command *command)
{
    command->kind = word_find(text, abbreviations);
    return command->kind >= 0;
}

bool compass_parse_direction(const char *text, struct command *command)
{
    int heading = word_find(text, full_names);
    *command = compass_command(heading);
    return heading >= 0 || (compass_parse(text, command) && compass_heading(*command) >= 0);
}

const char *compass_name(int heading)
{
    return full_names[heading];
}
