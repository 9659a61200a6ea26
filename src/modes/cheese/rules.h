/* The rules of mouse and cheese. A command is a compass direction. */
#ifndef CHEESE_RULES_H
#define CHEESE_RULES_H

#include "engine/rules.h"
#include "modes/cheese/map.h"

enum forage_status { FORAGE_RUNNING, FORAGE_WON, FORAGE_CAUGHT, FORAGE_TRAPPED };

struct forage {
    enum forage_status status;
    int moves, cheeses_left;
    struct vec mouse, cats[PANTRY_MAX_CATS];
    uint8_t trail[]; /* a bit for each cell that the mouse has been on */
};

extern const struct rules_ops cheese_rules;

static inline bool forage_has_been(const struct pantry *pantry, const struct forage *forage, struct vec at)
{
    int cell = grid_index(&pantry->grid, at);
    return forage->trail[cell / 8] >> cell % 8 & 1;
}

bool forage_can_go(const struct pantry *pantry, const struct forage *forage, int heading);

/* Whether walls and the trail shut the mouse off from a cheese, and which. */
bool forage_is_cut_off(const struct pantry *pantry, const struct forage *forage, struct vec *cheese);

#endif
