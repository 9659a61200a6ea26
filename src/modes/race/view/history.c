#include "modes/race/view/history.h"

#include <stdio.h>
#include <string.h>

/* Places change all the time just after the start, which is not news. */
enum { OPENING_ROUNDS = 3 };

void history_free(struct history *history)
{
    array_free(&history->moves);
    array_free(&history->events);
}

static void note_crash(struct history *history, const struct setup *setup)
{
    struct race_event event = {.turn = history->moves.count, .crash = true};
    char name[SEAT_NAME_SIZE];
    setup_seat_name(setup, history->race.last.seat, name);
    snprintf(event.text, sizeof event.text, "%s crashed", name);
    array_push(&history->events, event);
}

/* Cars leapfrog within every round, so the order counts only at its end. */
static void note_overtake(struct history *history, const struct setup *setup)
{
    int old[MAX_SEATS], place = 0;
    memcpy(old, history->order, sizeof old);
    standings_sort(history->distances->track, &history->race, history->order);
    while (place < setup->count && old[place] == history->order[place])
        place++;
    if (place == setup->count || history->race.round <= OPENING_ROUNDS)
        return;
    struct race_event event = {.turn = history->moves.count, .for_the_lead = place == 0};
    char winner[SEAT_NAME_SIZE], loser[SEAT_NAME_SIZE];
    setup_seat_name(setup, history->order[place], winner);
    setup_seat_name(setup, old[place], loser);
    if (place)
        snprintf(event.text, sizeof event.text, "%s passed %s for P%c", winner, loser, '1' + place);
    else
        snprintf(event.text, sizeof event.text, "%s took the lead from %s", winner, loser);
    array_push(&history->events, event);
}

void history_update(struct history *history, const struct game *game)
{
    struct race *race = &history->race;
    int known = int_min(history->moves.count, game->turn), same = 0;
    while (same < known &&
           memcmp(&history->moves.items[same].command, &game->log.items[same].command, sizeof(struct command)) == 0)
        same++;
    if (same < known || !history->moves.count) { /* the game has gone another way since an undo, so start again */
        history->moves.count = history->events.count = 0;
        memcpy(race, game->snapshots.items[0], sizeof *race);
        memcpy(history->order, race->order, sizeof race->order);
        standings_sort(game->world, race, history->order);
    }
    while (history->moves.count < game->turn) {
        const struct log_entry *entry = &game->log.items[history->moves.count];
        struct vec from = race->racers[entry->seat].car.at;
        struct error ignored;
        int round = race->round;
        race_rules.step(game->world, race, entry->command, &ignored);
        array_push(&history->moves,
                   (struct past_move){entry->command, entry->seat, from, move_crashes(race->last.move)});
        if (race->round != round)
            note_overtake(history, &game->setup);
        if (move_crashes(race->last.move))
            note_crash(history, &game->setup);
    }
}

const struct race_event *history_latest_event(const struct history *history, int turn)
{
    for (int i = history->events.count - 1; i >= 0; i--)
        if (history->events.items[i].turn <= turn)
            return &history->events.items[i];
    return NULL;
}

int history_trail(const struct history *history, int seat, int turn, struct vec *cells, int most)
{
    int count = 0;
    for (int i = turn - 1; i >= 0 && count < most; i--)
        if (history->moves.items[i].seat == seat && !history->moves.items[i].crashed)
            cells[count++] = history->moves.items[i].from;
    return count;
}
