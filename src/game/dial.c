#include "game/dial.h"

#include <math.h>
#include <string.h>

#include "base/word.h"

void dial_turn(const struct dial *dial, void *values, int way)
{
    double value = dial_value(dial, values);
    value = dial->step > 0 ? value + way * dial->step : way > 0 ? value * 2 : value / 2;
    *(double *)((char *)values + dial->offset) = fmin(fmax(value, dial->low), dial->high);
}

void dial_draw(struct canvas panel, int y, const char *label, const char *value, bool chosen)
{
    char *shown = text_format(chosen ? "‹%s›" : "%s ", value);
    canvas_text(panel, 0, y, chosen ? pen_bold(ROLE_TEXT) : pen(ROLE_DIM), label);
    canvas_text_right(panel, y, chosen ? pen_badge(ROLE_SELECTION) : pen(ROLE_TEXT), shown);
    free(shown);
}

void dial_write_command(const char *const *verbs, struct command command, struct text *text)
{
    text_add(text, verbs[command.verb]);
    if (!vec_is_zero(command.at))
        text_printf(text, ":%d:%d", command.at.x, command.at.y);
}

bool dial_read_command(const char *const *verbs, const char *text, struct command *command)
{
    char *copy = mem_string(text), *rest;
    const char *verb = strtok_r(copy, ":", &rest), *x = verb ? strtok_r(NULL, ":", &rest) : NULL,
               *y = x ? strtok_r(NULL, "", &rest) : NULL;
    command->verb = verb ? word_find(verb, verbs) : -1;
    bool good = command->verb >= 0 &&
                (!x || (y && word_to_int(x, -999, 999, &command->at.x) && word_to_int(y, -999, 999, &command->at.y)));
    free(copy);
    return good;
}
