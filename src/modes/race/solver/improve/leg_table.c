#include "modes/race/solver/improve/leg_table.h"

#include <math.h>
#include <string.h>

#include "base/parallel.h"
#include "modes/race/solver/sweep.h"

enum {
    COVERED_NEIGHBOURS = 3,              /* sweeps go deep enough to come from this many neighbours at rest */
    MAX_LEG_COST = 150,                  /* so that a leg and a profile add up within a byte */
    MAX_ROUGH_MOVES = MAX_LEG_COST - 20, /* leaves room for a deeper sweep, or for two penalties */
    MAX_PENALTY = 10,                    /* in moves */
    NOT_NEAR = -1,                       /* the rank of a stop that is not a neighbour */
    COARSE_TOP_SPEED = 7,
    FINE_TOP_SPEED = 11,
};

/* With many stops, time is short, so profiles keep fewer velocities. They then repeat more and extend faster. */
enum { MANY_STOPS = 48, SLACK_FOR_FEW_STOPS = 2, SLACK_FOR_MANY_STOPS = 1 };

/* A stop, with the legs that end at it. An *arrival* is an index into its `velocities`. */
struct stop {
    int velocity_count;
    struct vec velocities[LEG_TABLE_MAX_WIDTH];
    int velocity_numbers[LEG_TABLE_MAX_WIDTH]; /* the same velocities, as the leg table's sweep map numbers them */
    /* The moves that each velocity adds to an estimated leg that ends here, and to one that begins here. */
    uint8_t arrival_penalty[LEG_TABLE_MAX_WIDTH], departure_penalty[LEG_TABLE_MAX_WIDTH];
    uint8_t opening_moves[LEG_TABLE_MAX_WIDTH]; /* the moves from the start, if this is the first stop */
    uint8_t closing_moves[LEG_TABLE_MAX_WIDTH]; /* the moves to the finish, if this is the last */
    int neighbours[LEG_TABLE_MAX_NEIGHBOURS];   /* nearest first */
    int8_t rank[TRACK_MAX_CHECKPOINTS];         /* by stop: its index in `neighbours`, or NOT_NEAR */
    int eighths_from[TRACK_MAX_CHECKPOINTS];    /* by stop: rough_eighths of the leg from there */
    int eighths_from_origin;                    /* the same from the start of the run */
    int sweep_depth;                            /* legs of up to this many moves are measured */
    uint8_t *leg_moves; /* a *row* for each rank and arrival: the leg's moves, by velocity at the neighbour */
    uint8_t row_minimum[LEG_TABLE_MAX_NEIGHBOURS][LEG_TABLE_MAX_WIDTH]; /* of each row of `leg_moves` */
};

/* The workers take alternate stops. Each measures one arrival at a time, and can pause in the middle of a sweep. */
struct worker {
    struct sweep *sweep;
    int stop, arrival;
    bool is_seeded;       /* the sweep for this arrival has begun */
    uint8_t *swept_moves; /* by neighbour and velocity number: the costs that the sweep has found */
};

struct leg_table {
    const struct rally *rally;
    struct sweep_map *map;
    int width, neighbour_count;
    uint8_t slack; /* a velocity stays in a profile if it takes at most this many moves more than the best */
    struct stop *stops;
    int64_t budget; /* of each worker, for this call of leg_table_advance */
    struct worker workers[PARALLEL_WORKERS];
};

/* Returns the time from rest to rest, in eighths of a move, for a car that speeds up to halfway and then brakes. */
static int rough_eighths(const struct track *track, int cells)
{
    double moves = 2 * sqrt((double)cells / track->rules.acceleration);
    if (track->rules.max_speed)
        moves = fmax(moves, (double)cells / track->rules.max_speed);
    return (int)(EIGHTHS_PER_MOVE * fmin(moves, MAX_ROUGH_MOVES));
}

static void find_neighbours(struct leg_table *legs, struct distances *distances, int stop_number)
{
    const struct rally *rally = legs->rally;
    const struct track *track = rally->map->track;
    struct stop *stop = &legs->stops[stop_number];
    for (int other = 0; other < rally->stop_count; other++) {
        stop->eighths_from[other] =
            rough_eighths(track, distance_to(distances, rally->targets[stop_number], rally->cells[other]));
        stop->rank[other] = NOT_NEAR;
    }
    stop->eighths_from_origin =
        rough_eighths(track, distance_to(distances, rally->targets[stop_number], rally->origins->items[0].at));
    for (int rank = 0; rank < legs->neighbour_count; rank++) {
        int nearest = NOT_NEAR;
        for (int other = 0; other < rally->stop_count; other++)
            if (other != stop_number && stop->rank[other] == NOT_NEAR &&
                (nearest == NOT_NEAR || stop->eighths_from[other] < stop->eighths_from[nearest]))
                nearest = other;
        stop->neighbours[rank] = nearest;
        stop->rank[nearest] = (int8_t)rank;
    }
}

