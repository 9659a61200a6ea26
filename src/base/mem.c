#include "base/mem.h"

#include <limits.h>
#include <stdint.h>
#include <stdio.h>
#include <string.h>

static void *checked(void *block)
{
    if (!block) {
        fputs("paperchase: out of memory\n", stderr);
        abort();
    }
    return block;
}

void *mem_zeroed(size_t count, size_t size)
{
    return checked(calloc(count ? count : 1, size ? size : 1));
}

void *mem_resize(void *block, size_t count, size_t size)
{
    if (size && count > SIZE_MAX / size)
        return checked(NULL);
    return checked(realloc(block, count && size ? count * size : 1));
}

void *mem_copy(const void *block, size_t size)
{
    void *copy = mem_resize(NULL, 1, size);
    return size ? memcpy(copy, block, size) : copy;
}

char *mem_string(const char *string)
{
    return mem_copy(string, strlen(string) + 1);
}

void *mem_reserve(void *items, int *capacity, int wanted, size_t size)
{
    int room = *capacity ? *capacity : 8;
    while (room < wanted)
        room = room > INT_MAX / 2 ? INT_MAX : room * 2;
    *capacity = room;
    return mem_resize(items, (size_t)room, size);
}
