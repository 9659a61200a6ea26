/* 3D vectors, and maths built from operations that IEEE 754 fixes exactly. libm's sin, exp and log differ in the last
 * bit from one machine to the next, and a recorded game must replay alike on all of them. */
#ifndef BASE_REAL_H
#define BASE_REAL_H

#include <math.h>

#define REAL_PI 3.14159265358979323846

double real_sin(double radians);
double real_cos(double radians);
double real_exp(double x);

/* Returns the same angle in the range from -pi to pi. */
double real_wrap_angle(double radians);

/* Sums the first terms of the sine's Taylor series, x - x^3/3! + x^5/5! - ... */
double real_sin_series(double x, int term_count);

static inline double real_radians(double degrees)
{
    return degrees * REAL_PI / 180;
}

struct vec3 {
    double x, y, z;
};

static inline struct vec3 vec3(double x, double y, double z)
{
    return (struct vec3){x, y, z};
}

static inline struct vec3 vec3_scale(struct vec3 a, double factor)
{
    return vec3(a.x * factor, a.y * factor, a.z * factor);
}

/* Returns a + factor * b. */
static inline struct vec3 vec3_add_scaled(struct vec3 a, double factor, struct vec3 b)
{
    return vec3(a.x + factor * b.x, a.y + factor * b.y, a.z + factor * b.z);
}

static inline struct vec3 vec3_sub(struct vec3 a, struct vec3 b)
{
    return vec3(a.x - b.x, a.y - b.y, a.z - b.z);
}

static inline double vec3_dot(struct vec3 a, struct vec3 b)
{
    return a.x * b.x + a.y * b.y + a.z * b.z;
}

static inline struct vec3 vec3_cross(struct vec3 a, struct vec3 b)
{
    return vec3(a.y * b.z - a.z * b.y, a.z * b.x - a.x * b.z, a.x * b.y - a.y * b.x);
}

static inline double vec3_length(struct vec3 a)
{
    return sqrt(vec3_dot(a, a));
}

static inline double vec3_distance(struct vec3 a, struct vec3 b)
{
    return vec3_length(vec3_sub(a, b));
}

/* Scales a vector to length 1. The zero vector stays zero. */
static inline struct vec3 vec3_unit(struct vec3 a)
{
    double length = vec3_length(a);
    return length > 0 ? vec3_scale(a, 1 / length) : a;
}

#endif