/* Distance is a poor guide to a leg over ice or among stones. So a fine table of a small map measures long legs too. */
static int choose_sweep_depth(const struct leg_table *legs, const struct stop *stop, bool is_fine)
{
    enum { SMALL_TABLE_WORK = 100000000, SMALL_TABLE_EXTRA_DEPTH = 20 };
    int furthest_covered = stop->neighbours[int_min(COVERED_NEIGHBOURS, legs->neighbour_count) - 1];
    int depth = int_divide_up(stop->eighths_from[furthest_covered], EIGHTHS_PER_MOVE);
    if (!is_fine)
        return depth;
    bool is_small = sweep_pass_work(legs->map) * legs->rally->stop_count * legs->width <= SMALL_TABLE_WORK;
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
static void choose_velocities(struct leg_table *legs, int stop_number)
{
    const struct sweep_map *map = legs->map;
    struct stop *stop = &legs->stops[stop_number];
    struct vec at = legs->rally->cells[stop_number];
    int acceleration = map->track->rules.acceleration;
    const uint8_t *closing_moves = rally_closing_moves(legs->rally, stop_number);
    cell_list possible = {0};
    for (int y = -map->top_speed.y; y <= map->top_speed.y; y++)
        for (int x = -map->top_speed.x; x <= map->top_speed.x; x++)
            if (sweep_map_holds(map, at, vec(x, y)))
                array_push(&possible, vec(x, y));
    stop->velocity_count = int_min(possible.count, legs->width);
    if (possible.count)
        qsort(possible.items, (size_t)possible.count, sizeof *possible.items, compare_speeds);
    memset(stop->closing_moves, MAX_LEG_COST, sizeof stop->closing_moves);
    memset(stop->row_minimum, MAX_LEG_COST, sizeof stop->row_minimum);
    memset(stop->departure_penalty, MAX_LEG_COST, sizeof stop->departure_penalty);
    for (int i = 0; i < stop->velocity_count; i++) {
        struct vec velocity = stop->velocities[i] = possible.items[i];
        stop->velocity_numbers[i] = sweep_map_velocity_number(map, velocity);
        /* The penalty is half of the moves that it takes to reach this speed from rest. */
        stop->arrival_penalty[i] = (uint8_t)int_min(MAX_PENALTY, vec_chebyshev(velocity) / (2 * acceleration));
        /* A car has room to brake if, at its speed after braking once, it could arrive here the opposite way. */
        struct vec braked = vec_sub(velocity, vec_clamp(velocity, acceleration));
        bool can_brake = sweep_map_holds(map, at, vec_scale(braked, -1));
        if (can_brake)
            stop->departure_penalty[i] = stop->arrival_penalty[i];
        int velocity_number = sweep_map_velocity_number(legs->rally->map, velocity);
        stop->closing_moves[i] = (uint8_t)int_min(MAX_LEG_COST, closing_moves[velocity_number]);
    }
    array_free(&possible);
}

static int width_of(bool is_fine)
{
    return is_fine ? LEG_TABLE_MAX_WIDTH : LEG_TABLE_MAX_WIDTH / 2;
}

struct leg_table *leg_table_new(const struct rally *rally, struct distances *distances, bool is_fine)
{
    struct leg_table *legs = mem_zeroed(1, sizeof *legs);
    legs->rally = rally;
    legs->neighbour_count = int_min(LEG_TABLE_MAX_NEIGHBOURS, rally->stop_count - 1);
    legs->stops = mem_zeroed((size_t)rally->stop_count, sizeof *legs->stops);
    legs->width = width_of(is_fine);
    legs->slack = is_fine && rally->stop_count > MANY_STOPS ? SLACK_FOR_MANY_STOPS : SLACK_FOR_FEW_STOPS;
    int speed_cap = is_fine ? FINE_TOP_SPEED : COARSE_TOP_SPEED;
    legs->map = sweep_map_new(rally->map->track, int_clamp(vec_chebyshev(rally->map->top_speed), 1, speed_cap));
    for (int stop = 0; stop < rally->stop_count; stop++) {
        find_neighbours(legs, distances, stop);
        choose_velocities(legs, stop);
        legs->stops[stop].sweep_depth = choose_sweep_depth(legs, &legs->stops[stop], is_fine);
    }
    for (int i = 0; i < PARALLEL_WORKERS; i++)
        legs->workers[i] = (struct worker){
            .sweep = sweep_new(legs->map, /* keeps_costs */ false),
            .stop = i,
            .swept_moves = mem_zeroed((size_t)legs->neighbour_count, (size_t)sweep_map_velocity_count(legs->map))};
    return legs;
}

void leg_table_free(struct leg_table *legs)
{
    if (!legs)
        return;
    for (int stop = 0; stop < legs->rally->stop_count; stop++)
        free(legs->stops[stop].leg_moves);
    for (int i = 0; i < PARALLEL_WORKERS; i++) {
        sweep_free(legs->workers[i].sweep);
        free(legs->workers[i].swept_moves);
    }
    sweep_map_free(legs->map);
    free(legs->stops);
    free(legs);
}

size_t leg_table_bytes(const struct rally *rally, bool is_fine)
{
    size_t width = (size_t)width_of(is_fine);
    return (size_t)rally->stop_count * (size_t)int_min(LEG_TABLE_MAX_NEIGHBOURS, rally->stop_count - 1) * width * width;
}

int leg_table_width(const struct leg_table *legs)
{
    return legs->width;
}

static uint8_t *row_of(const struct leg_table *legs, const struct stop *stop, int rank, int arrival)
{
    return &stop->leg_moves[((ptrdiff_t)rank * legs->width + arrival) * legs->width];
}

/* Estimates a leg that the sweep did not reach, leaving out the penalty for the speed at its start. */
static int estimate_leg(const struct stop *to, int eighths, int arrival)
{
    return int_max(to->sweep_depth + 1, eighths / EIGHTHS_PER_MOVE) + to->arrival_penalty[arrival];
}

/* Goes on with the sweep back from the worker's arrival, and returns true once it is deep enough or exhausted. */
static bool sweep_from_arrival(const struct leg_table *legs, struct worker *worker, int64_t *budget)
{
    const struct rally *rally = legs->rally;
    struct stop *stop = &legs->stops[worker->stop];
    struct sweep *sweep = worker->sweep;
    uint8_t *opening_moves = &stop->opening_moves[worker->arrival];
    const ptrdiff_t velocity_count = sweep_map_velocity_count(legs->map);
    if (!worker->is_seeded) {
        if (!sweep_reset_within(sweep, budget))
            return false;
        sweep_seed(sweep, rally->cells[worker->stop], stop->velocities[worker->arrival], 0);
        memset(worker->swept_moves, SWEEP_BYTE_UNREACHED, (size_t)(legs->neighbour_count * velocity_count));
        *opening_moves = (uint8_t)estimate_leg(stop, stop->eighths_from_origin, worker->arrival);
        worker->is_seeded = true;
    }
    while (sweep_is_paused(sweep) || sweep_frontier_cost(sweep) < stop->sweep_depth) {
        enum sweep_status status = sweep_step_within(sweep, budget);
        if (status != SWEEP_STEPPED)
            return status == SWEEP_OVER;
        for (int rank = 0; rank < legs->neighbour_count; rank++)
            sweep_collect_costs(sweep, rally->cells[stop->neighbours[rank]],
                                &worker->swept_moves[rank * velocity_count]);
        for (int i = 0; i < rally->origins->count; i++)
            if (sweep_has_reached(sweep, rally->origins->items[i].at, rally->origins->items[i].velocity))
                *opening_moves = (uint8_t)int_min(*opening_moves, sweep_frontier_cost(sweep));
        *budget -= rally->origins->count; /* each sweep_has_reached counts as one unit of work */
    }
    return true;
}

static void fill_rows(const struct leg_table *legs, struct stop *stop, int arrival, const uint8_t *swept_moves)
{
    const ptrdiff_t velocity_count = sweep_map_velocity_count(legs->map);
    for (int rank = 0; rank < legs->neighbour_count; rank++) {
        const struct stop *from = &legs->stops[stop->neighbours[rank]];
        int estimated = estimate_leg(stop, stop->eighths_from[stop->neighbours[rank]], arrival);
        uint8_t *row = memset(row_of(legs, stop, rank, arrival), MAX_LEG_COST, (size_t)legs->width);
        const uint8_t *measured = &swept_moves[rank * velocity_count];
        int least = MAX_LEG_COST;
        for (int i = 0, count = from->velocity_count; i < count; i++) {
            int moves = int_min(measured[from->velocity_numbers[i]],
                                int_min(MAX_LEG_COST, estimated + from->departure_penalty[i]));
            row[i] = (uint8_t)moves;
            least = int_min(least, moves);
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
        if (!stop->leg_moves)
            stop->leg_moves = mem_zeroed((size_t)legs->neighbour_count, (size_t)legs->width * (size_t)legs->width);
        for (; worker->arrival < stop->velocity_count; worker->arrival++) {
            if (!sweep_from_arrival(legs, worker, &budget))
                return;
            fill_rows(legs, stop, worker->arrival, worker->swept_moves);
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
    *count = legs->neighbour_count;
    return legs->stops[stop].neighbours;
}

int leg_table_rough_eighths(const struct leg_table *legs, int from, int to)
{
    return legs->stops[to].eighths_from[from];
}

enum { CHUNK = 128 }; /* Compilers vectorise loops of a fixed length. Every width is a multiple of this. */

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

int leg_table_end_at(const struct leg_table *legs, int last, uint8_t *profile)
{
    memcpy(profile, legs->stops[last].closing_moves, (size_t)legs->width);
    return normalise(legs, profile);
}

/* For one chunk, sets profile[i] to the lesser of itself and row[i] + extra. */
static inline void relax(uint8_t *restrict profile, const uint8_t *restrict row, uint8_t extra)
{
    for (int i = 0; i < CHUNK; i++) {
        uint8_t cost = (uint8_t)(row[i] + extra);
        profile[i] = cost < profile[i] ? cost : profile[i];
    }
}

/* Writes the profile at a stop that is not a neighbour of `to`. Returns the moves that the leg adds. */
static inline int prepend_far_stop(const struct leg_table *legs, int stop, const struct stop *to,
                                   const uint8_t *next_profile, uint8_t *profile)
{
    int least = MAX_LEG_COST;
    for (int arrival = 0; arrival < to->velocity_count; arrival++)
        if (next_profile[arrival] != LEG_TABLE_DROPPED)
            least = int_min(least, estimate_leg(to, to->eighths_from[stop], arrival) + next_profile[arrival]);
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
        arrivals[count] = (uint8_t)arrival; /* This is overwritten unless it is useful, which saves a branch. */
        count += best_through[arrival] <= least + legs->slack;
    }
    return count;
}

/* This is a matrix-vector product in the (min, +) algebra: each velocity at `stop` costs the least, over the
 * velocities at `next`, of the leg plus the rest of the tour. The table is far larger than the processor's caches, so
 * the time goes on fetching rows: only the useful ones are read, and all are prefetched before the first is used. */
VECTORISED int leg_table_prepend(const struct leg_table *legs, int stop, int next, const uint8_t *next_profile,
                                 uint8_t *profile)
{
    const struct stop *to = &legs->stops[next];
    int rank = (int)to->rank[stop];
    if (rank == NOT_NEAR)
        return prepend_far_stop(legs, stop, to, next_profile, profile);
    uint8_t arrivals[LEG_TABLE_MAX_WIDTH];
    int count = list_useful_arrivals(legs, to, rank, next_profile, arrivals);
    for (int i = 0; i < count; i++)
        for (int offset = 0; offset < legs->width; offset += CACHE_LINE_BYTES)
            __builtin_prefetch(row_of(legs, to, rank, arrivals[i]) + offset);
    memset(profile, UINT8_MAX, (size_t)legs->width);
    for (int chunk = 0; chunk < legs->width; chunk += CHUNK)
        for (int i = 0; i < count; i++)
            relax(profile + chunk, row_of(legs, to, rank, arrivals[i]) + chunk, next_profile[arrivals[i]]);
    return normalise(legs, profile);
}

int leg_table_start_at(const struct leg_table *legs, int first, const uint8_t *profile)
{
    const struct stop *stop = &legs->stops[first];
    int least = UINT8_MAX;
    for (int i = 0; i < stop->velocity_count; i++)
        least = int_min(least, stop->opening_moves[i] + profile[i]);
    return least;
}
