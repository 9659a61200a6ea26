#include "modes/race/solver/improve/leg_table.h"

#include <math.h>
#include <string.h>

#include "base/parallel.h"
#include "modes/race/solver/sweep.h"

enum {
    TYPICAL_RANK = 3,   /* sweeps go deep enough to come from this many neighbours at rest */
    MAX_LEG_COST = 150, /* so that a leg and a profile add up within a byte */
    MAX_PENALTY = 10,
    NOT_NEAR = -1,
    COARSE_TOP_SPEED = 7,
    FINE_TOP_SPEED = 11,
};

/* With many stops, time is short, so profiles keep fewer velocities: they then repeat more and are quicker to extend.
 */
enum { MANY_STOPS = 48, SLACK_FOR_FEW_STOPS = 2, SLACK_FOR_MANY_STOPS = 1 };

/* A stop, with the legs that end at it. An *arrival* is an index into its `velocities`. */
struct stop {
    int velocity_count;
    struct vec velocities[LEG_TABLE_MAX_WIDTH];
    /* The moves that each velocity adds to an estimated leg that ends here, and to one that begins here. */
    uint8_t arrival_penalty[LEG_TABLE_MAX_WIDTH], departure_penalty[LEG_TABLE_MAX_WIDTH];
    uint8_t opening[LEG_TABLE_MAX_WIDTH];  /* the moves from the start, if this is the first stop */
    uint8_t closing[LEG_TABLE_MAX_WIDTH];  /* the moves to the finish, if this is the last */
    int near[LEG_TABLE_NEAR];              /* the neighbours, nearest first */
    int8_t rank[TRACK_MAX_CHECKPOINTS];    /* each stop's index in `near`, or NOT_NEAR */
    int rough_from[TRACK_MAX_CHECKPOINTS]; /* in eighths of a move */
    int rough_from_origin;
    int sweep_depth; /* legs of up to this many moves are measured */
    uint8_t *table;  /* by neighbour, by arrival, by velocity at the neighbour */
    uint8_t row_minimum[LEG_TABLE_NEAR][LEG_TABLE_MAX_WIDTH]; /* the shortest leg in each row of `table` */
};

/* A worker measures every other stop, one arrival at a time, and can pause in the middle of a sweep. */
struct worker {
    struct sweep *sweep;
    int stop, arrival;
    bool is_seeded;
    uint8_t *found; /* by neighbour and velocity number: the costs that the sweep has found */
};

struct leg_table {
    const struct rally *rally;
    struct sweep_map *map;
    int width, near_count;
    uint8_t slack; /* a velocity stays in a profile if it takes at most this many moves more than the best */
    struct stop *stops;
    int64_t budget; /* of each worker, for this call of leg_table_advance */
    struct worker workers[PARALLEL_WORKERS];
};

/* Returns the eighths of a move from rest to rest: speeding up for half the way and braking takes 2 sqrt(s / a). */
static int rough_eighths(const struct track *track, int cells)
{
    double moves = 2 * sqrt((double)cells / track->rules.acceleration);
    if (track->rules.max_speed)
        moves = fmax(moves, (double)cells / track->rules.max_speed);
    return (int)(8 * fmin(moves, MAX_LEG_COST - 20));
}

static void find_neighbours(struct leg_table *legs, struct distances *distances, int index)
{
    const struct rally *rally = legs->rally;
    const struct track *track = rally->map->track;
    struct stop *stop = &legs->stops[index];
    for (int other = 0; other < rally->stop_count; other++) {
        stop->rough_from[other] =
            rough_eighths(track, distance_to(distances, rally->targets[index], rally->cells[other]));
        stop->rank[other] = NOT_NEAR;
    }
    stop->rough_from_origin =
        rough_eighths(track, distance_to(distances, rally->targets[index], rally->origins->items[0].at));
    for (int rank = 0; rank < legs->near_count; rank++) {
        int nearest = index;
        for (int other = 0; other < rally->stop_count; other++)
            if (other != index && stop->rank[other] == NOT_NEAR &&
                (nearest == index || stop->rough_from[other] < stop->rough_from[nearest]))
                nearest = other;
        stop->near[rank] = nearest;
        stop->rank[nearest] = (int8_t)rank;
    }
}

