/* An arena hands out zeroed, cache-aligned blocks that are all freed together. On a small track, page faults cost more
 * than the search that uses the memory, so an arena can start with one huge page, where the system has them. */
#ifndef RACE_SOLVER_ARENA_H
#define RACE_SOLVER_ARENA_H

#include <stdbool.h>

#include "base/mem.h"

#define ARENA_HUGE_PAGE_BYTES (2 * MIB)

struct arena {
    char *mapping;        /* the mmap region that holds the huge page; or NULL */
    size_t used_bytes;    /* of the huge page */
    ARRAY(void *) blocks; /* the allocations that did not fit in the huge page */
};

struct arena arena_new(bool with_huge_page);
void *arena_alloc(struct arena *arena, size_t bytes);
void arena_free(struct arena *arena);

#endif
