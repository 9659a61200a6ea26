/* Numbers that a player can change while a game runs. A change is a command, so a replay has it too. */
#ifndef COMMON_TUNABLE_H
#define COMMON_TUNABLE_H

#include "draw/canvas.h"
#include "engine/rules.h"

/* A double in a struct of rule values. A click adds `step`, or if that is 0 doubles it. */
struct tunable {
    const char *label;
    size_t offset;
    double step, low, high;
};

static inline double tunable_value(const struct tunable *tunable, const void *values)
{
    return *(const double *)((const char *)values + tunable->offset);
}

/* `way` is 1 or -1. */
void tunable_turn(const struct tunable *tunable, void *values, int way);

void tunable_draw(struct canvas panel, int y, const char *label, const char *value, bool chosen);

/* Commands as "verb", or "verb:x:y" when `at` is not zero. `verbs` ends with NULL. */
void tunable_write_command(const char *const *kinds, struct command command, struct text *text);
bool tunable_read_command(const char *const *kinds, const char *text, struct command *command);

#endif
