#include "modes/chase/ghost.h"

#include <string.h>

#include "modes/common/compass.h"

int ghost_speed(const struct maze *maze, const struct ghost *ghost)
{
    const struct chase_rules *rules = &maze->rules;
    if (ghost->state == GHOST_WAITING)
        return 0;
    if (ghost->state == GHOST_EATEN)
        return rules->eyes_speed;
    int speed = ghost->is_frightened ? rules->fright_speed : rules->ghost_speed;
    return maze->is_tunnel[grid_index(&maze->grid, ghost->mover.at)] ? int_min(speed, rules->tunnel_speed) : speed;
}

void ghost_count_down_wait(const struct maze *maze, struct ghost *ghost)
{
    if (ghost->state != GHOST_WAITING)
        return;
    if (ghost->wait_ticks <= 0) /* A ghost that the player cannot reach must first leave through the ghost doors. */
        ghost->state = maze_is_reachable(maze, ghost->mover.at) ? GHOST_ROAMING : GHOST_LEAVING;
    ghost->wait_ticks--;
}

static bool is_wandering(const struct maze *maze, const struct chase *chase, int ghost_index)
{
    return chase->ghosts[ghost_index].is_frightened || maze_ghost_kind(maze, ghost_index) == GHOST_RANDOM;
}

bool ghost_find_target(const struct maze *maze, const struct chase *chase, int ghost_index, struct vec *target)
{
    const struct ghost *ghost = &chase->ghosts[ghost_index];
    int kind = maze_ghost_kind(maze, ghost_index); /* Every kind but GHOST_RANDOM is an enum pursuit. */
    if (is_wandering(maze, chase, ghost_index))
        return false;
    struct mover prey = {chase->player.at, chase->is_moving ? chase->player.heading : NO_HEADING};
    if (chase_is_scattering(maze, chase))
        *target = maze->corners[ghost_index % MAZE_CORNERS];
    else
        *target = pursuit_target(maze->corridors, (enum pursuit)kind, ghost->mover.at, maze->rules.ghost_speed, prey);
    return true;
}

/* A ghost turns back only in a dead end, or when it is told to reverse and can. */
static heading_set allowed_headings(const struct maze *maze, struct mover ghost, bool must_reverse)
{
    heading_set onward = 0, back = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        struct vec next = ghost.at;
        if (!paths_step(maze->corridors, &next, heading))
            continue;
        if (heading == paths_opposite(ghost.heading))
            back = (heading_set)(1U << heading);
        else
            onward |= (heading_set)(1U << heading);
    }
    if (back && (must_reverse || !onward))
        return back;
    return onward;
}

/* Picks the step that ends nearest to the target through the maze. Ties go to the step that ends nearest in a straight
 * line, which makes a ghost follow a curve across open ground. The cost holds the maze distance in its high bits and
 * the squared straight-line distance in its low bits. */
static int best_heading_toward(const struct maze *maze, struct vec from, heading_set headings, struct vec target)
{
    int best = NO_HEADING;
    int64_t best_cost = INT64_MAX;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        struct vec next = from;
        if (!(headings >> heading & 1) || !paths_step(maze->corridors, &next, heading))
            continue;
        struct vec offset = vec_sub(target, next);
        int64_t cost = (int64_t)paths_distance(maze->corridors, next, target) << 24 | vec_dot(offset, offset);
        if (cost < best_cost) {
            best_cost = cost;
            best = heading;
        }
    }
    return best;
}

static int random_heading(struct rng *rng, heading_set headings)
{
    int to_skip = rng_below(rng, __builtin_popcount(headings));
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE)
        if (headings >> heading & 1 && to_skip-- == 0)
            return heading;
    return NO_HEADING;
}

int ghost_heading_toward(const struct maze *maze, struct mover ghost, struct vec target)
{
    return best_heading_toward(maze, ghost.at, allowed_headings(maze, ghost, /* must_reverse */ false), target);
}

/* Two ghosts may share a cell only if their headings differ. Otherwise they could stay together and look like one. */
static bool would_merge(const struct maze *maze, const struct chase *chase, struct mover arrival)
{
    for (const struct ghost *other = chase->ghosts; other < chase->ghosts + maze->ghost_count; other++)
        if (other->state != GHOST_EATEN && other->state != GHOST_WAITING && vec_equal(other->mover.at, arrival.at) &&
            other->mover.heading == arrival.heading)
            return true;
    return false;
}

static int choose_roaming_heading(const struct maze *maze, struct chase *chase, int ghost_index)
{
    struct ghost *ghost = &chase->ghosts[ghost_index];
    heading_set headings = allowed_headings(maze, ghost->mover, ghost->must_reverse);
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        struct mover arrival = {ghost->mover.at, heading};
        if (paths_step(maze->corridors, &arrival.at, heading) && would_merge(maze, chase, arrival))
            headings &= (heading_set) ~(1U << heading);
    }
    ghost->must_reverse = false;
    if (is_wandering(maze, chase, ghost_index))
        return random_heading(&chase->rng, headings);
    if (__builtin_popcount(headings) == 1) /* Where there is no choice, no target need be searched for. */
        return __builtin_ctz(headings);    /* the number of the one bit that is set */
    struct vec target = ghost->mover.at;
    ghost_find_target(maze, chase, ghost_index, &target);
    return best_heading_toward(maze, ghost->mover.at, headings, target);
}

void ghost_step(const struct maze *maze, struct chase *chase, int ghost_index)
{
    struct ghost *ghost = &chase->ghosts[ghost_index];
    struct mover next = {ghost->mover.at, NO_HEADING};
    if (ghost->state == GHOST_ROAMING)
        next.heading = choose_roaming_heading(maze, chase, ghost_index);
    else if (ghost->state == GHOST_EATEN)
        next.heading = paths_heading(maze->through_doors, next.at, maze->ghost_starts[ghost_index]);
    else if (ghost->state == GHOST_LEAVING)
        next.heading = paths_heading(maze->through_doors, next.at, maze->player_start);
    bool can_step = paths_step(maze->through_doors, &next.at, next.heading);
    if (can_step && (ghost->state == GHOST_EATEN || !would_merge(maze, chase, next))) {
        memmove(&ghost->trail[1], ghost->trail, sizeof ghost->trail - sizeof *ghost->trail);
        ghost->trail[0] = ghost->mover.at;
        ghost->trail_length =
            ghost->state == GHOST_ROAMING ? int_min(ghost->trail_length + 1, GHOST_MAX_TRAIL_LENGTH) : 0;
        ghost->mover = next;
    }
    if (ghost->state == GHOST_LEAVING && maze_is_reachable(maze, ghost->mover.at))
        ghost->state = GHOST_ROAMING;
    if (ghost->state == GHOST_EATEN && vec_equal(ghost->mover.at, maze->ghost_starts[ghost_index])) {
        ghost->state = GHOST_WAITING;
        ghost->wait_ticks = maze_ticks(maze, maze->rules.release_seconds);
    }
}
