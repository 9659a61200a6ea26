#include "base/statistics.h"

#include <math.h>

/* Welford's online algorithm, which avoids the cancellation that a plain sum of squares suffers. */
void statistics_add(struct statistics *sample, double value)
{
    double deviation = value - sample->mean;
    sample->mean += deviation / ++sample->count;
    sample->squared_deviation_sum += deviation * (value - sample->mean);
}

double statistics_standard_error(const struct statistics *sample)
{
    return sample->count < 2 ? 0 : sqrt(sample->squared_deviation_sum / (sample->count - 1) / sample->count);
}

void statistics_print_heading(struct text *text)
{
    text_printf(text, "%-26s %10s %15s\n", "", "mean", "standard error");
}

void statistics_print_row(struct text *text, const char *label, const struct statistics *sample)
{
    if (sample->count)
        text_printf(text, "%-26s %10.2f %15.2f\n", label, sample->mean, statistics_standard_error(sample));
    else
        text_printf(text, "%-26s %10s\n", label, "-");
}
