/* A mode is one of the games: a name and a few tables of functions. Undo, saving, replays, verify and simulate are
 * written once, against these tables. */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include "engine/agent.h"
#include "engine/competition.h"
#include "engine/report.h"
#include "engine/rules.h"
#include "engine/solver.h"

/* The engine draws nothing, so it carries these without looking inside. */
struct coach_ops;    /* modes/common/coach.h */
struct maker_ops;    /* workshop/maker.h */
struct series_ops;   /* modes/common/series.h */
struct setup_option; /* modes/common/setup_option.h */
struct view_ops;     /* draw/view.h */

struct mode {
    const char *name, *title, *blurb;
    bool is_extra;          /* the menu lists it under Extras, not in a tab of its own */
    const char *score_unit; /* what its high scores count, "" for points, or NULL if it keeps none */

    const struct rules_ops *rules;
    const struct agent_ops *agent;
    const struct view_ops *view;
    const struct report_ops *report;

    /* The rest are optional. */
    const struct solver_ops *solver;
    const char *solvable_levels; /* where only a variant has a solver, which levels those are, for an error message */
    const struct maker_ops *maker;
    /* For a mode in which some levels need different tables, such as a solver. Returns the variant of the mode that
     * plays this world; it has the same name. */
    const struct mode *(*variant_for)(const void *world);
    const struct coach_ops *coach;
    const struct competition_ops *competition;
    const struct series_ops *const *series; /* a list that ends with NULL */

    /* Describes the lines of the set-up screen, whose values start at zero, and applies them to a copy of the level and
     * to a setup that has no seats yet. Returns how many lines there are. */
    int (*setup_options)(const void *world, struct setup_option *options, struct level *level, struct setup *setup);
};

/* Every mode, and then NULL. The build makes this from modes/modes.am, the one file that lists them. */
extern const struct mode *const all_modes[];

/* Returns the mode of this name, or NULL with an error at the given place. */
const struct mode *mode_find(const char *name, const char *file, struct place place, struct error *error);

/* The mode of a level that names none. */
const struct mode *mode_default(void);

/* Seats the people, and then the AIs of a comma-separated list, which may be NULL or "none". */
bool mode_fill_seats(const struct mode *mode, struct setup *setup, int people, const char *ais, struct error *error);

/* The same, where the list may also name these bots; their list ends with NULL. */
bool mode_fill_seats_with_bots(const struct mode *mode, struct setup *setup, int people, const char *ais,
                               const char *const *bots, struct error *error);

/* Whether a seat's AI is one of the mode's own. Any other is a bot. */
bool mode_has_ai(const struct mode *mode, const char *name);

#endif
