#include "modes/race/rules/move.h"

bool progress_can_take(const struct track *track, const struct progress *progress, int target)
{
    if (target == track_finish_target(track))
        return progress->taken_count == target; /* every other target is taken */
    int first_gate = track->checkpoint_count;
    bool needs_previous_gate = track->rules.order == GATES_NUMBERED && target > first_gate;
    return !progress_has(progress, target) && (!needs_previous_gate || progress_has(progress, target - 1));
}

void progress_take(const struct track *track, struct progress *progress, int target)
{
    progress_set_bit(progress, target);
    if (++progress->taken_count == track_target_count(track))
        *progress = (struct progress){.laps_completed = progress->laps_completed + 1};
}

int line_length(struct vec velocity)
{
    int length = 0;
    for (struct line line = line_start(vec(0, 0), velocity); line_next(&line);)
        length++;
    return length;
}

bool move_keeps_speed_limit(const struct track *track, struct vec velocity)
{
    return !track->rules.max_speed || vec_chebyshev(velocity) <= track->rules.max_speed;
}

bool move_is_allowed(const struct track *track, const struct car *car, struct vec acceleration)
{
    return vec_chebyshev(acceleration) <= move_grip(track, car->at, car->velocity) &&
           move_keeps_speed_limit(track, vec_add(car->velocity, acceleration));
}

int move_choices(const struct track *track, const struct car *car, struct vec velocities[MOVE_MAX_CHOICES])
{
    int grip = move_grip(track, car->at, car->velocity), count = 0;
    for (int y = -grip; y <= grip; y++)
        for (int x = -grip; x <= grip; x++) {
            velocities[count] = vec_add(car->velocity, vec(x, y));
            count += move_keeps_speed_limit(track, velocities[count]); /* a velocity that is too fast is overwritten */
        }
    return count;
}

static bool take_if_it_counts(const struct track *track, struct progress *progress, int target)
{
    bool counts = progress_can_take(track, progress, target);
    if (counts)
        progress_take(track, progress, target);
    return counts;
}

/* A quick test that a line touches no wall, gate or finish; false means that it might. No such cell is nearer to an
 * end than that end's clearance, so the line is clear if the two clearances add up to more than its length. */
static bool is_surely_clear(const struct track *track, struct vec from, struct vec to)
{
    const struct grid *grid = &track->grid;
    return grid_contains(grid, to) &&
           track->clearance[grid_index(grid, from)] + track->clearance[grid_index(grid, to)] >
               vec_chebyshev(vec_sub(to, from));
}

/* Follows a move cell by cell, stopping at a wall or the end of the race, and takes the gates and finish on the way. */
static struct move walk_line(const struct track *track, struct vec from, struct car *after)
{
    bool took_target = false;
    for (struct line line = line_start(from, after->velocity); line_next(&line);) {
        char tile = grid_at(&track->grid, line.at);
        if (tile == TILE_ROAD)
            continue;
        if (tile_blocks(tile, after->velocity))
            return (struct move){MOVE_HITS_WALL, .end = line.at};
        int target = track_target_at(track, line.at);
        bool is_gate_or_finish = target >= track->checkpoint_count;
        took_target |= is_gate_or_finish && take_if_it_counts(track, &after->progress, target);
        if (progress_is_complete(track, &after->progress)) {
            after->at = line.at;
            return (struct move){MOVE_FINISHES, .took_target = true, .end = line.at};
        }
    }
    return (struct move){MOVE_DRIVES, took_target, after->at};
}

struct move move_make(const struct track *track, const struct car *car, struct vec velocity, struct car *after)
{
    *after = (struct car){vec_add(car->at, velocity), velocity, car->progress};
    struct move move = {MOVE_DRIVES, .end = after->at};
    if (!is_surely_clear(track, car->at, after->at))
        move = walk_line(track, car->at, after);
    if (move.outcome != MOVE_DRIVES || vec_is_zero(velocity))
        return move;
    int cell = grid_index(&track->grid, after->at);
    if (track->grid.tiles[cell] == TILE_STONE)
        return (struct move){MOVE_HITS_STONE, .end = after->at};
    if (track->grid.tiles[cell] == TILE_CHECKPOINT &&
        take_if_it_counts(track, &after->progress, track->target_at_cell[cell]))
        return (struct move){progress_is_complete(track, &after->progress) ? MOVE_FINISHES : MOVE_DRIVES,
                             .took_target = true, .end = after->at};
    return move;
}

struct move move_brake_to_rest(const struct track *track, struct car car)
{
    struct move move = {MOVE_DRIVES, .end = car.at};
    while (move.outcome == MOVE_DRIVES && !vec_is_zero(car.velocity)) {
        struct car before = car;
        move = move_make(track, &before, move_braked(track, &before), &car);
    }
    return move;
}
