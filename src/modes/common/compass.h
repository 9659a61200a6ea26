/* Commands that are a compass direction, as in the grid games. A command's kind is the point plus one, or 0 for
 * none. */
#ifndef COMMON_COMPASS_H
#define COMMON_COMPASS_H

#include "engine/rules.h"

static inline struct command compass_command(int point)
{
    return (struct command){.kind = point + 1};
}

/* Returns -1 for a command with no direction. */
static inline int compass_point(struct command command)
{
    return command.kind - 1;
}

/* A command's text is "n", "ne" and so on, or "." for no direction. */
void compass_write(struct command command, struct text *text);
bool compass_read(const char *text, struct command *command);

/* Reads a direction as a person may write it: "n" or "north", in any letter case. */
bool compass_read_direction(const char *text, struct command *command);

/* Returns "north", "north-east" and so on. */
const char *compass_name(int point);

#endif