/* Distance is a poor guide to a leg over ice or among stones. So on a small map, a fine table measures long legs too.
 */
static int choose_depth(const struct leg_table *legs, const struct stop *stop, bool is_fine)
{
    enum { SMALL_TABLE_WORK = 100000000, SMALL_TABLE_EXTRA_DEPTH = 20 };
    int depth = int_divide_up(stop->rough_from[stop->near[int_min(TYPICAL_RANK, legs->near_count) - 1]], 8);
    if (!is_fine)
        return depth;
    bool is_small = sweep_work(legs->map) * legs->rally->stop_count * legs->width <= SMALL_TABLE_WORK;
    return depth + (is_small ? SMALL_TABLE_EXTRA_DEPTH : 1);
}

static int compare_speeds(const void *a, const void *b)
{
    const struct vec *first = a, *second = b;
    int order = vec_dot(*first, *first) - vec_dot(*second, *second);
    if (order)
        return order;
    return first->y != second->y ? first->y - second->y : first->x - second->x;
}

/* Chooses for a stop the slowest velocities that a car has room to arrive at. Those that leave no room to brake are
 * kept, since a run may end that way, but no estimated leg can begin with one. */
static void choose_velocities(struct leg_table *legs, int index)
{
    const struct sweep_map *map = legs->map;
    struct stop *stop = &legs->stops[index];
    struct vec at = legs->rally->cells[index];
    int acceleration = map->track->rules.acceleration;
    cell_list all = {0};
    for (int y = -map->top_speed.y; y <= map->top_speed.y; y++)
        for (int x = -map->top_speed.x; x <= map->top_speed.x; x++)
            if (sweep_map_holds(map, at, vec(x, y)))
                array_push(&all, vec(x, y));
    stop->velocity_count = int_min(all.count, legs->width);
    if (all.count)
        qsort(all.items, (size_t)all.count, sizeof *all.items, compare_speeds);
    memset(stop->closing, MAX_LEG_COST, sizeof stop->closing);
    memset(stop->row_minimum, MAX_LEG_COST, sizeof stop->row_minimum);
    memset(stop->departure_penalty, MAX_LEG_COST, sizeof stop->departure_penalty);
    for (int i = 0; i < stop->velocity_count; i++) {
        stop->velocities[i] = all.items[i];
        stop->arrival_penalty[i] = (uint8_t)int_min(MAX_PENALTY, vec_chebyshev(all.items[i]) / (2 * acceleration));
        /* Braking is a run-up played backward, from one move's braking below this velocity. */
        bool can_brake = sweep_map_holds(map, at, vec_sub(vec_clamp(all.items[i], acceleration), all.items[i]));
        if (can_brake)
            stop->departure_penalty[i] = stop->arrival_penalty[i];
        stop->closing[i] = (uint8_t)int_min(
            MAX_LEG_COST, rally_closing(legs->rally, index)[sweep_map_velocity_index(legs->rally->map, all.items[i])]);
    }
    array_free(&all);
}

static int width_of(bool is_fine)
{
    return is_fine ? LEG_TABLE_MAX_WIDTH : LEG_TABLE_MAX_WIDTH / 2;
}

