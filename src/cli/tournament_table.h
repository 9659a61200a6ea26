/* The results of a tournament among AIs and bots (its *entrants*), and the table of ratings that is made of them. */
#ifndef CLI_TOURNAMENT_TABLE_H
#define CLI_TOURNAMENT_TABLE_H

#include "base/text.h"
#include "engine/setup.h"

/* How one entrant did in one game. */
struct entrant_result {
    bool has_finished;
    bool is_out; /* a bot that exited, or was put out for its faults */
    int place;   /* from 1, in a race; 0 if the entrant did not finish */
    int score;
    int move_count;  /* the moves or ticks that the entrant took */
    int fault_count; /* a bot's answers that were late or wrong */
};

/* A *heat* is one seed of one level, played once for each entrant: in a race with the seats rotated, and otherwise by
 * that entrant alone. Only complete heats count, so that no entrant gains from a lucky seat or seed. */
struct heat {
    bool is_race;
    _Atomic int games_done; /* the heat is complete when this equals the number of entrants */
    struct entrant_result results[MAX_SEATS][MAX_SEATS]; /* by game and entrant; games played alone all use row 0 */
};

/* Prints the table, or with `as_json` a line for each entrant. Returns false if no heat is complete. */
bool tournament_table_print(const struct setup *entrants, const struct heat *heats, int heat_count, bool as_json);

#endif
