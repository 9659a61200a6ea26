#include "search/intern.h"

#include <string.h>

#include "base/mem.h"

/* The whole of a record is its key. */
static struct keyed_records as_keyed_records(const struct intern *table)
{
    return (struct keyed_records){
        .items = table->records, .record_size = table->record_size, .key_size = table->record_size};
}

int intern_add(struct intern *table, const void *record)
{
    int number = intern_find(table, record);
    if (number >= 0)
        return number;
    if (table->count == table->capacity)
        table->records = mem_reserve(table->records, &table->capacity, table->count + 1, table->record_size);
    memcpy(table->records + (size_t)table->count * table->record_size, record, table->record_size);
    hash_index_add(&table->index, as_keyed_records(table), table->count);
    return table->count++;
}

int intern_find(const struct intern *table, const void *record)
{
    return hash_index_find(&table->index, as_keyed_records(table), record);
}

size_t intern_bytes(const struct intern *table)
{
    return (size_t)table->capacity * table->record_size + table->index.bytes;
}

void intern_free(struct intern *table)
{
    free(table->records);
    hash_index_free(&table->index);
    *table = (struct intern){.record_size = table->record_size};
}
