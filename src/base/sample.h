/* The mean of some measurements, and how far it can be trusted. All zeros is an empty sample. */
#ifndef BASE_SAMPLE_H
#define BASE_SAMPLE_H

#include "base/text.h"

struct sample {
    int count;
    double mean, squares; /* of the deviations from it */
};

void sample_add(struct sample *sample, double value);
double sample_standard_error(const struct sample *sample);

/* A table: the heading, then a row for each sample. */
void sample_print_heading(struct text *text);
void sample_print(struct text *text, const char *label, const struct sample *sample);

#endif
