/* How a game is set up before its first turn: the random seed, and the seats. A *seat* is one player's place in a game,
 * whether that player is a person or an AI. */
#ifndef ENGINE_SETUP_H
#define ENGINE_SETUP_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_SEATS = 8, MAX_PEOPLE = 4 /* at one keyboard */, AI_NAME_SIZE = 32, SEAT_NAME_SIZE = 40 };
enum { NOBODY = -1 /* in place of a seat's index */, START_BEST = -1 /* see seat.start */ };

struct seat {
    char ai[AI_NAME_SIZE];   /* the name of the AI or bot that plays it; empty for a person */
    char name[AI_NAME_SIZE]; /* the name to display, or empty for the default */
    int start;               /* an index into the level's start cells, or START_BEST to let the AI pick one */
    int delay_turns;         /* how many turns the seat sits out first, to give the others a head start */
    int points;              /* the cup points that the seat had won before this game */
    bool is_main_rival;      /* this is the opponent that the player most needs to beat */
};

/* If setup.ghost starts with this prefix, the rest is a challenge code (see competition.h). */
#define GHOST_OF_CHALLENGE "challenge:"

struct setup {
    uint64_t seed;
    int seat_count;
    struct seat seats[MAX_SEATS];
    bool is_in_cup;            /* the game is part of a cup: several levels played in order for points */
    char series[AI_NAME_SIZE]; /* the run of games that this is part of, such as a season; or empty */
    int series_step;           /* which game of that series it is; the series gives this its meaning */
    bool is_unaided;           /* there are no hints, no undo and no warnings */
    bool is_shared;            /* people at other terminals take part, so there are no hints and no undo */
    bool is_editor_test;       /* a trial of a level from the editor, which is not saved and leaves no record */
    const char *ghost;         /* an earlier run to show alongside, as --ghost names it, or NULL; not saved */
};

static inline bool seat_is_person(const struct seat *seat)
{
    return !seat->ai[0];
}

/* Sets the seat's display name. Unprintable characters are removed, and the name is cut to fit the standings. */
void seat_set_name(struct seat *seat, const char *name);

/* Adds a seat for the named AI, or for a person if `ai` is "". The first seat gets START_BEST if it is a person's or
 * the only seat. Otherwise a seat's start is its index. */
void setup_add(struct setup *setup, const char *ai);

static inline void setup_add_person(struct setup *setup)
{
    setup_add(setup, "");
}

int setup_person_count(const struct setup *setup);

/* Formats the name to display for a seat: its own, or else "You", "Player" or the AI's name. Seats that would have the
 * same name are numbered, as in "Player 2". */
void setup_seat_name(const struct setup *setup, int seat, char name[SEAT_NAME_SIZE]);

#endif
