/* The solver of a mode, as a table of functions. It looks for the fewest moves a slice at a time, so that its caller
 * can watch it, limit it or stop it. */
#ifndef ENGINE_SOLVER_H
#define ENGINE_SOLVER_H

#include "engine/rules.h"
#include "formats/json_file.h"
#include "search/solve.h"

struct game;

/* What came of playing a replay or a solution file through the rules. */
enum verdict { VERDICT_GOOD, VERDICT_ILLEGAL, VERDICT_UNREADABLE };

/* An estimate h that the search viewer offers, and the options that make a solver run plain A* with it. */
struct estimate_info {
    const char *name, *blurb; /* the blurb is a sentence of at most 78 columns */
    bool admissible;          /* it is never more than the truth, so A* finds par with it */
    bool needs_tables;        /* the solver has to work out tables before it starts */
    enum solve_algorithm algorithm;
    const char *heuristic;
    bool (*suits)(const struct game *game); /* optional: whether it applies to this level */
};

struct solver_ops {
    /* Starts a search from the state that the game is in. Returns NULL if the options do not suit the mode. */
    void *(*begin)(const struct game *game, const struct solve_options *options, struct error *error);
    bool (*advance)(void *solver, int64_t nodes); /* returns true when the search is over */
    const struct solve_report *(*report)(const void *solver);
    void (*play_best_run)(void *solver, struct game *game); /* ends the search; plays nothing if it found no run */
    void (*end)(void *solver);

    /* Plays a solution file in the game. `message` says what is wrong or what had to be assumed, or is left empty. */
    enum verdict (*read_solution)(struct game *game, const struct json_file *file, struct error *message);
    json_t *(*write_solution)(const struct game *game, const struct solve_options *options);
    void (*print_solution)(struct game *game, bool ascii, struct text *text);

    /* For the search viewer: the A* that is running, or NULL. */
    const struct astar *(*search)(const void *solver);
    /* Optional, where a state of that search has a place on the map: the cell of the state with this key. */
    struct vec (*locate)(const void *solver, uint64_t key);
    /* Optional: the estimates to choose from, the usual one first, ending with a NULL name. */
    const struct estimate_info *estimates;
};

#endif