struct leg_table *leg_table_new(const struct rally *rally, struct distances *distances, bool is_fine)
{
    const struct track *track = rally->map->track;
    struct leg_table *legs = mem_zeroed(1, sizeof *legs);
    legs->rally = rally;
    legs->near_count = int_min(LEG_TABLE_NEAR, rally->stop_count - 1);
    legs->stops = mem_zeroed((size_t)rally->stop_count, sizeof *legs->stops);
    legs->width = width_of(is_fine);
    legs->slack = is_fine && rally->stop_count > MANY_STOPS ? SLACK_FOR_MANY_STOPS : SLACK_FOR_FEW_STOPS;
    legs->map = sweep_map_new(
        track, int_min(is_fine ? FINE_TOP_SPEED : COARSE_TOP_SPEED, int_max(1, vec_chebyshev(rally->map->top_speed))));
    for (int stop = 0; stop < rally->stop_count; stop++) {
        find_neighbours(legs, distances, stop);
        choose_velocities(legs, stop);
        legs->stops[stop].sweep_depth = choose_depth(legs, &legs->stops[stop], is_fine);
    }
    for (int i = 0; i < PARALLEL_WORKERS; i++)
        legs->workers[i] =
            (struct worker){.sweep = sweep_new(legs->map, false),
                            .stop = i,
                            .found = mem_zeroed((size_t)legs->near_count, (size_t)sweep_map_velocity_count(legs->map))};
    return legs;
}

void leg_table_free(struct leg_table *legs)
{
    if (!legs)
        return;
    for (int stop = 0; stop < legs->rally->stop_count; stop++)
        free(legs->stops[stop].table);
    for (int i = 0; i < PARALLEL_WORKERS; i++) {
        sweep_free(legs->workers[i].sweep);
        free(legs->workers[i].found);
    }
    sweep_map_free(legs->map);
    free(legs->stops);
    free(legs);
}

size_t leg_table_bytes(const struct rally *rally, bool is_fine)
{
    size_t width = (size_t)width_of(is_fine);
    return (size_t)rally->stop_count * (size_t)int_min(LEG_TABLE_NEAR, rally->stop_count - 1) * width * width;
}

int leg_table_width(const struct leg_table *legs)
{
    return legs->width;
}

static uint8_t *row_of(const struct leg_table *legs, const struct stop *stop, int rank, int arrival)
{
    return &stop->table[((ptrdiff_t)rank * legs->width + arrival) * legs->width];
}

/* Estimates a leg that the sweep did not reach, leaving out the penalty for the speed at its start. */
static int estimate_leg(const struct stop *to, int rough, int arrival)
{
    return int_max(to->sweep_depth + 1, rough / 8) + to->arrival_penalty[arrival];
}

/* Goes on with the sweep back from the worker's arrival, and returns true once it is deep enough. */
static bool sweep_from_arrival(const struct leg_table *legs, struct worker *worker, int64_t *budget)
{
    const struct rally *rally = legs->rally;
    struct stop *stop = &legs->stops[worker->stop];
    struct sweep *sweep = worker->sweep;
    uint8_t *opening = &stop->opening[worker->arrival];
    const ptrdiff_t velocity_count = sweep_map_velocity_count(legs->map);
    if (!worker->is_seeded) {
        if (!sweep_reset_within(sweep, budget))
            return false;
        sweep_seed(sweep, rally->cells[worker->stop], stop->velocities[worker->arrival], 0);
        memset(worker->found, SWEEP_BYTE_UNREACHED, (size_t)(legs->near_count * velocity_count));
        *opening = (uint8_t)estimate_leg(stop, stop->rough_from_origin, worker->arrival);
        worker->is_seeded = true;
    }
    while (sweep_is_paused(sweep) || sweep_frontier_cost(sweep) < stop->sweep_depth) {
        enum sweep_status status = sweep_step_within(sweep, budget);
        if (status != SWEEP_STEPPED)
            return status == SWEEP_OVER;
        for (int rank = 0; rank < legs->near_count; rank++)
            sweep_collect_costs(sweep, rally->cells[stop->near[rank]], &worker->found[rank * velocity_count]);
        for (int i = 0; i < rally->origins->count; i++)
            if (sweep_has_reached(sweep, rally->origins->items[i].at, rally->origins->items[i].velocity))
                *opening = (uint8_t)int_min(*opening, sweep_frontier_cost(sweep));
        *budget -= rally->origins->count;
    }
    return true;
}

