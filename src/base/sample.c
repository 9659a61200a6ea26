#include "base/sample.h"

#include <math.h>

void sample_add(struct sample *sample, double value)
{
    double off = value - sample->mean;
    sample->mean += off / ++sample->count;
    sample->squares += off * (value - sample->mean);
}

double sample_standard_error(const struct sample *sample)
{
    return sample->count < 2 ? 0 : sqrt(sample->squares / (sample->count - 1) / sample->count);
}

void sample_print_heading(struct text *text)
{
    text_printf(text, "%-26s %10s %15s\n", "", "mean", "standard error");
}

void sample_print(struct text *text, const char *label, const struct sample *sample)
{
    if (sample->count)
        text_printf(text, "%-26s %10.2f %15.2f\n", label, sample->mean, sample_standard_error(sample));
    else
        text_printf(text, "%-26s %10s\n", label, "-");
}
