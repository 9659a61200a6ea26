/* How a game is set up before its first turn: the seed, and who sits where. */
#ifndef ENGINE_SETUP_H
#define ENGINE_SETUP_H

#include <stdbool.h>
#include <stdint.h>

enum { MAX_SEATS = 8, MAX_PEOPLE = 4, AI_NAME_SIZE = 32, SEAT_NAME_SIZE = 40, NOBODY = -1, START_BEST = -1 };

struct seat {
    char ai[AI_NAME_SIZE];   /* empty for a person */
    char name[AI_NAME_SIZE]; /* to show in place of the usual one, or empty */
    int start;               /* which of the level's starts it takes; START_BEST leaves the choice to the agent */
    int delay;               /* turns that it sits out first, as a head start for the others */
    int points;              /* what it had won in the cup before this game */
    bool is_rival;           /* it is the one that the player most needs to beat */
};

/* A ghost is named as for --ghost, or by this and then a challenge. */
#define GHOST_OF_CHALLENGE "challenge:"

struct setup {
    uint64_t seed;
    int count;
    struct seat seats[MAX_SEATS];
    bool in_cup;
    char series[AI_NAME_SIZE]; /* the name of the series that the game belongs to, or empty */
    int series_step;           /* which game of that series it is; the series gives this its meaning */
    bool unaided;              /* there are no hints, no undo and no warnings */
    bool is_shared;            /* people at other terminals take part, so there are no hints and no undo */
    bool is_editor_test;       /* such a game is not saved, and leaves no record */
    const char *ghost;         /* the run to show beside this one, as --ghost names it, or NULL; it is not saved */
};

static inline bool seat_is_person(const struct seat *seat)
{
    return !seat->ai[0];
}

/* Takes as much of the name as is printable and fits in the standings. */
void seat_set_name(struct seat *seat, const char *name);

/* Adds a seat for an AI, or with "" for a person. The first person, and an AI that is alone, get the best start. */
void setup_add(struct setup *setup, const char *ai);

int setup_people(const struct setup *setup);

/* The name to show for a seat: its own, or "You", "Player 2" or the AI's. It is numbered where several share it. */
void setup_seat_name(const struct setup *setup, int seat, char name[SEAT_NAME_SIZE]);

#endif
