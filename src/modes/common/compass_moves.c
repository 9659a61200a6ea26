#include "modes/common/compass_moves.h"

#include <string.h>

#include "modes/common/compass.h"

json_t *compass_moves(const struct game *game, json_t *(*describe)(const struct game *game, const void *after))
{
    json_t *moves = json_array();
    void *after = mem_zeroed(1, game->state_size);
    struct text word = {0};
    struct error refusal;
    for (int point = -1; point < COMPASS_POINTS; point++) { /* "no direction" comes first */
        memcpy(after, game->state, game->state_size);
        if (!game->mode->rules->step(game->world, after, compass_command(point), &refusal))
            continue;
        text_clear(&word);
        compass_write(compass_command(point), &word);
        json_t *move = json_pack("{s:s}", "command", text_string(&word));
        json_object_update_new(move, describe(game, after));
        json_array_append_new(moves, move);
    }
    text_free(&word);
    free(after);
    return moves;
}
