/* Real numbers as people write them: 0.91 and 1200, and a power of ten only where the zeros would be hard to count. */
#ifndef LAB_NUMBER_H
#define LAB_NUMBER_H

#include <stdbool.h>

#include "base/text.h"

/* A number's text is returned by value, so that it can stand in a call to printf with nothing to free. */
struct number {
    char text[48];
};

/* Rounds to between 1 and 12 significant digits, and drops trailing zeros after the decimal point. */
struct number number_format(double value, int significant_digits, bool ascii);

/* Appends an exponent in raised digits, or in ASCII after a caret. */
void number_add_exponent(struct text *text, int exponent, bool ascii);

#endif
