#include "modes/chase/rules.h"

#include <string.h>

#include "modes/chase/ghost.h"
#include "modes/common/compass.h"

enum { MAX_DOUBLINGS = 3, MAX_SCORE = 999999999 };

static size_t eaten_bytes(const struct maze *maze)
{
    return (size_t)int_divide_up(grid_cells(&maze->grid), 8);
}

bool chase_is_over(const struct maze *maze, const struct chase *chase)
{
    return !chase->lives || chase->round == maze->rules.rounds;
}

void chase_resume(const struct maze *maze, struct chase *chase)
{
    if (!chase->dots_left) {
        memset(chase->eaten, 0, eaten_bytes(maze));
        chase->dots_left = maze->dots;
    }
    chase->phase = CHASE_READY;
    chase->player = (struct mover){maze->player, NO_HEADING};
    chase->wanted_heading = NO_HEADING;
    chase->moving = false;
    chase->wave_clock = chase->fright = chase->fruit = chase->bonus.points = 0;
    memset(chase->ghosts, 0, sizeof chase->ghosts);
    for (int i = 0, housed = 0; i < maze->ghost_count; i++) {
        chase->ghosts[i].mover = (struct mover){maze->ghosts[i], NO_HEADING};
        if (!maze_is_reachable(maze, maze->ghosts[i])) /* Ghosts that start in the house leave it one by one. */
            chase->ghosts[i].wait_ticks = maze_ticks(maze, maze->rules.release * ++housed);
    }
}

static void start(const void *world, const struct setup *setup, void *state)
{
    const struct maze *maze = world;
    struct chase *chase = state;
    chase->rng.state = setup->seed;
    chase->lives = maze->rules.lives;
    chase->score = maze->rules.start_score;
    chase->first_catch = NEVER;
    chase_resume(maze, chase);
}

static void add_score(struct chase *chase, int points)
{
    chase->score = int_min(chase->score + points, MAX_SCORE);
}

static void add_bonus(struct chase *chase, int points)
{
    add_score(chase, points);
    chase->bonus.at = chase->player.at;
    chase->bonus.points = points;
    chase->bonus.tick = chase->tick;
}

/* Roaming ghosts turn round whenever they switch between scattering, chasing and fleeing. */
static void switch_behaviour(const struct maze *maze, struct chase *chase, bool frightening)
{
    for (struct ghost *ghost = chase->ghosts; ghost < chase->ghosts + maze->ghost_count; ghost++) {
        ghost->must_reverse = ghost->state == GHOST_ROAMING;
        ghost->frightened = frightening && ghost->state != GHOST_EATEN;
    }
}

/* Fruit comes to the player's starting cell when a third, and two thirds, of the dots are gone. */
static void eat(const struct maze *maze, struct chase *chase)
{
    const struct chase_rules *rules = &maze->rules;
    int cell = grid_index(&maze->grid, chase->player.at);
    char food = chase_food_at(maze, chase, chase->player.at);
    if (chase->fruit && vec_equal(chase->player.at, maze->player)) {
        add_bonus(chase, rules->fruit_score * (chase->round + 1));
        chase->fruit = 0;
    }
    if (!food)
        return;
    chase->eaten[cell / 8] |= (uint8_t)(1U << cell % 8);
    chase->dots_left--;
    add_score(chase, food == MAZE_DOT ? rules->dot_score : rules->pellet_score);
    if (chase->dots_left == maze->dots / 3 || chase->dots_left == 2 * maze->dots / 3)
        chase->fruit = maze_ticks(maze, rules->fruit_time);
    if (food == MAZE_PELLET) {
        chase->fright = maze_ticks(maze, rules->fright);
        chase->ghosts_eaten = 0;
        switch_behaviour(maze, chase, chase->fright > 0);
    }
}

/* If a ghost shares a cell with the player, one of them eats the other. This is checked after every step that anyone
 * takes, so the two cannot pass by swapping cells. */
