#include "modes/common/setup_option.h"

#include <stdarg.h>
#include <stdio.h>

int setup_option_declare(struct setup_option *option, const char *label, int count)
{
    option->label = label;
    option->count = count;
    if (option->value >= count)
        option->value = 0;
    return option->value;
}

void setup_option_describe(struct setup_option *option, const char *help, const char *format, ...)
{
    va_list arguments;
    va_start(arguments, format);
    vsnprintf(option->value_text, sizeof option->value_text, format, arguments);
    va_end(arguments);
    option->help = help;
}
