/* The state of a race: the cars, whose turn it is, and the move just made. */
#ifndef RACE_RULES_STATE_H
#define RACE_RULES_STATE_H

#include "engine/setup.h"
#include "modes/race/rules/move.h"

/* The rules retire a car that cannot finish. A car that resigns has left of its own accord. */
enum racer_status { RACER_RACING, RACER_FINISHED, RACER_RETIRED, RACER_RESIGNED };

/* A car with its part in the race. */
struct racer {
    struct car car; /* in a claim rally, its progress has every checkpoint that anyone has claimed */
    enum racer_status status;
    int moves, crashes; /* moves include missed turns */
    int turns_to_miss;
    struct {
        int cell, cells; /* it finished on this cell of its last move's line, which had so many */
        int turn;        /* within the round; this counts only where dead heats are off */
    } finish;
    int boosts, boosts_used;
    int claimed, last_claim; /* how many checkpoints are its own, and how many had gone when it took the last */
};

struct race {
    int count, round;
    int turn;             /* how many cars have had their turn in this round */
    int order[MAX_SEATS]; /* in which the seats move in this round */
    bool over;
    bool slipstream, claim; /* whether these rules are in force, which they never are for a lone car */
    struct racer racers[MAX_SEATS];
    uint8_t owners[TRACK_MAX_CHECKPOINTS]; /* the seat that has claimed each checkpoint, once one has */
    struct {
        int seat; /* NOBODY before the first move */
        struct vec velocity;
        struct move move;
        bool spent_boost, earned_boost;
    } last; /* the move just made, for the view to animate */
};

static inline int race_to_move(const struct race *race)
{
    return race->over ? NOBODY : race->order[race->turn];
}

#endif
