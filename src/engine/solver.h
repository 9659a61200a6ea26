/* The solver of a mode, as a table of functions. A solver searches for the solution with the fewest moves, whose length
 * is the level's *par*. It does a limited amount of work in each call, so that its caller can watch it, limit it or
 * stop it. */
#ifndef ENGINE_SOLVER_H
#define ENGINE_SOLVER_H

#include "engine/rules.h"
#include "formats/json_file.h"
#include "search/solve.h"

struct game;

/* The result of playing a replay or a solution file through the rules. */
enum verdict { VERDICT_GOOD, VERDICT_ILLEGAL, VERDICT_UNREADABLE };

/* An *estimate* is an A* heuristic, h. This describes one that is offered by the search viewer, the screen that shows
 * A* at work. `algorithm` and `heuristic` are the solve_options that make the solver run plain A* with it. */
struct estimate_info {
    const char *name, *blurb; /* the blurb is a sentence of at most 78 columns */
    bool is_admissible;       /* it never overestimates, so A* finds a shortest solution with it */
    bool needs_tables;        /* the solver must compute lookup tables before it searches */
    enum solve_algorithm algorithm;
    const char *heuristic;
    bool (*suits)(const struct game *game); /* optional: whether it applies to this level */
};

struct solver_ops {
    /* Starts a search from the state that the game is in. Returns NULL if the options do not suit the mode. */
    void *(*begin)(const struct game *game, const struct solve_options *options, struct error *error);
    bool (*advance)(void *solver, int64_t node_budget); /* does that much work; returns true when the search is over */
    const struct solve_report *(*report)(const void *solver);
    void (*play_best_run)(void *solver, struct game *game); /* ends the search and plays its best solution, if any */
    void (*end)(void *solver);                              /* frees the solver */

    /* Plays a solution file in the game. `message` says what is wrong or what had to be assumed, or is left empty. */
    enum verdict (*read_solution)(struct game *game, const struct json_file *file, struct error *message);
    json_t *(*solution_to_json)(const struct game *game, const struct solve_options *options);
    void (*print_solution)(struct game *game, bool ascii, struct text *text);

    /* For the search viewer: returns the A* search that is in progress, or NULL. */
    const struct astar *(*search)(const void *solver);
    /* Optional, if the search's states have positions on the map: returns the cell of the state with this A* key. */
    struct vec (*locate)(const void *solver, uint64_t key);
    /* Optional: the estimates to choose from. The first is the default, and the list ends with a NULL name. */
    const struct estimate_info *estimates;
};

#endif
