/* The rules of the chase. A tick is one step of the player's; a command is a turn to make, or nothing. */
#ifndef CHASE_RULES_H
#define CHASE_RULES_H

#include "base/rng.h"
#include "engine/rules.h"
#include "modes/chase/map.h"

enum { CHASE_TRAIL = 20, NEVER = -1 };

enum ghost_state {
    GHOST_RESTING, /* at home, until its time comes */
    GHOST_LEAVING,
    GHOST_ROAMING,
    GHOST_EATEN, /* on its way home */
};

struct ghost {
    struct mover mover;
    enum ghost_state state;
    int rest;   /* ticks still to wait at home */
    int effort; /* hundredths of a step saved up */
    bool frightened, must_reverse;
    int trail_length;
    struct vec trail[CHASE_TRAIL]; /* the latest first */
};

/* But for RUNNING, nothing moves until a direction is given. CAUGHT and CLEARED keep the scene as it was, and
 * chase_resume sets the next one. */
enum chase_phase { CHASE_READY, CHASE_RUNNING, CHASE_CAUGHT, CHASE_CLEARED };

struct chase {
    struct rng rng;
    enum chase_phase phase;
    int tick, score, lives, round; /* `round` counts those cleared */
    int first_catch, catches;
    int dots_left;
    struct mover player;
    int wanted; /* a turn that is remembered until it can be made */
    bool moving;
    int spell_clock, fright, fright_meals, fruit; /* ticks gone, ticks left, ghosts eaten, ticks left */
    struct {
        struct vec at;
        int points, tick;
    } bonus; /* the last ghost or fruit eaten */
    struct ghost ghosts[MAZE_MAX_GHOSTS];
    uint8_t eaten[]; /* a bit for each cell */
};

extern const struct rules_ops chase_rules;

/* MAZE_DOT, MAZE_PELLET or 0. */
char chase_food_at(const struct maze *maze, const struct chase *chase, struct vec at);

bool chase_is_scattering(const struct maze *maze, const struct chase *chase);
bool chase_is_over(const struct maze *maze, const struct chase *chase);

/* After a catch or a cleared maze, puts everyone back for the next start. */
void chase_resume(const struct maze *maze, struct chase *chase);

#endif
