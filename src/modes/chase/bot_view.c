#include "modes/chase/bot_view.h"

#include "modes/chase/rules.h"
#include "modes/common/compass.h"
#include "modes/common/compass_moves.h"

static json_t *mover_to_json(struct mover mover)
{
    json_t *json = bot_view_cell(mover.at);
    struct text heading = {0};
    compass_format(compass_command(mover.heading), &heading);
    json_object_set_new(json, "heading", json_string(text_string(&heading)));
    text_free(&heading);
    return json;
}

/* Returns the map as an array of strings, with only the walls, the doors and the uneaten food. */
static json_t *map_to_json(const struct maze *maze, const struct chase *chase)
{
    json_t *rows = json_array();
    char row[GRID_MAX_SIDE];
    for (int y = 0; y < maze->grid.height; y++) {
        for (int x = 0; x < maze->grid.width; x++) {
            row[x] = grid_at(&maze->grid, vec(x, y));
            if (row[x] != MAZE_WALL && row[x] != MAZE_DOOR && !chase_food_at(maze, chase, vec(x, y)))
                row[x] = ' ';
        }
        json_array_append_new(rows, json_stringn(row, (size_t)maze->grid.width));
    }
    return rows;
}

/* After a catch or a cleared maze, the bot is shown everyone back at the start, where its move will be made. */
static json_t *state_to_json(const struct game *game)
{
    const struct maze *maze = game->world;
    struct chase *chase = mem_duplicate(game->state, game->state_size);
    if (chase->phase != CHASE_RUNNING)
        chase_resume(maze, chase);
    json_t *ghosts = json_array();
    for (int i = 0; i < maze->ghost_count; i++) {
        const struct ghost *ghost = &chase->ghosts[i];
        json_t *json = mover_to_json(ghost->mover);
        json_object_update_new(json, json_pack("{s:s, s:b, s:b}", "kind", ghost_kind_names[maze_ghost_kind(maze, i)],
                                               "edible", ghost->is_frightened, "eaten", ghost->state == GHOST_EATEN));
        json_array_append_new(ghosts, json);
    }
    json_t *json = json_pack("{s:o, s:o, s:o, s:i, s:i, s:i, s:i}", "player", mover_to_json(chase->player), "ghosts",
                             ghosts, "map", map_to_json(maze, chase), "dots", chase->dots_left, "lives", chase->lives,
                             "score", chase->score, "fright", chase->fright_ticks_left);
    free(chase);
    return json;
}

static json_t *describe_move(const struct game *game, const void *state_after)
{
    const struct chase *before = game->state, *after = state_after;
    json_t *json = bot_view_cell(after->player.at);
    json_object_set_new(json, "caught", json_boolean(after->catch_count > before->catch_count));
    return json;
}

static json_t *legal_moves_to_json(const struct game *game)
{
    return compass_moves(game, describe_move);
}

const struct bot_view chase_bot_view = {.state = state_to_json, .legal = legal_moves_to_json};
