#include "search/hash_index.h"

#include "base/mem.h"

enum { FIRST_SLOTS = 32 };

/* The first shard doubles when it is 0.3 full and the last at nearly 0.6, which spreads their turns evenly. */
static uint32_t capacity_of(int shard_number, uint32_t size)
{
    return (uint32_t)((uint64_t)size * 3 * (uint64_t)(HASH_SHARDS + shard_number) / HASH_SHARDS / 10);
}

void hash_index_grow(struct hash_index *index, struct keyed_records records, int shard_number)
{
    if (!index->shards)
        index->shards = mem_zeroed(HASH_SHARDS, sizeof *index->shards);
    struct hash_shard *shard = &index->shards[shard_number], old = *shard;
    uint32_t size = old.size ? 2 * old.size : FIRST_SLOTS;
    *shard = (struct hash_shard){mem_zeroed(size, sizeof *shard->slots), size, capacity_of(shard_number, size)};
    for (uint32_t slot = 0; slot < old.size; slot++)
        if (old.slots[slot]) {
            uint32_t number = old.slots[slot] - 1;
            hash_shard_insert(shard, hash_of_key(keyed_record(records, number), records.key_size), number);
        }
    index->bytes += (size - old.size) * sizeof *shard->slots;
    free(old.slots);
}

void hash_index_free(struct hash_index *index)
{
    for (int i = 0; index->shards && i < HASH_SHARDS; i++)
        free(index->shards[i].slots);
    free(index->shards);
    *index = (struct hash_index){0};
}
