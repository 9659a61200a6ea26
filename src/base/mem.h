/* Allocation that does not return on failure, and growable arrays built on it.
 * Callers check anything that grows with the input against a limit before they allocate it. */
#ifndef BASE_MEM_H
#define BASE_MEM_H

#include <stdlib.h>

#define COUNT(array) ((int)(sizeof(array) / sizeof((array)[0])))
#define MIB ((size_t)1 << 20)

/* These work like calloc, reallocarray, a malloc with memcpy, and strdup. */
void *mem_zeroed(size_t count, size_t size) __attribute__((returns_nonnull));
void *mem_resize(void *block, size_t count, size_t size) __attribute__((returns_nonnull));
void *mem_duplicate(const void *block, size_t size) __attribute__((returns_nonnull));
char *mem_strdup(const char *string) __attribute__((returns_nonnull));

/* Returns `items` with room for `wanted_count` of them, doubling `*capacity` as needed. */
void *mem_reserve(void *items, int *capacity, int wanted_count, size_t item_size) __attribute__((returns_nonnull));

/* A growable array. All zeros is empty. */
#define ARRAY(type)          \
    struct {                 \
        type *items;         \
        int count, capacity; \
    }

#define array_reserve(array, wanted)                                                                                 \
    ((wanted) > (array)->capacity || !(array)->items                                                                 \
         ? (void)((array)->items = mem_reserve((array)->items, &(array)->capacity, wanted, sizeof(*(array)->items))) \
         : (void)0)
#define array_push(array, ...)                          \
    do {                                                \
        array_reserve(array, (array)->count + 1);       \
        (array)->items[(array)->count] = (__VA_ARGS__); \
        (array)->count++;                               \
    } while (0)
/* Points `item` at each item in turn. An empty array's `items` may be NULL, to which C forbids adding even 0. */
#define array_each(type, item, array) \
    for (type *item = (array)->items; item && item < (array)->items + (array)->count; item++) /* NOLINT */
#define array_last(array) ((array)->items[(array)->count - 1])
#define array_free(array) (free((array)->items), (array)->items = NULL, (array)->count = (array)->capacity = 0)

#endif
