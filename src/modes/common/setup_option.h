/* One line of the set-up screen. The screen changes `value`, and the mode says what that means. */
#ifndef COMMON_SETUP_OPTION_H
#define COMMON_SETUP_OPTION_H

#include "base/error.h"

enum { MAX_SETUP_OPTIONS = 8 };

struct setup_option {
    const char *label, *help;
    int value, count;
    char shown[48];
};

/* Gives the option its label and its number of values, and returns the value that is chosen, from 0. */
int setup_option_declare(struct setup_option *option, const char *label, int count);

/* Gives the option the help and the words for the value that is chosen. */
void setup_option_describe(struct setup_option *option, const char *help, const char *format, ...) PRINTF_LIKE(3);

#endif
