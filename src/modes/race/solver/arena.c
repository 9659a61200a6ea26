#include "modes/race/solver/arena.h"

#include <stdint.h>
#include <sys/mman.h>

enum { CACHE_LINE = 64 };

static char *align(char *address, size_t boundary)
{
    return address + (boundary - (uintptr_t)address % boundary) % boundary;
}

/* Twice the size is mapped, so that an aligned page lies within. */
struct arena arena_new(bool with_huge_page)
{
    struct arena arena = {0};
#ifdef MADV_HUGEPAGE
    if (!with_huge_page)
        return arena;
    void *mapping = mmap(NULL, 2 * ARENA_HUGE_PAGE, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping != MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr): that is how MAP_FAILED is defined */
        arena.mapping = mapping;
        madvise(align(mapping, ARENA_HUGE_PAGE), ARENA_HUGE_PAGE, MADV_HUGEPAGE);
    }
#else
    (void)with_huge_page;
#endif
    return arena;
}

void *arena_take(struct arena *arena, size_t bytes)
{
    bytes += CACHE_LINE - bytes % CACHE_LINE;
    if (arena->mapping && arena->used + bytes <= ARENA_HUGE_PAGE) {
        arena->used += bytes;
        return align(arena->mapping, ARENA_HUGE_PAGE) + arena->used - bytes;
    }
    array_push(&arena->blocks, mem_zeroed(bytes + CACHE_LINE, 1));
    return align(array_last(&arena->blocks), CACHE_LINE);
}

void arena_free(struct arena *arena)
{
    if (arena->mapping)
        munmap(arena->mapping, 2 * ARENA_HUGE_PAGE);
    for (int i = 0; i < arena->blocks.count; i++)
        free(arena->blocks.items[i]);
    array_free(&arena->blocks);
}
