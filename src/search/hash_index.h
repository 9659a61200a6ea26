/* Finds a record in an array by its key. The index holds only the records' numbers; the caller owns the array.
 *
 * A single hash table would stall for a second whenever it doubled at tens of millions of records. So the index is cut
 * into *shards* by the top bits of the hash. Each shard is a table with linear probing. The shards have different load
 * limits, so they double at different times. */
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
    uint32_t *slots;         /* a record's number plus one, or 0 for an empty slot */
    uint32_t slot_count;     /* a power of two */
    uint32_t spare_capacity; /* how many more records it takes before it doubles */
};

/* An index of all zeros is empty. */
struct hash_index {
    struct hash_shard *shards;
    size_t bytes; /* the memory that the slots take */
};

void hash_index_free(struct hash_index *index);

/* Doubles one shard. Only hash_index_add needs to call it. */
void hash_index_grow(struct hash_index *index, struct keyed_records records, int shard_number);

static inline const void *keyed_record(struct keyed_records records, uint32_t record_number)
{
    return (const char *)records.items + record_number * records.record_size;
}

static inline uint64_t hash_of_key(const void *key, size_t size)
{
    uint64_t word;
    if (size != sizeof word)
        return rng_mix(rng_hash_bytes(key, size));
    memcpy(&word, key, sizeof word);
    return rng_mix(word);
}

static inline int hash_shard_number(uint64_t hash)
{
    return (int)(hash >> (64 - HASH_SHARD_BITS));
}

/* Returns the number of the record with this key, or -1. */
static inline int hash_index_find(const struct hash_index *index, struct keyed_records records, const void *key)
{
    uint64_t hash = hash_of_key(key, records.key_size);
    const struct hash_shard *shard = index->shards ? &index->shards[hash_shard_number(hash)] : NULL;
    if (!shard || !shard->slot_count)
        return -1;
    for (size_t mask = shard->slot_count - 1, slot = hash & mask; shard->slots[slot]; slot = (slot + 1) & mask)
        if (memcmp(keyed_record(records, shard->slots[slot] - 1), key, records.key_size) == 0)
            return (int)shard->slots[slot] - 1;
    return -1;
}

/* The shard must have spare capacity. */
static inline void hash_shard_insert(struct hash_shard *shard, uint64_t hash, uint32_t record_number)
{
    size_t mask = shard->slot_count - 1, slot = hash & mask;
    while (shard->slots[slot])
        slot = (slot + 1) & mask;
    shard->slots[slot] = record_number + 1;
    shard->spare_capacity--;
}

/* Indexes a record that is already in the array. Its key must not be in the index yet. */
static inline void hash_index_add(struct hash_index *index, struct keyed_records records, int record_number)
{
    uint64_t hash = hash_of_key(keyed_record(records, (uint32_t)record_number), records.key_size);
    int shard_number = hash_shard_number(hash);
    if (!index->shards || !index->shards[shard_number].spare_capacity)
        hash_index_grow(index, records, shard_number);
    hash_shard_insert(&index->shards[shard_number], hash, (uint32_t)record_number);
}

#endif
