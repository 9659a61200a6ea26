/* The rules of mouse and cheese: the mouse must eat every cheese, avoid the cats, and never enter a cell twice. A
 * command is a compass direction, or *heading* (see modes/common/compass.h). */
#ifndef CHEESE_RULES_H
#define CHEESE_RULES_H

#include "engine/rules.h"
#include "modes/cheese/map.h"

enum cheese_status { CHEESE_RUNNING, CHEESE_WON, CHEESE_CAUGHT, CHEESE_TRAPPED };

struct cheese_state {
    enum cheese_status status;
    int moves, cheeses_left;
    struct vec mouse, cats[CHEESE_MAX_CATS];
    uint8_t trail[]; /* a bit for each cell that the mouse has been on */
};

extern const struct rules_ops cheese_rules_ops;

static inline bool cheese_is_on_trail(const struct cheese_map *map, const struct cheese_state *state,
                                      struct vec position)
{
    int cell = grid_index(&map->grid, position);
    return state->trail[cell / 8] >> cell % 8 & 1;
}

/* Returns whether the walls, the trail and the level's rule on diagonals allow a step. Cats are not considered. */
bool cheese_can_go(const struct cheese_map *map, const struct cheese_state *state, int heading);

/* Returns whether walls and the trail cut the mouse off from an uneaten cheese. If so, `cheese` gets its cell. */
bool cheese_is_cut_off(const struct cheese_map *map, const struct cheese_state *state, struct vec *cheese);

#endif
