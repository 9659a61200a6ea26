#include "modes/race/view/ghost.h"

#include <string.h>

#include "modes/race/ghost_car.h"

bool ghost_open(struct ghost *ghost, const struct game *game, const char *source, struct error *error)
{
    ghost->game = ghost_car_open(game, source, error);
    if (!ghost->game)
        return false;
    history_update(&ghost->history, ghost->game);
    ghost->seat = game_main_seat(ghost->game);
    strcpy(ghost->name, "Ghost");
    ghost->name_in_sentence = "the ghost";
    if (strcmp(source, "best") == 0) {
        strcpy(ghost->name, "Your best");
        ghost->name_in_sentence = "your best";
    } else if (strcmp(source, "perfect") == 0) {
        strcpy(ghost->name, "Perfect line");
        ghost->name_in_sentence = "the perfect line";
    } else if (strncmp(source, GHOST_OF_CHALLENGE, strlen(GHOST_OF_CHALLENGE)) == 0) {
        strcpy(ghost->name, "Your friend");
        ghost->name_in_sentence = "your friend";
        ghost->is_challenge = true;
    }
    return true;
}

void ghost_close(struct ghost *ghost)
{
    history_free(&ghost->history);
    game_free(ghost->game);
}

const struct past_round *ghost_round(const struct ghost *ghost, int round_number)
{
    const struct past_round *round = &array_last(&ghost->history.rounds);
    while (round > ghost->history.rounds.items &&
           round->number > round_number + ghost->game->setup.seats[ghost->seat].delay_turns)
        round--;
    return round;
}

/* As in the standings, the lead is how many rounds ago the car in front was where the other car is now. */
int ghost_seat_lead(const struct ghost *ghost, const struct history *history, const struct past_round *round, int seat)
{
    const struct past_round *ghost_now = ghost_round(ghost, round->number);
    int64_t seat_progress = round->progress[seat], ghost_progress = ghost_now->progress[ghost->seat];
    if (seat_progress == ghost_progress)
        return 0;
    if (seat_progress > ghost_progress)
        return round->number - history_round_reaching(history, round, seat, ghost_progress)->number;
    int ghost_passed_round = history_round_reaching(&ghost->history, ghost_now, ghost->seat, seat_progress)->number;
    int rounds_sat_out = ghost->game->setup.seats[ghost->seat].delay_turns;
    return int_max(0, ghost_passed_round - rounds_sat_out) - round->number;
}
