#include "game/debrief.h"

#include "game/game.h"

static int total_lost(const struct debrief *debrief)
{
    int lost = 0;
    for (int i = 0; i < debrief->remarks.count; i++)
        lost += debrief->remarks.items[i].lost;
    return lost;
}

void debrief_headline(const struct debrief *debrief, struct text *text)
{
    text_printf(text, "%d move%s, %d lost against %s %d", debrief->moves, text_plural(debrief->moves),
                total_lost(debrief), debrief->exact ? "par" : "an estimated par of", debrief->par);
}

void debrief_print(const struct debrief *debrief, const struct game *game, struct text *text)
{
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&game->setup, debrief->seat, name);
    text_printf(text, "%s: ", name);
    debrief_headline(debrief, text);
    text_add(text, debrief->exact ? ".\n" : ". Par is not proved here, so the losses are estimates.\n");
    for (int i = 0; i < debrief->remarks.count; i++) {
        const struct remark *remark = &debrief->remarks.items[i];
        text_printf(text, "  move %3d  lost %d  %s", remark->move, remark->lost, remark->reason);
        if (remark->move) {
            text_add(text, " Better: ");
            game->mode->rules->write_command(remark->better, text);
        }
        text_add(text, "\n");
    }
}

json_t *debrief_to_json(const struct debrief *debrief, const struct game *game)
{
    json_t *losses = json_array();
    struct text better = {0};
    for (int i = 0; i < debrief->remarks.count; i++) {
        const struct remark *remark = &debrief->remarks.items[i];
        text_clear(&better);
        game->mode->rules->write_command(remark->better, &better);
        json_array_append_new(losses, json_pack("{s:i, s:i, s:b, s:s, s:s?}", "move", remark->move, "lost",
                                                remark->lost, "crash", remark->crash, "reason", remark->reason,
                                                "better", remark->move ? better.bytes : NULL));
    }
    text_free(&better);
    return json_pack("{s:i, s:i, s:i, s:b, s:i, s:o}", "seat", debrief->seat, "moves", debrief->moves, "par",
                     debrief->par, "exact", debrief->exact, "lost", total_lost(debrief), "losses", losses);
}
