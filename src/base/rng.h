/* Seeded random numbers that are the same on every machine (SplitMix64), and the hashes made from them. */
#ifndef BASE_RNG_H
#define BASE_RNG_H

#include <stddef.h>
#include <stdint.h>
#include <string.h>

struct rng {
    uint64_t state; /* any value is a good seed */
};

/* SplitMix64's finaliser: a one-to-one scramble in which each input bit affects every output bit. */
static inline uint64_t rng_mix(uint64_t bits)
{
    bits = (bits ^ bits >> 30) * 0xbf58476d1ce4e5b9U;
    bits = (bits ^ bits >> 27) * 0x94d049bb133111ebU;
    return bits ^ bits >> 31;
}

static inline uint64_t rng_next(struct rng *rng)
{
    rng->state += 0x9e3779b97f4a7c15U; /* 2^64 divided by the golden ratio */
    return rng_mix(rng->state);
}

/* One well-mixed number from two. */
static inline uint64_t rng_combine(uint64_t a, uint64_t b)
{
    struct rng rng = {rng_mix(a) + b};
    return rng_next(&rng);
}

/* Returns 0 to count - 1, by scaling 32 random bits as a fraction, which needs no division. */
static inline int rng_below(struct rng *rng, int count)
{
    return (int)((rng_next(rng) >> 32) * (uint64_t)count >> 32);
}

/* From `low` to `high`, both included. */
static inline int rng_between(struct rng *rng, int low, int high)
{
    return low + rng_below(rng, high - low + 1);
}

/* Returns at least 0 and less than 1, from the 53 bits that a double holds. */
static inline double rng_real(struct rng *rng)
{
    return (double)(rng_next(rng) >> 11) * 0x1p-53;
}

/* Hashes eight bytes at a time. The result depends on the machine's byte order, so it is for hash tables only. */
static inline uint64_t rng_hash_bytes(const void *block, size_t size)
{
    const unsigned char *bytes = block;
    uint64_t hash = 0, word;
    for (; size >= sizeof word; size -= sizeof word, bytes += sizeof word) {
        memcpy(&word, bytes, sizeof word);
        hash = (hash ^ word ^ hash >> 29) * 0x9e3779b97f4a7c15U;
    }
    word = 0;
    memcpy(&word, bytes, size);
    return rng_combine(hash, word);
}

#endif
