/* The runner uses two kinds of breadth-first search. One from each ghost marks how soon every cell could be dangerous.
 * One from each step that the player could take then explores the cells that the player would reach first. The runner
 * picks the step with the most room to run, and of equals the one with the nearest prize. */
#include "modes/chase/ai.h"

#include "engine/game.h"
#include "modes/chase/rules.h"
#include "modes/common/compass.h"

enum {
    HORIZON = 14,      /* a way out this long is as good as a clean escape */
    MARGIN = 1,        /* ticks that it wants between itself and a ghost */
    GHOST_SIGHT = 40,  /* ticks ahead that it thinks about where a ghost could be */
    GHOST_WORTH = 8,   /* steps that it will go out of its way for an edible ghost */
    FRUIT_WORTH = 5,   /* and for the fruit */
    STEP_COST = 4,     /* of a step toward food; chance adds less than this, so it only breaks ties */
    REVERSAL_COST = 6, /* keeps it from dithering between two equal prizes */
};

struct runner {
    const struct maze *maze;
    uint64_t seed;
    int *danger; /* for each cell, the first tick at which a ghost could be there */
    struct bfs_terrain terrain;
    struct bfs bfs; /* its distances are ticks from now */
};

/* What lies beyond one first step, in the cells that the runner gets to before any ghost. */
struct prospect {
    int room;  /* how long it could keep running */
    int prize; /* steps to the nearest thing worth having, less what it is worth; PATHS_FAR if none */
};

static void *open_runner(const void *world, uint64_t seed)
{
    struct runner *runner = mem_zeroed(1, sizeof *runner);
    const struct maze *maze = world;
    runner->maze = maze;
    runner->seed = seed;
    runner->danger = mem_zeroed((size_t)grid_cells(&maze->grid), sizeof *runner->danger);
    runner->terrain = bfs_terrain_with_walls((char[]){MAZE_WALL, '\0'}, true);
    runner->bfs = bfs_new(&maze->grid, &runner->terrain);
    return runner;
}

static void close_runner(void *agent)
{
    struct runner *runner = agent;
    free(runner->danger);
    bfs_free(&runner->bfs);
    free(runner);
}

/* Starts a search from `first` that never passes through `behind`, since that cell is taken as already visited. */
static void start_search(struct bfs *bfs, struct vec behind, struct vec first, int tick)
{
    bfs_reset(bfs);
    if (!vec_equal(behind, first)) {
        bfs_add(bfs, behind, tick);
        bfs_next(bfs, &(struct bfs_visit){0});
    }
    bfs_add(bfs, first, tick);
}

/* Notes how soon a ghost could be in each cell. The search stops where another ghost would be well ahead of it. */
static void mark_danger(struct runner *runner, const struct chase *chase, const struct ghost *ghost)
{
    struct vec behind = ghost->mover.at;
    int harmless_until = ghost->frightened ? chase->fright - 2 : 0;
    if (ghost->state == GHOST_ROAMING && !ghost->must_reverse)
        paths_step(runner->maze->corridors, &behind, paths_opposite(ghost->mover.heading));
    start_search(&runner->bfs, behind, ghost->mover.at,
                 ghost->state == GHOST_WAITING ? int_max(0, ghost->wait_ticks) : 0);
    for (struct bfs_visit visit; bfs_next(&runner->bfs, &visit) && visit.distance < GHOST_SIGHT;) {
        int *danger = &runner->danger[visit.cell];
        if (*danger + 2 >= visit.distance)
            bfs_expand(&runner->bfs, visit, HEADINGS_SIDES);
        *danger = int_min(*danger, int_max(visit.distance, harmless_until));
    }
}

/* How many steps out of its way the runner would go for what it will find in a cell at this tick. */
static int prize_worth(const struct maze *maze, const struct chase *chase, struct vec at, int tick)
{
    for (int i = 0; 2 * tick < chase->fright && i < maze->ghost_count; i++)
        if (chase->ghosts[i].frightened && vec_equal(chase->ghosts[i].mover.at, at))
            return GHOST_WORTH;
    if (chase->fruit > tick && vec_equal(at, maze->player))
        return FRUIT_WORTH;
    return chase_food_at(maze, chase, at) ? 0 : -PATHS_FAR;
}

