#include "modes/common/tunable.h"

#include <math.h>
#include <string.h>

#include "base/word.h"

enum { MAX_ARGUMENT = 999 }; /* the largest x or y in a command's text */

void tunable_adjust(const struct tunable *tunable, void *values, int sign)
{
    double value = tunable_value(tunable, values);
    if (tunable->step > 0)
        value += sign * tunable->step;
    else
        value = sign > 0 ? value * 2 : value / 2;
    value = fmin(fmax(value, tunable->low), tunable->high);
    void *field = (char *)values + tunable->offset;
    if (tunable->is_int)
        *(int *)field = (int)value;
    else
        *(double *)field = value;
}

void tunable_draw(struct canvas panel, int y, const struct tunable *tunable, const char *text, bool is_selected)
{
    char *decorated_text = text_format(is_selected ? "‹%s›" : "%s ", text);
    int x = canvas_text(panel, 0, y, is_selected ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), tunable->label);
    if (tunable->unit)
        canvas_printf(panel, x + 1, y, pen(ROLE_DIM), "(%s)", tunable->unit);
    canvas_text_right(panel, y, is_selected ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT), decorated_text);
    free(decorated_text);
}

void tunable_format_command(const char *const *kind_names, struct command command, struct text *text)
{
    text_add(text, kind_names[command.kind]);
    if (!vec_is_zero(command.argument))
        text_printf(text, ":%d:%d", command.argument.x, command.argument.y);
}

bool tunable_parse_command(const char *const *kind_names, const char *text, struct command *command)
{
    char *copy = mem_strdup(text), *rest;
    const char *kind_name = strtok_r(copy, ":", &rest), *x_text = kind_name ? strtok_r(NULL, ":", &rest) : NULL;
    const char *y_text = x_text ? strtok_r(NULL, "", &rest) : NULL; /* all the remaining text */
    command->kind = kind_name ? word_find(kind_name, kind_names) : -1;
    bool is_valid = command->kind >= 0;
    if (is_valid && x_text)
        is_valid = y_text && word_to_int(x_text, -MAX_ARGUMENT, MAX_ARGUMENT, &command->argument.x) &&
                   word_to_int(y_text, -MAX_ARGUMENT, MAX_ARGUMENT, &command->argument.y);
    free(copy);
    return is_valid;
}
