#include "modes/common/compass_moves.h"

#include <string.h>

#include "modes/common/compass.h"

json_t *compass_moves(const struct game *game, json_t *(*describe)(const struct game *game, const void *state_after))
{
    json_t *moves = json_array();
    void *state_after = mem_zeroed(1, game->state_size);
    struct text command_text = {0};
    for (int heading = -1; heading < COMPASS_POINTS; heading++) { /* Heading -1 is "no direction". */
        memcpy(state_after, game->state, game->state_size);
        if (!game->mode->rules->step(game->world, state_after, compass_command(heading), &(struct error){0}))
            continue;
        text_clear(&command_text);
        compass_format(compass_command(heading), &command_text);
        json_t *move = json_pack("{s:s}", "command", text_string(&command_text));
        json_object_update_new(move, describe(game, state_after));
        json_array_append_new(moves, move);
    }
    text_free(&command_text);
    free(state_after);
    return moves;
}
