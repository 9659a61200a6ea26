#include "modes/race/rules/reach.h"

#include "base/bfs.h"
#include "search/intern.h"

/* How many states each search may try before it gives up and assumes the best for the car. The budgets belong to
 * search_proves_unreachable, is_proved_unable_to_finish and reach_is_doomed, in that order. */
enum { TARGET_SEARCH_BUDGET = 300000, FINISH_SEARCH_BUDGET = 3000, ESCAPE_SEARCH_BUDGET = 6000 };

/* The two kinds of flood fill bound what a car can reach. FLYING crosses stones and ice, and reaches at least every
 * cell that a car can. CRAWLING moves one cell at a time on firm ground, and reaches only cells that a car can. */
enum travel { FLYING, CRAWLING };

/* The targets that a car still needs, which a search ticks off as it reaches them. */
struct checklist {
    const struct track *track;
    bool may_crash, is_last_lap;
    bool would_exceed_budget; /* the car can crawl to a cell from which an earlier search ran out of budget */
    bool is_missing[TRACK_MAX_TARGETS];
    int missing_count;
};

/* Before the last lap every target is missing, since the next lap needs them all again. */
static struct checklist checklist_for(const struct track *track, const struct progress *progress)
{
    struct checklist checklist = {.track = track, .is_last_lap = progress->laps_completed + 1 == track->rules.laps};
    for (int target = 0; target < track_target_count(track); target++) {
        checklist.is_missing[target] = !checklist.is_last_lap || !progress_has(progress, target);
        checklist.missing_count += checklist.is_missing[target];
    }
    return checklist;
}

static void tick_off(struct checklist *checklist, struct vec cell)
{
    int target = track_target_at(checklist->track, cell);
    if (target != NO_TARGET && checklist->is_missing[target] && checklist->missing_count) {
        checklist->is_missing[target] = false;
        checklist->missing_count--;
    }
}

static int first_missing(const struct checklist *checklist)
{
    for (int target = 0; target < track_target_count(checklist->track); target++)
        if (checklist->is_missing[target])
            return target;
    return NO_TARGET;
}

/* A fast move can enter a cell of a one-way finish (an arrow) from the side, but never against the arrow. */
static bool could_fly(char tile, struct vec step)
{
    return tile != TILE_WALL && vec_dot(tile_arrow(tile), step) >= 0;
}

static bool could_crawl(char tile, struct vec step)
{
    return !tile_blocks(tile, step) && tile != TILE_STONE && tile != TILE_ICE;
}

static struct bfs_terrain terrain_for(bool (*may_enter)(char tile, struct vec step))
{
    struct bfs_terrain terrain = {0};
    for (int tile = ' '; tile <= '~'; tile++)
        for (int heading = 0; heading < COMPASS_POINTS; heading++)
            if (may_enter((char)tile, vec_compass(heading)))
                terrain.ways_in[tile] |= (heading_set)(1U << heading);
    return terrain;
}

/* Ticks off the targets that a flood fill reaches. The starting cell counts only if the fill comes back to it. A crawl
 * does not continue past a one-way finish, so every step of a crawl is reversible and the targets can be taken in any
 * order. */
static void flood_fill(struct checklist *checklist, struct vec from, enum travel travel)
{
    const struct grid *grid = &checklist->track->grid;
    struct bfs_terrain terrain = terrain_for(travel == FLYING ? could_fly : could_crawl);
    struct bfs bfs = bfs_new(grid, &terrain);
    bfs_expand(&bfs, (struct bfs_visit){.at = from}, HEADINGS_ALL);
    for (struct bfs_visit visit; checklist->missing_count && bfs_next(&bfs, &visit);) {
        tick_off(checklist, visit.at);
        checklist->would_exceed_budget |= travel == CRAWLING && visit.cell == *checklist->track->over_budget_cell;
        if (travel == FLYING || vec_is_zero(tile_arrow(grid->tiles[visit.cell])))
            bfs_expand(&bfs, visit, HEADINGS_ALL);
    }
    bfs_free(&bfs);
}

int reach_walled_off_target(const struct track *track, const struct car *car)
{
    struct checklist checklist = checklist_for(track, &car->progress);
    flood_fill(&checklist, car->at, FLYING);
    return first_missing(&checklist);
}

/* Ticks off the targets that a move crosses, and returns whether the move lands without a crash. If the move crashes,
 * only the targets up to the last cell at which it could have ended the race are ticked off. */
