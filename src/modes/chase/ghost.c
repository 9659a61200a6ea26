#include "modes/chase/ghost.h"

#include <string.h>

int ghost_speed(const struct maze *maze, const struct ghost *ghost)
{
    const struct chase_rules *rules = &maze->rules;
    if (ghost->state == GHOST_WAITING)
        return 0;
    if (ghost->state == GHOST_EATEN)
        return rules->eyes_speed;
    int speed = ghost->frightened ? rules->fright_speed : rules->ghost_speed;
    return maze->tunnel[grid_index(&maze->grid, ghost->mover.at)] ? int_min(speed, rules->tunnel_speed) : speed;
}

void ghost_wait(const struct maze *maze, struct ghost *ghost)
{
    if (ghost->state != GHOST_WAITING)
        return;
    if (ghost->wait_ticks <= 0)
        ghost->state = maze_is_reachable(maze, ghost->mover.at) ? GHOST_ROAMING : GHOST_LEAVING;
    ghost->wait_ticks--;
}

static bool is_wandering(const struct maze *maze, const struct chase *chase, int index)
{
    return chase->ghosts[index].frightened || maze_ghost_kind(maze, index) == GHOST_RANDOM;
}

bool ghost_target(const struct maze *maze, const struct chase *chase, int index, struct vec *target)
{
    const struct ghost *ghost = &chase->ghosts[index];
    int kind = maze_ghost_kind(maze, index);
    if (is_wandering(maze, chase, index))
        return false;
    struct mover prey = {chase->player.at, chase->moving ? chase->player.heading : NO_HEADING};
    if (chase_is_scattering(maze, chase))
        *target = maze->corners[index % MAZE_CORNERS];
    else
        *target = pursuit_target(maze->corridors, (enum pursuit)kind, ghost->mover.at, maze->rules.ghost_speed, prey);
    return true;
}

/* A ghost turns back only in a dead end, or when it is told to reverse and can. */
static heading_set allowed_headings(const struct maze *maze, struct mover ghost, bool reversing)
{
    heading_set onward = 0, back = 0;
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct vec at = ghost.at;
        if (!paths_step(maze->corridors, &at, heading))
            continue;
        if (heading == paths_opposite(ghost.heading))
            back = (heading_set)(1U << heading);
        else
            onward |= (heading_set)(1U << heading);
    }
    if (back && (reversing || !onward))
        return back;
    return onward;
}

/* Picks the step that ends nearest to the target through the maze. Ties go to the nearest in a straight line, which
 * is what curves a chase in the open. The cost holds the first measure in its high bits and the second in its low. */
static int best_heading(const struct maze *maze, struct vec from, heading_set ways, struct vec target)
{
    int best = NO_HEADING;
    int64_t least = INT64_MAX;
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct vec at = from;
        if (!(ways >> heading & 1) || !paths_step(maze->corridors, &at, heading))
            continue;
        struct vec gap = vec_sub(target, at);
        int64_t cost = (int64_t)paths_distance(maze->corridors, at, target) << 24 | vec_dot(gap, gap);
        if (cost < least) {
            least = cost;
            best = heading;
        }
    }
    return best;
}

static int random_heading(struct rng *rng, heading_set ways)
{
    for (int heading = 0, skip = rng_below(rng, __builtin_popcount(ways)); heading < COMPASS_POINTS; heading += 2)
        if (ways >> heading & 1 && skip-- == 0)
            return heading;
    return NO_HEADING;
}

int ghost_heading(const struct maze *maze, struct mover ghost, struct vec target)
{
    return best_heading(maze, ghost.at, allowed_headings(maze, ghost, false), target);
}

/* Ghosts may pass or cross each other, but never join one that is going the same way, so two cannot merge. */
static bool would_merge(const struct maze *maze, const struct chase *chase, struct mover arrival)
{
    for (const struct ghost *other = chase->ghosts; other < chase->ghosts + maze->ghost_count; other++)
        if (other->state != GHOST_EATEN && other->state != GHOST_WAITING && vec_equal(other->mover.at, arrival.at) &&
            other->mover.heading == arrival.heading)
            return true;
    return false;
}

static int roam(const struct maze *maze, struct chase *chase, int index)
{
    struct ghost *ghost = &chase->ghosts[index];
    heading_set ways = allowed_headings(maze, ghost->mover, ghost->must_reverse);
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct mover arrival = {ghost->mover.at, heading};
        if (paths_step(maze->corridors, &arrival.at, heading) && would_merge(maze, chase, arrival))
            ways &= (heading_set) ~(1U << heading);
    }
    ghost->must_reverse = false;
    if (is_wandering(maze, chase, index))
        return random_heading(&chase->rng, ways);
    if (__builtin_popcount(ways) == 1) /* Where there is no choice, no target need be searched for. */
        return __builtin_ctz(ways);
    struct vec target = ghost->mover.at;
    ghost_target(maze, chase, index, &target);
    return best_heading(maze, ghost->mover.at, ways, target);
}

void ghost_step(const struct maze *maze, struct chase *chase, int index)
{
    struct ghost *ghost = &chase->ghosts[index];
    struct mover next = {ghost->mover.at, NO_HEADING};
    if (ghost->state == GHOST_ROAMING)
        next.heading = roam(maze, chase, index);
    else if (ghost->state == GHOST_EATEN)
        next.heading = paths_heading(maze->through_doors, next.at, maze->ghosts[index]);
    else if (ghost->state == GHOST_LEAVING)
        next.heading = paths_heading(maze->through_doors, next.at, maze->player);
    if (paths_step(maze->through_doors, &next.at, next.heading) &&
        (ghost->state == GHOST_EATEN || !would_merge(maze, chase, next))) {
        memmove(&ghost->trail[1], ghost->trail, sizeof ghost->trail - sizeof *ghost->trail);
        ghost->trail[0] = ghost->mover.at;
        ghost->trail_length = ghost->state == GHOST_ROAMING ? int_min(ghost->trail_length + 1, CHASE_TRAIL) : 0;
        ghost->mover = next;
    }
    if (ghost->state == GHOST_LEAVING && maze_is_reachable(maze, ghost->mover.at))
        ghost->state = GHOST_ROAMING;
    if (ghost->state == GHOST_EATEN && vec_equal(ghost->mover.at, maze->ghosts[index])) {
        ghost->state = GHOST_WAITING;
        ghost->wait_ticks = maze_ticks(maze, maze->rules.release);
    }
}
