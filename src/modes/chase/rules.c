#include "modes/chase/rules.h"

#include <string.h>

#include "modes/chase/ghost.h"
#include "modes/common/compass.h"

enum { MAX_SCORE = 999999999 };         /* also the limit of start_score in maze_rule_table */
enum { MAX_GHOST_SCORE_DOUBLINGS = 3 }; /* each ghost eaten on one pellet scores twice as much as the last */

static size_t eaten_bits_size(const struct maze *maze)
{
    return (size_t)int_divide_up(grid_cell_count(&maze->grid), 8);
}

void chase_resume(const struct maze *maze, struct chase *chase)
{
    if (!chase->dots_left) {
        memset(chase->eaten_bits, 0, eaten_bits_size(maze));
        chase->dots_left = maze->dot_count;
    }
    chase->phase = CHASE_READY;
    chase->player = (struct mover){maze->player_start, NO_HEADING};
    chase->wanted_heading = NO_HEADING;
    chase->is_moving = false;
    chase->wave_ticks = chase->fright_ticks_left = chase->fruit_ticks_left = chase->bonus.points = 0;
    memset(chase->ghosts, 0, sizeof chase->ghosts);
    for (int i = 0, ghosts_in_house = 0; i < maze->ghost_count; i++) {
        chase->ghosts[i].mover = (struct mover){maze->ghost_starts[i], NO_HEADING};
        /* Ghosts that start in their house, where the player cannot go, leave it one by one. */
        if (!maze_is_reachable(maze, maze->ghost_starts[i]))
            chase->ghosts[i].wait_ticks = maze_ticks(maze, maze->rules.release_seconds * ++ghosts_in_house);
    }
}

static void start(const void *world, const struct setup *setup, void *state)
{
    const struct maze *maze = world;
    struct chase *chase = state;
    chase->rng.state = setup->seed;
    chase->lives = maze->rules.lives;
    chase->score = maze->rules.start_score;
    chase->first_catch_tick = NEVER;
    chase_resume(maze, chase);
}

static void add_score(struct chase *chase, int points)
{
    chase->score = int_min(chase->score + points, MAX_SCORE);
}

/* Scores a ghost or a fruit, and remembers it so that the view can show the points. */
static void add_bonus(struct chase *chase, int points)
{
    add_score(chase, points);
    chase->bonus.position = chase->player.at;
    chase->bonus.points = points;
    chase->bonus.tick = chase->tick;
}

/* Roaming ghosts turn round when a fright begins, and at each switch between scattering and chasing. They do not turn
 * when a fright ends. */
static void switch_behaviour(const struct maze *maze, struct chase *chase)
{
    for (struct ghost *ghost = chase->ghosts; ghost < chase->ghosts + maze->ghost_count; ghost++) {
        ghost->must_reverse = ghost->state == GHOST_ROAMING;
        ghost->is_frightened = chase->fright_ticks_left > 0 && ghost->state != GHOST_EATEN;
    }
}

/* Fruit comes to the player's starting cell when a third, and two thirds, of the dots are gone. */
static void eat_food_and_fruit(const struct maze *maze, struct chase *chase)
{
    const struct chase_rules *rules = &maze->rules;
    int cell = grid_index(&maze->grid, chase->player.at);
    char food = chase_food_at(maze, chase, chase->player.at);
    if (chase->fruit_ticks_left && vec_equal(chase->player.at, maze->player_start)) {
        add_bonus(chase, rules->fruit_score * (chase->rounds_cleared + 1));
        chase->fruit_ticks_left = 0;
    }
    if (!food)
        return;
    chase->eaten_bits[cell / 8] |= (uint8_t)(1U << cell % 8);
    chase->dots_left--;
    add_score(chase, food == MAZE_DOT ? rules->dot_score : rules->pellet_score);
    if (chase->dots_left == maze->dot_count / 3 || chase->dots_left == 2 * maze->dot_count / 3)
        chase->fruit_ticks_left = maze_ticks(maze, rules->fruit_seconds);
    if (food == MAZE_PELLET) {
        chase->fright_ticks_left = maze_ticks(maze, rules->fright_seconds);
        chase->ghosts_eaten = 0;
        switch_behaviour(maze, chase);
    }
}

/* If a ghost shares a cell with the player, either the ghost is eaten or the player is caught. This is checked after
 * every step that anyone takes, so the two cannot pass by swapping cells. */