static bool tick_off_line(struct checklist *checklist, struct vec from, struct vec velocity)
{
    const struct track *track = checklist->track;
    struct line line = line_start(from, velocity);
    int clear_length = 0, length_to_finish = 0;
    bool is_blocked = false;
    while (!is_blocked && line_next(&line)) {
        is_blocked = tile_blocks(grid_at(&track->grid, line.at), velocity);
        if (!is_blocked)
            clear_length++;
        if (checklist->is_last_lap &&
            (!track->has_finish || track_target_at(track, line.at) == track_finish_target(track)))
            length_to_finish = clear_length;
    }
    bool lands = !is_blocked && track_can_stand(track, line.at);
    line = line_start(from, velocity);
    for (int i = 0; i < (lands ? clear_length : length_to_finish) && line_next(&line); i++)
        if (grid_at(&track->grid, line.at) != TILE_CHECKPOINT || vec_equal(line.done, line.size))
            tick_off(checklist, line.at); /* A checkpoint counts only as the move's last cell. */
    return lands;
}

enum { VELOCITY_RANGE = 128 }; /* on each axis; this must agree with car_pack */

enum { TRIED = 1, LANDED = 2, BITS_PER_MOVE = 2, MOVES_PER_BYTE = 4 }; /* the flags that are kept for each move */

/* A search over positions and velocities. A state and the move that leads to it determine each other, so each move's
 * line need be walked only once, however many states the move can be made from. */
struct exploration {
    struct checklist *checklist;
    uint8_t **move_flags;  /* by velocity: NULL, or two bits for each cell that a move may start from */
    ARRAY(uint64_t) queue; /* the states reached */
};

/* Tries a move unless it has been tried before, and queues the new state. Returns whether the move lands safely. */
static bool try_move(struct exploration *search, struct vec from, struct vec velocity)
{
    const struct grid *grid = &search->checklist->track->grid;
    uint8_t **cell_flags =
        &search->move_flags[(velocity.y + VELOCITY_RANGE / 2) * VELOCITY_RANGE + velocity.x + VELOCITY_RANGE / 2];
    if (!*cell_flags)
        *cell_flags = mem_zeroed((size_t)grid_cell_count(grid) / MOVES_PER_BYTE + 1, 1);
    uint8_t *bits = *cell_flags + grid_index(grid, from) / MOVES_PER_BYTE;
    int shift = BITS_PER_MOVE * (grid_index(grid, from) % MOVES_PER_BYTE);
    if (*bits >> shift & TRIED)
        return *bits >> shift & LANDED;
    bool lands = tick_off_line(search->checklist, from, velocity);
    *bits |= (uint8_t)((lands ? TRIED | LANDED : TRIED) << shift);
    if (lands)
        array_push(&search->queue, car_pack(&(struct car){.at = vec_add(from, velocity), .velocity = velocity}, 0));
    return lands;
}

/* Ticks off targets by breadth-first search. Returns true if the search runs out of states with a target still missing.
 *
 * A car that may crash can come to rest on any cell that it gets to. So once a search from rest on a cell has run out
 * of budget, any search that leads to that cell would too, and is skipped. This saves time and changes no answer. */
static bool search_proves_unreachable(struct checklist *checklist, const struct car *car)
{
    const struct track *track = checklist->track;
    bool rests_on_over_budget_cell =
        vec_is_zero(car->velocity) && grid_index(&track->grid, car->at) == *track->over_budget_cell;
    if (checklist->may_crash && (checklist->would_exceed_budget || rests_on_over_budget_cell))
        return false;
    struct exploration search = {.checklist = checklist,
                                 .move_flags =
                                     mem_zeroed((size_t)VELOCITY_RANGE * VELOCITY_RANGE, sizeof *search.move_flags)};
    if (vec_is_zero(car->velocity))
        try_move(&search, car->at, car->velocity);
    else
        array_push(&search.queue, car_pack(car, 0));
    int next = 0;
    while (checklist->missing_count && next < search.queue.count && search.queue.count < TARGET_SEARCH_BUDGET) {
        struct car from = car_unpack(search.queue.items[next++], &(struct progress){0});
        struct vec velocities[MOVE_MAX_CHOICES];
        for (int i = 0, count = move_choices(checklist->track, &from, velocities); i < count; i++)
            if (!try_move(&search, from.at, velocities[i]) && checklist->may_crash)
                try_move(&search, from.at, vec(0, 0)); /* a crash leaves the car at rest where it was */
    }
    bool is_exhausted = checklist->missing_count && next == search.queue.count;
    if (search.queue.count >= TARGET_SEARCH_BUDGET && vec_is_zero(car->velocity))
        *track->over_budget_cell = grid_index(&track->grid, car->at);
    for (int i = 0; i < VELOCITY_RANGE * VELOCITY_RANGE; i++)
        free(search.move_flags[i]);
    free(search.move_flags);
    array_free(&search.queue);
    return is_exhausted;
}

