#include "modes/chase/map.h"

#include "base/paint.h"
#include "modes/common/compass.h"

#define FIELD(name) offsetof(struct chase_rules, name)

enum { TUNNEL_LENGTH_CELLS = 3 };

const char *const ghost_kind_names[] = {"pure", "predictive", "intercept", "random", NULL};

const struct rule maze_rule_table[] = {
    {"ghosts", RULE_LIST, FIELD(ghost_kinds), "pure, predictive, intercept, random", .choices = ghost_kind_names},
    {"lives", RULE_INT, FIELD(lives), "3", .low = 1, .high = 99},
    {"rounds", RULE_INT, FIELD(round_count), "1", .low = 1, .high = 99},
    {"speed", RULE_REAL, FIELD(speed), "7.5", .low = MAZE_MIN_SPEED, .high = MAZE_MAX_SPEED},
    {"speed_up", RULE_INT, FIELD(speed_up_percent_per_round), "12", .low = 0, .high = 100},
    {"ghost_speed", RULE_INT, FIELD(ghost_speed), "94", .low = 1, .high = 300},
    {"fright_speed", RULE_INT, FIELD(fright_speed), "60", .low = 1, .high = 300},
    {"tunnel_speed", RULE_INT, FIELD(tunnel_speed), "50", .low = 1, .high = 300},
    {"eyes_speed", RULE_INT, FIELD(eyes_speed), "200", .low = 1, .high = 300},
    {"scatter", RULE_REAL, FIELD(scatter_seconds), "7", .low = 0, .high = 3600},
    {"chase", RULE_REAL, FIELD(chase_seconds), "20", .low = 1, .high = 3600},
    {"fright", RULE_REAL, FIELD(fright_seconds), "6", .low = 0, .high = 3600},
    {"warning", RULE_REAL, FIELD(warning_seconds), "2", .low = 0, .high = 3600},
    {"release", RULE_REAL, FIELD(release_seconds), "3", .low = 0, .high = 3600},
    {"fruit_time", RULE_REAL, FIELD(fruit_seconds), "9", .low = 0, .high = 3600},
    {"start_score", RULE_INT, FIELD(start_score), "0", .low = 0, .high = 999999999},
    {"dot_score", RULE_INT, FIELD(dot_score), "10", .low = 0, .high = 10000},
    {"pellet_score", RULE_INT, FIELD(pellet_score), "50", .low = 0, .high = 10000},
    {"ghost_score", RULE_INT, FIELD(ghost_score), "200", .low = 0, .high = 10000},
    {"fruit_score", RULE_INT, FIELD(fruit_score), "100", .low = 0, .high = 10000},
    {"turn_based", RULE_SWITCH, FIELD(is_turn_based), .default_value = "off"},
    {0},
};

static bool find_player_ghosts_and_dots(struct maze *maze, const struct level *level, struct error *error)
{
    bool has_player = false;
    for (int i = 0; i < grid_cell_count(&maze->grid); i++) {
        struct vec position = grid_point(&maze->grid, i);
        char tile = maze->grid.tiles[i];
        if (tile == MAZE_DOT || tile == MAZE_PELLET)
            maze->dot_count++;
        if (tile == MAZE_PLAYER && has_player)
            return level_error(level, position, error, "a second player; a maze has one 'P'");
        if (tile == MAZE_GHOST && maze->ghost_count == MAZE_MAX_GHOSTS)
            return level_error(level, position, error, "too many ghosts; the limit is %d", MAZE_MAX_GHOSTS);
        if (tile == MAZE_PLAYER) {
            maze->player_start = position;
            has_player = true;
        }
        if (tile == MAZE_GHOST)
            maze->ghost_starts[maze->ghost_count++] = position;
    }
    if (!has_player)
        return level_error(level, vec(0, 0), error, "the maze has no player; put a 'P' in it");
    return maze->dot_count || level_error(level, vec(0, 0), error, "the maze has no dot; put a '.' in it");
}

/* Fails if a dot or a pellet is out of the player's reach. */
static bool find_reachable_cells(struct maze *maze, const struct level *level, struct error *error)
{
    maze->is_reachable = mem_zeroed((size_t)grid_cell_count(&maze->grid), sizeof *maze->is_reachable);
    paths_flood_fully(maze->corridors, maze->player_start);
    for (int i = 0; i < grid_cell_count(&maze->grid); i++) {
        struct vec position = grid_point(&maze->grid, i);
        char tile = maze->grid.tiles[i];
        maze->is_reachable[i] = paths_distance(maze->corridors, position, maze->player_start) != PATHS_FAR;
        if (!maze->is_reachable[i] && (tile == MAZE_DOT || tile == MAZE_PELLET))
            return level_error(level, position, error,
                               "the player cannot reach this %s; open a way to it, or remove it",
                               tile == MAZE_DOT ? "dot" : "pellet");
    }
    return true;
}

/* Ghosts scatter to the reachable cells nearest to the corners, clockwise from the top right. */
static void find_corners(struct maze *maze)
{
    for (int corner = 0; corner < MAZE_CORNERS; corner++) {
        int diagonal_heading = COMPASS_RIGHT_ANGLE * corner + 1;
        struct vec outward = vec_compass(diagonal_heading), *best = &maze->corners[corner];
        *best = maze->player_start;
        for (int i = 0; i < grid_cell_count(&maze->grid); i++)
            if (maze->is_reachable[i] && vec_dot(grid_point(&maze->grid, i), outward) > vec_dot(*best, outward))
                *best = grid_point(&maze->grid, i);
    }
}

/* A tunnel, where ghosts slow down, is the first few cells after a step that wraps round an edge. */
static void find_tunnels(struct maze *maze)
{
    const struct grid *grid = &maze->grid;
    maze->is_tunnel = mem_zeroed((size_t)grid_cell_count(grid), sizeof *maze->is_tunnel);
    for (int i = 0; i < grid_cell_count(grid); i++)
        for (int heading = 0; maze->is_reachable[i] && heading < COMPASS_POINTS; heading += COMPASS_RIGHT_ANGLE) {
            struct vec position = grid_point(grid, i);
            if (grid_contains(grid, vec_add(position, vec_compass(heading))))
                continue;
            for (int depth = 0; depth < TUNNEL_LENGTH_CELLS && paths_step(maze->corridors, &position, heading); depth++)
                maze->is_tunnel[grid_index(grid, position)] = true;
        }
}

static bool build_maze(struct maze *maze, const struct level *level, struct error *error)
{
    if (!rules_read(maze_rule_table, level, &maze->rules, error) ||
        !level_grid(level, "#.o _-PG", ' ', &maze->grid, error) || !find_player_ghosts_and_dots(maze, level, error))
        return false;
    paint_replace(&maze->grid, MAZE_VISIBLE_FLOOR, ' ');
    maze->corridors = paths_new(&maze->grid, (struct paths_options){.walls = "#-", .wraps = true});
    maze->through_doors = paths_new(&maze->grid, (struct paths_options){.walls = "#", .wraps = true});
    if (!find_reachable_cells(maze, level, error))
        return false;
    find_corners(maze);
    find_tunnels(maze);
    return true;
}

struct maze *maze_new(const struct level *level, struct error *error)
{
    struct maze *maze = mem_zeroed(1, sizeof *maze);
    if (build_maze(maze, level, error))
        return maze;
    maze_free(maze);
    return NULL;
}

void maze_free(struct maze *maze)
{
    paths_free(maze->corridors);
    paths_free(maze->through_doors);
    free(maze->grid.tiles);
    free(maze->is_reachable);
    free(maze->is_tunnel);
    free(maze);
}
