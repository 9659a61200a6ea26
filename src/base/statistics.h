/* The mean of some measurements, and how far it can be trusted. All zeros is an empty sample. */
#ifndef BASE_STATISTICS_H
#define BASE_STATISTICS_H

#include "base/text.h"

struct statistics {
    int count;
    double mean, squared_deviation_sum; /* the deviations are from the mean */
};

void statistics_add(struct statistics *sample, double value);
double statistics_standard_error(const struct statistics *sample); /* of the mean; 0 with fewer than two values */

/* These append a table to `text`: its line of column titles, and the row for one sample. */
void statistics_print_heading(struct text *text);
void statistics_print_row(struct text *text, const char *label, const struct statistics *sample);

#endif
