/* The state of a chase, a game of eating a maze's dots while ghosts hunt the player. Only the rules (rules.c and
 * ghost.c) change it. A *pellet* is a large dot that starts a *fright*, in which the ghosts flee and can be eaten. */
#ifndef CHASE_STATE_H
#define CHASE_STATE_H

#include "base/rng.h"
#include "modes/chase/map.h"

enum { GHOST_MAX_TRAIL_LENGTH = 20, NEVER = -1 };

enum ghost_state {
    GHOST_WAITING, /* on its starting cell, until `wait_ticks` runs out */
    GHOST_LEAVING, /* on its way out of the ghost house */
    GHOST_ROAMING,
    GHOST_EATEN, /* on its way back to its starting cell */
};

struct ghost {
    struct mover mover;
    enum ghost_state state;
    int wait_ticks;
    int step_percent; /* progress toward the next step: grows by the ghost's speed each tick, and a step costs 100 */
    bool is_frightened, must_reverse;
    int trail_length;
    struct vec trail[GHOST_MAX_TRAIL_LENGTH]; /* the cells that the ghost has just left, the latest first */
};

/* In every phase but RUNNING, nothing moves until a direction is given. CAUGHT and CLEARED leave everyone in place,
 * until chase_resume puts them back on their starting cells. */
enum chase_phase { CHASE_READY, CHASE_RUNNING, CHASE_CAUGHT, CHASE_CLEARED };

struct chase {
    struct rng rng;
    enum chase_phase phase;
    int tick, score, lives, rounds_cleared;
    int first_catch_tick, catch_count; /* the tick is NEVER until the player is caught */
    int dots_left;
    struct mover player;
    int wanted_heading; /* the direction asked for, remembered until the player can turn that way; or NO_HEADING */
    bool is_moving;
    int wave_ticks;                          /* the clock for chase_is_scattering; it pauses during a fright */
    int fright_ticks_left, fruit_ticks_left; /* 0 when there is no fright, or no fruit */
    int ghosts_eaten;                        /* since the last pellet */
    struct {
        struct vec position;
        int points, tick;
    } bonus; /* the last ghost or fruit eaten, whose points the view shows */
    struct ghost ghosts[MAZE_MAX_GHOSTS];
    uint8_t eaten_bits[]; /* a bit for each cell, set once its dot or pellet is eaten */
};

/* Returns MAZE_DOT or MAZE_PELLET if the cell has one that is still uneaten, and otherwise 0. */
static inline char chase_food_at(const struct maze *maze, const struct chase *chase, struct vec position)
{
    int cell = grid_index(&maze->grid, position);
    char tile = maze->grid.tiles[cell];
    bool is_eaten = chase->eaten_bits[cell / 8] >> cell % 8 & 1;
    if (is_eaten || (tile != MAZE_DOT && tile != MAZE_PELLET))
        return 0;
    return tile;
}

/* The ghosts attack in waves: they scatter to their corners for a while, then chase the player, and so on. */
static inline bool chase_is_scattering(const struct maze *maze, const struct chase *chase)
{
    int scatter_ticks = maze_ticks(maze, maze->rules.scatter_seconds);
    return chase->wave_ticks % (scatter_ticks + maze_ticks(maze, maze->rules.chase_seconds)) < scatter_ticks;
}

#endif
