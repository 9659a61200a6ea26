/* A chase level, checked and laid out. It never changes once made. */
#ifndef CHASE_MAP_H
#define CHASE_MAP_H

#include "level/rules.h"
#include "steer/pursuit.h"

enum maze_tile {
    MAZE_WALL = '#',
    MAZE_DOT = '.',
    MAZE_PELLET = 'o',
    MAZE_DOOR = '-',
    MAZE_PLAYER = 'P',
    MAZE_GHOST = 'G',
    MAZE_VISIBLE_FLOOR = '_', /* in a level, the same as a blank, but not dropped at the edge of the map */
};

/* A ghost's kind is an enum pursuit, or GHOST_RANDOM. */
enum { GHOST_RANDOM = PURSUIT_INTERCEPT + 1, GHOST_KINDS, MAZE_MAX_GHOSTS = 64, MAZE_CORNERS = 4 };
enum { MAZE_MIN_SPEED = 1, MAZE_MAX_SPEED = 30 };

extern const char *const ghost_kind_names[];

/* Ghosts' speeds are percentages of the player's, and times are seconds at the first round's speed. */
struct chase_rules {
    struct rule_list ghosts;
    int lives, rounds, speed_up;
    double speed; /* the player's, in cells a second; a tick is one of the player's steps */
    int ghost_speed, fright_speed, tunnel_speed, eyes_speed;
    double scatter, chase, fright, warning, release, fruit_time;
    int start_score, dot_score, pellet_score, ghost_score, fruit_score;
    bool turn_based;
};

struct maze {
    struct grid grid;
    struct chase_rules rules;
    struct paths *corridors; /* paths with the ghost doors shut */
    struct paths *through_doors;
    bool *reachable;                            /* for each cell, whether the player can get there */
    bool *tunnel;                               /* for each cell, whether it is near an edge that wraps */
    struct vec player, ghosts[MAZE_MAX_GHOSTS]; /* where they start */
    struct vec corners[MAZE_CORNERS];
    int ghost_count, dots; /* dots include pellets */
};

extern const struct rule maze_rule_table[];

struct maze *maze_new(const struct level *level, struct error *error);
void maze_free(struct maze *maze);

static inline int maze_ghost_kind(const struct maze *maze, int ghost)
{
    return maze->rules.ghosts.items[ghost % maze->rules.ghosts.count];
}

static inline int maze_ticks(const struct maze *maze, double seconds)
{
    return (int)(seconds * maze->rules.speed + 0.5);
}

static inline bool maze_is_reachable(const struct maze *maze, struct vec at)
{
    return maze->reachable[grid_index(&maze->grid, at)];
}

#endif
