/* What a mode is: a few tables of functions. A game is a level, a seed and a list of commands, so undo, saving,
 * replays, verify and simulate are written once, against these tables.
 *
 * A *world* is a level made ready to play, and never changes. A *state* is a block of bytes with no pointers in it,
 * so copying one is a memcpy. */
#ifndef GAME_MODE_H
#define GAME_MODE_H

#include "base/document.h"
#include "draw/zoom.h"
#include "game/action.h"
#include "level/rules.h"
#include "search/astar.h"
#include "search/solve.h"

struct choice;
struct debrief;
struct remark;
struct game;
struct maker_ops;

enum { MAX_SEATS = 8, AI_NAME_SIZE = 32, SEAT_NAME_SIZE = 40, NOBODY = -1, START_BEST = -1 };

/* What the fields mean is up to the mode. All zeros is what the clock submits when nothing is pressed. */
struct command {
    int verb;
    struct vec at;
};

struct seat {
    char ai[AI_NAME_SIZE]; /* empty for a person */
    int start;             /* START_BEST until the agent has chosen */
    int delay;             /* turns that it sits out first, as a head start for the others */
    int points;            /* in the cup, before this game */
};

struct setup {
    uint64_t seed;
    int count;
    struct seat seats[MAX_SEATS];
    bool in_cup;
    bool trial;          /* from the editor: the game is not saved, and leaves no record */
    const char *phantom; /* what to race against, for phantom_open; or NULL. It is not saved. */
};

struct outcome {
    bool finished; /* somebody reached the goal */
    int count;     /* of the mode's unit: the winner's, or so far */
    int score;
};

/* How one seat did. */
struct feat {
    int place; /* 0 if it did not finish */
    int count;
    bool crashed;
};

/* Never touches the clock, files, the terminal, globals or rand(). */
struct rules_ops {
    int version;      /* raised when a step would do something else */
    const char *unit; /* "moves" or "ticks" */
    int max_seats;
    const struct rule *table;
    void *(*open)(const struct level *level, struct error *error);
    void (*close)(void *world);
    struct vec (*size)(const void *world); /* optional: of the map */
    int (*starts)(const void *world);      /* optional: how many there are to choose from */
    size_t (*state_size)(const void *world);
    void (*start)(const void *world, const struct setup *setup, void *zeroed_state);
    int (*to_move)(const void *world, const void *state); /* a seat, or NOBODY once it is over */
    /* Leaves the state alone and says why if the command is not allowed. */
    bool (*step)(const void *world, void *state, struct command command, struct error *error);
    struct outcome (*outcome)(const void *world, const void *state);
    struct feat (*feat)(const void *state, int seat); /* optional where there is one seat */
    void (*write_command)(struct command command, struct text *text);
    bool (*read_command)(const char *text, struct command *command);
};

struct ai_info {
    const char *name, *blurb;
};

/* Plays the AI seats, and gives hints for the others. It only reads the game, and is budgeted in nodes. */
struct agent_ops {
    const struct ai_info *players; /* ends with a NULL name */
    const struct ai_info *styles;  /* the same, for "player:style"; or NULL */
    const char *rivals;            /* the default --ai of play; NULL where a person plays alone */
    const char *field;             /* of watch */
    const char *lone;              /* of simulate */
    int patience;                  /* the default --ticks of simulate, where a game might never end; or 0 */
    void *(*open)(const void *world, uint64_t seed);
    void (*close)(void *agent);
    /* Optional: settles each START_BEST. Both return false if they need another call. */
    bool (*prepare)(void *agent, struct setup *setup, int64_t nodes);
    bool (*think)(void *agent, const struct game *game, int64_t nodes, struct command *command);
};

/* All that a view may know beyond the game itself. */
struct scene {
    const struct game *game;
    const void *agent;
    const struct command *hint;  /* or NULL */
    const struct remark *remark; /* the coach's, to be shown instead of the instruments; or NULL */
    struct game *phantom;        /* or NULL; a view may seek in it */
    bool one_key;                /* a direction key should move at once */
    double phase;                /* how much of the last command has been shown, from 0 to 1 */
    int follow;                  /* a seat, or NOBODY to let the view choose */
    bool playing;                /* people are giving commands; it is not a replay */
    bool awaiting;               /* one of them should now */
    bool thinking;               /* an AI is */
    bool paused;                 /* the clock of a live game waits for a key */
    bool overlay;
};

