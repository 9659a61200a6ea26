/* Interning: gives each distinct record of a fixed size a small number, so that a large state fits in a search key. */
#ifndef SEARCH_INTERN_H
#define SEARCH_INTERN_H

#include <stddef.h>
#include <stdint.h>

#include "search/hash_index.h"

/* Set `record_size` and leave the rest zero. Records are compared bytewise, so they must have no padding. */
struct intern {
    size_t record_size; /* in bytes */
    int count, capacity;
    char *records;
    struct hash_index index;
};

/* The record's number. A new record gets the next one, counting from 0. */
int intern_add(struct intern *table, const void *record);

/* The record's number, or -1. */
int intern_find(const struct intern *table, const void *record);

/* The record with this number. The pointer is valid until the next intern_add. */
static inline const void *intern_get(const struct intern *table, int number)
{
    return table->records + (size_t)number * table->record_size;
}

size_t intern_bytes(const struct intern *table); /* the memory that the table takes */
void intern_free(struct intern *table);

#endif
