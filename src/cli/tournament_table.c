#include "cli/tournament_table.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/rating.h"
#include "cli/commands.h"

_Static_assert((int)RATING_MAX_PLAYERS >= (int)MAX_SEATS, "every entrant needs a rating");

struct totals {
    int entrant_count, game_count;
    struct {
        int win_count, place_sum, fault_count, out_count;
    } by_entrant[MAX_SEATS];
    double games_ahead[MAX_SEATS][MAX_SEATS]; /* [a][b] counts games with a ahead of b; a tie is half */
    struct rating_tally tally;                /* for the ratings, in which a whole heat weighs as one game */
    struct rating ratings[MAX_SEATS];
    int ranking[MAX_SEATS]; /* the entrants' indices, best first */
};

/* An entrant who finished is ahead of one who did not. Otherwise a race is decided by place, and any other game by the
 * higher score and then, between finishers, by the fewer moves. */
static bool is_ahead(const struct entrant_result *a, const struct entrant_result *b, bool is_race)
{
    if (a->has_finished != b->has_finished)
        return a->has_finished;
    if (is_race)
        return a->place < b->place;
    if (a->score != b->score)
        return a->score > b->score;
    return a->has_finished && a->move_count < b->move_count;
}

static void add_game(struct totals *totals, const struct entrant_result *results, bool is_race)
{
    int places[MAX_SEATS];
    for (int a = 0; a < totals->entrant_count; a++) {
        places[a] = 1;
        for (int b = 0; b < totals->entrant_count; b++) {
            bool is_behind = is_ahead(&results[b], &results[a], is_race);
            places[a] += is_behind;
            if (!is_behind)
                totals->games_ahead[a][b] += is_ahead(&results[a], &results[b], is_race) ? 1 : 0.5;
        }
        /* An entrant who neither finished nor scored takes last place, even if others did no better. */
        if (!results[a].has_finished && !results[a].score)
            places[a] = totals->entrant_count;
        totals->by_entrant[a].win_count += places[a] == 1;
        totals->by_entrant[a].place_sum += places[a];
        totals->by_entrant[a].fault_count += results[a].fault_count;
        totals->by_entrant[a].out_count += results[a].is_out;
    }
    totals->game_count++;
    /* The races of one heat differ only in their seating, so together they weigh as one game in the ratings. */
    rating_add_game(&totals->tally, places, is_race ? 1.0 / totals->entrant_count : 1);
}

/* An insertion sort, which keeps equal ratings in the order that they were entered. */
static void sort_by_rating(struct totals *totals)
{
    for (int entrant = 0; entrant < totals->entrant_count; entrant++) {
        int rank = entrant;
        for (; rank && lround(totals->ratings[entrant].elo) > lround(totals->ratings[totals->ranking[rank - 1]].elo);
             rank--)
            totals->ranking[rank] = totals->ranking[rank - 1];
        totals->ranking[rank] = entrant;
    }
}

static void compute_totals(struct totals *totals, const struct heat *heats, int heat_count)
{
    for (const struct heat *heat = heats; heat < heats + heat_count; heat++) {
        if (heat->games_done < totals->entrant_count)
            continue;
        int game_count = heat->is_race ? totals->entrant_count : 1; /* solo games are compared as one game */
        for (int game = 0; game < game_count; game++)
            add_game(totals, heat->results[game], heat->is_race);
    }
    rating_compute(&totals->tally, totals->ratings);
    sort_by_rating(totals);
}

/* The number of games in which entrant `a` was ahead of the entrant called `name`. If several others have that name,
 * this is the mean over them. */
static double games_ahead_of(const struct totals *totals, const struct setup *entrants, int a, const char *name)
{
    double sum = 0, count = 0;
    for (int b = 0; b < totals->entrant_count; b++)
        if (b != a && strcmp(entrants->seats[b].ai, name) == 0) {
            sum += totals->games_ahead[a][b];
            count++;
        }
    return sum / count;
}

static void print_entrant_json(const struct totals *totals, const struct setup *entrants, int entrant)
{
    const struct rating *rating = &totals->ratings[entrant];
    json_t *games_ahead_by_name = json_object();
    for (int b = 0; b < totals->entrant_count; b++) {
        const char *name = entrants->seats[b].ai;
        if (b != entrant)
            json_object_set_new(games_ahead_by_name, name, json_real(games_ahead_of(totals, entrants, entrant, name)));
    }
    cli_print_json(json_pack("{s:s, s:i, s:i, s:f, s:i, s:i, s:i, s:i, s:i, s:o}", "ai", entrants->seats[entrant].ai,
                             "games", totals->game_count, "wins", totals->by_entrant[entrant].win_count, "mean_place",
                             (double)totals->by_entrant[entrant].place_sum / totals->game_count, "rating",
                             (int)lround(rating->elo), "rating_low", (int)floor(rating->low), "rating_high",
                             (int)ceil(rating->high), "faults", totals->by_entrant[entrant].fault_count, "out",
                             totals->by_entrant[entrant].out_count, "beat", games_ahead_by_name));
}

static void print_ratings(const struct totals *totals, const struct setup *entrants, int name_width)
{
    printf("   %-*s rating  95%% interval   games   wins  mean place  faults  out\n", name_width, "");
    for (int rank = 0; rank < totals->entrant_count; rank++) {
        int entrant = totals->ranking[rank];
        const struct rating *rating = &totals->ratings[entrant];
        printf("%d  %-*s %6.0f %5.0f to %4.0f %7d %6d %11.2f %7d %4d\n", rank + 1, name_width,
               entrants->seats[entrant].ai, rating->elo, floor(rating->low), ceil(rating->high), totals->game_count,
               totals->by_entrant[entrant].win_count,
               (double)totals->by_entrant[entrant].place_sum / totals->game_count,
               totals->by_entrant[entrant].fault_count, totals->by_entrant[entrant].out_count);
    }
}

static void print_who_beat_whom(const struct totals *totals, const struct setup *entrants, int name_width)
{
    printf("\nHow often each finished ahead of each other, with a tie as half:\n   %-*s", name_width, "");
    for (int rank = 0; rank < totals->entrant_count; rank++)
        printf("%6d", rank + 1);
    for (int rank = 0; rank < totals->entrant_count; rank++) {
        int entrant = totals->ranking[rank];
        printf("\n%d  %-*s", rank + 1, name_width, entrants->seats[entrant].ai);
        for (int other_rank = 0; other_rank < totals->entrant_count; other_rank++)
            if (other_rank == rank)
                printf("%6s", "-");
            else
                printf("%5.0f%%", 100 * totals->games_ahead[entrant][totals->ranking[other_rank]] / totals->game_count);
    }
    printf("\n");
}

bool tournament_table_print(const struct setup *entrants, const struct heat *heats, int heat_count, bool as_json)
{
    struct totals totals = {.entrant_count = entrants->seat_count, .tally = {.count = entrants->seat_count}};
    compute_totals(&totals, heats, heat_count);
    if (!totals.game_count)
        return false;
    if (as_json) {
        for (int rank = 0; rank < entrants->seat_count; rank++)
            print_entrant_json(&totals, entrants, totals.ranking[rank]);
        return true;
    }
    int name_width = 0;
    for (int entrant = 0; entrant < entrants->seat_count; entrant++)
        name_width = int_max(name_width, (int)strlen(entrants->seats[entrant].ai));
    print_ratings(&totals, entrants, name_width);
    print_who_beat_whom(&totals, entrants, name_width);
    return true;
}
