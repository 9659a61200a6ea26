/* A track as bit masks, for *sweeps*: the breadth-first searches of sweep.h, over every cell and velocity of a car.
 * One map serves any number of sweeps, on any thread.
 *
 * A *set* of states has one bit for each cell and velocity, laid out as an array of 64-bit words. The track is cut into
 * *blocks* of 64 cells of one row. A block holds one *strip* for each vy, and a strip holds one word for each vx (its
 * *lanes*). So one word has the 64 cells of a block at one velocity. */
#ifndef RACE_SWEEP_MAP_H
#define RACE_SWEEP_MAP_H

#include "modes/race/rules/move.h"

enum {
    SWEEP_LANE_GROUP = 4,    /* the lanes in one vector register; lane_count is rounded up to a multiple of this */
    SWEEP_HEADING_COUNT = 9, /* the combinations of the signs of vx and vy */
    NO_BLOCK = -1,
};

/* The integers from `low` to `high`, both included. The span is empty if low > high. */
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
    int y, word_index;           /* the block begins at x = 64 * word_index */
    uint64_t cells_with_grip[3]; /* entry i has the cells where a moving car can accelerate by at least i */
    struct span vy_span;         /* the values of vy that a car can reach by this row */
};

struct sweep_map {
    const struct track *track;
    struct vec top_speed; /* the greatest speed that the map holds, on each axis */
    int lane_count, strip_count, words_per_row;
    ARRAY(struct sweep_block) blocks;
    int *block_index;                        /* by y * words_per_row + word_index; NO_BLOCK where no car can stand */
    uint64_t *run_up_cells;                  /* by word_index and lane: columns with enough run-up for that vx */
    uint64_t *clear_moves;                   /* a set: the moves that meet no wall; NULL if there are no walls */
    int clear_blocks_done;                   /* how many blocks of `clear_moves` are filled in */
    uint64_t *passable[SWEEP_HEADING_COUNT]; /* by heading: a bit for each cell that a car can pass through */
};

/* `speed_cap` limits speeds on both axes, or is 0 for no limit. The caller must finish sweep_map_find_clear_moves
 * before sweeping. */
struct sweep_map *sweep_map_new(const struct track *track, int speed_cap);
void sweep_map_free(struct sweep_map *map);

/* Makes a map with as many speeds as allow one set to fit in `set_bytes`. */
struct sweep_map *sweep_map_new_within(const struct track *track, size_t set_bytes);

/* Fills in more of `clear_moves`, for about `budget` units of work (see sweep.h). Returns true once it is complete. */
bool sweep_map_find_clear_moves(struct sweep_map *map, int64_t budget);

/* Tells whether the map holds every speed that the track allows, so that what a sweep finds is exact. */
bool sweep_map_has_all_speeds(const struct sweep_map *map);

/* Returns the signed speeds, up to `top_speed` each way, that a car can have at one coordinate of an axis. A speed
 * needs a *run-up*: enough cells behind the car to have accelerated from rest. */
struct span sweep_map_reachable_speeds(const struct sweep_map *map, int coordinate, int axis_length, int top_speed);

/* Returns the index in `blocks` of the block that begins at (64 * word, y), or NO_BLOCK. */
static inline int sweep_map_block(const struct sweep_map *map, int y, int word)
{
    bool is_inside = (unsigned)y < (unsigned)map->track->grid.height && (unsigned)word < (unsigned)map->words_per_row;
    return is_inside ? map->block_index[y * map->words_per_row + word] : NO_BLOCK;
}

/* A *velocity number* is the index of a velocity's word within a block. The count includes the padding lanes. */
static inline int sweep_map_velocity_count(const struct sweep_map *map)
{
    return map->strip_count * map->lane_count;
}

static inline int sweep_map_velocity_number(const struct sweep_map *map, struct vec velocity)
{
    return (velocity.y + map->top_speed.y) * map->lane_count + velocity.x + map->top_speed.x;
}

static inline struct vec sweep_map_velocity(const struct sweep_map *map, int number)
{
    return vec(number % map->lane_count - map->top_speed.x, number / map->lane_count - map->top_speed.y);
}

static inline size_t sweep_map_set_words(const struct sweep_map *map)
{
    return (size_t)map->blocks.count * (size_t)sweep_map_velocity_count(map);
}

/* Returns the index in a set of a strip's first word. */
static inline size_t sweep_map_strip_offset(const struct sweep_map *map, int block, int vy)
{
    return ((size_t)block * (size_t)map->strip_count + (size_t)(vy + map->top_speed.y)) * (size_t)map->lane_count;
}

/* Whether a car can be in this state, judging only by the ground and the run-up. */
static inline bool sweep_map_holds(const struct sweep_map *map, struct vec at, struct vec velocity)
{
    return abs(velocity.x) <= map->top_speed.x && track_can_stand(map->track, at) &&
           span_has(map->blocks.items[sweep_map_block(map, at.y, at.x / 64)].vy_span, velocity.y) &&
           map->run_up_cells[at.x / 64 * map->lane_count + velocity.x + map->top_speed.x] >> at.x % 64 & 1;
}

#endif