struct pace {
    double seconds;  /* to show the last command at normal speed */
    int frames;      /* worth drawing in that time */
    bool live;       /* the clock submits the next command */
    bool unattended; /* it is a show, not a contest: its clock starts without waiting for a key */
    bool solemn;     /* keys pressed while it is shown are dropped, not taken as the next move */
};

/* Only reads the game. */
struct view_ops {
    const struct offer *offers;                                 /* to a player */
    const struct offer *watching;                               /* to a spectator */
    const struct offer *(*offers_for)(const struct game *game); /* optional: in place of `offers`, where they vary */
    const char *legend;                                         /* for the help screen */
    const char *card; /* how to play, shown as the mode first opens; or NULL */
    bool shows_phantom;
    bool teaches_by_overlay; /* a level with `teach` opens with the overlay on */
    void *(*open)(const struct game *game);
    void (*close)(void *view);
    struct pace (*pace)(const struct game *game);
    /* Returns true if the input makes a command. A tick of the clock comes as ACTION_NONE. */
    bool (*act)(void *view, const struct scene *scene, struct input input, struct command *command);
    void (*draw)(void *view, const struct scene *scene, struct canvas canvas);
    void (*picture)(const struct game *game, struct canvas canvas);
    bool (*is_highlight)(void *view, const struct game *game); /* optional: the last command was worth seeing */
};

struct report_ops {
    /* What simulate prints and a replay stores. */
    json_t *(*result)(const struct game *game);
    /* A headline, then lines of detail, for the result screen. */
    void (*summary)(const struct game *game, struct text *text);
    /* A table of an array of results. */
    void (*table)(const json_t *results, struct text *text);
    /* The columns of --csv after "seed,turn", and a row for each body as it now is, each starting with `prefix`. */
    const char *columns;
    void (*rows)(const struct game *game, const char *prefix, struct text *text);
};

enum verdict { VERDICT_GOOD, VERDICT_ILLEGAL, VERDICT_UNREADABLE };

struct solver_ops {
    /* From the state that the game is in. NULL if the options do not suit the mode. */
    void *(*begin)(const struct game *game, const struct solve_options *options, struct error *error);
    bool (*advance)(void *solver, int64_t nodes); /* true when done */
    const struct solve_report *(*report)(const void *solver);
    /* Ends the search, and plays its best run, if it has one, in the game. */
    void (*conclude)(void *solver, struct game *game);
    void (*end)(void *solver);
    /* Plays a solution file in the game. `remark` says what is wrong, or what had to be assumed, or is empty. */
    enum verdict (*read_solution)(struct game *game, const struct document *file, struct error *remark);
    json_t *(*write_solution)(const struct game *game, bool y_down);
    void (*print_solution)(struct game *game, bool ascii, struct text *text);
    /* For the search viewer: the A* that is running, or NULL. */
    const struct astar *(*search)(const void *solver);
    /* Where a state is on the map. NULL if states are not places; the backdrop then shows the state itself. */
    struct vec (*locate)(const void *solver, uint64_t key);
    /* Draws the level around `cursor`, or the state `key`, and returns where its points lie. */
    struct zoom (*backdrop)(const struct game *game, struct canvas canvas, struct vec cursor, uint64_t key);
};

struct mode {
    const char *name, *title, *blurb;
    bool extra;         /* listed under Extras */
    const char *scored; /* the unit of its high scores, or "" for points; NULL if it has none */
    const struct rules_ops *rules;
    const struct agent_ops *agent;
    const struct view_ops *view;
    const struct report_ops *report;
    const struct solver_ops *solver;                             /* optional */
    const struct maker_ops *maker;                               /* optional */
    struct debrief (*review)(const struct game *game, int seat); /* optional: the coach */
    /* Optional: the set-up screen. Describes the choices, whose values start at zero, and applies them to a copy of
     * the level and to the setup, which is empty but for `in_cup`. Returns how many there are. */
    int (*arrange)(const void *world, struct choice *choices, struct level *level, struct setup *setup);
};

/* Ends with NULL. The build makes it from modes/modes.am, the one file that lists them. */
extern const struct mode *const all_modes[];

const struct mode *mode_find(const char *name, const char *file, struct place place, struct error *error);

/* That of a level that names none. */
const struct mode *mode_usual(void);

#endif
