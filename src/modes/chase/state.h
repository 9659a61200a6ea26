/* The state of a chase, which the rules and the ghosts change and everything else reads. */
#ifndef CHASE_STATE_H
#define CHASE_STATE_H

#include "base/rng.h"
#include "modes/chase/map.h"

enum { CHASE_TRAIL = 20, NEVER = -1 };

enum ghost_state {
    GHOST_WAITING, /* at home, until its time comes */
    GHOST_LEAVING,
    GHOST_ROAMING,
    GHOST_EATEN, /* on its way home */
};

struct ghost {
    struct mover mover;
    enum ghost_state state;
    int wait_ticks; /* ticks still to wait at home */
    int progress;   /* toward its next step, in hundredths */
    bool frightened, must_reverse;
    int trail_length;
    struct vec trail[CHASE_TRAIL]; /* the latest first */
};

/* In every phase but RUNNING, nothing moves until a direction is given. CAUGHT and CLEARED keep the scene as it was,
 * and chase_resume sets the next one. */
enum chase_phase { CHASE_READY, CHASE_RUNNING, CHASE_CAUGHT, CHASE_CLEARED };

struct chase {
    struct rng rng;
    enum chase_phase phase;
    int tick, score, lives, round; /* `round` counts those cleared */
    int first_catch, catches;      /* `first_catch` is a tick, or NEVER */
    int dots_left;
    struct mover player;
    int wanted_heading; /* a turn that is remembered until it can be made */
    bool moving;
    int wave_clock;    /* ticks of scattering and chasing since the last start */
    int fright, fruit; /* ticks until the fright ends, and until the fruit goes */
    int ghosts_eaten;  /* since the last pellet */
    struct {
        struct vec at;
        int points, tick;
    } bonus; /* the last ghost or fruit eaten */
    struct ghost ghosts[MAZE_MAX_GHOSTS];
    uint8_t eaten[]; /* a bit for each cell */
};

/* Returns MAZE_DOT or MAZE_PELLET if the cell has one that is still uneaten, and otherwise 0. */
static inline char chase_food_at(const struct maze *maze, const struct chase *chase, struct vec at)
{
    int cell = grid_index(&maze->grid, at);
    char tile = maze->grid.tiles[cell];
    bool eaten = chase->eaten[cell / 8] >> cell % 8 & 1;
    if (eaten || (tile != MAZE_DOT && tile != MAZE_PELLET))
        return 0;
    return tile;
}

/* The ghosts attack in waves: they scatter to their corners for a while, then chase the player, and so on. */
static inline bool chase_is_scattering(const struct maze *maze, const struct chase *chase)
{
    int scatter = maze_ticks(maze, maze->rules.scatter);
    return chase->wave_clock % (scatter + maze_ticks(maze, maze->rules.chase)) < scatter;
}

#endif
