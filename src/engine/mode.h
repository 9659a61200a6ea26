/* A mode is one of the games that Paperchase plays, such as the race or the chase. It consists of a name and a few
 * tables of functions. Undo, saving, replays, verify and simulate are written once, against these tables. */
#ifndef ENGINE_MODE_H
#define ENGINE_MODE_H

#include "engine/agent.h"
#include "engine/competition.h"
#include "engine/report.h"
#include "engine/rules.h"
#include "engine/solver.h"

/* These types belong to higher layers. The engine only stores pointers to them. */
struct coach_ops;    /* modes/common/coach.h */
struct maker_ops;    /* workshop/maker.h */
struct series_ops;   /* modes/common/series.h */
struct setup_option; /* modes/common/setup_option.h */
struct view_ops;     /* draw/view.h */

struct mode {
    const char *name, *title, *blurb; /* its name in files and options, its name on screen, and a description */
    bool is_extra;                    /* the menu lists it under Extras, not in a tab of its own */
    bool keeps_scores;                /* results are ranked by score, not by the length of the game */

    const struct rules_ops *rules;
    const struct agent_ops *agent;
    const struct view_ops *view;
    const struct report_ops *report;

    /* The rest are optional. */
    const struct solver_ops *solver;
    const char *solvable_kind_of_level; /* for an error message: which levels have a solver, if only some do */
    const struct maker_ops *maker;      /* supports the editor, the level generator and SVG export */
    /* For a mode in which some levels need different tables, such as a solver. Returns the *variant*, a mode of
     * the same name, that plays `world` (a level as prepared by `rules`). */
    const struct mode *(*variant_for)(const void *world);
    const struct coach_ops *coach; /* reviews a finished game */
    const struct competition_ops *competition;
    const struct series_ops *const *series; /* sequences of games, such as a season; the list ends with NULL */

    /* Fills in `options` for the set-up screen, and returns their number. It also applies each option's current value
     * (0 at first) to `level`, which is a copy, and to `setup`, which has no seats yet. */
    int (*setup_options)(const void *world, struct setup_option *options, struct level *level, struct setup *setup);
};

/* Every mode, followed by NULL. The build generates this array from modes/modes.am, the one file that lists them. */
extern const struct mode *const all_modes[];

/* Returns the mode with this name, or NULL. `file` and `place` say where the name came from, for the error. */
const struct mode *mode_find(const char *name, const char *file, struct place place, struct error *error);

/* The mode of a level that does not name its mode. */
const struct mode *mode_default(void);

/* Replaces the setup's seats with one for each person and then one for each AI. `ai_names` is a comma-separated list,
 * as --ai takes; NULL or "none" means no AIs. */
bool mode_fill_seats(const struct mode *mode, struct setup *setup, int person_count, const char *ai_names,
                     struct error *error);

/* Like mode_fill_seats, but `ai_names` may also name the bots (external programs) in NULL-ended `bot_names`. */
bool mode_fill_seats_with_bots(const struct mode *mode, struct setup *setup, int person_count, const char *ai_names,
                               const char *const *bot_names, struct error *error);

/* Whether `name`, ignoring any ":style", is one of the mode's built-in AIs. Any other name in seat.ai is a bot's. */
bool mode_has_ai(const struct mode *mode, const char *name);

#endif
