/* Numbers that a player can change while a game runs. A change is a command, so a replay has it too. */
#ifndef GAME_DIAL_H
#define GAME_DIAL_H

#include "game/mode.h"

/* A double in a struct of rule values. A click adds `step`, or if that is 0 doubles it. */
struct dial {
    const char *label;
    size_t offset;
    double step, low, high;
};

static inline double dial_value(const struct dial *dial, const void *values)
{
    return *(const double *)((const char *)values + dial->offset);
}

/* `way` is 1 or -1. */
void dial_turn(const struct dial *dial, void *values, int way);

void dial_draw(struct canvas panel, int y, const char *label, const char *value, bool chosen);

/* Commands as "verb", or "verb:x:y" when `at` is not zero. `verbs` ends with NULL. */
void dial_write_command(const char *const *verbs, struct command command, struct text *text);
bool dial_read_command(const char *const *verbs, const char *text, struct command *command);

#endif
