#include "modes/race/solver/exact/breadth.h"

#include <string.h>

enum { MAX_QUEUE_LENGTH = 1 << 30, VELOCITY_BITS = 14 /* the low bits of car_pack, below the cell */ };

static struct car queued_car(const struct breadth *search, int index)
{
    uint64_t key = search->queue.items[index];
    return car_unpack(key, intern_get(&search->progresses, car_key_progress(key)));
}

struct breadth *breadth_new(const struct track *track, const car_list *origins, size_t memory_limit)
{
    struct breadth *search = mem_zeroed(1, sizeof *search);
    int acceleration = track->rules.acceleration;
    *search = (struct breadth){.track = track,
                               .memory_limit = memory_limit,
                               .max_speed = vec_add(track_top_speed(track), vec(acceleration, acceleration)),
                               .progresses = {.record_size = sizeof(struct progress)},
                               .layer_end = origins->count};
    array_push(&search->layer_starts, 0);
    for (int i = 0; i < origins->count; i++)
        array_push(&search->queue,
                   car_pack(&origins->items[i], intern_add(&search->progresses, &origins->items[i].progress)));
    return search;
}

void breadth_free(struct breadth *search)
{
    if (!search)
        return;
    for (int i = 0; i < search->tried_moves.count; i++)
        free(search->tried_moves.items[i]);
    array_free(&search->tried_moves);
    array_free(&search->queue);
    array_free(&search->layer_starts);
    intern_free(&search->progresses);
    free(search);
}

/* Returns the bits, one for each velocity, that mark the moves already tried from a cell. Marking moves rather than the
 * states that they lead to keeps all of one car's marks side by side in memory. */
static uint8_t *tried_from(struct breadth *search, int progress_index, struct vec at)
{
    const struct grid *grid = &search->track->grid;
    size_t cell_bytes = (size_t)int_divide_up((2 * search->max_speed.x + 1) * (2 * search->max_speed.y + 1), 8);
    while (search->tried_moves.count < (progress_index + 1) * grid->height) {
        array_push(&search->tried_moves, NULL);
        search->tried_moves_bytes += sizeof(uint8_t *);
    }
    uint8_t **row = &search->tried_moves.items[progress_index * grid->height + at.y];
    if (!*row) {
        *row = mem_zeroed((size_t)grid->width, cell_bytes);
        search->tried_moves_bytes += (size_t)grid->width * cell_bytes;
    }
    return *row + (size_t)at.x * cell_bytes;
}

static enum astar_status expand_next(struct breadth *search)
{
    if (search->head == search->queue.count)
        return ASTAR_EXHAUSTED;
    if (search->tried_moves_bytes + (size_t)search->queue.count * sizeof(uint64_t) > search->memory_limit ||
        search->queue.count > MAX_QUEUE_LENGTH)
        return ASTAR_OUT_OF_MEMORY;
    if (search->head == search->layer_end) {
        search->layer_end = search->queue.count;
        search->depth++;
        array_push(&search->layer_starts, search->head);
    }
    int progress_index = car_key_progress(search->queue.items[search->head]);
    struct car car = queued_car(search, search->head++), after;
    struct vec velocities[MOVE_MAX_CHOICES];
    uint8_t *tried = tried_from(search, progress_index, car.at);
    search->most_targets_taken = int_max(search->most_targets_taken, progress_total(search->track, &car.progress));
    for (int i = 0, count = move_choices(search->track, &car, velocities); i < count; i++) {
        unsigned bit = (unsigned)((velocities[i].y + search->max_speed.y) * (2 * search->max_speed.x + 1) +
                                  velocities[i].x + search->max_speed.x);
        if (tried[bit / 8] >> bit % 8 & 1)
            continue;
        tried[bit / 8] |= (uint8_t)(1U << bit % 8);
        struct move move = move_make(search->track, &car, velocities[i], &after);
        if (!move_crashes(move))
            array_push(
                &search->queue,
                car_pack(&after, move.took_target ? intern_add(&search->progresses, &after.progress) : progress_index));
        if (move.outcome == MOVE_FINISHES)
            return ASTAR_FOUND;
    }
    return ASTAR_RUNNING;
}

enum astar_status breadth_advance(struct breadth *search, int64_t nodes)
{
    while (search->status == ASTAR_RUNNING && nodes-- > 0)
        search->status = expand_next(search);
    return search->status;
}

static bool leads_to(const struct track *track, const struct car *from, const struct car *to)
{
    struct car after;
    return vec_equal(vec_add(from->at, to->velocity), to->at) &&
           move_is_allowed(track, from, vec_sub(to->velocity, from->velocity)) &&
           !move_crashes(move_make(track, from, to->velocity, &after)) && memcmp(&after, to, sizeof after) == 0;
}

/* The search keeps no parents, so the run is found backward: at each depth, it takes the first queued state that leads
 * to the run's next state. */
bool breadth_trace_path(struct breadth *search, car_list *run, int64_t nodes)
{
    enum { SCANS_PER_NODE = 400 }; /* scanning this many keys takes about as long as expanding one state */
    if (!run->count) {             /* the first call */
        int moves = search->depth + 1;
        array_reserve(run, moves + 1);
        run->count = moves + 1;
        /* The goal was queued last, and came from the state that was expanded last. */
        run->items[moves] = queued_car(search, search->queue.count - 1);
        run->items[moves - 1] = queued_car(search, search->head - 1);
        search->trace_depth = moves - 2;
    }
    for (int64_t budget = nodes * SCANS_PER_NODE; search->trace_depth >= 0 && budget > 0; budget--) {
        struct car *car = &run->items[search->trace_depth];
        const struct car *next = car + 1;
        /* The cell that `next` came from is known, so most keys can be ruled out without unpacking them. */
        uint32_t from_cell =
            (uint32_t)car_pack(&(struct car){.at = vec_sub(next->at, next->velocity)}, 0) >> VELOCITY_BITS;
        int index = search->layer_starts.items[search->trace_depth] + search->trace_scanned_count++;
        if ((uint32_t)search->queue.items[index] >> VELOCITY_BITS != from_cell)
            continue;
        *car = queued_car(search, index);
        if (leads_to(search->track, car, next)) {
            search->trace_depth--;
            search->trace_scanned_count = 0;
        }
    }
    return search->trace_depth < 0;
}
