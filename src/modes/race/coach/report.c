#include "modes/race/coach/report.h"

int coach_report_moves_lost(const struct coach_report *report)
{
    int moves_lost = 0;
    array_each (const struct mistake, mistake, &report->mistakes)
        moves_lost += mistake->moves_lost;
    return moves_lost;
}

void coach_report_headline(const struct coach_report *report, struct text *text)
{
    int moves_lost = coach_report_moves_lost(report); /* negative if slipstream boosts beat par */
    text_printf(text, "%d move%s, %d %s against %s %d", report->move_count, text_plural(report->move_count),
                abs(moves_lost), moves_lost < 0 ? "gained" : "lost", report->is_exact ? "par" : "an estimated par of",
                report->par);
}

void coach_report_describe(const struct coach_report *report, const struct game *game, struct text *text)
{
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&game->setup, report->seat, name);
    text_printf(text, "%s: ", name);
    coach_report_headline(report, text);
    text_add(text, report->is_exact ? ".\n" : ". Par is not proved here, so the losses are estimates.\n");
    array_each (const struct mistake, mistake, &report->mistakes) {
        text_printf(text, "  move %3d  %s %d  %s", mistake->move_number, mistake->moves_lost < 0 ? "gained" : "lost",
                    abs(mistake->moves_lost), mistake->reason);
        if (mistake->better_path_length) {
            text_add(text, " Better: ");
            game->mode->rules->write_command(mistake->better_command, text);
        }
        text_add(text, "\n");
    }
}

json_t *coach_report_to_json(const struct coach_report *report, const struct game *game)
{
    json_t *losses = json_array();
    struct text better = {0};
    array_each (const struct mistake, mistake, &report->mistakes) {
        text_clear(&better);
        game->mode->rules->write_command(mistake->better_command, &better);
        json_array_append_new(losses,
                              json_pack("{s:i, s:i, s:b, s:s, s:s?}", "move", mistake->move_number, "lost",
                                        mistake->moves_lost, "crash", mistake->is_crash, "reason", mistake->reason,
                                        "better", mistake->better_path_length ? better.bytes : NULL));
    }
    text_free(&better);
    return json_pack("{s:i, s:i, s:i, s:b, s:i, s:o}", "seat", report->seat, "moves", report->move_count, "par",
                     report->par, "exact", report->is_exact, "lost", coach_report_moves_lost(report), "losses", losses);
}