static void collide(const struct maze *maze, struct chase *chase, struct ghost *ghost)
{
    bool harmless = ghost->state == GHOST_EATEN || (ghost->state == GHOST_WAITING && ghost->wait_ticks > 0);
    if (chase->phase != CHASE_RUNNING || harmless || !vec_equal(ghost->mover.at, chase->player.at))
        return;
    if (ghost->frightened) {
        ghost->state = GHOST_EATEN;
        ghost->frightened = ghost->must_reverse = false;
        add_bonus(chase, maze->rules.ghost_score << int_min(chase->ghosts_eaten++, MAX_DOUBLINGS));
        return;
    }
    chase->phase = CHASE_CAUGHT;
    chase->lives--;
    if (chase->first_catch == NEVER)
        chase->first_catch = chase->tick;
    chase->catches++;
}

static void move_player(const struct maze *maze, struct chase *chase)
{
    struct mover *player = &chase->player;
    chase->moving = paths_step(maze->corridors, &player->at, chase->wanted_heading);
    if (chase->moving)
        player->heading = chase->wanted_heading;
    else
        chase->moving = paths_step(maze->corridors, &player->at, player->heading);
    eat(maze, chase);
    for (int i = 0; i < maze->ghost_count; i++)
        collide(maze, chase, &chase->ghosts[i]);
    if (chase->dots_left)
        return;
    if (chase->phase == CHASE_RUNNING)
        chase->phase = CHASE_CLEARED;
    /* A player who is caught on the last dot has still cleared the round, unless that was the last life. */
    if (chase->lives > 0)
        chase->round++;
}

static void move_ghosts(const struct maze *maze, struct chase *chase)
{
    for (int i = 0; i < maze->ghost_count; i++) {
        struct ghost *ghost = &chase->ghosts[i];
        ghost_wait(maze, ghost);
        for (ghost->progress += ghost_speed(maze, ghost); ghost->progress >= 100 && chase->phase == CHASE_RUNNING;
             ghost->progress -= 100) {
            ghost_step(maze, chase, i);
            collide(maze, chase, ghost);
        }
    }
}

/* The clock that alternates scattering and chasing stands still during a fright. */
static void run_clocks(const struct maze *maze, struct chase *chase)
{
    if (chase->fruit > 0)
        chase->fruit--;
    if (chase->fright) {
        chase->fright--;
        for (int i = 0; !chase->fright && i < maze->ghost_count; i++)
            chase->ghosts[i].frightened = false;
        return;
    }
    bool was_scattering = chase_is_scattering(maze, chase);
    chase->wave_clock++;
    if (chase_is_scattering(maze, chase) != was_scattering)
        switch_behaviour(maze, chase, false);
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    const struct maze *maze = world;
    struct chase *chase = state;
    int heading = compass_point(command);
    if (heading != NO_HEADING && heading % 2)
        return error_set(error, "the player cannot go diagonally");
    chase->tick++;
    if (chase->phase != CHASE_RUNNING)
        chase_resume(maze, chase);
    if (heading != NO_HEADING) {
        chase->wanted_heading = heading;
        chase->phase = CHASE_RUNNING;
    }
    if (chase->phase != CHASE_RUNNING)
        return true;
    move_player(maze, chase);
    move_ghosts(maze, chase);
    run_clocks(maze, chase);
    return true;
}

static void *open_maze(const struct level *level, int version, struct error *error)
{
    (void)version;
    return maze_new(level, error);
}

static void close_maze(void *world)
{
    maze_free(world);
}

static struct vec size(const void *world)
{
    return grid_size(&((const struct maze *)world)->grid);
}

static size_t state_size(const void *world)
{
    return sizeof(struct chase) + eaten_bytes(world);
}

static int to_move(const void *world, const void *state)
{
    return chase_is_over(world, state) ? NOBODY : 0;
}

static struct outcome outcome(const void *world, const void *state)
{
    const struct chase *chase = state;
    return (struct outcome){chase->round == ((const struct maze *)world)->rules.rounds, chase->tick, chase->score};
}

const struct rules_ops chase_rules = {
    .version = 1,
    .unit = "ticks",
    .max_seats = 1,
    .table = maze_rule_table,
    .open = open_maze,
    .close = close_maze,
    .size = size,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = compass_write,
    .read_command = compass_read,
};
