#include "base/real.h"

enum { TERMS = 14 }; /* of a Taylor series: enough for the precision of a double */

/* Reduces the angle to the range from -pi to pi, and sums the Taylor series by Horner's rule. */
double real_sin(double radians)
{
    double x = radians - 2 * REAL_PI * floor(radians / (2 * REAL_PI) + 0.5), sum = 1;
    for (int n = 2 * TERMS; n > 0; n -= 2)
        sum = 1 - sum * x * x / (n * (n + 1));
    return x * sum;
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
    for (int n = TERMS; n > 0; n--)
        sum = 1 + sum * r / n;
    return ldexp(sum, (int)k);
}
