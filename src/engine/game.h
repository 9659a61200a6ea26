/* A game of any mode: a level, a setup, a log of commands, and the state at one point in that log. A *turn* is one
 * command by one *seat* (player). The rules are deterministic, so undo, redo and seeking all work by replaying the log
 * from a snapshot of an earlier state. */
#ifndef ENGINE_GAME_H
#define ENGINE_GAME_H

#include "engine/mode.h"

enum { GAME_MAX_COMMANDS = 1000000, RULES_NEWEST = 0 /* as a rules version: the mode's newest */ };

struct log_entry {
    struct command command;
    int seat; /* the seat that gave the command */
};

/* Anyone may read the fields. Apart from `setup`, `hint_count` and `undo_count`, only the functions below set them. */
struct game {
    const struct mode *mode;
    int rules_version;
    struct level *level;
    void *world;        /* the mode's own form of the level, which play does not change */
    struct setup setup; /* who has each seat, and the options of this game */
    ARRAY(struct log_entry) log;
    int turn; /* how many commands of the log have been applied; the rest can be redone */
    size_t state_size;
    void *state;          /* everything that play changes, as it is at `turn` */
    void *previous_state; /* before the last command, for animation; equals `state` if `turn` is 0 or one was refused */
    int hint_count, undo_count; /* how many of each the player has used */
    int snapshot_interval;      /* in turns */
    ARRAY(void *) snapshots;    /* item i is the state at turn i * snapshot_interval */
};

/* Both take ownership of the level, even on failure, and return NULL on failure. The new game has one seat, for a
 * person, at the level's first start. */
struct game *game_new(struct level *level, struct error *error);
struct game *game_new_by_version(struct level *level, int rules_version, struct error *error);

struct game *game_copy(const struct game *game);
void game_free(struct game *game);

/* Restarts the game with this setup and an empty log. Each seat's start is taken modulo the number of starts, and
 * START_BEST becomes the first start. */
void game_begin(struct game *game, const struct setup *setup);

/* An agent_ops.open for an agent that keeps no data between commands. It returns NULL; use `free` as the `close`. */
void *agent_open_nothing(const void *world, uint64_t seed);

/* Applies and logs a command, discarding any commands that could have been redone. Returns false if it is refused. */
bool game_play(struct game *game, struct command command, struct error *error);

/* Appends the extra commands of `ahead`, a copy of this game that has been played further. The turn does not change. */
void game_extend_log(struct game *game, const struct game *ahead);

/* Moves to any turn of the log. */
void game_seek(struct game *game, int turn);

/* Returns a copy of the state at an earlier turn, without changing the game. The caller frees it. */
void *game_state_at(const struct game *game, int turn);

/* Undo goes back to just before a person's last command. Redo goes forward to a person's next turn, or to the end of
 * the log. Each returns false if there is nothing to undo or redo. */
bool game_undo(struct game *game);
bool game_redo(struct game *game);

/* Gives a seat to a person, and discards the commands after this turn. The game leaves any series or cup. */
void game_take_over(struct game *game, int seat);

int game_to_move(const struct game *game); /* the seat whose turn it is, or NOBODY if the game is over */
bool game_awaits_person(const struct game *game);
struct outcome game_outcome(const struct game *game);

/* The result's `length` leaves out the seat's `delay_turns`, which it sat out to give others a head start. */
struct seat_result game_seat_result(const struct game *game, int seat);

/* The seat whose result stands for the whole game: the first person's, or else the winner's, or else seat 0. */
int game_main_seat(const struct game *game);

/* Convert a command to and from its text in replays and bot messages. These also handle the command "resign". */
void game_write_command(const struct game *game, struct command command, struct text *text);
bool game_read_command(const struct game *game, const char *text, struct command *command);

static inline bool game_is_over(const struct game *game)
{
    return game_to_move(game) == NOBODY;
}

#endif
