/* Numbers that a player can change while a game runs. Each change is a game command, so replays record it. */
#ifndef COMMON_TUNABLE_H
#define COMMON_TUNABLE_H

#include "draw/canvas.h"
#include "engine/rules.h"

/* A tunable is a number at `offset` in a struct of rule values. A key press changes it by `step`, or doubles or
 * halves it if `step` is 0. */
struct tunable {
    const char *label;
    size_t offset;
    double step, low, high;
    const char *unit; /* or NULL */
    bool is_int;      /* otherwise the field is a double */
};

static inline double tunable_value(const struct tunable *tunable, const void *values)
{
    const void *field = (const char *)values + tunable->offset;
    return tunable->is_int ? *(const int *)field : *(const double *)field;
}

/* A level may set a value beyond its tunable's limits. A further step that way is not offered, since tunable_adjust
 * would pull the value back. */
static inline bool tunable_is_past_limit(const struct tunable *tunable, const void *values, int sign)
{
    double value = tunable_value(tunable, values);
    return sign > 0 ? value > tunable->high : value < tunable->low;
}

/* Raises the value by one step if `sign` is 1, or lowers it if `sign` is -1, within its limits. */
void tunable_adjust(const struct tunable *tunable, void *values, int sign);

/* Draws one row of a panel, with the label and its unit at the left and the value's `text` at the right. */
void tunable_draw(struct canvas panel, int y, const struct tunable *tunable, const char *text, bool is_selected);

/* These append and parse a command's text, which is "kind", or "kind:x:y" when the command's argument is not zero.
 * Parsing a bare kind leaves the argument as it was. `kind_names` is indexed by command kind, and ends with NULL. */
void tunable_format_command(const char *const *kind_names, struct command command, struct text *text);
bool tunable_parse_command(const char *const *kind_names, const char *text, struct command *command);

#endif
