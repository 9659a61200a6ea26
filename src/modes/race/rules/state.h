/* The state of a race: the cars, whose turn it is, and the move just made. */
#ifndef RACE_RULES_STATE_H
#define RACE_RULES_STATE_H

#include "engine/setup.h"
#include "modes/race/rules/move.h"

/* The rules retire a car that cannot finish. A car that resigns has left of its own accord. */
enum racer_status { RACER_RACING, RACER_FINISHED, RACER_RETIRED, RACER_RESIGNED };

/* A car and its standing. In a *claim rally*, each checkpoint belongs to the first car that takes it. */
struct racer {
    struct car car; /* in a claim rally, its progress has every checkpoint that anyone has claimed */
    enum racer_status status;
    int move_count, crash_count; /* missed turns count as moves */
    int turns_to_miss;
    struct {
        int cells_needed, cells_in_move; /* the fraction of its last move that the car needed to finish */
        int turn; /* the car's turn in its finishing round, to break ties; 0 if dead heats are allowed */
    } finish;
    int boost_count, boosts_used; /* held, and spent; a boost is extra acceleration, earned in a slipstream */
    int claimed_count;            /* the checkpoints that this car owns */
    int total_at_last_claim;      /* how many checkpoints all cars had claimed when this car claimed its latest */
};

struct race {
    int car_count, round;
    int turn;             /* how many cars have had their turn in this round */
    int order[MAX_SEATS]; /* the seats, in the order in which they move in this round */
    bool is_over;
    bool has_slipstream, is_claim_rally; /* whether these rules are in force, which they never are for a lone car */
    struct racer racers[MAX_SEATS];
    uint8_t owners[TRACK_MAX_CHECKPOINTS]; /* by checkpoint: the seat that claimed it; valid only once it is claimed */
    struct {
        int seat; /* NOBODY before the first move */
        struct vec velocity;
        struct move move;
        bool spent_boost, earned_boost;
    } last; /* the move just made, for the view to animate */
};

/* The seat whose turn it is, or NOBODY once the race is over. */
static inline int race_to_move(const struct race *race)
{
    return race->is_over ? NOBODY : race->order[race->turn];
}

#endif
