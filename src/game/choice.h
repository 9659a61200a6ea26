/* One line of the set-up screen. The screen changes `value`, and the mode says what that means. */
#ifndef GAME_CHOICE_H
#define GAME_CHOICE_H

#include "base/error.h"

enum { MAX_CHOICES = 8 };

struct choice {
    const char *label, *help;
    int value, count;
    char shown[48];
};

/* Names the choice and returns its value, brought within `count`. */
int choice_offer(struct choice *choice, const char *label, int count);

void choice_show(struct choice *choice, const char *help, const char *format, ...) PRINTF_LIKE(3);

#endif
