#include "modes/race/rules/reach.h"

#include "base/bfs.h"
#include "search/intern.h"

/* How many states each search may try before it gives the car the benefit of the doubt. */
enum { HOPELESS_BUDGET = 300000, ORDER_BUDGET = 3000, DOOMED_BUDGET = 6000 };

/* Flying at any speed reaches at least what a car can; crawling a cell at a time reaches at most that. */
enum travel { FLYING, CRAWLING };

/* The targets that a car still needs, which a search ticks off as it reaches them. */
struct checklist {
    const struct track *track;
    bool crashing, last_lap;
    bool is_roomy; /* the car can crawl to the track's roomy cell, so a search would run out of budget */
    bool missing[TRACK_MAX_TARGETS];
    int missing_count;
};

static struct checklist checklist_for(const struct track *track, const struct progress *progress)
{
    struct checklist checklist = {.track = track, .last_lap = progress->laps + 1 == track->rules.laps};
    for (int target = 0; target < track_targets(track); target++) {
        checklist.missing[target] = !checklist.last_lap || !progress_has(progress, target);
        checklist.missing_count += checklist.missing[target];
    }
    return checklist;
}

static void tick_off(struct checklist *checklist, struct vec at)
{
    int target = track_target_at(checklist->track, at);
    if (target != NO_TARGET && checklist->missing[target] && checklist->missing_count) {
        checklist->missing[target] = false;
        checklist->missing_count--;
    }
}

static int first_missing(const struct checklist *checklist)
{
    for (int target = 0; target < track_targets(checklist->track); target++)
        if (checklist->missing[target])
            return target;
    return NO_TARGET;
}

/* A fast line can enter an arrow's cell from the side, but never from the front. */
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

/* Ticks off the targets that a flood fill reaches. The first cell counts only if the fill comes back to it. A crawl
 * stops on an arrow, so that every step of it can be retraced and the targets can be taken in any order. */
static void flood(struct checklist *checklist, struct vec from, enum travel travel)
{
    const struct grid *grid = &checklist->track->grid;
    struct bfs_terrain terrain = terrain_for(travel == FLYING ? could_fly : could_crawl);
    struct bfs bfs = bfs_new(grid, &terrain);
    bfs_expand(&bfs, (struct bfs_visit){.at = from}, HEADINGS_ALL);
    for (struct bfs_visit visit; checklist->missing_count && bfs_next(&bfs, &visit);) {
        tick_off(checklist, visit.at);
        checklist->is_roomy |= travel == CRAWLING && visit.cell == *checklist->track->roomy_cell;
        if (travel == FLYING || vec_is_zero(tile_arrow(grid->tiles[visit.cell])))
            bfs_expand(&bfs, visit, HEADINGS_ALL);
    }
    bfs_free(&bfs);
}

int reach_walled_off(const struct track *track, const struct car *car)
{
    struct checklist checklist = checklist_for(track, &car->progress);
    flood(&checklist, car->at, FLYING);
    return first_missing(&checklist);
}

/* Ticks off the targets on the line of a move: all of them if it lands, and if it crashes, those up to where it
 * could have ended the race. Returns whether it lands. */
static bool tick_off_line(struct checklist *checklist, struct vec from, struct vec velocity)
{
    const struct track *track = checklist->track;
    struct line line = line_start(from, velocity);
    int length = 0, useful = 0;
    bool blocked = false;
    while (!blocked && line_next(&line)) {
        blocked = tile_blocks(grid_at(&track->grid, line.at), velocity);
        if (!blocked)
            length++;
        if (checklist->last_lap && (!track->has_finish || track_target_at(track, line.at) == track_finish(track)))
            useful = length;
    }
    bool lands = !blocked && track_can_stand(track, line.at);
    line = line_start(from, velocity);
    for (int i = 0; i < (lands ? length : useful) && line_next(&line); i++)
        if (grid_at(&track->grid, line.at) != TILE_CHECKPOINT || vec_equal(line.done, line.size))
            tick_off(checklist, line.at);
    return lands;
}

enum { VELOCITIES = 128 /* on each axis, as in car_pack */, TRIED = 1, LANDED = 2 };

/* A search over positions and velocities. A state and the move that leads to it determine each other, so each move's
 * line need be walked only once, however many states the move can be made from. */
struct exploration {
    struct checklist *checklist;
    uint8_t **moves;       /* for each velocity that has come up, two bits for each cell that a move may leave */
    ARRAY(uint64_t) queue; /* the states reached */
};

/* Returns whether the move lands. */
static bool try_move(struct exploration *search, struct vec from, struct vec velocity)
{
    const struct grid *grid = &search->checklist->track->grid;
    uint8_t **cells = &search->moves[(velocity.y + VELOCITIES / 2) * VELOCITIES + velocity.x + VELOCITIES / 2];
    if (!*cells)
        *cells = mem_zeroed((size_t)grid_cells(grid) / 4 + 1, 1);
    uint8_t *bits = *cells + grid_index(grid, from) / 4;
    int shift = 2 * (grid_index(grid, from) % 4);
    if (*bits >> shift & TRIED)
        return *bits >> shift & LANDED;
    bool lands = tick_off_line(search->checklist, from, velocity);
    *bits |= (uint8_t)((lands ? TRIED | LANDED : TRIED) << shift);
    if (lands)
        array_push(&search->queue, car_pack(&(struct car){.at = vec_add(from, velocity), .velocity = velocity}, 0));
    return lands;
}

