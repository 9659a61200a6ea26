#include "modes/cheese/map.h"

#include "base/paint.h"

const struct rule cheese_rule_table[] = {
    {"neighbours", RULE_CHOICE, offsetof(struct cheese_rules, neighbourhood), .default_value = "8",
     .choices = (const char *const[]){"8", "4", NULL}},
    {"cats", RULE_LIST, offsetof(struct cheese_rules, cat_kinds), .default_value = "pure",
     .choices = (const char *const[]){"pure", "predictive", NULL}},
    {0},
};

static bool find_animals_and_cheeses(struct cheese_map *map, const struct level *level, struct error *error)
{
    bool has_mouse = false;
    for (int i = 0; i < grid_cell_count(&map->grid); i++) {
        char tile = map->grid.tiles[i];
        struct vec position = grid_point(&map->grid, i);
        if (tile == CHEESE_TILE_MOUSE) {
            if (has_mouse)
                return level_error(level, position, error, "a second mouse; a level has one 'M'");
            map->mouse_start = position;
            has_mouse = true;
        } else if (tile == CHEESE_TILE_CAT) {
            if (map->cat_count == CHEESE_MAX_CATS)
                return level_error(level, position, error, "too many cats; the limit is %d", CHEESE_MAX_CATS);
            map->cat_starts[map->cat_count++] = position;
        } else if (tile == CHEESE_TILE_CHEESE) {
            if (map->cheese_count == CHEESE_MAX_CHEESES)
                return level_error(level, position, error, "too many cheeses; the limit is %d", CHEESE_MAX_CHEESES);
            map->cheeses[map->cheese_count++] = position;
        }
    }
    if (!has_mouse)
        return level_error(level, vec(0, 0), error, "there is no mouse; put an 'M' on the floor");
    if (!map->cheese_count)
        return level_error(level, vec(0, 0), error, "there is no cheese; put a '*' on the floor");
    return true;
}

struct paths *cheese_map_new_paths(const struct cheese_map *map)
{
    return paths_new(&map->grid, (struct paths_options){.walls = "#", .diagonals = cheese_map_has_diagonals(map)});
}

struct cheese_map *cheese_map_new(const struct level *level, struct error *error)
{
    struct cheese_map *map = mem_zeroed(1, sizeof *map);
    if (!rules_read(cheese_rule_table, level, &map->rules, error) ||
        !level_grid(level, "#.M*C ", CHEESE_TILE_WALL, &map->grid, error) ||
        !find_animals_and_cheeses(map, level, error)) {
        cheese_map_free(map);
        return NULL;
    }
    paint_replace(&map->grid, ' ', CHEESE_TILE_WALL);
    map->paths = cheese_map_new_paths(map);
    return map;
}

void cheese_map_free(struct cheese_map *map)
{
    paths_free(map->paths);
    free(map->grid.tiles);
    free(map);
}

static struct vec cat_next_position(const struct cheese_map *map, struct paths *paths, int cat, struct vec position,
                                    struct mover mouse)
{
    struct vec target = mouse.at;
    if (cheese_map_cat_kind(map, cat) == PURSUIT_PREDICTIVE)
        paths_step(paths, &target, mouse.heading); /* aims one step ahead of the mouse */
    paths_step(paths, &position, paths_heading(paths, position, target));
    return position;
}

enum mouse_fate cheese_move_cats(const struct cheese_map *map, struct paths *paths, struct mover mouse, bool has_won,
                                 struct vec *cats)
{
    for (int cat = 0; cat < map->cat_count; cat++)
        if (vec_equal(cats[cat], mouse.at))
            return MOUSE_CAUGHT;
    enum mouse_fate fate = MOUSE_FREE;
    for (int cat = 0; !has_won && cat < map->cat_count; cat++) {
        cats[cat] = cat_next_position(map, paths, cat, cats[cat], mouse);
        if (vec_equal(cats[cat], mouse.at))
            fate = MOUSE_CAUGHT;
    }
    return fate;
}

enum mouse_fate cheese_predict_fate(const struct cheese_map *map, struct mover mouse, bool has_won,
                                    const struct vec *cats)
{
    for (int cat = 0; cat < map->cat_count; cat++) {
        int distance = paths_distance_ignoring_walls(map->paths, cats[cat], mouse.at);
        if (distance == 0 || (distance == 1 && !has_won &&
                              vec_equal(cat_next_position(map, map->paths, cat, cats[cat], mouse), mouse.at)))
            return MOUSE_CAUGHT;
    }
    return MOUSE_FREE;
}
