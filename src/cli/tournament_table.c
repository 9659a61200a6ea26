#include "cli/tournament_table.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/rating.h"
#include "cli/commands.h"

_Static_assert((int)RATING_MAX_PLAYERS >= (int)MAX_SEATS, "every entrant needs a rating");

struct totals {
    int entrants, games;
    struct {
        int wins, place_sum, faults, times_out;
    } of[MAX_SEATS];
    double beat[MAX_SEATS][MAX_SEATS]; /* games in which the first was ahead of the second; a tie is half */
    struct rating_tally tally;
    struct rating ratings[MAX_SEATS];
    int order[MAX_SEATS]; /* best first */
};

/* Those who finish come first. Then it goes by the place in a race, and otherwise by the score and the moves. */
static bool is_ahead(const struct entrant_result *a, const struct entrant_result *b, bool is_race)
{
    if (a->finished != b->finished)
        return a->finished;
    if (is_race)
        return a->place < b->place;
    if (a->score != b->score)
        return a->score > b->score;
    return a->finished && a->count < b->count;
}

static void add_game(struct totals *totals, const struct entrant_result *results, bool is_race)
{
    int places[MAX_SEATS];
    for (int a = 0; a < totals->entrants; a++) {
        places[a] = 1;
        for (int b = 0; b < totals->entrants; b++) {
            bool is_behind = is_ahead(&results[b], &results[a], is_race);
            places[a] += is_behind;
            if (!is_behind)
                totals->beat[a][b] += is_ahead(&results[a], &results[b], is_race) ? 1 : 0.5;
        }
        /* An entrant who neither finished nor scored takes last place, even if others did no better. */
        if (!results[a].finished && !results[a].score)
            places[a] = totals->entrants;
        totals->of[a].wins += places[a] == 1;
        totals->of[a].place_sum += places[a];
        totals->of[a].faults += results[a].faults;
        totals->of[a].times_out += results[a].is_out;
    }
    totals->games++;
    /* The rotations of one seed are much alike, so together they count as one game. */
    rating_add_game(&totals->tally, places, is_race ? 1.0 / totals->entrants : 1);
}

/* An insertion sort, which keeps equal ratings in the order that they were entered. */
static void sort_by_rating(struct totals *totals)
{
    for (int entrant = 0; entrant < totals->entrants; entrant++) {
        int at = entrant;
        for (; at && lround(totals->ratings[entrant].elo) > lround(totals->ratings[totals->order[at - 1]].elo); at--)
            totals->order[at] = totals->order[at - 1];
        totals->order[at] = entrant;
    }
}

static void add_up(struct totals *totals, const struct heat *heats, int count)
{
    for (const struct heat *heat = heats; heat < heats + count; heat++) {
        if (heat->games_done < totals->entrants)
            continue;
        for (int game = 0; game < (heat->is_race ? totals->entrants : 1); game++)
            add_game(totals, heat->results[game], heat->is_race);
    }
    rating_compute(&totals->tally, totals->ratings);
    sort_by_rating(totals);
}

/* The games in which entrant `a` was ahead of another of this name. A name that is entered twice gets the mean. */
static double games_ahead_of(const struct totals *totals, const struct setup *entrants, int a, const char *name)
{
    double sum = 0, count = 0;
    for (int b = 0; b < totals->entrants; b++)
        if (b != a && strcmp(entrants->seats[b].ai, name) == 0) {
            sum += totals->beat[a][b];
            count++;
        }
    return sum / count;
}

static void print_json(const struct totals *totals, const struct setup *entrants, int a)
{
    const struct rating *rating = &totals->ratings[a];
    json_t *beat = json_object();
    for (int b = 0; b < totals->entrants; b++) {
        const char *name = entrants->seats[b].ai;
        if (b != a)
            json_object_set_new(beat, name, json_real(games_ahead_of(totals, entrants, a, name)));
    }
    cli_print_json(json_pack("{s:s, s:i, s:i, s:f, s:i, s:i, s:i, s:i, s:i, s:o}", "ai", entrants->seats[a].ai, "games",
                             totals->games, "wins", totals->of[a].wins, "mean_place",
                             (double)totals->of[a].place_sum / totals->games, "rating", (int)lround(rating->elo),
                             "rating_low", (int)floor(rating->low), "rating_high", (int)ceil(rating->high), "faults",
                             totals->of[a].faults, "out", totals->of[a].times_out, "beat", beat));
}

static void print_ratings(const struct totals *totals, const struct setup *entrants, int width)
{
    printf("   %-*s rating  95%% interval   games   wins  mean place  faults  out\n", width, "");
    for (int rank = 0; rank < totals->entrants; rank++) {
        int a = totals->order[rank];
        const struct rating *rating = &totals->ratings[a];
        printf("%d  %-*s %6.0f %5.0f to %4.0f %7d %6d %11.2f %7d %4d\n", rank + 1, width, entrants->seats[a].ai,
               rating->elo, floor(rating->low), ceil(rating->high), totals->games, totals->of[a].wins,
               (double)totals->of[a].place_sum / totals->games, totals->of[a].faults, totals->of[a].times_out);
    }
}

static void print_who_beat_whom(const struct totals *totals, const struct setup *entrants, int width)
{
    printf("\nHow often each finished ahead of each other, with a tie as half:\n   %-*s", width, "");
    for (int rank = 0; rank < totals->entrants; rank++)
        printf("%6d", rank + 1);
    for (int rank = 0; rank < totals->entrants; rank++) {
        int a = totals->order[rank];
        printf("\n%d  %-*s", rank + 1, width, entrants->seats[a].ai);
        for (int other = 0; other < totals->entrants; other++)
            if (other == rank)
                printf("%6s", "-");
            else
                printf("%5.0f%%", 100 * totals->beat[a][totals->order[other]] / totals->games);
    }
    printf("\n");
}

bool tournament_table_print(const struct setup *entrants, const struct heat *heats, int count, bool as_json)
{
    struct totals totals = {.entrants = entrants->count, .tally = {.count = entrants->count}};
    add_up(&totals, heats, count);
    if (!totals.games)
        return false;
    if (as_json) {
        for (int rank = 0; rank < entrants->count; rank++)
            print_json(&totals, entrants, totals.order[rank]);
        return true;
    }
    int width = 0;
    for (int entrant = 0; entrant < entrants->count; entrant++)
        width = int_max(width, (int)strlen(entrants->seats[entrant].ai));
    print_ratings(&totals, entrants, width);
    print_who_beat_whom(&totals, entrants, width);
    return true;
}
