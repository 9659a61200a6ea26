#include "search/hash_index.h"

#include "base/mem.h"

enum { INITIAL_SLOT_COUNT = 32 };

/* Returns how many records a shard holds before it doubles. The load limit, 3/10 * (1 + shard_number / HASH_SHARDS),
 * rises from 0.3 in the first shard to nearly 0.6 in the last, so that the shards double at evenly spread times. */
static uint32_t capacity_of(int shard_number, uint32_t slot_count)
{
    return (uint32_t)((uint64_t)slot_count * 3 * (uint64_t)(HASH_SHARDS + shard_number) / HASH_SHARDS / 10);
}

void hash_index_grow(struct hash_index *index, struct keyed_records records, int shard_number)
{
    if (!index->shards)
        index->shards = mem_zeroed(HASH_SHARDS, sizeof *index->shards);
    struct hash_shard *shard = &index->shards[shard_number], old = *shard;
    uint32_t slot_count = old.slot_count ? 2 * old.slot_count : INITIAL_SLOT_COUNT;
    *shard = (struct hash_shard){.slots = mem_zeroed(slot_count, sizeof *shard->slots),
                                 .slot_count = slot_count,
                                 .spare_capacity = capacity_of(shard_number, slot_count)};
    for (uint32_t slot = 0; slot < old.slot_count; slot++)
        if (old.slots[slot]) {
            uint32_t record_number = old.slots[slot] - 1;
            hash_shard_insert(shard, hash_of_key(keyed_record(records, record_number), records.key_size),
                              record_number);
        }
    index->bytes += (slot_count - old.slot_count) * sizeof *shard->slots;
    free(old.slots);
}

void hash_index_free(struct hash_index *index)
{
    for (int i = 0; index->shards && i < HASH_SHARDS; i++)
        free(index->shards[i].slots);
    free(index->shards);
    *index = (struct hash_index){0};
}
