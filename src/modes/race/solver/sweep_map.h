/* A track as bit masks, for sweeps. One map serves any number of sweeps, on any thread.
 *
 * A *set* of states has one bit for each cell and velocity, laid out as an array of 64-bit words. The track is cut into
 * *blocks* of 64 cells of one row. A block holds one *strip* for each vy, and a strip holds one word for each vx (its
 * *lanes*). So one word has the 64 cells of a block at one velocity. */
#ifndef RACE_SWEEP_MAP_H
#define RACE_SWEEP_MAP_H

#include "modes/race/rules/move.h"

enum { SWEEP_LANE_GROUP = 4, NO_BLOCK = -1, HEADINGS = 9 };

/* From `low` to `high`, both included. Empty if low > high. */
struct span {
    int low, high;
};

#define SPAN_EMPTY ((struct span){INT16_MAX, INT16_MIN})

static inline bool span_has(struct span span, int value)
{
    return value >= span.low && value <= span.high;
}

static inline void span_include(struct span *span, int value)
{
    *span = (struct span){int_min(span->low, value), int_max(span->high, value)};
}

struct sweep_block {
    int y, word;
    uint64_t grip[3];  /* the cells where a moving car can accelerate by at least 0, 1 and 2 */
    struct span speed; /* the vy that a car has room to work up to on this row */
};

struct sweep_map {
    const struct track *track;
    struct vec top; /* the greatest speeds held */
    int lanes, strips, words;
    ARRAY(struct sweep_block) blocks;
    int *block_index;             /* by y * words + word; NO_BLOCK where no car can stand */
    uint64_t *has_room;           /* by word and lane: the cells where a car has room to work up to that vx */
    uint64_t *clear;              /* a set of the moves that meet no wall; NULL if there are no walls */
    int clear_blocks;             /* how many blocks of `clear` are filled in */
    uint64_t *passable[HEADINGS]; /* for each heading, a bit for each cell that a car can pass through */
};

/* `cap` limits speeds on both axes; 0 holds all that the track allows. The caller must finish
 * sweep_map_find_clear_moves before sweeping. */
struct sweep_map *sweep_map_new(const struct track *track, int cap);
void sweep_map_free(struct sweep_map *map);

/* Holds all speeds if a set then fits in `set_bytes`, and otherwise as many as do. */
struct sweep_map *sweep_map_within(const struct track *track, size_t set_bytes);

/* Does about `budget` of the work of finding the clear moves, and returns true once there is none left. */
bool sweep_map_find_clear_moves(struct sweep_map *map, int64_t budget);

/* Tells whether the map holds every speed that the track allows, so that what a sweep finds is exact. */
bool sweep_map_has_all_speeds(const struct sweep_map *map);

/* The speeds, up to `top` each way, that a car has room to work up to at one place on an axis. */
struct span sweep_map_speeds(const struct sweep_map *map, int at, int side, int top);

static inline int sweep_map_block(const struct sweep_map *map, int y, int word)
{
    bool inside = (unsigned)y < (unsigned)map->track->grid.height && (unsigned)word < (unsigned)map->words;
    return inside ? map->block_index[y * map->words + word] : NO_BLOCK;
}

/* The velocities are numbered as they lie in a block. */
static inline int sweep_map_velocities(const struct sweep_map *map)
{
    return map->strips * map->lanes;
}

static inline int sweep_map_velocity_index(const struct sweep_map *map, struct vec velocity)
{
    return (velocity.y + map->top.y) * map->lanes + velocity.x + map->top.x;
}

static inline struct vec sweep_map_velocity(const struct sweep_map *map, int index)
{
    return vec(index % map->lanes - map->top.x, index / map->lanes - map->top.y);
}

static inline size_t sweep_map_set_words(const struct sweep_map *map)
{
    return (size_t)map->blocks.count * (size_t)sweep_map_velocities(map);
}

/* Where a strip starts in a set. */
static inline size_t sweep_map_strip(const struct sweep_map *map, int block, int vy)
{
    return ((size_t)block * (size_t)map->strips + (size_t)(vy + map->top.y)) * (size_t)map->lanes;
}

/* Whether a car can be in this state, as far as the ground and the room for a run-up tell. */
static inline bool sweep_map_holds(const struct sweep_map *map, struct vec at, struct vec velocity)
{
    return abs(velocity.x) <= map->top.x && track_can_stand(map->track, at) &&
           span_has(map->blocks.items[sweep_map_block(map, at.y, at.x / 64)].speed, velocity.y) &&
           map->has_room[at.x / 64 * map->lanes + velocity.x + map->top.x] >> at.x % 64 & 1;
}

#endif
