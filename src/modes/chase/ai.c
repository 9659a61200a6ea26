#include "modes/chase/ai.h"

#include "engine/game.h"
#include "modes/chase/ghost.h"
#include "modes/common/compass.h"

enum {
    HORIZON = 14,     /* a way out this long is as good as a clean escape */
    MARGIN = 1,       /* ticks that it wants between itself and a ghost */
    GHOST_SIGHT = 40, /* ticks ahead that it thinks about where a ghost could be */
    GHOST_WORTH = 8,  /* steps that it will go out of its way for an edible ghost */
    FRUIT_WORTH = 5,
    NO_CELL = -1,
};

struct visit {
    int cell, tick;
};

struct runner {
    const struct maze *maze;
    uint64_t seed;
    int (*next)[4]; /* of each cell: its neighbours, doors included, or NO_CELL */
    int *danger;    /* of each cell: the first tick at which a ghost could be there */
    int *seen;      /* the number of the last flood that came to it */
    int floods;
    ARRAY(struct visit) queue;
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
    size_t cells = (size_t)grid_cells(&maze->grid);
    *runner = (struct runner){
        .maze = maze, .seed = seed, .danger = mem_zeroed(cells, sizeof(int)), .seen = mem_zeroed(cells, sizeof(int))};
    runner->next = mem_zeroed(cells, sizeof *runner->next);
    for (int cell = 0; cell < (int)cells; cell++)
        for (int side = 0; side < 4; side++) {
            struct vec at = grid_point(&maze->grid, cell);
            runner->next[cell][side] =
                paths_step(maze->through_doors, &at, 2 * side) ? grid_index(&maze->grid, at) : NO_CELL;
        }
    return runner;
}

static void close_runner(void *agent)
{
    struct runner *runner = agent;
    free(runner->next);
    free(runner->danger);
    free(runner->seen);
    array_free(&runner->queue);
    free(runner);
}

static void flood_from(struct runner *runner, struct vec barred, struct vec first, int tick)
{
    const struct grid *grid = &runner->maze->grid;
    runner->seen[grid_index(grid, barred)] = runner->seen[grid_index(grid, first)] = ++runner->floods;
    runner->queue.count = 0;
    array_push(&runner->queue, (struct visit){grid_index(grid, first), tick});
}

static void flood_on(struct runner *runner, struct visit from)
{
    for (int side = 0; side < 4; side++) {
        int cell = runner->next[from.cell][side];
        if (cell != NO_CELL && runner->seen[cell] != runner->floods) {
            runner->seen[cell] = runner->floods;
            array_push(&runner->queue, (struct visit){cell, from.tick + 1});
        }
    }
}

/* Where another ghost is well ahead, this one need not be followed further. */
static void mark_danger(struct runner *runner, const struct chase *chase, const struct ghost *ghost)
{
    struct vec behind = ghost->mover.at;
    int harmless_until = ghost->frightened ? chase->fright - 2 : 0;
    if (ghost->state == GHOST_ROAMING && !ghost->must_reverse)
        paths_step(runner->maze->halls, &behind, paths_opposite(ghost->mover.heading));
    flood_from(runner, behind, ghost->mover.at, ghost->state == GHOST_RESTING ? int_max(0, ghost->rest) : 0);
    for (int i = 0; i < runner->queue.count && runner->queue.items[i].tick < GHOST_SIGHT; i++) {
        struct visit visit = runner->queue.items[i];
        int *danger = &runner->danger[visit.cell];
        if (*danger + 2 >= visit.tick)
            flood_on(runner, visit);
        *danger = int_min(*danger, int_max(visit.tick, harmless_until));
    }
}

static int worth(const struct maze *maze, const struct chase *chase, struct vec at, int tick)
{
    for (int i = 0; 2 * tick < chase->fright && i < maze->ghost_count; i++)
        if (chase->ghosts[i].frightened && vec_equal(chase->ghosts[i].mover.at, at))
            return GHOST_WORTH;
    if (chase->fruit > tick && vec_equal(at, maze->player))
        return FRUIT_WORTH;
    return chase_food_at(maze, chase, at) ? 0 : -PATHS_FAR;
}

static struct prospect look(struct runner *runner, const struct chase *chase, struct vec first)
{
    const struct maze *maze = runner->maze;
    struct prospect prospect = {0, PATHS_FAR};
    flood_from(runner, chase->player.at, first, 1);
    for (int i = 0; i < runner->queue.count; i++) {
        struct visit visit = runner->queue.items[i];
        if (prospect.room == HORIZON && visit.tick - GHOST_WORTH >= prospect.prize)
            break;
        int danger = runner->danger[visit.cell];
        if (!maze->open[visit.cell] || danger <= visit.tick + (visit.tick > 1 ? MARGIN : 0))
            continue;
        struct vec at = grid_point(&maze->grid, visit.cell);
        bool refuge = chase_food_at(maze, chase, at) == MAZE_PELLET || danger > HORIZON + 2 * visit.tick;
        prospect.room = int_max(prospect.room, refuge ? HORIZON : int_min(visit.tick, HORIZON));
        prospect.prize = int_min(prospect.prize, visit.tick - worth(maze, chase, at, visit.tick));
        flood_on(runner, visit);
    }
    return prospect;
}

/* With nothing safe to eat, it works its way toward what is left. */
static int steps_to_food(const struct maze *maze, const struct chase *chase, struct vec from)
{
    int least = PATHS_FAR;
    for (int i = 0; i < grid_cells(&maze->grid); i++)
        if (maze->open[i] && chase_food_at(maze, chase, grid_point(&maze->grid, i)))
            least = int_min(least, paths_distance(maze->halls, grid_point(&maze->grid, i), from));
    return least;
}

static int choose(struct runner *runner, const struct chase *chase)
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
        if (!paths_step(maze->halls, &at, heading))
            continue;
        struct prospect prospect = look(runner, chase, at);
        int steps = prospect.prize < PATHS_FAR ? prospect.prize : PATHS_FAR + steps_to_food(maze, chase, at);
        int whim = (int)(rng_combine(runner->seed, (uint64_t)chase->tick * COMPASS_POINTS + (uint64_t)heading) % 4);
        int64_t cost = ((int64_t)(HORIZON - prospect.room) << 32) + 4 * steps + whim +
                       (heading == paths_opposite(chase->player.heading) ? 6 : 0);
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
    int heading = choose(agent, chase);
    *command = compass_command(heading == chase->wanted ? NO_HEADING : heading);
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