/* The two flood fills decide most cases. The remaining cases need a search. */
int reach_unreachable_target(const struct track *track, const struct car *car, bool may_crash)
{
    struct checklist checklist = checklist_for(track, &car->progress);
    checklist.may_crash = may_crash;
    if (vec_is_zero(car->velocity))
        flood_fill(&checklist, car->at, CRAWLING);
    if (!checklist.missing_count)
        return NO_TARGET;
    int walled_off = reach_walled_off_target(track, car);
    if (walled_off != NO_TARGET)
        return walled_off;
    return search_proves_unreachable(&checklist, car) ? first_missing(&checklist) : NO_TARGET;
}

bool reach_any_target(const struct track *track, const struct car *car)
{
    struct checklist checklist = checklist_for(track, &car->progress);
    checklist.may_crash = true;
    checklist.missing_count = 1; /* so that ticking off any one target completes the checklist */
    struct checklist flying_checklist = checklist;
    flood_fill(&flying_checklist, car->at, FLYING);
    if (flying_checklist.missing_count)
        return false;
    if (vec_is_zero(car->velocity))
        flood_fill(&checklist, car->at, CRAWLING);
    return !checklist.missing_count || !search_proves_unreachable(&checklist, car);
}

static bool has_one_way_finish(const struct track *track)
{
    const cell_list *finish = &track->target_cells[track_finish_target(track)];
    for (int i = 0; i < finish->count; i++)
        if (grid_at(&track->grid, finish->items[i]) != TILE_FINISH)
            return true;
    return false;
}

/* A breadth-first search over every way of driving, crashes included. The table of states seen is also the queue. */
static bool is_proved_unable_to_finish(const struct track *track, const struct car *car)
{
    struct intern seen = {.record_size = sizeof *car};
    intern_add(&seen, car);
    bool may_finish = false;
    for (int next = 0; !may_finish && next < seen.count; next++) {
        struct car from = *(const struct car *)intern_get(&seen, next), after;
        struct vec velocities[MOVE_MAX_CHOICES];
        may_finish = next == FINISH_SEARCH_BUDGET;
        for (int i = 0, count = move_choices(track, &from, velocities); !may_finish && i < count; i++) {
            struct move move = move_make(track, &from, velocities[i], &after);
            may_finish = move.outcome == MOVE_FINISHES;
            intern_add(&seen, move_crashes(move) ? &(struct car){.at = from.at, .progress = from.progress} : &after);
        }
    }
    intern_free(&seen);
    return !may_finish;
}

/* Each target may be reachable by itself although the targets cannot all be taken in order. On a drivable map that can
 * happen only with a one-way finish, so only then is the full search made. */
bool reach_must_retire(const struct track *track, const struct car *car)
{
    struct checklist checklist = checklist_for(track, &car->progress);
    flood_fill(&checklist, car->at, CRAWLING);
    if (!checklist.missing_count)
        return false;
    return reach_unreachable_target(track, car, /* may_crash */ true) != NO_TARGET ||
           (has_one_way_finish(track) && is_proved_unable_to_finish(track, car));
}

/* A breadth-first search for a state that finishes or can brake safely. The table of states seen is also the queue. */
bool reach_is_doomed(const struct track *track, const struct car *car)
{
    struct intern seen = {.record_size = sizeof *car};
    intern_add(&seen, car);
    bool may_escape = false;
    for (int next = 0; !may_escape && next < seen.count; next++) {
        struct car from = *(const struct car *)intern_get(&seen, next), after;
        may_escape = next == ESCAPE_SEARCH_BUDGET || !move_crashes(move_brake_to_rest(track, from));
        struct vec velocities[MOVE_MAX_CHOICES];
        for (int i = 0, count = move_choices(track, &from, velocities); !may_escape && i < count; i++) {
            struct move move = move_make(track, &from, velocities[i], &after);
            may_escape = move.outcome == MOVE_FINISHES;
            if (move.outcome == MOVE_DRIVES)
                intern_add(&seen, &after);
        }
    }
    intern_free(&seen);
    return !may_escape;
}
