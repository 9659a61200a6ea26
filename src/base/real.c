#include "base/real.h"

enum { TAYLOR_TERMS = 14 }; /* not counting the first; enough for the precision of a double */

double real_wrap_angle(double radians)
{
    return radians - 2 * REAL_PI * floor(radians / (2 * REAL_PI) + 0.5);
}

/* Horner's rule sums the terms from the last to the first. */
double real_sin_series(double x, int term_count)
{
    double sum = 1;
    for (int n = 2 * (term_count - 1); n > 0; n -= 2)
        sum = 1 - sum * x * x / (n * (n + 1));
    return x * sum;
}

double real_sin(double radians)
{
    return real_sin_series(real_wrap_angle(radians), 1 + TAYLOR_TERMS);
}

double real_cos(double radians)
{
    return real_sin(radians + REAL_PI / 2);
}

/* Splits e^x into 2^k e^r, with r small enough for a short Taylor series. The clamp keeps the result finite. */
double real_exp(double x)
{
    const double log_of_two = 0.69314718055994530942;
    x = fmin(fmax(x, -700), 700);
    double k = floor(x / log_of_two + 0.5), r = x - k * log_of_two, sum = 1;
    for (int n = TAYLOR_TERMS; n > 0; n--)
        sum = 1 + sum * r / n;
    return ldexp(sum, (int)k);
}
