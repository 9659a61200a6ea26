/* The rules of a mode, as a table of functions.
 *
 * A *world* is a level that has been checked and laid out for play; it never changes. A *state* is everything that does
 * change, as a block of bytes with no pointers in it, so copying one is a memcpy. Rules never touch the clock, files,
 * the terminal, globals or rand(), which is why the same commands always lead to the same state. */
#ifndef ENGINE_RULES_H
#define ENGINE_RULES_H

#include "engine/setup.h"
#include "level/rules.h"

/* One turn's input to the rules. Each mode gives the fields their meaning; all zeros means that no key was pressed. */
struct command {
    int kind;
    struct vec at; /* the command's argument, such as a direction or an acceleration */
};

/* The one kind that all modes share: the seat gives up. That ends a game of one seat, so only rules that take several
 * seats are ever handed it. */
enum { COMMAND_RESIGN = -1 };

/* How a game stands, or how it ended. */
struct outcome {
    bool finished; /* somebody has reached the goal */
    int count;     /* in the mode's unit: what the winner took, or else what has been played so far */
    int score;
};

/* How one seat did. */
struct seat_result {
    int place;       /* from 1, or 0 if the seat did not finish */
    int count;       /* in the mode's unit */
    bool penalised;  /* the seat made a mistake that rules out a medal */
    bool is_contest; /* the seats could help or rob each other, so the count says nothing about par or a medal */
};

struct rules_ops {
    int version;      /* the newest; it is raised whenever a step would do something else */
    const char *unit; /* what a game's length is counted in, as a plural noun */
    int max_seats;
    const struct rule *table; /* the keys that a level's [rules] section may have */

    /* Makes a world that plays by `version` of the rules. An old replay asks for the version that it was made with. */
    void *(*open)(const struct level *level, int version, struct error *error);
    void (*close)(void *world);
    struct vec (*size)(const void *world); /* optional: the width and height of the map */

    size_t (*state_size)(const void *world);
    void (*start)(const void *world, const struct setup *setup, void *zeroed_state);
    int (*to_move)(const void *world, const void *state); /* a seat, or NOBODY once the game is over */
    /* Applies a command. If it is not allowed, the state is left alone and the error says why. */
    bool (*step)(const void *world, void *state, struct command command, struct error *error);
    struct outcome (*outcome)(const void *world, const void *state);

    /* A command as a replay spells it. */
    void (*write_command)(struct command command, struct text *text);
    bool (*read_command)(const char *text, struct command *command);

    /* Only a mode with several seats needs these: how many places there are to start from, and how a seat did. */
    int (*starts)(const void *world);
    struct seat_result (*seat_result)(const void *state, int seat);
};

#endif
