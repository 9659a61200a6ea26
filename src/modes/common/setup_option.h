/* One option on the set-up screen. The screen changes `value`, and the mode decides what each value means. */
#ifndef COMMON_SETUP_OPTION_H
#define COMMON_SETUP_OPTION_H

#include "base/error.h"

enum { MAX_SETUP_OPTIONS = 8 };

struct setup_option {
    const char *label, *help;
    int value, count; /* the chosen value, from 0 to count - 1, and the number of values */
    char value_text[48];
};

/* Sets the label and the number of values. Returns the chosen value, after resetting it to 0 if it is out of range. */
int setup_option_declare(struct setup_option *option, const char *label, int count);

/* Sets the help text and, from a printf format, the text that is shown for the chosen value. */
void setup_option_describe(struct setup_option *option, const char *help, const char *format, ...) PRINTF_LIKE(3);

#endif
