#include "modes/slide/bot_view.h"

#include "modes/common/compass_moves.h"
#include "modes/slide/rules.h"

static json_t *tiles_to_json(const struct slide_board *board, const uint8_t *tiles)
{
    json_t *rows = json_array();
    for (int y = 0; y < board->height; y++) {
        json_t *row = json_array();
        for (int x = 0; x < board->width; x++)
            json_array_append_new(row, json_integer(tiles[y * board->width + x]));
        json_array_append_new(rows, row);
    }
    return rows;
}

static json_t *state_to_json(const struct game *game)
{
    const struct slide_board *board = game->world;
    const struct slide *slide = game->state;
    return json_pack("{s:o, s:o}", "tiles", tiles_to_json(board, slide->tiles), "goal",
                     tiles_to_json(board, board->goal));
}

static json_t *describe_move(const struct game *game, const void *state_after)
{
    const struct slide *after = state_after;
    json_t *json = bot_view_cell(slide_point(game->world, tiles_find(after->tiles, GAP)));
    json_object_set_new(json, "finish", json_boolean(slide_is_goal(game->world, after->tiles)));
    return json;
}

static json_t *legal_moves(const struct game *game)
{
    return compass_moves(game, describe_move);
}

const struct bot_view slide_bot_view = {.state = state_to_json, .legal = legal_moves};
