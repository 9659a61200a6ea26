#include "game/choice.h"

#include <stdarg.h>
#include <stdio.h>

int choice_offer(struct choice *choice, const char *label, int count)
{
    choice->label = label;
    choice->count = count;
    if (choice->value >= count)
        choice->value = 0;
    return choice->value;
}

void choice_show(struct choice *choice, const char *help, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(choice->shown, sizeof choice->shown, format, arguments);
    va_end(arguments);
    choice->help = help;
}
