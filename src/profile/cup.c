#include "profile/cup.h"

struct setup cup_award(const struct game *game)
{
    static const int points[MAX_SEATS + 1] = {0, 10, 7, 5, 4, 3, 2, 1, 0}; /* by place; 0 did not finish */
    struct setup next = {.in_cup = true};
    for (int seat = 0; seat < game->setup.count; seat++) {
        setup_add(&next, game->setup.seats[seat].ai);
        next.seats[seat].delay = game->setup.seats[seat].delay;
        next.seats[seat].points = game->setup.seats[seat].points + points[game_seat_result(game, seat).place];
    }
    return next;
}

void cup_standings(const struct game *game, bool final, struct text *text)
{
    struct setup next = cup_award(game);
    bool listed[MAX_SEATS] = {0};
    text_printf(text, "\n%s, %s:", game->level->cup, final ? "final points" : "points so far");
    for (int rank = 0; rank < next.count; rank++) {
        int best = NOBODY;
        for (int seat = 0; seat < next.count; seat++)
            if (!listed[seat] && (best == NOBODY || next.seats[seat].points > next.seats[best].points))
                best = seat;
        char name[SEAT_NAME_SIZE];
        setup_seat_name(&next, best, name);
        listed[best] = true;
        text_printf(text, "%s%s %d", rank ? ", " : "\n", name, next.seats[best].points);
    }
    text_add(text, "\n");
}
