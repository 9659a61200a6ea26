/* Finds a record in an array by its key. The index holds only the records' numbers; the caller owns the array.
 *
 * A single hash table would stall for a second whenever it doubled at tens of millions of records. So the index is cut
 * into *shards* by the top bits of the hash. Each is a table with linear probing that doubles by itself, at a load of
 * its own, so that the shards take turns. */
#ifndef SEARCH_HASH_INDEX_H
#define SEARCH_HASH_INDEX_H

#include <stdint.h>
#include <string.h>

#include "base/rng.h"

enum { HASH_SHARD_BITS = 8, HASH_SHARDS = 1 << HASH_SHARD_BITS };

/* An array whose records each begin with their key. */
struct keyed_records {
    const void *items;
    size_t record_size, key_size;
};

struct hash_shard {
    uint32_t *slots; /* a record's number plus one, or 0 */
    uint32_t size;   /* a power of two */
    uint32_t room;   /* how many more records it takes before it doubles */
};

/* All zeros is empty. */
struct hash_index {
    struct hash_shard *shards;
    size_t bytes;
};

void hash_index_free(struct hash_index *index);

/* Doubles one shard. Only hash_index_add needs to call it. */
void hash_index_grow(struct hash_index *index, struct keyed_records records, int shard_number);

static inline const void *keyed_record(struct keyed_records records, uint32_t number)
{
    return (const char *)records.items + number * records.record_size;
}

static inline uint64_t hash_of_key(const void *key, size_t size)
{
    uint64_t word;
    if (size != sizeof word)
        return rng_mix(rng_hash_bytes(key, size));
    memcpy(&word, key, sizeof word);
    return rng_mix(word);
}

/* Returns the number of the record with this key, or -1. */
static inline int hash_index_find(const struct hash_index *index, struct keyed_records records, const void *key)
{
    uint64_t hash = hash_of_key(key, records.key_size);
    const struct hash_shard *shard = index->shards ? &index->shards[hash >> (64 - HASH_SHARD_BITS)] : NULL;
    if (!shard || !shard->size)
        return -1;
    for (size_t mask = shard->size - 1, slot = hash & mask; shard->slots[slot]; slot = (slot + 1) & mask)
        if (memcmp(keyed_record(records, shard->slots[slot] - 1), key, records.key_size) == 0)
            return (int)shard->slots[slot] - 1;
    return -1;
}

static inline void hash_shard_insert(struct hash_shard *shard, uint64_t hash, uint32_t number)
{
    size_t mask = shard->size - 1, slot = hash & mask;
    while (shard->slots[slot])
        slot = (slot + 1) & mask;
    shard->slots[slot] = number + 1;
    shard->room--;
}

/* Enters a record of the array, whose key must be new. */
static inline void hash_index_add(struct hash_index *index, struct keyed_records records, int number)
{
    uint64_t hash = hash_of_key(keyed_record(records, (uint32_t)number), records.key_size);
    int shard_number = (int)(hash >> (64 - HASH_SHARD_BITS));
    if (!index->shards || !index->shards[shard_number].room)
        hash_index_grow(index, records, shard_number);
    hash_shard_insert(&index->shards[shard_number], hash, (uint32_t)number);
}

#endif
