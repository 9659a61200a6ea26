/* A race level, checked and laid out for driving on. It never changes once made. */
#ifndef RACE_MAP_H
#define RACE_MAP_H

#include <stdint.h>

#include "base/text.h"
#include "level/rules.h"

enum race_tile {
    TILE_ROAD = '.',
    TILE_WALL = '#',
    TILE_STONE = 'o',
    TILE_SNOW = '~',
    TILE_ICE = '=',
    TILE_START = 'S',
    TILE_CHECKPOINT = '*',
    TILE_FINISH = 'F',
};

enum { TRACK_MAX_CHECKPOINTS = 256, TRACK_MAX_GATES = 9 };
enum gate_order { GATES_NUMBERED, GATES_ANY };

struct race_rules {
    int acceleration, order, laps, max_speed, max_rounds;
    bool collisions, surfaces, slipstream, claim, dead_heats;
};

/* The things to reach are numbered as targets: the checkpoints in reading order, then the gates, then the finish. */
enum { NO_TARGET = -1, TRACK_MAX_TARGETS = TRACK_MAX_CHECKPOINTS + TRACK_MAX_GATES + 1 };

typedef ARRAY(struct vec) cell_list;

struct track {
    struct grid grid; /* spaces have become walls and, with surfaces off, snow and ice road */
    struct race_rules rules;
    cell_list starts;
    int checkpoints, gates;
    bool has_finish, has_walls;
    cell_list cells[TRACK_MAX_TARGETS]; /* of each target */
    int16_t *target;                    /* of each cell, or NO_TARGET */
    uint8_t *clearance;                 /* king's moves from each cell to the nearest wall, gate or finish */
    int **line_distances;               /* from each cell to each gate and the finish; see track_distance */
    int *roomy_cell; /* what rules/reach.c remembers: a cell from which its search ran out of budget, or -1 */
};

extern const struct rule track_rule_table[];

struct track *track_new(const struct level *level, struct error *error);
void track_free(struct track *track);

/* The finish's target number, which is also the count of targets before it. */
static inline int track_finish(const struct track *track)
{
    return track->checkpoints + track->gates;
}

/* The targets that exist, the finish included. */
static inline int track_targets(const struct track *track)
{
    return track_finish(track) + track->has_finish;
}

static inline int track_target_at(const struct track *track, struct vec at)
{
    return grid_contains(&track->grid, at) ? track->target[grid_index(&track->grid, at)] : NO_TARGET;
}

static inline bool track_can_stand(const struct track *track, struct vec at)
{
    char tile = grid_at(&track->grid, at);
    return tile != TILE_WALL && tile != TILE_STONE;
}

/* The way that a one-way finish points; zero for any other tile. */
static inline struct vec tile_arrow(char tile)
{
    return vec((tile == '>') - (tile == '<'), (tile == 'v') - (tile == '^'));
}

/* Whether the tile is a wall to a car going this way. */
static inline bool tile_blocks(char tile, struct vec velocity)
{
    struct vec arrow = tile_arrow(tile);
    return tile == TILE_WALL || (!vec_is_zero(arrow) && vec_dot(arrow, velocity) <= 0);
}

/* The king's moves from a cell to a target: round the walls to a gate or the finish, and straight to a checkpoint. Each
 * gate's distances are worked out when they are first asked for, which changes no answer. */
int track_distance(const struct track *track, int target, struct vec at);

/* The cells that a car covers on one axis while it works up from rest to `speed`. */
int track_run_up(const struct track *track, int speed);

/* The greatest speed on each axis at which a car can still be on the map. */
struct vec track_top_speed(const struct track *track);

/* Appends "gate 2", "the finish" or "the checkpoint at column 4, row 7". */
void track_name_target(const struct track *track, int target, struct text *text);

#endif
