/* The runner (the AI player) uses two kinds of breadth-first search. A search from each ghost finds the earliest tick
 * at which a ghost could be in each cell. A search from each step that the player could take then explores the cells
 * that the player would reach before any ghost. The runner picks the step with the longest escape route, and breaks
 * ties by the nearest prize: food, fruit or an edible ghost. */
#include "modes/chase/ai.h"

#include "engine/game.h"
#include "modes/chase/rules.h"
#include "modes/common/compass.h"

enum {
    SAFE_ESCAPE_STEPS = 14,  /* an escape route this long counts as completely safe */
    MARGIN_TICKS = 1,        /* the runner needs a lead of more than this over a ghost, except on its first step */
    LOOK_AHEAD_TICKS = 40,   /* how far ahead a ghost's possible positions are followed */
    GHOST_WORTH_STEPS = 8,   /* the detour that an edible ghost is worth */
    FRUIT_WORTH_STEPS = 5,   /* the detour that the fruit is worth */
    STEP_COST = 4,           /* per step toward a prize; the random tie-break is always less than this */
    REVERSAL_COST = 6,       /* stops the runner from going back and forth between two equal prizes */
    FRIGHT_MARGIN_TICKS = 2, /* a frightened ghost counts as dangerous this long before the fright ends */
    MAX_LAG_TICKS = 2,       /* a ghost's search stops where it is more than this behind another ghost */
};

struct runner {
    const struct maze *maze;
    uint64_t seed;
    int *danger_ticks;          /* for each cell, the first tick at which a ghost could be there */
    struct bfs_terrain terrain; /* doors are open, for the ghosts; the player's searches test `is_reachable` */
    struct bfs bfs;             /* its distances are ticks from now */
};

/* The result of exploring from one first step, through the cells that the runner reaches before any ghost. */
struct outlook {
    int escape_steps; /* the length of the longest safe route, up to SAFE_ESCAPE_STEPS */
    int prize_steps;  /* the steps to the best prize, less its worth in steps; PATHS_FAR if there is none */
};

static void *open_runner(const void *world, uint64_t seed)
{
    struct runner *runner = mem_zeroed(1, sizeof *runner);
    const struct maze *maze = world;
    runner->maze = maze;
    runner->seed = seed;
    runner->danger_ticks = mem_zeroed((size_t)grid_cell_count(&maze->grid), sizeof *runner->danger_ticks);
    runner->terrain = bfs_terrain_with_walls((char[]){MAZE_WALL, '\0'}, /* wraps */ true);
    runner->bfs = bfs_new(&maze->grid, &runner->terrain);
    return runner;
}

static void close_runner(void *agent)
{
    struct runner *runner = agent;
    free(runner->danger_ticks);
    bfs_free(&runner->bfs);
    free(runner);
}

/* Starts a search from `start` at `tick`. It never passes through `behind`; pass `start` there to bar no cell. */
static void start_search(struct bfs *bfs, struct vec behind, struct vec start, int tick)
{
    bfs_reset(bfs);
    if (!vec_equal(behind, start)) {
        bfs_add(bfs, behind, tick);
        bfs_next(bfs, &(struct bfs_visit){0}); /* The cell now counts as visited, and is never expanded. */
    }
    bfs_add(bfs, start, tick);
}

static void record_danger_ticks(struct runner *runner, const struct chase *chase, const struct ghost *ghost)
{
    struct vec behind = ghost->mover.at;
    int harmless_until_tick = ghost->is_frightened ? chase->fright_ticks_left - FRIGHT_MARGIN_TICKS : 0;
    if (ghost->state == GHOST_ROAMING && !ghost->must_reverse)
        paths_step(runner->maze->corridors, &behind, paths_opposite(ghost->mover.heading));
    start_search(&runner->bfs, behind, ghost->mover.at,
                 ghost->state == GHOST_WAITING ? int_max(0, ghost->wait_ticks) : 0);
    for (struct bfs_visit visit; bfs_next(&runner->bfs, &visit) && visit.distance < LOOK_AHEAD_TICKS;) {
        int *danger_tick = &runner->danger_ticks[visit.cell];
        if (*danger_tick + MAX_LAG_TICKS >= visit.distance)
            bfs_expand(&runner->bfs, visit, HEADINGS_SIDES);
        *danger_tick = int_min(*danger_tick, int_max(visit.distance, harmless_until_tick));
    }
}

