#include "modes/common/setup_option.h"

#include <stdarg.h>
#include <stdio.h>

int setup_option_declare(struct setup_option *choice, const char *label, int count)
{
    choice->label = label;
    choice->count = count;
    if (choice->value >= count)
        choice->value = 0;
    return choice->value;
}

void setup_option_describe(struct setup_option *choice, const char *help, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(choice->shown, sizeof choice->shown, format, arguments);
    va_end(arguments);
    choice->help = help;
}
