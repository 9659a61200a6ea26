/* What has happened in a race so far: every move, the standings after every round, and the *news*, such as "Final
 * lap!". The rules keep none of this, so the view replays the game's log through a race of its own. */
#ifndef RACE_VIEW_HISTORY_H
#define RACE_VIEW_HISTORY_H

#include "engine/game.h"
#include "modes/race/rules/rules.h"

struct past_move {
    struct command command;
    int seat, lap;       /* `lap` is how many laps the car had completed before the move */
    struct vec from, to; /* `to` is where the car landed, finished or crashed */
    bool crashed;
};

/* The standings at the end of a round, in which every car has had a turn. The order keeps changing within a round, so
 * only end-of-round standings are shown. */
struct past_round {
    int turn;                    /* the game's turn when the round ended */
    int number;                  /* how many rounds had been played */
    int order[MAX_SEATS];        /* the seats, the leader first */
    int64_t progress[MAX_SEATS]; /* by seat: the best standings_progress so far */
    struct vec position[MAX_SEATS], velocity[MAX_SEATS];
};

enum news_kind { NEWS_OVERTAKE, NEWS_NEW_LEADER, NEWS_CRASH, NEWS_RIVAL, NEWS_FINAL_LAP, NEWS_PHOTO_FINISH };

struct news {
    int turn, round;
    enum news_kind kind;
    char text[100];
    int seat;               /* of the rival, for NEWS_RIVAL */
    const char *rival_says; /* or NULL */
};

static inline bool news_is_important(const struct news *news)
{
    return news->kind == NEWS_FINAL_LAP || news->kind == NEWS_PHOTO_FINISH;
}

/* All zeros is an empty history. Moves that have been undone stay in the lists until a different move is played. */
struct history {
    ARRAY(struct past_move) moves;   /* one for each command of the log */
    ARRAY(struct past_round) rounds; /* the first is the starting grid */
    ARRAY(struct news) news;
    int place_swaps[MAX_SEATS]; /* by seat: how often a named rival has changed places with the player */
    struct race race;           /* the state after all of `moves` */
};

void history_free(struct history *history);

/* Brings the history up to the game's turn. Call this before the queries below. */
void history_update(struct history *history, const struct game *game);

/* A seat's place at the end of a round, from 0. */
int history_place(const struct past_round *round, int seat);

/* The last round that had ended by a turn. */
const struct past_round *history_round_at(const struct history *history, int turn);

/* The first round, up to `last`, by whose end a seat had made this much progress; or NULL. */
const struct past_round *history_round_reaching(const struct history *history, const struct past_round *last, int seat,
                                                int64_t progress);

/* The news to show at a turn, or NULL: the latest important item, or else the latest item. News expires after a few
 * rounds. Every change of order makes news, so an overtake that has since been reversed is never the latest. */
const struct news *history_news_at(const struct history *history, int turn);

#endif