/* Returns the detour, in steps, that the contents of a cell will be worth at this tick, or -PATHS_FAR for nothing. */
static int prize_worth(const struct maze *maze, const struct chase *chase, struct vec position, int tick)
{
    bool has_time_to_catch = 2 * tick < chase->fright_ticks_left; /* The ghost will flee, so allow twice the time. */
    for (int i = 0; has_time_to_catch && i < maze->ghost_count; i++)
        if (chase->ghosts[i].is_frightened && vec_equal(chase->ghosts[i].mover.at, position))
            return GHOST_WORTH_STEPS;
    if (chase->fruit_ticks_left > tick && vec_equal(position, maze->player_start)) /* Fruit appears there. */
        return FRUIT_WORTH_STEPS;
    return chase_food_at(maze, chase, position) ? 0 : -PATHS_FAR;
}

static struct outlook explore(struct runner *runner, const struct chase *chase, struct vec start)
{
    const struct maze *maze = runner->maze;
    struct outlook outlook = {.escape_steps = 0, .prize_steps = PATHS_FAR};
    start_search(&runner->bfs, chase->player.at, start, 1);
    for (struct bfs_visit visit; bfs_next(&runner->bfs, &visit);) {
        if (outlook.escape_steps == SAFE_ESCAPE_STEPS && visit.distance - GHOST_WORTH_STEPS >= outlook.prize_steps)
            break; /* Nothing farther away could improve the outlook. */
        int danger_tick = runner->danger_ticks[visit.cell];
        if (!maze->is_reachable[visit.cell] || danger_tick <= visit.distance + (visit.distance > 1 ? MARGIN_TICKS : 0))
            continue;
        /* A pellet, or a cell that no ghost can reach for a long time, is as good as an escape. */
        bool is_refuge =
            chase_food_at(maze, chase, visit.at) == MAZE_PELLET || danger_tick > SAFE_ESCAPE_STEPS + 2 * visit.distance;
        outlook.escape_steps =
            int_max(outlook.escape_steps, is_refuge ? SAFE_ESCAPE_STEPS : int_min(visit.distance, SAFE_ESCAPE_STEPS));
        outlook.prize_steps =
            int_min(outlook.prize_steps, visit.distance - prize_worth(maze, chase, visit.at, visit.distance));
        bfs_expand(&runner->bfs, visit, HEADINGS_SIDES);
    }
    return outlook;
}

static int steps_to_food(struct runner *runner, const struct chase *chase, struct vec from)
{
    start_search(&runner->bfs, from, from, 0);
    for (struct bfs_visit visit; bfs_next(&runner->bfs, &visit);) {
        if (chase_food_at(runner->maze, chase, visit.at))
            return visit.distance;
        if (runner->maze->is_reachable[visit.cell])
            bfs_expand(&runner->bfs, visit, HEADINGS_SIDES);
    }
    return PATHS_FAR;
}

static int choose_heading(struct runner *runner, const struct chase *chase)
{
    const struct maze *maze = runner->maze;
    for (int i = 0; i < grid_cell_count(&maze->grid); i++)
        runner->danger_ticks[i] = PATHS_FAR;
    for (int i = 0; i < maze->ghost_count; i++)
        if (chase->ghosts[i].state != GHOST_EATEN)
            record_danger_ticks(runner, chase, &chase->ghosts[i]);
    int best_heading = 0;
    int64_t best_cost = INT64_MAX;
    for (int heading = 0; heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
        struct vec next = chase->player.at;
        if (!paths_step(maze->corridors, &next, heading))
            continue;
        struct outlook outlook = explore(runner, chase, next);
        int steps = outlook.prize_steps;
        if (steps >= PATHS_FAR) /* No prize is safe, so head for the nearest food, which ranks after any safe prize. */
            steps = PATHS_FAR + steps_to_food(runner, chase, next);
        int tie_break =
            (int)(rng_combine(runner->seed, (uint64_t)chase->tick * COMPASS_POINTS + (uint64_t)heading) % STEP_COST);
        /* The escape route is in the high bits, so it outweighs everything else. */
        int64_t cost = ((int64_t)(SAFE_ESCAPE_STEPS - outlook.escape_steps) << 32) + STEP_COST * steps + tie_break;
        if (heading == paths_opposite(chase->player.heading))
            cost += REVERSAL_COST;
        if (cost < best_cost) {
            best_cost = cost;
            best_heading = heading;
        }
    }
    return best_heading;
}

static bool think(void *agent, const struct game *game, int64_t node_budget, struct command *command)
{
    (void)node_budget;
    struct chase *chase = mem_duplicate(game->state, game->state_size);
    if (chase->phase != CHASE_RUNNING) /* Plan on a copy, from the positions in which play will resume. */
        chase_resume(game->world, chase);
    int heading = choose_heading(agent, chase);
    /* The game remembers the wanted heading, so it is not sent twice. */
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