/* Ticks off targets by breadth-first search. Returns true if it runs out of states with a target still missing.
 *
 * A car that can get to a cell can reach every state that a car there can. So once a search has run out of budget, any
 * other that leads to its cell would too, and is not made. That saves time and changes no answer. */
static bool runs_out_of_moves(struct checklist *checklist, const struct car *car)
{
    const struct track *track = checklist->track;
    if (checklist->crashing && (checklist->is_roomy || (vec_is_zero(car->velocity) &&
                                                        grid_index(&track->grid, car->at) == *track->roomy_cell)))
        return false;
    struct exploration search = {.checklist = checklist,
                                 .moves = mem_zeroed((size_t)VELOCITIES * VELOCITIES, sizeof *search.moves)};
    if (vec_is_zero(car->velocity))
        try_move(&search, car->at, car->velocity);
    else
        array_push(&search.queue, car_pack(car, 0));
    int next = 0;
    while (checklist->missing_count && next < search.queue.count && search.queue.count < HOPELESS_BUDGET) {
        struct car from = car_unpack(search.queue.items[next++], &(struct progress){0});
        struct vec velocities[MOVE_MAX_CHOICES];
        for (int i = 0, count = move_choices(checklist->track, &from, velocities); i < count; i++)
            if (!try_move(&search, from.at, velocities[i]) && checklist->crashing)
                try_move(&search, from.at, vec(0, 0));
    }
    bool exhausted = checklist->missing_count && next == search.queue.count;
    if (search.queue.count >= HOPELESS_BUDGET && vec_is_zero(car->velocity))
        *track->roomy_cell = grid_index(&track->grid, car->at);
    for (int i = 0; i < VELOCITIES * VELOCITIES; i++)
        free(search.moves[i]);
    free(search.moves);
    array_free(&search.queue);
    return exhausted;
}

/* The two flood fills decide most cases. The rest take a search. */
int reach_hopeless(const struct track *track, const struct car *car, bool crashing)
{
    struct checklist checklist = checklist_for(track, &car->progress);
    checklist.crashing = crashing;
    if (vec_is_zero(car->velocity))
        flood(&checklist, car->at, CRAWLING);
    if (!checklist.missing_count)
        return NO_TARGET;
    int walled_off = reach_walled_off(track, car);
    if (walled_off != NO_TARGET)
        return walled_off;
    return runs_out_of_moves(&checklist, car) ? first_missing(&checklist) : NO_TARGET;
}

/* The checklist counts as complete after one tick. */
bool reach_any_target(const struct track *track, const struct car *car)
{
    struct checklist checklist = checklist_for(track, &car->progress), flown;
    checklist.crashing = true;
    checklist.missing_count = 1;
    flown = checklist;
    flood(&flown, car->at, FLYING);
    if (flown.missing_count)
        return false;
    if (vec_is_zero(car->velocity))
        flood(&checklist, car->at, CRAWLING);
    return !checklist.missing_count || !runs_out_of_moves(&checklist, car);
}

static bool has_one_way_finish(const struct track *track)
{
    const cell_list *finish = &track->cells[track_finish(track)];
    for (int i = 0; i < finish->count; i++)
        if (grid_at(&track->grid, finish->items[i]) != TILE_FINISH)
            return true;
    return false;
}

/* Tries every way of driving, crashes included. The table of cars seen is also the queue. */
static bool no_run_finishes(const struct track *track, const struct car *car)
{
    struct intern seen = {.size = sizeof *car};
    intern_add(&seen, car);
    bool may_finish = false;
    for (int next = 0; !may_finish && next < seen.count; next++) {
        struct car from = *(const struct car *)intern_get(&seen, next), after;
        struct vec velocities[MOVE_MAX_CHOICES];
        may_finish = next == ORDER_BUDGET;
        for (int i = 0, count = move_choices(track, &from, velocities); !may_finish && i < count; i++) {
            struct move move = move_make(track, &from, velocities[i], &after);
            may_finish = move.outcome == MOVE_FINISHES;
            intern_add(&seen, move_crashes(move) ? &(struct car){.at = from.at, .progress = from.progress} : &after);
        }
    }
    intern_free(&seen);
    return !may_finish;
}

/* Each target may be within reach and yet not all of them in order, which on a drivable map takes a one-way line. */
bool reach_must_retire(const struct track *track, const struct car *car)
{
    struct checklist checklist = checklist_for(track, &car->progress);
    flood(&checklist, car->at, CRAWLING);
    return checklist.missing_count && (reach_hopeless(track, car, true) != NO_TARGET ||
                                       (has_one_way_finish(track) && no_run_finishes(track, car)));
}

/* Searches the states of the car, breadth first, for one that finishes or can brake safely. The table of states seen
 * is also the queue. */
bool reach_is_doomed(const struct track *track, const struct car *car)
{
    struct intern seen = {.size = sizeof *car};
    intern_add(&seen, car);
    bool escapes = false;
    for (int next = 0; !escapes && next < seen.count; next++) {
        struct car from = *(const struct car *)intern_get(&seen, next), after;
        escapes = next == DOOMED_BUDGET || !move_crashes(move_brake_to_rest(track, from));
        struct vec velocities[MOVE_MAX_CHOICES];
        for (int i = 0, count = move_choices(track, &from, velocities); !escapes && i < count; i++) {
            struct move move = move_make(track, &from, velocities[i], &after);
            escapes = move.outcome == MOVE_FINISHES;
            if (move.outcome == MOVE_DRIVES)
                intern_add(&seen, &after);
        }
    }
    intern_free(&seen);
    return !escapes;
}
