#include "base/mem.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

enum { INITIAL_CAPACITY = 8 };

/* Callers ask for at least one byte, so that NULL always means failure. */
static void *abort_if_null(void *block)
{
    if (!block) {
        fputs("paperchase: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *mem_zeroed(size_t count, size_t size)
{
    return abort_if_null(calloc(count ? count : 1, size ? size : 1));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        return abort_if_null(NULL);
    return abort_if_null(realloc(block, count && size ? count * size : 1));
}

void *mem_duplicate(const void *block, size_t size)
{
    void *copy = mem_resize(NULL, 1, size);
    return size ? memcpy(copy, block, size) : copy;
}

char *mem_strdup(const char *string)
{
    return mem_duplicate(string, strlen(string) + 1);
}

void *mem_reserve(void *items, int *capacity, int wanted_count, size_t item_size)
{
    int new_capacity = *capacity ? *capacity : INITIAL_CAPACITY;
    while (new_capacity < wanted_count)
        new_capacity = new_capacity > INT_MAX / 2 ? INT_MAX : new_capacity * 2;
    *capacity = new_capacity;
    return mem_resize(items, (size_t)new_capacity, item_size);
}
