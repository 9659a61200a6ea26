/* One car's move on an empty track: the one definition that the rules, the preview, the AI and the solvers share. */
#ifndef RACE_MOVE_H
#define RACE_MOVE_H

#include "modes/race/map.h"

/* The laps and *targets* (checkpoints, gates and the finish, numbered in that order) that a car has behind it. The
 * struct has no padding, so it can be compared and hashed as bytes. */
struct progress {
    uint64_t taken[(TRACK_MAX_TARGETS + 63) / 64]; /* a bit for each target that has been taken on this lap */
    int taken_count;                               /* on this lap */
    int laps_completed;
};

struct car {
    struct vec at, velocity; /* `at` is the car's cell */
    struct progress progress;
};

static inline bool progress_has(const struct progress *progress, int target)
{
    return progress->taken[target / 64] >> target % 64 & 1;
}

/* Only sets the target's bit; progress_take also keeps the counts. */
static inline void progress_set_bit(struct progress *progress, int target)
{
    progress->taken[target / 64] |= (uint64_t)1 << target % 64;
}

/* Whether reaching the target now would take it: it is not yet taken, and all that must come before it are. */
bool progress_can_take(const struct track *track, const struct progress *progress, int target);

/* Takes a target that counts. Taking the last target completes the lap. */
void progress_take(const struct track *track, struct progress *progress, int target);

static inline bool progress_is_complete(const struct track *track, const struct progress *progress)
{
    return progress->laps_completed == track->rules.laps;
}

/* The number of targets taken since the start of the race, finishes included. */
static inline int progress_total(const struct track *track, const struct progress *progress)
{
    return progress->laps_completed * track_target_count(track) + progress->taken_count;
}

/* An iterator over the cells whose interior a move crosses, not counting the cell that the move leaves. */
struct line {
    struct vec size, sign; /* the move's length and direction on each axis */
    struct vec done;       /* the steps taken so far on each axis */
    struct vec at;         /* the current cell */
};

static inline struct line line_start(struct vec from, struct vec velocity)
{
    return (struct line){
        .size = {abs(velocity.x), abs(velocity.y)}, .sign = {int_sign(velocity.x), int_sign(velocity.y)}, .at = from};
}

/* Steps across whichever cell edge the segment meets first, and across both at an exact corner. */
static inline bool line_next(struct line *line)
{
    if (vec_equal(line->done, line->size))
        return false;
    /* The next edge on an axis is (done + 1/2) / size of the way along. The two fractions are cross-multiplied. */
    int edge_order = (2 * line->done.x + 1) * line->size.y - (2 * line->done.y + 1) * line->size.x;
    struct vec step = vec(edge_order <= 0, edge_order >= 0);
    line->done = vec_add(line->done, step);
    line->at = vec_add(line->at, vec(step.x * line->sign.x, step.y * line->sign.y));
    return true;
}

/* The number of cells that line_next visits for this velocity. */
int line_length(struct vec velocity);

enum { MOVE_MAX_CHOICES = 25 }; /* 5 by 5, for the greatest `acceleration` rule, which is 2 */

/* The most that a car may accelerate on each axis. On ice this is 1 for a car at rest, and otherwise 0. */
static inline int move_grip(const struct track *track, struct vec cell, struct vec velocity)
{
    char tile = track->grid.tiles[grid_index(&track->grid, cell)];
    if (tile == TILE_ICE)
        return vec_is_zero(velocity);
    return tile == TILE_SNOW ? 1 : track->rules.acceleration;
}

bool move_keeps_speed_limit(const struct track *track, struct vec velocity);
bool move_is_allowed(const struct track *track, const struct car *car, struct vec acceleration);

/* Lists the velocities that the car can choose from, and returns how many. */
int move_choices(const struct track *track, const struct car *car, struct vec velocities[MOVE_MAX_CHOICES]);

/* MOVE_DRIVES is a move that neither finishes nor crashes. The crashes must come last; see move_crashes. */
enum move_outcome { MOVE_DRIVES, MOVE_FINISHES, MOVE_HITS_WALL, MOVE_HITS_STONE, MOVE_HITS_CAR };

struct move {
    enum move_outcome outcome;
    bool took_target;
    struct vec end; /* where the car lands, finishes or crashes */
};

static inline bool move_crashes(struct move move)
{
    return move.outcome >= MOVE_HITS_WALL;
}

/* Drives `car` at a new velocity and stores the result in `after`, which must not be `car` itself. After a crash,
 * `after` is undefined. */
struct move move_make(const struct track *track, const struct car *car, struct vec velocity, struct car *after);

/* The number of turns that a car misses for a crash at this velocity. */
static inline int move_penalty_turns(const struct track *track, struct vec velocity)
{
    return int_divide_up(vec_chebyshev(velocity), track->rules.acceleration);
}

/* The velocity after braking as hard as the ground allows. */
static inline struct vec move_braked(const struct track *track, const struct car *car)
{
    return vec_sub(car->velocity, vec_clamp(car->velocity, move_grip(track, car->at, car->velocity)));
}

/* Brakes until the car stops, finishes or crashes, and returns the last move. */
struct move move_brake_to_rest(const struct track *track, struct car car);

/* Packs a car into a search key. From the low end, the key has 7 bits for each axis of velocity (offset by 64), 9 bits
 * for each axis of position, and the index of the car's progress in an intern table. */
static inline uint64_t car_pack(const struct car *car, int progress_index)
{
    return (uint64_t)progress_index << 32 | (uint64_t)car->at.y << 23 | (uint64_t)car->at.x << 14 |
           (uint64_t)(car->velocity.y + 64) << 7 | (uint64_t)(car->velocity.x + 64);
}

static inline int car_key_progress(uint64_t key)
{
    return (int)(key >> 32);
}

static inline struct car car_unpack(uint64_t key, const struct progress *progress)
{
    return (struct car){vec((int)(key >> 14 & 511), (int)(key >> 23 & 511)),
                        vec((int)(key & 127) - 64, (int)(key >> 7 & 127) - 64), *progress};
}

/* A path: the state of a car before its first move and after each move. */
typedef ARRAY(struct car) car_list;

#endif
