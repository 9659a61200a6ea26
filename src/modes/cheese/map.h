/* A cheese level, checked and laid out. It never changes once made. */
#ifndef CHEESE_MAP_H
#define CHEESE_MAP_H

#include "level/rules.h"
#include "steer/pursuit.h"

enum pantry_tile { PANTRY_WALL = '#', PANTRY_MOUSE = 'M', PANTRY_CHEESE = '*', PANTRY_CAT = 'C' };
enum { PANTRY_MAX_CHEESES = 256, PANTRY_MAX_CATS = 8 };
enum neighbourhood { EIGHT_NEIGHBOURS, FOUR_NEIGHBOURS };

struct cheese_rules {
    int neighbours;
    struct rule_list cats; /* of enum pursuit */
};

struct pantry {
    struct grid grid;
    struct cheese_rules rules;
    struct paths *paths;
    struct vec mouse, cheeses[PANTRY_MAX_CHEESES], cats[PANTRY_MAX_CATS];
    int cheese_count, cat_count;
};

extern const struct rule pantry_rule_table[];

struct pantry *pantry_new(const struct level *level, struct error *error);
void pantry_free(struct pantry *pantry);

static inline enum pursuit pantry_cat_kind(const struct pantry *pantry, int cat)
{
    return (enum pursuit)pantry->rules.cats.items[cat % pantry->rules.cats.count];
}

/* The cats' answer to a move of the mouse's, shared by the rules, the preview and the solver.
 * Returns false if the mouse has walked into a cat, or one has stepped onto it. `won` keeps the cats still. */
bool pantry_move_cats(const struct pantry *pantry, struct mover mouse, bool won, struct vec *cats);

#endif