static void resolve_collision(const struct maze *maze, struct chase *chase, struct ghost *ghost)
{
    bool is_harmless = ghost->state == GHOST_EATEN || (ghost->state == GHOST_WAITING && ghost->wait_ticks > 0);
    if (chase->phase != CHASE_RUNNING || is_harmless || !vec_equal(ghost->mover.at, chase->player.at))
        return;
    if (ghost->is_frightened) {
        ghost->state = GHOST_EATEN;
        ghost->is_frightened = ghost->must_reverse = false;
        add_bonus(chase, maze->rules.ghost_score << int_min(chase->ghosts_eaten++, MAX_GHOST_SCORE_DOUBLINGS));
        return;
    }
    chase->phase = CHASE_CAUGHT;
    chase->lives--;
    if (chase->first_catch_tick == NEVER)
        chase->first_catch_tick = chase->tick;
    chase->catch_count++;
}

static void move_player(const struct maze *maze, struct chase *chase)
{
    struct mover *player = &chase->player;
    chase->is_moving = paths_step(maze->corridors, &player->at, chase->wanted_heading);
    if (chase->is_moving)
        player->heading = chase->wanted_heading;
    else
        chase->is_moving = paths_step(maze->corridors, &player->at, player->heading);
    eat_food_and_fruit(maze, chase);
    for (int i = 0; i < maze->ghost_count; i++)
        resolve_collision(maze, chase, &chase->ghosts[i]);
    if (chase->dots_left)
        return;
    if (chase->phase == CHASE_RUNNING)
        chase->phase = CHASE_CLEARED;
    /* A player who is caught on the last dot has still cleared the round, unless that was the last life. */
    if (chase->lives > 0)
        chase->rounds_cleared++;
}

static void move_ghosts(const struct maze *maze, struct chase *chase)
{
    for (int i = 0; i < maze->ghost_count; i++) {
        struct ghost *ghost = &chase->ghosts[i];
        ghost_count_down_wait(maze, ghost);
        ghost->step_percent += ghost_speed(maze, ghost);
        for (; ghost->step_percent >= 100 && chase->phase == CHASE_RUNNING; ghost->step_percent -= 100) {
            ghost_step(maze, chase, i);
            resolve_collision(maze, chase, ghost);
        }
    }
}

/* The clock that alternates scattering and chasing stands still during a fright. */
static void advance_timers(const struct maze *maze, struct chase *chase)
{
    if (chase->fruit_ticks_left > 0)
        chase->fruit_ticks_left--;
    if (chase->fright_ticks_left) {
        chase->fright_ticks_left--;
        for (int i = 0; !chase->fright_ticks_left && i < maze->ghost_count; i++)
            chase->ghosts[i].is_frightened = false;
        return;
    }
    bool was_scattering = chase_is_scattering(maze, chase);
    chase->wave_ticks++;
    if (chase_is_scattering(maze, chase) != was_scattering)
        switch_behaviour(maze, chase);
}

static bool step(const void *world, void *state, struct command command, struct error *error)
{
    const struct maze *maze = world;
    struct chase *chase = state;
    int heading = compass_heading(command);
    if (heading != NO_HEADING && heading % COMPASS_RIGHT_ANGLE)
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
    advance_timers(maze, chase);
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

static struct vec map_size(const void *world)
{
    return grid_size(&((const struct maze *)world)->grid);
}

static size_t state_size(const void *world)
{
    return sizeof(struct chase) + eaten_bits_size(world);
}

static bool is_won(const struct maze *maze, const struct chase *chase)
{
    return chase->rounds_cleared == maze->rules.round_count;
}

/* Returns the player's seat, which is 0, or NOBODY once the game is over. */
static int to_move(const void *world, const void *state)
{
    const struct chase *chase = state;
    return !chase->lives || is_won(world, chase) ? NOBODY : 0;
}

static struct outcome outcome(const void *world, const void *state)
{
    const struct chase *chase = state;
    return (struct outcome){.has_reached_goal = is_won(world, chase), .length = chase->tick, .score = chase->score};
}

const struct rules_ops chase_rules_ops = {
    .version = 1,
    .unit = "ticks",
    .max_seats = 1,
    .table = maze_rule_table,
    .open = open_maze,
    .close = close_maze,
    .size = map_size,
    .state_size = state_size,
    .start = start,
    .to_move = to_move,
    .step = step,
    .outcome = outcome,
    .write_command = compass_format,
    .read_command = compass_parse,
};
