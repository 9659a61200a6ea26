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

/* Names the choice and returns its value, brought within `count`. */
int setup_option_declare(struct setup_option *choice, const char *label, int count);

void setup_option_describe(struct setup_option *choice, const char *help, const char *format, ...) PRINTF_LIKE(3);

#endif
