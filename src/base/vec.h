/* Points and steps on a grid, with y growing downward, and the integer helpers that go with them. */
#ifndef BASE_VEC_H
#define BASE_VEC_H

#include <stdbool.h>
#include <stdlib.h>

struct vec {
    int x, y;
};

static inline int int_min(int a, int b)
{
    return a < b ? a : b;
}

static inline int int_max(int a, int b)
{
    return a > b ? a : b;
}

static inline int int_clamp(int value, int low, int high)
{
    return int_max(low, int_min(value, high));
}

static inline int int_sign(int value)
{
    return (value > 0) - (value < 0);
}

/* The remainder that is never negative. */
static inline int int_wrap(int value, int count)
{
    return (value % count + count) % count;
}

static inline int int_divide_up(int value, int divisor)
{
    return (value + divisor - 1) / divisor;
}

static inline struct vec vec(int x, int y)
{
    return (struct vec){x, y};
}

static inline struct vec vec_add(struct vec a, struct vec b)
{
    return vec(a.x + b.x, a.y + b.y);
}

static inline struct vec vec_sub(struct vec a, struct vec b)
{
    return vec(a.x - b.x, a.y - b.y);
}

static inline struct vec vec_scale(struct vec a, int factor)
{
    return vec(a.x * factor, a.y * factor);
}

static inline struct vec vec_clamp(struct vec a, int limit)
{
    return vec(int_clamp(a.x, -limit, limit), int_clamp(a.y, -limit, limit));
}

static inline int vec_dot(struct vec a, struct vec b)
{
    return a.x * b.x + a.y * b.y;
}

static inline bool vec_equal(struct vec a, struct vec b)
{
    return a.x == b.x && a.y == b.y;
}

static inline bool vec_is_zero(struct vec a)
{
    return a.x == 0 && a.y == 0;
}

/* The Chebyshev length is the number of moves that a chess king would need. */
static inline int vec_chebyshev(struct vec a)
{
    return int_max(abs(a.x), abs(a.y));
}

struct rect {
    int x, y, width, height;
};

static inline bool rect_contains(struct rect rect, struct vec point)
{
    return point.x >= rect.x && point.y >= rect.y && point.x < rect.x + rect.width && point.y < rect.y + rect.height;
}

/* Returns the smallest rectangle that holds both `box` and `point`. */
static inline struct rect rect_include(struct rect box, struct vec point)
{
    int x = int_min(box.x, point.x), y = int_min(box.y, point.y);
    return (struct rect){x, y, int_max(box.x + box.width, point.x + 1) - x,
                         int_max(box.y + box.height, point.y + 1) - y};
}

/* Compass points number the eight directions clockwise from north, which is 0. The odd ones are the diagonals. */
enum { COMPASS_POINTS = 8, COMPASS_RIGHT_ANGLE = 2 };

static inline struct vec vec_compass(int point)
{
    static const struct vec steps[COMPASS_POINTS] = {{0, -1}, {1, -1}, {1, 0},  {1, 1},
                                                     {0, 1},  {-1, 1}, {-1, 0}, {-1, -1}};
    return steps[point];
}

/* Returns the compass point nearest to a direction, or north for the zero vector. A component of the direction is
 * ignored unless it is more than half as large as the other component. */
static inline int vec_bearing(struct vec a)
{
    struct vec step = vec(2 * abs(a.x) > abs(a.y) ? int_sign(a.x) : 0, 2 * abs(a.y) > abs(a.x) ? int_sign(a.y) : 0);
    for (int point = 0; point < COMPASS_POINTS; point++)
        if (vec_equal(step, vec_compass(point)))
            return point;
    return 0;
}

#endif
