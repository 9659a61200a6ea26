#include "modes/race/view/history.h"

#include <stdio.h>
#include <string.h>

#include "modes/race/rival_lines.h"

enum { OPENING_ROUNDS = 3 }; /* overtakes in these rounds are too common to be news */
enum { NEWS_LIFETIME_ROUNDS = 2, PLAYER_SEAT = 0 };

void history_free(struct history *history)
{
    array_free(&history->moves);
    array_free(&history->rounds);
    array_free(&history->news);
}

/* Adds a news item, whose text the caller must fill in. */
static struct news *add_news(struct history *history, enum news_kind kind)
{
    array_push(&history->news, (struct news){.turn = history->moves.count, .round = history->race.round, .kind = kind});
    return &array_last(&history->news);
}

int history_place(const struct past_round *round, int seat)
{
    int place = 0;
    while (round->order[place] != seat)
        place++;
    return place;
}

static void introduce_rival(struct history *history, const struct setup *setup)
{
    int seat = rivals_main_rival_seat(setup);
    if (seat == NOBODY)
        return;
    struct news *news = add_news(history, NEWS_RIVAL);
    news->seat = seat;
    snprintf(news->text, sizeof news->text, "The one to beat is %c, %s", 'A' + seat,
             rival_named(setup->seats[seat].ai)->title);
}

/* If `seat` has a named rival who has just changed places with the player, adds that news and returns true. */
static bool announce_rival_pass(struct history *history, const struct setup *setup, int seat)
{
    const struct past_round *now = &array_last(&history->rounds), *before = now - 1;
    const struct rival *rival = rivals_speaking_rival(setup, seat);
    bool is_ahead = history_place(now, seat) < history_place(now, PLAYER_SEAT);
    if (!rival || is_ahead == (history_place(before, seat) < history_place(before, PLAYER_SEAT)))
        return false;
    struct news *news = add_news(history, NEWS_RIVAL);
    news->seat = seat;
    snprintf(news->text, sizeof news->text, is_ahead ? "%s passed you" : "You passed %s", rival->title);
    /* Each race of a series starts at a different one of the rival's remarks. Passing and being passed alternate, and
     * each has its own remarks, so the count of swaps is halved. */
    unsigned remark_number = (unsigned)setup->series_step + history->place_swaps[seat]++ / 2;
    news->rival_says = rival_line(rival, is_ahead ? RIVAL_PASSES : RIVAL_IS_PASSED, remark_number);
    return true;
}

/* Announces at most one pass. The player's main rival is tried first, and then the other rivals from the front. */
static bool announce_any_rival_pass(struct history *history, const struct setup *setup)
{
    int main_seat = rivals_main_rival_seat(setup);
    bool is_announced = main_seat != NOBODY && announce_rival_pass(history, setup, main_seat);
    for (int place = 0; place < setup->seat_count && !is_announced; place++)
        is_announced = announce_rival_pass(history, setup, array_last(&history->rounds).order[place]);
    return is_announced;
}

/* Announces one change of order in the last round: a rival's with the player if there is one, else the foremost. */
static void announce_overtake(struct history *history, const struct setup *setup)
{
    const struct past_round *now = &array_last(&history->rounds), *before = now - 1;
    int place = 0;
    while (place < setup->seat_count && before->order[place] == now->order[place])
        place++;
    if (place == setup->seat_count || now->number <= OPENING_ROUNDS)
        return;
    if (announce_any_rival_pass(history, setup))
        return;
    char overtaker[SEAT_NAME_SIZE], overtaken[SEAT_NAME_SIZE];
    setup_seat_name(setup, now->order[place], overtaker);
    setup_seat_name(setup, before->order[place], overtaken);
    if (strcmp(overtaken, "You") == 0)
        strcpy(overtaken, "you");
    struct news *news = add_news(history, place ? NEWS_OVERTAKE : NEWS_NEW_LEADER);
    if (place)
        snprintf(news->text, sizeof news->text, "%s passed %s for P%c", overtaker, overtaken, '1' + place);
    else
        snprintf(news->text, sizeof news->text, "%s took the lead from %s", overtaker, overtaken);
}

