/* A race between several cars: whose turn it is, crashes, missed turns and places. */
#ifndef RACE_RULES_RULES_H
#define RACE_RULES_RULES_H

#include "engine/rules.h"
#include "modes/race/rules/move.h"

enum racer_status { RACER_RACING, RACER_FINISHED, RACER_RETIRED };

/* A car with its part in the race. */
struct racer {
    struct car car;
    enum racer_status status;
    int moves, crashes; /* moves include missed turns */
    int turns_to_miss;
    struct {
        int cell, cells;
    } finish; /* it finished on this cell of its last move's line, which had so many; that settles a close finish */
};

struct race {
    int count, round, turn; /* `turn` counts the cars that have had theirs this round */
    bool over;
    struct racer racers[MAX_SEATS];
    struct {
        int seat; /* NOBODY before the first move */
        struct vec velocity;
        struct move move;
    } last; /* the move just made, for the view to animate */
};

/* A command's `at` is the acceleration, with y growing downward. */
extern const struct rules_ops race_rules;

int race_to_move(const struct race *race);

/* Whether it is the same turn, with the same cars in the same states. */
bool race_is_same(const struct race *a, const struct race *b);

/* The racing car on a cell, other than `seat`'s, if collisions are on; or NOBODY. */
int race_blocker(const struct track *track, const struct race *race, int seat, struct vec at);

/* move_make, with the other cars in the way. */
struct move race_try(const struct track *track, const struct race *race, int seat, struct vec velocity,
                     struct car *after);

/* The slowest velocity that does not crash at once, or if they all do, the slowest of all. */
struct vec race_hardest_braking(const struct track *track, const struct race *race, int seat);

/* From 1; 0 for a car that has not finished. */
int race_place(const struct race *race, int seat);

#endif