static struct prospect explore(struct runner *runner, const struct chase *chase, struct vec first)
{
    const struct maze *maze = runner->maze;
    struct prospect prospect = {0, PATHS_FAR};
    start_search(&runner->bfs, chase->player.at, first, 1);
    for (struct bfs_visit visit; bfs_next(&runner->bfs, &visit);) {
        if (prospect.room == HORIZON && visit.distance - GHOST_WORTH >= prospect.prize)
            break;
        int danger = runner->danger[visit.cell];
        if (!maze->reachable[visit.cell] || danger <= visit.distance + (visit.distance > 1 ? MARGIN : 0))
            continue;
        /* A pellet, or a cell that no ghost can reach for a long time, is as good as an escape. */
        bool refuge = chase_food_at(maze, chase, visit.at) == MAZE_PELLET || danger > HORIZON + 2 * visit.distance;
        prospect.room = int_max(prospect.room, refuge ? HORIZON : int_min(visit.distance, HORIZON));
        prospect.prize = int_min(prospect.prize, visit.distance - prize_worth(maze, chase, visit.at, visit.distance));
        bfs_expand(&runner->bfs, visit, HEADINGS_SIDES);
    }
    return prospect;
}

/* When nothing is safe to eat, the runner heads for the nearest food regardless. */
static int steps_to_food(struct runner *runner, const struct chase *chase, struct vec from)
{
    start_search(&runner->bfs, from, from, 0);
    for (struct bfs_visit visit; bfs_next(&runner->bfs, &visit);) {
        if (chase_food_at(runner->maze, chase, visit.at))
            return visit.distance;
        if (runner->maze->reachable[visit.cell])
            bfs_expand(&runner->bfs, visit, HEADINGS_SIDES);
    }
    return PATHS_FAR;
}

static int choose_heading(struct runner *runner, const struct chase *chase)
{
    const struct maze *maze = runner->maze;
    for (int i = 0; i < grid_cells(&maze->grid); i++)
        runner->danger[i] = PATHS_FAR;
    for (int i = 0; i < maze->ghost_count; i++)
        if (chase->ghosts[i].state != GHOST_EATEN)
            mark_danger(runner, chase, &chase->ghosts[i]);
    int best = 0;
    int64_t least = INT64_MAX;
    for (int heading = 0; heading < COMPASS_POINTS; heading += 2) {
        struct vec at = chase->player.at;
        if (!paths_step(maze->corridors, &at, heading))
            continue;
        struct prospect prospect = explore(runner, chase, at);
        int steps = prospect.prize < PATHS_FAR ? prospect.prize : PATHS_FAR + steps_to_food(runner, chase, at);
        int tie_break =
            (int)(rng_combine(runner->seed, (uint64_t)chase->tick * COMPASS_POINTS + (uint64_t)heading) % STEP_COST);
        /* Room to run is in the high bits, so it outweighs everything else. */
        int64_t cost = ((int64_t)(HORIZON - prospect.room) << 32) + STEP_COST * steps + tie_break;
        if (heading == paths_opposite(chase->player.heading))
            cost += REVERSAL_COST;
        if (cost < least) {
            least = cost;
            best = heading;
        }
    }
    return best;
}

static bool think(void *agent, const struct game *game, int64_t nodes, struct command *command)
{
    (void)nodes;
    struct chase *chase = mem_copy(game->state, game->state_size);
    if (chase->phase != CHASE_RUNNING)
        chase_resume(game->world, chase);
    int heading = choose_heading(agent, chase);
    *command = compass_command(heading == chase->wanted_heading ? NO_HEADING : heading);
    free(chase);
    return true;
}

const struct agent_ops chase_agent = {
    .players = (const struct ai_info[]){{"runner", "Eats where it can get to before any ghost can."}, {0}},
    .watch_ai = "runner",
    .simulate_ai = "runner",
    .max_ticks = 20000,
    .open = open_runner,
    .close = close_runner,
    .think = think,
};
