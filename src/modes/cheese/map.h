/* The map of a cheese level, in which a mouse must eat every cheese while cats chase it, and how the cats move. A map
 * (the grid, rule values and starting cells) never changes once it is built. */
#ifndef CHEESE_MAP_H
#define CHEESE_MAP_H

#include "level/rules.h"
#include "steer/pursuit.h"

enum cheese_tile { CHEESE_TILE_WALL = '#', CHEESE_TILE_MOUSE = 'M', CHEESE_TILE_CHEESE = '*', CHEESE_TILE_CAT = 'C' };
enum { CHEESE_MAX_CHEESES = 256, CHEESE_MAX_CATS = 8 };
enum neighbourhood { EIGHT_NEIGHBOURS, FOUR_NEIGHBOURS }; /* in the order of the choices of the "neighbours" rule */

struct cheese_rules {
    int neighbourhood;          /* an enum neighbourhood */
    struct rule_list cat_kinds; /* of enum pursuit; repeated if there are more cats than kinds */
};

struct cheese_map {
    struct grid grid;
    struct cheese_rules rules;
    struct paths *paths; /* finds and caches shortest paths on the grid */
    struct vec mouse_start, cheeses[CHEESE_MAX_CHEESES], cat_starts[CHEESE_MAX_CATS];
    int cheese_count, cat_count;
};

extern const struct rule cheese_rule_table[];

struct cheese_map *cheese_map_new(const struct level *level, struct error *error);
void cheese_map_free(struct cheese_map *map);

/* Returns paths like the map's own, but with nothing cached yet. The caller frees them. */
struct paths *cheese_map_new_paths(const struct cheese_map *map);

static inline bool cheese_map_has_diagonals(const struct cheese_map *map)
{
    return map->rules.neighbourhood == EIGHT_NEIGHBOURS;
}

static inline enum pursuit cheese_map_cat_kind(const struct cheese_map *map, int cat)
{
    return (enum pursuit)map->rules.cat_kinds.items[cat % map->rules.cat_kinds.count];
}

enum mouse_fate { MOUSE_CAUGHT, MOUSE_FREE };

/* Moves the `cats` after the mouse has moved, for the rules, the preview and the solver alike. The mouse is caught if
 * it has walked into a cat, or a cat steps onto it. The cats stay still if the mouse has won. */
enum mouse_fate cheese_move_cats(const struct cheese_map *map, struct paths *paths, struct mover mouse, bool has_won,
                                 struct vec *cats);

/* Returns what cheese_move_cats would, but faster: it finds the steps only of the cats that are next to the mouse. */
enum mouse_fate cheese_predict_fate(const struct cheese_map *map, struct mover mouse, bool has_won,
                                    const struct vec *cats);

#endif
