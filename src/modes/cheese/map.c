#include "modes/cheese/map.h"

const struct rule pantry_rule_table[] = {
    {"neighbours", RULE_CHOICE, offsetof(struct cheese_rules, neighbours), "8",
     .choices = (const char *const[]){"8", "4", NULL}},
    {"cats", RULE_LIST, offsetof(struct cheese_rules, cats), "pure",
     .choices = (const char *const[]){"pure", "predictive", NULL}},
    {0},
};

static bool find_cast(struct pantry *pantry, const struct level *level, struct error *error)
{
    int mice = 0;
    for (int i = 0; i < grid_cells(&pantry->grid); i++) {
        char *tile = &pantry->grid.tiles[i];
        if (*tile == ' ')
            *tile = PANTRY_WALL;
        if (*tile == '.' || *tile == PANTRY_WALL)
            continue;
        struct vec at = grid_point(&pantry->grid, i);
        if (*tile == PANTRY_MOUSE && mice++)
            return level_error(level, at, error, "a second mouse; a level has one 'M'");
        if (*tile == PANTRY_CHEESE && pantry->cheese_count == PANTRY_MAX_CHEESES)
            return level_error(level, at, error, "too many cheeses; the limit is %d", PANTRY_MAX_CHEESES);
        if (*tile == PANTRY_CAT && pantry->cat_count == PANTRY_MAX_CATS)
            return level_error(level, at, error, "too many cats; the limit is %d", PANTRY_MAX_CATS);
        if (*tile == PANTRY_MOUSE)
            pantry->mouse = at;
        else if (*tile == PANTRY_CAT)
            pantry->cats[pantry->cat_count++] = at;
        else
            pantry->cheeses[pantry->cheese_count++] = at;
    }
    if (!mice)
        return level_error(level, vec(0, 0), error, "there is no mouse; put an 'M' on the floor");
    return pantry->cheese_count || level_error(level, vec(0, 0), error, "there is no cheese; put a '*' on the floor");
}

struct pantry *pantry_new(const struct level *level, struct error *error)
{
    struct pantry *pantry = mem_zeroed(1, sizeof *pantry);
    if (!rules_read(pantry_rule_table, level, &pantry->rules, error) ||
        !level_grid(level, "#.M*C ", PANTRY_WALL, &pantry->grid, error) || !find_cast(pantry, level, error)) {
        pantry_free(pantry);
        return NULL;
    }
    pantry->paths = paths_new(
        &pantry->grid, (struct paths_options){.walls = "#", .diagonals = pantry->rules.neighbours == EIGHT_NEIGHBOURS});
    return pantry;
}

void pantry_free(struct pantry *pantry)
{
    paths_free(pantry->paths);
    free(pantry->grid.tiles);
    free(pantry);
}

bool pantry_move_cats(const struct pantry *pantry, struct mover mouse, bool won, struct vec *cats)
{
    for (int cat = 0; cat < pantry->cat_count; cat++)
        if (vec_equal(cats[cat], mouse.at))
            return false;
    bool safe = true;
    for (int cat = 0; !won && cat < pantry->cat_count; cat++) {
        struct vec target = mouse.at;
        if (pantry_cat_kind(pantry, cat) == PURSUIT_PREDICTIVE)
            paths_step(pantry->paths, &target, mouse.heading);
        paths_step(pantry->paths, &cats[cat], paths_heading(pantry->paths, cats[cat], target));
        safe &= !vec_equal(cats[cat], mouse.at);
    }
    return safe;
}
