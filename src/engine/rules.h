/* The rules of a *mode* (one of the games, such as the race), as a table of functions. Each player has a *seat*.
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
    struct vec argument; /* such as a direction or an acceleration */
};

/* The only command kind that all modes share: the seat gives up. In a mode with one seat the engine ends the game
 * itself, so only rules that allow several seats ever receive this command. */
enum { COMMAND_RESIGN = -1 };

/* How a game stands, or how it ended. */
struct outcome {
    bool has_reached_goal; /* somebody has reached the goal */
    int length;            /* in rules_ops.unit: the length of the winner's game, or else the length so far */
    int score;             /* used by modes that keep high scores */
};

/* How one seat did. */
struct seat_result {
    int place;         /* from 1, or 0 if the seat did not finish */
    int length;        /* of the seat's game, in rules_ops.unit */
    bool is_penalised; /* the seat made a mistake that rules out a medal, such as a crash */
    bool is_contest;   /* seats could help or hinder each other, so `length` is not compared with par */
};

struct rules_ops {
    int version;      /* the newest version of the rules; raise it whenever `step` changes behaviour */
    const char *unit; /* what a game's length is counted in, as a plural noun such as "moves" */
    int max_seats;
    const struct rule *table; /* the keys that a level's [rules] section may have */

    /* Makes a world that plays by `version` of the rules, or returns NULL. An old replay asks for the version that it
     * was made with. */
    void *(*open)(const struct level *level, int version, struct error *error);
    void (*close)(void *world);
    struct vec (*size)(const void *world); /* optional: the width and height of the map */

    size_t (*state_size)(const void *world);
    /* Writes the initial state into `state_size` bytes of zeros. */
    void (*start)(const void *world, const struct setup *setup, void *zeroed_state);
    int (*to_move)(const void *world, const void *state); /* a seat, or NOBODY once the game is over */
    /* Applies a command. If it is not allowed, the state is left alone and the error says why. */
    bool (*step)(const void *world, void *state, struct command command, struct error *error);
    struct outcome (*outcome)(const void *world, const void *state);

    /* Convert a command to and from its text in a replay. */
    void (*write_command)(struct command command, struct text *text);
    bool (*read_command)(const char *text, struct command *command);

    /* Only a mode with several seats needs these. `start_count` counts the starting positions. */
    int (*start_count)(const void *world);
    struct seat_result (*seat_result)(const void *state, int seat);
};

#endif
