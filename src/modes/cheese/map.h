/* A cheese level, checked and laid out. It never changes once made. */
#ifndef CHEESE_MAP_H
#define CHEESE_MAP_H

#include "level/rules.h"
#include "steer/pursuit.h"

enum cheese_tile { CHEESE_TILE_WALL = '#', CHEESE_TILE_MOUSE = 'M', CHEESE_TILE_CHEESE = '*', CHEESE_TILE_CAT = 'C' };
enum { CHEESE_MAX_PIECES = 256, CHEESE_MAX_CATS = 8 };
enum neighbourhood { EIGHT_NEIGHBOURS, FOUR_NEIGHBOURS };

struct cheese_rules {
    int neighbours;
    struct rule_list cats; /* of enum pursuit */
};

struct cheese_map {
    struct grid grid;
    struct cheese_rules rules;
    struct paths *paths;
    struct vec mouse, cheeses[CHEESE_MAX_PIECES], cats[CHEESE_MAX_CATS];
    int cheese_count, cat_count;
};

extern const struct rule cheese_rule_table[];

struct cheese_map *cheese_map_new(const struct level *level, struct error *error);
void cheese_map_free(struct cheese_map *map);

/* Returns paths like the map's own, but with nothing cached yet. The caller frees them. */
struct paths *cheese_map_new_paths(const struct cheese_map *map);

static inline bool cheese_map_has_diagonals(const struct cheese_map *map)
{
    return map->rules.neighbours == EIGHT_NEIGHBOURS;
}

static inline enum pursuit cheese_map_cat_kind(const struct cheese_map *map, int cat)
{
    return (enum pursuit)map->rules.cats.items[cat % map->rules.cats.count];
}

/* The cats' answer to a move of the mouse's, shared by the rules, the preview and the solver.
 * Returns false if the mouse has walked into a cat, or one has stepped onto it. `won` keeps the cats still. */
bool cheese_move_cats(const struct cheese_map *map, struct paths *paths, struct mover mouse, bool won,
                      struct vec *cats);

/* What cheese_move_cats would return. Only a cat next to the mouse can catch it, so this searches for no other. */
bool cheese_is_safe(const struct cheese_map *map, struct mover mouse, bool won, const struct vec *cats);

#endif
