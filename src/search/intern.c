#include "search/intern.h"

#include <string.h>

#include "base/mem.h"
#include "base/rng.h"

/* Linear probing finds the slot that holds the record, or else the empty one where it belongs. */
static uint32_t *find_slot(const struct intern *table, const void *record)
{
    size_t mask = 2 * (size_t)table->capacity - 1, slot = rng_hash_bytes(record, table->size) & mask;
    while (table->slots[slot] && memcmp(intern_get(table, (int)table->slots[slot] - 1), record, table->size) != 0)
        slot = (slot + 1) & mask;
    return &table->slots[slot];
}

static void grow(struct intern *table)
{
    table->records = mem_reserve(table->records, &table->capacity, table->count + 1, table->size);
    free(table->slots);
    table->slots = mem_zeroed(2 * (size_t)table->capacity, sizeof *table->slots);
    for (int i = 0; i < table->count; i++)
        *find_slot(table, intern_get(table, i)) = (uint32_t)i + 1;
}

int intern_add(struct intern *table, const void *record)
{
    if (table->count == table->capacity)
        grow(table);
    uint32_t *slot = find_slot(table, record);
    if (!*slot) {
        memcpy(table->records + (size_t)table->count * table->size, record, table->size);
        *slot = (uint32_t)++table->count;
    }
    return (int)*slot - 1;
}

int intern_find(const struct intern *table, const void *record)
{
    return table->count ? (int)*find_slot(table, record) - 1 : -1;
}

size_t intern_bytes(const struct intern *table)
{
    return (size_t)table->capacity * (table->size + 2 * sizeof *table->slots);
}

void intern_free(struct intern *table)
{
    free(table->records);
    free(table->slots);
    *table = (struct intern){.size = table->size};
}
