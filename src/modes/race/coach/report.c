#include "modes/race/coach/report.h"

#include "engine/game.h"

static int total_lost(const struct coach_report *coach_report)
{
    int lost = 0;
    for (int i = 0; i < coach_report->mistakes.count; i++)
        lost += coach_report->mistakes.items[i].lost;
    return lost;
}

void coach_report_headline(const struct coach_report *coach_report, struct text *text)
{
    text_printf(text, "%d move%s, %d lost against %s %d", coach_report->moves, text_plural(coach_report->moves),
                total_lost(coach_report), coach_report->exact ? "par" : "an estimated par of", coach_report->par);
}

void coach_report_print(const struct coach_report *coach_report, const struct game *game, struct text *text)
{
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&game->setup, coach_report->seat, name);
    text_printf(text, "%s: ", name);
    coach_report_headline(coach_report, text);
    text_add(text, coach_report->exact ? ".\n" : ". Par is not proved here, so the losses are estimates.\n");
    for (int i = 0; i < coach_report->mistakes.count; i++) {
        const struct mistake *remark = &coach_report->mistakes.items[i];
        text_printf(text, "  move %3d  lost %d  %s", remark->move, remark->lost, remark->reason);
        if (remark->move) {
            text_add(text, " Better: ");
            game->mode->rules->write_command(remark->better, text);
        }
        text_add(text, "\n");
    }
}

json_t *coach_report_to_json(const struct coach_report *coach_report, const struct game *game)
{
    json_t *losses = json_array();
    struct text better = {0};
    for (int i = 0; i < coach_report->mistakes.count; i++) {
        const struct mistake *remark = &coach_report->mistakes.items[i];
        text_clear(&better);
        game->mode->rules->write_command(remark->better, &better);
        json_array_append_new(losses, json_pack("{s:i, s:i, s:b, s:s, s:s?}", "move", remark->move, "lost",
                                                remark->lost, "crash", remark->crash, "reason", remark->reason,
                                                "better", remark->move ? better.bytes : NULL));
    }
    text_free(&better);
    return json_pack("{s:i, s:i, s:i, s:b, s:i, s:o}", "seat", coach_report->seat, "moves", coach_report->moves, "par",
                     coach_report->par, "exact", coach_report->exact, "lost", total_lost(coach_report), "losses",
                     losses);
}
