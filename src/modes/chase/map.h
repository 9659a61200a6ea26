/* The maze of a level of chase, a game like Pac-Man: its grid, rule values and starting cells, which never change. */
#ifndef CHASE_MAP_H
#define CHASE_MAP_H

#include "level/rules.h"
#include "steer/pursuit.h"

enum maze_tile {
    MAZE_WALL = '#',
    MAZE_DOT = '.',
    MAZE_PELLET = 'o', /* frightens the ghosts, so that the player can eat them */
    MAZE_DOOR = '-',   /* only ghosts can pass */
    MAZE_PLAYER = 'P',
    MAZE_GHOST = 'G',
    MAZE_VISIBLE_FLOOR = '_', /* in a level, the same as a blank, but not dropped at the edge of the map */
};

/* A ghost's kind is an enum pursuit, or GHOST_RANDOM. */
enum { GHOST_RANDOM = PURSUIT_INTERCEPT + 1, GHOST_KINDS, MAZE_MAX_GHOSTS = 64, MAZE_CORNERS = 4 };
enum { MAZE_MIN_SPEED = 1, MAZE_MAX_SPEED = 30 };

/* Indexed by ghost kind, and ending with NULL. */
extern const char *const ghost_kind_names[];

/* The level's rule values. maze_rule_table gives the key of each in a level file. Times are seconds at the first
 * round's speed. */
struct chase_rules {
    struct rule_list ghost_kinds; /* given to the ghosts in reading order, and repeated if there are more ghosts */
    int lives, round_count, speed_up_percent_per_round;
    double speed; /* the player's, in cells a second; a tick is one of the player's steps */
    int ghost_speed, fright_speed, tunnel_speed, eyes_speed; /* in percent of `speed`; "eyes" are an eaten ghost */
    double scatter_seconds, chase_seconds;  /* ghosts alternate between heading for the corners and hunting */
    double fright_seconds, warning_seconds; /* frightened ghosts blink for the last `warning_seconds` */
    double release_seconds; /* the interval at which ghosts leave the ghost house, and an eaten ghost's wait there */
    double fruit_seconds;   /* how long a fruit stays */
    int start_score, dot_score, pellet_score, ghost_score, fruit_score;
    bool is_turn_based;
};

struct maze {
    struct grid grid;
    struct chase_rules rules;
    struct paths *corridors, *through_doors; /* shortest paths with the ghost doors shut, and open */
    bool *is_reachable;                      /* for each cell, whether the player can get there */
    bool *is_tunnel;                         /* for each cell, whether it is near an edge that wraps */
    struct vec player_start, ghost_starts[MAZE_MAX_GHOSTS];
    struct vec corners[MAZE_CORNERS]; /* the ghosts' targets while they scatter */
    int ghost_count, dot_count;       /* dots include pellets */
};

extern const struct rule maze_rule_table[];

struct maze *maze_new(const struct level *level, struct error *error);
void maze_free(struct maze *maze);

static inline int maze_ghost_kind(const struct maze *maze, int ghost)
{
    return maze->rules.ghost_kinds.items[ghost % maze->rules.ghost_kinds.count];
}

/* Converts a time in the rules to the nearest whole number of ticks. */
static inline int maze_ticks(const struct maze *maze, double seconds)
{
    return (int)(seconds * maze->rules.speed + 0.5);
}

static inline bool maze_is_reachable(const struct maze *maze, struct vec position)
{
    return maze->is_reachable[grid_index(&maze->grid, position)];
}

#endif
