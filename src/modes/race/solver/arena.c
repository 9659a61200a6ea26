#include "modes/race/solver/arena.h"

#include <stdint.h>
#include <sys/mman.h>

#include "base/parallel.h"

static char *align_up(char *address, size_t boundary)
{
    return address + (boundary - (uintptr_t)address % boundary) % boundary;
}

/* A huge page must be aligned to its own size. Mapping twice that size ensures that such a range lies within. */
struct arena arena_new(bool with_huge_page)
{
    struct arena arena = {0};
    if (!with_huge_page)
        return arena;
#ifdef MADV_HUGEPAGE
    void *mapping = mmap(NULL, 2 * ARENA_HUGE_PAGE_BYTES, PROT_READ | PROT_WRITE, MAP_PRIVATE | MAP_ANONYMOUS, -1, 0);
    if (mapping != MAP_FAILED) { /* NOLINT(performance-no-int-to-ptr): that is how MAP_FAILED is defined */
        arena.mapping = mapping;
        madvise(align_up(mapping, ARENA_HUGE_PAGE_BYTES), ARENA_HUGE_PAGE_BYTES, MADV_HUGEPAGE);
    }
#endif
    return arena;
}

void *arena_alloc(struct arena *arena, size_t bytes)
{
    bytes += CACHE_LINE_BYTES - bytes % CACHE_LINE_BYTES; /* so that the next block is aligned too */
    if (arena->mapping && arena->used_bytes + bytes <= ARENA_HUGE_PAGE_BYTES) {
        arena->used_bytes += bytes;
        return align_up(arena->mapping, ARENA_HUGE_PAGE_BYTES) + arena->used_bytes - bytes;
    }
    array_push(&arena->blocks, mem_zeroed(bytes + CACHE_LINE_BYTES, 1));
    return align_up(array_last(&arena->blocks), CACHE_LINE_BYTES);
}

void arena_free(struct arena *arena)
{
    if (arena->mapping)
        munmap(arena->mapping, 2 * ARENA_HUGE_PAGE_BYTES);
    for (int i = 0; i < arena->blocks.count; i++)
        free(arena->blocks.items[i]);
    array_free(&arena->blocks);
}
