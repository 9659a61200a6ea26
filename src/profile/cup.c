#include "profile/cup.h"

#include "profile/library.h"
#include "profile/trophies.h"

int cup_points(int place)
{
    static const int points[MAX_SEATS + 1] = {0, 10, 7, 5, 4, 3, 2, 1, 0};
    return points[place];
}

struct setup cup_award(const struct game *game)
{
    struct setup next = {.in_cup = true};
    for (int seat = 0; seat < game->setup.count; seat++) {
        setup_add(&next, game->setup.seats[seat].ai);
        next.seats[seat].delay = game->setup.seats[seat].delay;
        next.seats[seat].points = game->setup.seats[seat].points + cup_points(game_seat_result(game, seat).place);
    }
    return next;
}

bool cup_finish(const struct game *game, struct error *error)
{
    if (!game->setup.in_cup || setup_people(&game->setup) != 1)
        return true;
    char *next_level = library_next_level(game->level, true);
    bool is_last = !next_level;
    free(next_level);
    struct setup final = cup_award(game);
    int place = 1;
    for (int seat = 0; seat < final.count && !game->level->teach; seat++) /* lessons have only to be completed */
        if (final.seats[seat].points > final.seats[game_main_seat(game)].points)
            place++;
    bool had_rivals = final.count > 1 || game->level->teach;
    return !is_last || !had_rivals || trophies_add(game->level->cup, place, error);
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
