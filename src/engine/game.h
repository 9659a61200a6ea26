/* A game of any mode: a level, a setup, a log of commands, and the state at one point in that log. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/mode.h"

enum { GAME_MAX_COMMANDS = 1000000, RULES_NEWEST = 0 };

struct log_entry {
    struct command command;
    int seat;
};

/* Anyone may read the fields. Except for `hints` and `undos`, only the functions below change them. */
struct game {
    const struct mode *mode;
    int rules_version;
    struct level *level;
    void *world;
    struct setup setup;
    ARRAY(struct log_entry) log;
    int turn; /* the commands applied; those beyond it can be redone */
    size_t state_size;
    void *state;
    void *before;     /* the state one command ago, for animation; at turn 0, the same state */
    int hints, undos; /* how often the player has had such help */
    int snapshot_interval;
    ARRAY(void *) snapshots; /* the state at every `snapshot_interval` turns, which is what makes seeking quick */
};

/* Each takes over the level, even on failure. The game begins with one person on the first start. */
struct game *game_new(struct level *level, struct error *error);
struct game *game_new_by_version(struct level *level, int rules_version, struct error *error);
struct game *game_copy(const struct game *game);
void game_free(struct game *game);

/* Begins afresh. Starts are taken modulo their number, and one still at START_BEST is the first. */
void game_begin(struct game *game, const struct setup *setup);

/* For an agent that keeps nothing from one command to the next; `free` closes it. */
void *agent_open_nothing(const void *world, uint64_t seed);

/* Applies a command, and drops what could have been redone. */
bool game_play(struct game *game, struct command command, struct error *error);

/* Takes on the further commands of a copy of the game that has been played further, without moving to them. */
void game_extend_log(struct game *game, const struct game *ahead);

/* Moves to any turn of the log. */
void game_seek(struct game *game, int turn);

/* The state at an earlier turn, leaving the game where it is. The caller frees it. */
void *game_state_at(const struct game *game, int turn);

/* Undo goes back to before a person's last command, and redo on to a person's next turn. Each is false if it cannot. */
bool game_undo(struct game *game);
bool game_redo(struct game *game);

/* Gives a seat to a person from this turn on. */
void game_take_over(struct game *game, int seat);

int game_to_move(const struct game *game);
bool game_awaits_person(const struct game *game);
struct outcome game_outcome(const struct game *game);

/* The count leaves out the turns that the seat sat out to give others a head start. */
struct seat_result game_seat_result(const struct game *game, int seat);

/* The seat that a game is mostly about: the first person's, or else the winner's. */
int game_main_seat(const struct game *game);

/* A command as replays and bots spell it. */
void game_write_command(const struct game *game, struct command command, struct text *text);
bool game_read_command(const struct game *game, const char *text, struct command *command);

static inline bool game_is_over(const struct game *game)
{
    return game_to_move(game) == NOBODY;
}

#endif