static void record_round(struct history *history, const struct track *track)
{
    const struct race *race = &history->race;
    struct past_round round = {.turn = history->moves.count, .number = race->round};
    const struct past_round *before = history->rounds.count ? &array_last(&history->rounds) : NULL;
    /* Tied cars keep their previous order. With slipstream, `race->order` is already sorted by the standings. */
    memcpy(round.order, before && !race->has_slipstream ? before->order : race->order, sizeof round.order);
    standings_sort(track, race, round.order);
    for (int seat = 0; seat < race->car_count; seat++) {
        round.position[seat] = race->racers[seat].car.at;
        round.velocity[seat] = race->racers[seat].car.velocity;
        round.progress[seat] = standings_progress(track, &race->racers[seat].car);
        if (before && before->progress[seat] > round.progress[seat])
            round.progress[seat] = before->progress[seat];
    }
    if (race->is_over && before && before->number == round.number) /* the last round was cut short */
        round.number++;
    array_push(&history->rounds, round);
}

static int count_cars_with_laps(const struct race *race, int min_laps)
{
    int count = 0;
    for (int seat = 0; seat < race->car_count; seat++)
        if (race->racers[seat].car.progress.laps_completed >= min_laps)
            count++;
    return count;
}

static void announce_move(struct history *history, const struct game *game, const struct past_move *move)
{
    const struct race *race = &history->race;
    int lap_count = ((const struct track *)game->world)->rules.laps;
    int laps_done = race->racers[move->seat].car.progress.laps_completed;
    char name[SEAT_NAME_SIZE];
    setup_seat_name(&game->setup, move->seat, name);
    if (move->crashed)
        snprintf(add_news(history, NEWS_CRASH)->text, sizeof(history->news.items->text), "%s crashed", name);
    else if (laps_done > move->lap && laps_done == lap_count - 1 && count_cars_with_laps(race, laps_done) == 1)
        strcpy(add_news(history, NEWS_FINAL_LAP)->text, "Final lap!");
    else if (laps_done == lap_count && count_cars_with_laps(race, laps_done) == 2 && standings_is_photo_finish(race))
        strcpy(add_news(history, NEWS_PHOTO_FINISH)->text, "Photo finish!");
}

void history_update(struct history *history, const struct game *game)
{
    struct race *race = &history->race;
    int known_count = int_min(history->moves.count, game->turn), matching_count = 0;
    while (matching_count < known_count &&
           memcmp(&history->moves.items[matching_count].command, &game->log.items[matching_count].command,
                  sizeof(struct command)) == 0)
        matching_count++;
    if (matching_count < known_count || !history->moves.count) { /* the history is new, or play differs since an undo */
        history->moves.count = history->rounds.count = history->news.count = 0;
        memset(history->place_swaps, 0, sizeof history->place_swaps);
        memcpy(race, game->snapshots.items[0], sizeof *race); /* the state at the start */
        record_round(history, game->world);
        introduce_rival(history, &game->setup);
    }
    while (history->moves.count < game->turn) {
        const struct log_entry *entry = &game->log.items[history->moves.count];
        const struct car *car = &race->racers[entry->seat].car;
        struct past_move move = {entry->command, entry->seat, car->progress.laps_completed, .from = car->at};
        int round = race->round;
        race_rules_ops.step(game->world, race, entry->command, &(struct error){0});
        move.to = race->last.move.end;
        move.crashed = move_crashes(race->last.move);
        array_push(&history->moves, move);
        if (race->round != round || race->is_over) {
            record_round(history, game->world);
            announce_overtake(history, &game->setup);
        }
        announce_move(history, game, &move);
    }
}

const struct past_round *history_round_at(const struct history *history, int turn)
{
    const struct past_round *round = &array_last(&history->rounds);
    while (round->turn > turn)
        round--;
    return round;
}

const struct past_round *history_round_reaching(const struct history *history, const struct past_round *last, int seat,
                                                int64_t progress)
{
    if (last->progress[seat] < progress)
        return NULL;
    while (last > history->rounds.items && last[-1].progress[seat] >= progress)
        last--;
    return last;
}

const struct news *history_news_at(const struct history *history, int turn)
{
    const struct news *latest = NULL;
    int round = history_round_at(history, turn)->number;
    for (int i = history->news.count - 1; i >= 0; i--) {
        const struct news *news = &history->news.items[i];
        if (news->turn > turn)
            continue;
        if (round - news->round >= NEWS_LIFETIME_ROUNDS)
            break;
        if (news_is_important(news))
            return news;
        if (!latest)
            latest = news;
    }
    return latest;
}