static void fill_rows(const struct leg_table *legs, struct stop *stop, int arrival, const uint8_t *found)
{
    const ptrdiff_t velocity_count = sweep_map_velocity_count(legs->map);
    for (int rank = 0; rank < legs->near_count; rank++) {
        const struct stop *from = &legs->stops[stop->near[rank]];
        int estimated = estimate_leg(stop, stop->rough_from[stop->near[rank]], arrival);
        uint8_t *row = memset(row_of(legs, stop, rank, arrival), MAX_LEG_COST, (size_t)legs->width);
        int least = MAX_LEG_COST;
        for (int i = 0; i < from->velocity_count; i++) {
            int measured = found[rank * velocity_count + sweep_map_velocity_index(legs->map, from->velocities[i])];
            row[i] = (uint8_t)int_min(measured, int_min(MAX_LEG_COST, estimated + from->departure_penalty[i]));
            least = int_min(least, row[i]);
        }
        stop->row_minimum[rank][arrival] = (uint8_t)least;
    }
}

static void measure_stops(void *context, int worker_index)
{
    struct leg_table *legs = context;
    struct worker *worker = &legs->workers[worker_index];
    int64_t budget = legs->budget;
    for (; worker->stop < legs->rally->stop_count; worker->stop += PARALLEL_WORKERS) {
        struct stop *stop = &legs->stops[worker->stop];
        if (!stop->table)
            stop->table = mem_zeroed((size_t)legs->near_count, (size_t)legs->width * (size_t)legs->width);
        for (; worker->arrival < stop->velocity_count; worker->arrival++) {
            if (!sweep_from_arrival(legs, worker, &budget))
                return;
            fill_rows(legs, stop, worker->arrival, worker->found);
            worker->is_seeded = false;
        }
        worker->arrival = 0;
    }
}

int64_t leg_table_advance(struct leg_table *legs, int64_t budget)
{
    if (!sweep_map_find_clear_moves(legs->map, budget))
        return 0;
    legs->budget = budget;
    parallel_run(measure_stops, legs);
    int64_t work = 0;
    for (int i = 0; i < PARALLEL_WORKERS; i++)
        work += sweep_take_work(legs->workers[i].sweep);
    return work;
}

bool leg_table_is_done(const struct leg_table *legs)
{
    return int_min(legs->workers[0].stop, legs->workers[1].stop) >= legs->rally->stop_count;
}

const int *leg_table_neighbours(const struct leg_table *legs, int stop, int *count)
{
    *count = legs->near_count;
    return legs->stops[stop].near;
}

int leg_table_rough_eighths(const struct leg_table *legs, int from, int to)
{
    return legs->stops[to].rough_from[from];
}

enum { CHUNK = 128 }; /* loops of a fixed length are the ones that compilers vectorise */

/* Subtracts the least cost from a profile, drops the velocities that are beyond the slack, and returns that cost. */
static inline int normalise(const struct leg_table *legs, uint8_t *profile)
{
    const uint8_t slack = legs->slack;
    uint8_t least = UINT8_MAX;
    for (const uint8_t *chunk = profile; chunk < profile + legs->width; chunk += CHUNK)
        for (int i = 0; i < CHUNK; i++)
            least = chunk[i] < least ? chunk[i] : least;
    for (uint8_t *chunk = profile; chunk < profile + legs->width; chunk += CHUNK)
        for (int i = 0; i < CHUNK; i++) {
            uint8_t extra_moves = (uint8_t)(chunk[i] - least);
            chunk[i] = extra_moves > slack ? LEG_TABLE_DROPPED : extra_moves;
        }
    return least;
}

