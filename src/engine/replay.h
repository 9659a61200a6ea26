/* A game as one JSON file that needs nothing else. An unfinished replay is a saved game. */
#ifndef ENGINE_REPLAY_H
#define ENGINE_REPLAY_H

#include "engine/game.h"

enum { REPLAY_FORMAT = 1 };

#define REPLAY_MAX_BYTES (64 * MIB)

/* The members of a replay that say how the game began: the versions, the level, the seats and the seed. */
json_t *replay_heading(const struct game *game);

/* The game up to its present turn. The caller frees the text. */
char *replay_to_text(const struct game *game);

bool replay_save(const struct game *game, const char *path, struct error *error);

/* Plays a replay through the rules. Sets `*game`, at its last good turn, unless it is unreadable. */
enum verdict replay_read(const struct json_file *file, struct game **game, struct error *error);

/* The same reading done a command at a time, so that a screen can stay alive during a long replay. */
struct playback {
    const struct json_file *file;
    struct game *game;      /* the caller frees it; NULL if the file is unreadable */
    enum verdict verdict;   /* so far */
    int total;              /* how many commands the file holds */
    size_t items_read;      /* of the file's "commands" */
    struct command command; /* the last item read, which is still to be played `repeats` times */
    int repeats;
};

/* Each returns whether there is more to do. */
bool replay_begin(struct playback *playback, const struct json_file *file, struct error *error);
bool replay_step(struct playback *playback, struct error *error);

/* Steps for about this long. */
bool replay_step_for(struct playback *playback, double seconds, struct error *error);

/* Sets just the series and its step, which takes no playing through. */
void replay_read_series(const struct json_file *file, struct setup *setup);

/* Whether the file is of a format, or of rules, that only a later version knows. */
bool replay_is_newer(const struct json_file *file);

#endif
