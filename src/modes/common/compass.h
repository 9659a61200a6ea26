/* Commands that are a compass direction, as in the grid games. A *heading* is a direction, numbered clockwise from 0
 * for north to 7 for north-west, or -1 (NO_HEADING) for none. A command's kind is the heading plus one. */
#ifndef COMMON_COMPASS_H
#define COMMON_COMPASS_H

#include "engine/rules.h"

static inline struct command compass_command(int heading)
{
    return (struct command){.kind = heading + 1};
}

static inline int compass_heading(struct command command)
{
    return command.kind - 1;
}

/* These append and parse a command's text: "n", "ne" and so on, or "." for no direction. */
void compass_format(struct command command, struct text *text);
bool compass_parse(const char *text, struct command *command);

/* Parses a direction as a person may write it: "n" or "north", in any letter case. "." is not accepted. */
bool compass_parse_direction(const char *text, struct command *command);

const char *compass_name(int heading); /* "north", "north-east" and so on */

#endif
