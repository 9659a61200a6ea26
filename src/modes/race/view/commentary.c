#include "modes/race/view/commentary.h"

#include <stdio.h>
#include <string.h>

#include "modes/race/solver/estimate.h"

enum { OPENING_ROUNDS = 3, LOYALTY = 4 /* cells by which another fight must be closer to draw the camera away */ };

void commentary_free(struct commentary *commentary)
{
    array_free(&commentary->heard);
    array_free(&commentary->incidents);
}

/* Less is further ahead: the place, then targets taken, then the way to the nearest open one. */
static int64_t deficit(struct distances *distances, const struct race *race, int seat)
{
    const struct track *track = distances->track;
    const struct racer *racer = &race->racers[seat];
    if (racer->status != RACER_RACING)
        return racer->status == RACER_FINISHED ? INT64_MIN + race_place(race, seat) : INT64_MAX;
    int nearest = DISTANCE_FAR;
    for (int target = 0; target < track_targets(track); target++)
        if (progress_is_open(track, &racer->car.progress, target))
            nearest = int_min(nearest, distance_to(distances, target, racer->car.at));
    return nearest - (int64_t)progress_total(track, &racer->car.progress) * 2 * DISTANCE_FAR;
}

/* Cars that are level keep the order that they had. */
static void sort(struct distances *distances, const struct race *race, int order[MAX_SEATS])
{
    for (int i = 1; i < race->count; i++) {
        int seat = order[i], at = i;
        for (; at && deficit(distances, race, order[at - 1]) > deficit(distances, race, seat); at--)
            order[at] = order[at - 1];
        order[at] = seat;
    }
}

void commentary_rank(struct distances *distances, const struct race *race, int order[MAX_SEATS])
{
    for (int seat = 0; seat < MAX_SEATS; seat++)
        order[seat] = seat;
    sort(distances, race, order);
}

int commentary_gap(struct distances *distances, const struct car *behind, const struct car *ahead)
{
    return int_clamp(estimate_cells(distances, behind) - estimate_cells(distances, ahead), 0, 999);
}

int commentary_closest_fight(struct distances *distances, const struct race *race, int favourite)
{
    int order[MAX_SEATS], best = NOBODY, least = INT32_MAX;
    commentary_rank(distances, race, order);
    for (int i = 0; i < race->count; i++) {
        const struct racer *racer = &race->racers[order[i]], *ahead = &race->racers[order[int_max(0, i - 1)]];
        if (racer->status != RACER_RACING)
            continue;
        int gap = i && ahead->status == RACER_RACING ? vec_span(vec_sub(ahead->car.at, racer->car.at)) + i
                                                     : GRID_MAX_SIDE + i;
        gap -= order[i] == favourite ? LOYALTY : 0;
        if (gap < least) {
            least = gap;
            best = order[i];
        }
    }
    return best == NOBODY ? order[0] : best;
}

static void note_crash(struct commentary *commentary, const struct setup *setup)
{
    struct incident incident = {.turn = commentary->heard.count, .crash = true};
    char name[SEAT_NAME_SIZE];
    setup_seat_name(setup, commentary->race.last.seat, name);
    snprintf(incident.text, sizeof incident.text, "%s crashed", name);
    array_push(&commentary->incidents, incident);
}

/* Cars leapfrog within every round, so the order counts only at its end. */
static void note_overtake(struct commentary *commentary, const struct setup *setup)
{
    int old[MAX_SEATS], place = 0;
    memcpy(old, commentary->order, sizeof old);
    sort(commentary->distances, &commentary->race, commentary->order);
    while (place < setup->count && old[place] == commentary->order[place])
        place++;
    if (place == setup->count || commentary->race.round <= OPENING_ROUNDS)
        return;
    struct incident incident = {.turn = commentary->heard.count, .for_the_lead = place == 0};
    char winner[SEAT_NAME_SIZE], loser[SEAT_NAME_SIZE];
    setup_seat_name(setup, commentary->order[place], winner);
    setup_seat_name(setup, old[place], loser);
    if (place)
        snprintf(incident.text, sizeof incident.text, "%s passed %s for P%c", winner, loser, '1' + place);
    else
        snprintf(incident.text, sizeof incident.text, "%s took the lead from %s", winner, loser);
    array_push(&commentary->incidents, incident);
}

static void listen(struct commentary *commentary, const struct game *game)
{
    struct race *race = &commentary->race;
    int known = int_min(commentary->heard.count, game->turn), same = 0;
    while (same < known &&
           memcmp(&commentary->heard.items[same], &game->log.items[same].command, sizeof(struct command)) == 0)
        same++;
    if (same < known || !commentary->heard.count) {
        commentary->heard.count = commentary->incidents.count = 0;
        memcpy(race, game->snapshots.items[0], sizeof *race);
        commentary_rank(commentary->distances, race, commentary->order);
    }
    while (commentary->heard.count < game->turn) {
        struct error ignored;
        int round = race->round;
        array_push(&commentary->heard, game->log.items[commentary->heard.count].command);
        race_rules.step(game->world, race, array_last(&commentary->heard), &ignored);
        if (race->round != round)
            note_overtake(commentary, &game->setup);
        if (move_crashes(race->last.move))
            note_crash(commentary, &game->setup);
    }
}

const struct incident *commentary_latest(struct commentary *commentary, const struct game *game)
{
    listen(commentary, game);
    for (int i = commentary->incidents.count - 1; i >= 0; i--)
        if (commentary->incidents.items[i].turn <= game->turn)
            return &commentary->incidents.items[i];
    return NULL;
}