int leg_table_close(const struct leg_table *legs, int last, uint8_t *profile)
{
    memcpy(profile, legs->stops[last].closing, (size_t)legs->width);
    return normalise(legs, profile);
}

/* Lowers a chunk of the profile to what a row of legs gives, followed by `extra` moves. */
static inline void relax(uint8_t *restrict profile, const uint8_t *restrict row, uint8_t extra)
{
    for (int i = 0; i < CHUNK; i++) {
        uint8_t cost = (uint8_t)(row[i] + extra);
        profile[i] = cost < profile[i] ? cost : profile[i];
    }
}

/* Writes the profile at a stop that is too far from `to` to be in its table. Returns the moves that the leg adds. */
static inline int prepend_far_stop(const struct leg_table *legs, int stop, const struct stop *to,
                                   const uint8_t *next_profile, uint8_t *profile)
{
    int least = MAX_LEG_COST;
    for (int arrival = 0; arrival < to->velocity_count; arrival++)
        if (next_profile[arrival] != LEG_TABLE_DROPPED)
            least = int_min(least, estimate_leg(to, to->rough_from[stop], arrival) + next_profile[arrival]);
    memcpy(profile, legs->stops[stop].departure_penalty, (size_t)legs->width);
    return least + normalise(legs, profile);
}

/* Lists the arrivals whose rows can put a velocity within the slack of the best, and returns how many there are. */
static inline int list_useful_arrivals(const struct leg_table *legs, const struct stop *to, int rank,
                                       const uint8_t *next_profile, uint8_t *arrivals)
{
    uint8_t best_through[LEG_TABLE_MAX_WIDTH] = {0}, least = UINT8_MAX;
    for (int chunk = 0; chunk < legs->width; chunk += CHUNK)
        for (int i = 0; i < CHUNK; i++) {
            uint8_t cost = (uint8_t)(to->row_minimum[rank][chunk + i] + next_profile[chunk + i]);
            best_through[chunk + i] = cost;
            least = cost < least ? cost : least;
        }
    int count = 0;
    for (int arrival = 0; arrival < to->velocity_count; arrival++) {
        arrivals[count] = (uint8_t)arrival;
        count += best_through[arrival] <= least + legs->slack;
    }
    return count;
}

/* This is a matrix-vector product in the (min, +) algebra: each velocity at `stop` costs the least, over the
 * velocities at `next`, of the leg plus the rest of the tour. The table is far larger than the processor's caches, so
 * the time goes on fetching rows: only the useful ones are read, and all are asked for before the first is used. */
VECTORISED int leg_table_prepend(const struct leg_table *legs, int stop, int next, const uint8_t *next_profile,
                                 uint8_t *profile)
{
    enum { CACHE_LINE = 64 };
    const struct stop *to = &legs->stops[next];
    int rank = (int)to->rank[stop];
    if (rank == NOT_NEAR)
        return prepend_far_stop(legs, stop, to, next_profile, profile);
    uint8_t arrivals[LEG_TABLE_MAX_WIDTH];
    int count = list_useful_arrivals(legs, to, rank, next_profile, arrivals);
    for (int i = 0; i < count; i++)
        for (int offset = 0; offset < legs->width; offset += CACHE_LINE)
            __builtin_prefetch(row_of(legs, to, rank, arrivals[i]) + offset);
    memset(profile, UINT8_MAX, (size_t)legs->width);
    for (int chunk = 0; chunk < legs->width; chunk += CHUNK)
        for (int i = 0; i < count; i++)
            relax(profile + chunk, row_of(legs, to, rank, arrivals[i]) + chunk, next_profile[arrivals[i]]);
    return normalise(legs, profile);
}

int leg_table_open(const struct leg_table *legs, int first, const uint8_t *profile)
{
    const struct stop *stop = &legs->stops[first];
    int least = UINT8_MAX;
    for (int i = 0; i < stop->velocity_count; i++)
        least = int_min(least, stop->opening[i] + profile[i]);
    return least;
}
