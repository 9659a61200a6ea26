#include "modes/lab/number.h"

#include <math.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

enum { LEAST_PLAIN_EXPONENT = -4, GREATEST_PLAIN_EXPONENT = 6 };

/* Appends a value in plain notation, without trailing zeros after the decimal point. */
static void add_decimal(struct text *text, double value, int decimal_places)
{
    text_printf(text, "%.*f", decimal_places > 0 ? decimal_places : 0, value);
    int end = text->length;
    while (decimal_places > 0 && text->bytes[end - 1] == '0')
        end--;
    if (text->bytes[end - 1] == '.')
        end--;
    text_replace(text, end, text->length, "");
}

void number_add_exponent(struct text *text, int exponent, bool ascii)
{
    if (ascii) {
        text_printf(text, "^%d", exponent);
        return;
    }
    char digits[16];
    snprintf(digits, sizeof digits, "%d", exponent);
    for (const char *digit = digits; *digit; digit++)
        text_add_glyph(text, *digit == '-' ? u'⁻' : u"⁰¹²³⁴⁵⁶⁷⁸⁹"[*digit - '0']);
}

/* The exponent is read back after printf has rounded, since rounding can raise it: 0.0999 to two digits is 0.1. */
struct number number_format(double value, int significant_digits, bool ascii)
{
    struct number number;
    snprintf(number.text, sizeof number.text, "%.*e", significant_digits - 1, value == 0 ? 0 /* not -0 */ : value);
    char *exponent_mark = strchr(number.text, 'e');
    if (!exponent_mark) /* It is infinite, or not a number. */
        return number;
    double rounded = strtod(number.text, NULL);
    int exponent = (int)strtol(exponent_mark + 1, NULL, 10);
    *exponent_mark = '\0';
    double mantissa = strtod(number.text, NULL);

    struct text text = {0};
    if (exponent >= LEAST_PLAIN_EXPONENT && exponent <= GREATEST_PLAIN_EXPONENT) {
        add_decimal(&text, rounded, significant_digits - 1 - exponent);
    } else {
        if (mantissa != 1) {
            add_decimal(&text, mantissa, significant_digits - 1);
            text_add(&text, ascii ? "x" : "×");
        }
        text_add(&text, "10");
        number_add_exponent(&text, exponent, ascii);
    }
    snprintf(number.text, sizeof number.text, "%s", text_string(&text));
    text_free(&text);
    return number;
}
