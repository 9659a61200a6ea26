#include "profile/cup.h"

#include "profile/library.h"
#include "profile/trophies.h"

int cup_points(int place)
{
    static const int points_by_place[MAX_SEATS + 1] = {0, 10, 7, 5, 4, 3, 2, 1, 0};
    return points_by_place[place];
}

struct setup cup_next_setup(const struct game *game)
{
    struct setup next = {.is_in_cup = true};
    for (int seat = 0; seat < game->setup.seat_count; seat++) {
        setup_add(&next, game->setup.seats[seat].ai);
        next.seats[seat].delay_turns = game->setup.seats[seat].delay_turns;
        next.seats[seat].points = game->setup.seats[seat].points + cup_points(game_seat_result(game, seat).place);
    }
    return next;
}

bool cup_record_trophy(const struct game *game, struct error *error)
{
    if (!game->setup.is_in_cup || setup_person_count(&game->setup) != 1)
        return true;
    char *next_level = library_next_level(game->level, true /* within the cup */);
    bool is_last_level = !next_level, is_lesson = game->level->is_lesson;
    free(next_level);
    struct setup totals = cup_next_setup(game);
    int place = 1;
    for (int seat = 0; seat < totals.seat_count && !is_lesson; seat++) /* finishing the lessons counts as first place */
        if (totals.seats[seat].points > totals.seats[game_main_seat(game)].points)
            place++;
    bool earns_trophy = is_last_level && (totals.seat_count > 1 || is_lesson);
    return earns_trophy ? trophies_add(game->level->cup, place, error) : true;
}

void cup_format_standings(const struct game *game, bool is_final, struct text *text)
{
    struct setup totals = cup_next_setup(game);
    bool is_listed[MAX_SEATS] = {0};
    text_printf(text, "\n%s, %s:", game->level->cup, is_final ? "final points" : "points so far");
    for (int rank = 0; rank < totals.seat_count; rank++) {
        int best_seat = NOBODY;
        for (int seat = 0; seat < totals.seat_count; seat++)
            if (!is_listed[seat] && (best_seat == NOBODY || totals.seats[seat].points > totals.seats[best_seat].points))
                best_seat = seat;
        char name[SEAT_NAME_SIZE];
        setup_seat_name(&totals, best_seat, name);
        is_listed[best_seat] = true;
        text_printf(text, "%s%s %d", rank ? ", " : "\n", name, totals.seats[best_seat].points);
    }
    text_add(text, "\n");
}
