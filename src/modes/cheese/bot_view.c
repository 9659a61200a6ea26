#include "modes/cheese/bot_view.h"

#include "modes/cheese/rules.h"
#include "modes/common/compass_moves.h"

enum { FLOOR = '.', TRAIL = 'x' };

static char current_tile(const struct cheese_map *map, const struct cheese_state *state, struct vec position)
{
    char tile = grid_at(&map->grid, position);
    if (cheese_is_on_trail(map, state, position))
        return TRAIL;
    return (char)(tile == CHEESE_TILE_WALL || tile == CHEESE_TILE_CHEESE ? tile : FLOOR);
}

static json_t *state_to_json(const struct game *game)
{
    const struct cheese_map *map = game->world;
    const struct cheese_state *state = game->state;
    json_t *rows = json_array(), *cats = json_array();
    char row[GRID_MAX_SIDE];
    for (int y = 0; y < map->grid.height; y++) {
        for (int x = 0; x < map->grid.width; x++)
            row[x] = current_tile(map, state, vec(x, y));
        json_array_append_new(rows, json_stringn(row, (size_t)map->grid.width));
    }
    for (int cat = 0; cat < map->cat_count; cat++)
        json_array_append_new(cats, bot_view_cell(state->cats[cat]));
    return json_pack("{s:o, s:o, s:o, s:i}", "mouse", bot_view_cell(state->mouse), "cats", cats, "map", rows, "cheeses",
                     state->cheeses_left);
}

static json_t *describe_move(const struct game *game, const void *state_after)
{
    (void)game;
    const struct cheese_state *after = state_after;
    json_t *json = bot_view_cell(after->mouse);
    json_object_set_new(json, "caught", json_boolean(after->status == CHEESE_CAUGHT));
    json_object_set_new(json, "finish", json_boolean(after->status == CHEESE_WON));
    return json;
}

static json_t *legal_moves_to_json(const struct game *game)
{
    return compass_moves(game, describe_move);
}

const struct bot_view cheese_bot_view = {.state = state_to_json, .legal = legal_moves_to_json};
