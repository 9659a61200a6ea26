/* A track: a race level that has been checked and prepared for driving. Apart from two caches, a track never changes
 * once it is made. */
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
enum gate_order { GATES_NUMBERED, GATES_ANY }; /* in the order of the choices in track_rule_table */

/* The level's rules. Each field is named after its key in the level file. */
struct race_rules {
    int acceleration;                /* the greatest change of velocity on each axis in one move */
    int order;                       /* an enum gate_order */
    int laps, max_speed, max_rounds; /* a max_speed of 0 means no limit */
    bool collisions, surfaces;       /* a car cannot land on another; snow and ice take effect */
    bool slipstream, claim; /* following a car earns boosts; a checkpoint belongs to the first car to take it */
    bool dead_heats;        /* cars can tie; otherwise the one that moved first wins */
};

/* *Targets* are numbered: checkpoints (cells to land on) in reading order, gates (digits to cross), then the finish. */
enum { NO_TARGET = -1, TRACK_MAX_TARGETS = TRACK_MAX_CHECKPOINTS + TRACK_MAX_GATES + 1 };

typedef ARRAY(struct vec) cell_list;

struct track {
    struct grid grid; /* spaces are stored as walls; with surfaces off, snow and ice are stored as road */
    struct race_rules rules;
    cell_list starts;
    int checkpoint_count, gate_count;
    bool has_finish, has_walls; /* for has_walls, a one-way finish counts as a wall */
    cell_list target_cells[TRACK_MAX_TARGETS];
    int16_t *target_at_cell; /* by grid_index; NO_TARGET if the cell belongs to none */
    uint8_t *clearance;      /* king's moves from each cell to the nearest wall, gate or finish */
    int **gate_distances;    /* a cache for track_distance: a map for each gate and the finish, or NULL */
    int *over_budget_cell;   /* a cache for rules/reach.c: a cell from which its search ran out of budget, or -1 */
};

extern const struct rule track_rule_table[];

struct track *track_new(const struct level *level, struct error *error);
void track_free(struct track *track);

/* The finish's target number, which is also the count of targets before it. */
static inline int track_finish_target(const struct track *track)
{
    return track->checkpoint_count + track->gate_count;
}

/* The number of targets, the finish included. */
static inline int track_target_count(const struct track *track)
{
    return track_finish_target(track) + track->has_finish;
}

static inline int track_target_at(const struct track *track, struct vec cell)
{
    return grid_contains(&track->grid, cell) ? track->target_at_cell[grid_index(&track->grid, cell)] : NO_TARGET;
}

static inline bool track_can_stand(const struct track *track, struct vec cell)
{
    char tile = grid_at(&track->grid, cell);
    return tile != TILE_WALL && tile != TILE_STONE;
}

/* The direction in which a one-way finish (< > ^ v) points; zero for any other tile. */
static inline struct vec tile_arrow(char tile)
{
    return vec((tile == '>') - (tile == '<'), (tile == 'v') - (tile == '^'));
}

/* Whether the tile acts as a wall to a car with this velocity. */
static inline bool tile_blocks(char tile, struct vec velocity)
{
    struct vec arrow = tile_arrow(tile);
    return tile == TILE_WALL || (!vec_is_zero(arrow) && vec_dot(arrow, velocity) <= 0);
}

/* The distance in king's moves from a cell to a target: round the walls to a gate or the finish, and straight to a
 * checkpoint. A gate's distances are computed on first use and cached. */
int track_distance(const struct track *track, int target, struct vec cell);

/* The number of cells that a car covers on one axis while it accelerates from rest to `speed`. */
int track_run_up(const struct track *track, int speed);

/* The greatest speed on each axis at which a car can still be on the map. */
struct vec track_top_speed(const struct track *track);

/* Appends "gate 2", "the finish" or "the checkpoint at column 4, row 7". */
void track_name_target(const struct track *track, int target, struct text *text);

#endif
