/* The rules of mouse and cheese. A command is a compass direction. */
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

extern const struct rules_ops cheese_rules;

static inline bool cheese_is_on_trail(const struct cheese_map *map, const struct cheese_state *state,
                                      struct vec position)
{
    int cell = grid_index(&map->grid, position);
    return state->trail[cell / 8] >> cell % 8 & 1;
}

/* Returns whether the walls, the trail and the neighbourhood allow a step on this heading. Cats are not considered. */
bool cheese_can_go(const struct cheese_map *map, const struct cheese_state *state, int heading);

/* Returns whether walls and the trail cut the mouse off from an uneaten cheese, and if so stores its cell in
 * `cheese`. */
bool cheese_is_cut_off(const struct cheese_map *map, const struct cheese_state *state, struct vec *cheese);

#endif
