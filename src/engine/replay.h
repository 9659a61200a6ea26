/* Writes and reads replays. A replay is one self-contained JSON file with a game's level, setup and commands. The
 * replay of an unfinished game is a saved game. */
#ifndef ENGINE_REPLAY_H
#define ENGINE_REPLAY_H

#include "engine/game.h"

enum { REPLAY_FORMAT = 1 };

#define REPLAY_MAX_BYTES (64 * MIB)

/* Returns an object with the members of a replay that say how the game began: the versions, level, seats and seed. */
json_t *replay_header(const struct game *game);

/* Returns the replay of the game up to its current turn. The caller frees the text. */
char *replay_to_text(const struct game *game);

bool replay_save(const struct game *game, const char *path, struct error *error);

/* Plays a replay through the rules. `*game` gets the game at its last legal turn, or NULL if the file is unreadable. */
enum verdict replay_read(const struct json_file *file, struct game **game, struct error *error);

/* The state of an incremental replay_read, which plays a command at a time so that a screen can stay responsive. */
struct playback {
    const struct json_file *file;
    struct game *game;      /* the caller frees it; NULL if the file is unreadable */
    enum verdict verdict;   /* the judgement of the file, as far as it has been played */
    int command_count;      /* in the whole file */
    size_t items_read;      /* how many items of the file's "commands" array have been read */
    struct command command; /* the command of the last item read */
    int repeats_remaining;  /* how many more times to play that command */
};

/* replay_begin sets up the game, and each replay_step plays one command. Both return true if replay_step should be
 * called next. False means the end or a failure: `verdict` is then final, and says which. */
bool replay_begin(struct playback *playback, const struct json_file *file, struct error *error);
bool replay_step(struct playback *playback, struct error *error);

/* Calls replay_step repeatedly for about this long, and returns what it last returned. */
bool replay_step_for(struct playback *playback, double seconds, struct error *error);

/* Reads only `series` and `series_step` into the setup, without playing the replay. */
void replay_read_series(const struct json_file *file, struct setup *setup);

/* Whether the file uses a format, a mode or a version of the rules that only a later release knows. */
bool replay_needs_newer_release(const struct json_file *file);

#endif
