#include "modes/chase/ghost.h"

#include <string.h>

/* A set of the four headings, a bit for each compass point. */
typedef unsigned heading_set;

int ghost_speed(const struct maze *maze, const struct ghost *ghost)
{
    const struct chase_rules *rules = &maze->rules;
    if (ghost->state == GHOST_RESTING || ghost->state == GHOST_EATEN)
        return ghost->state == GHOST_EATEN ? rules->eyes_speed : 0;
    int speed = ghost->frightened ? rules->fright_speed : rules->ghost_speed;
    return maze->tunnel[grid_index(&maze->grid, ghost->mover.at)] ? int_min(speed, rules->tunnel_speed) : speed;
}

void ghost_wake(const struct maze *maze, struct ghost *ghost)
{
    if (ghost->state == GHOST_RESTING && ghost->rest-- <= 0)
        ghost->state = maze_is_open(maze, ghost->mover.at) ? GHOST_ROAMING : GHOST_LEAVING;
}

bool ghost_target(const struct maze *maze, const struct chase *chase, int index, struct vec *target)
{
    const struct ghost *ghost = &chase->ghosts[index];
    int kind = maze_ghost_kind(maze, index);
    if (ghost->frightened || kind == GHOST_RANDOM)
        return false;
    struct mover prey = {chase->player.at, chase->moving ? chase->player.heading : NO_HEADING};
    *target = chase_is_scattering(maze, chase)
                  ? maze->corners[index % MAZE_CORNERS]
                  : pursuit_target(maze->halls, (enum pursuit)kind, ghost->mover.at, maze->rules.ghost_speed, prey);
    return true;
}

static heading_set ways_on(const struct maze *maze, struct mover ghost, bool reversing)
{
    heading_set ways = 0, back = ghost.heading == NO_HEADING ? 0 : 1U << paths_opposite(ghost.heading);
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct vec at = ghost.at;
        ways |= (unsigned)paths_step(maze->halls, &at, heading) << heading;
    }
    return (reversing && ways & back) || ways == back ? back : ways & ~back;
}

/* Nearest through the maze; of equals, nearest as the crow flies, which is what curves a chase in the open. */
static int best_way(const struct maze *maze, struct vec from, heading_set ways, struct vec target)
{
    int best = NO_HEADING;
    int64_t least = INT64_MAX;
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct vec at = from;
        if (!(ways >> heading & 1) || !paths_step(maze->halls, &at, heading))
            continue;
        struct vec gap = vec_sub(target, at);
        int64_t cost = (int64_t)paths_distance(maze->halls, at, target) << 24 | vec_dot(gap, gap);
        if (cost < least) {
            least = cost;
            best = heading;
        }
    }
    return best;
}

static int any_way(struct rng *rng, heading_set ways)
{
    for (int heading = 0, skip = rng_below(rng, __builtin_popcount(ways)); heading < COMPASS_POINTS; heading += 2)
        if (ways >> heading & 1 && skip-- == 0)
            return heading;
    return NO_HEADING;
}

int ghost_heading(const struct maze *maze, struct mover ghost, struct vec target)
{
    return best_way(maze, ghost.at, ways_on(maze, ghost, false), target);
}

/* Ghosts may pass or cross each other, but never join one that is going the same way, so two cannot merge. */
static bool would_merge(const struct maze *maze, const struct chase *chase, struct mover arrival)
{
    for (const struct ghost *other = chase->ghosts; other < chase->ghosts + maze->ghost_count; other++)
        if (other->state != GHOST_EATEN && other->state != GHOST_RESTING && vec_equal(other->mover.at, arrival.at) &&
            other->mover.heading == arrival.heading)
            return true;
    return false;
}

static int roam(const struct maze *maze, struct chase *chase, int index)
{
    struct ghost *ghost = &chase->ghosts[index];
    heading_set ways = ways_on(maze, ghost->mover, ghost->must_reverse);
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct mover arrival = {ghost->mover.at, heading};
        if (paths_step(maze->halls, &arrival.at, heading) && would_merge(maze, chase, arrival))
            ways &= ~(1U << heading);
    }
    ghost->must_reverse = false;
    struct vec target;
    return ghost_target(maze, chase, index, &target) ? best_way(maze, ghost->mover.at, ways, target)
                                                     : any_way(&chase->rng, ways);
}

void ghost_step(const struct maze *maze, struct chase *chase, int index)
{
    struct ghost *ghost = &chase->ghosts[index];
    struct mover next = {ghost->mover.at, NO_HEADING};
    if (ghost->state == GHOST_ROAMING)
        next.heading = roam(maze, chase, index);
    else if (ghost->state != GHOST_RESTING)
        next.heading = paths_heading(maze->through_doors, next.at,
                                     ghost->state == GHOST_EATEN ? maze->ghosts[index] : maze->player);
    if (paths_step(maze->through_doors, &next.at, next.heading) &&
        (ghost->state == GHOST_EATEN || !would_merge(maze, chase, next))) {
        memmove(&ghost->trail[1], ghost->trail, sizeof ghost->trail - sizeof *ghost->trail);
        ghost->trail[0] = ghost->mover.at;
        ghost->trail_length = ghost->state == GHOST_ROAMING ? int_min(ghost->trail_length + 1, CHASE_TRAIL) : 0;
        ghost->mover = next;
    }
    if (ghost->state == GHOST_LEAVING && maze_is_open(maze, ghost->mover.at))
        ghost->state = GHOST_ROAMING;
    if (ghost->state == GHOST_EATEN && vec_equal(ghost->mover.at, maze->ghosts[index])) {
        ghost->state = GHOST_RESTING;
        ghost->rest = maze_ticks(maze, maze->rules.release);
    }
}
