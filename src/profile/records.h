/* The player's results, kept in a file with one line of JSON for each game. Each line is appended by a single write, so
 * neither a killed process nor a second copy of the program can damage the earlier lines. */
#ifndef PROFILE_RECORDS_H
#define PROFILE_RECORDS_H

#include "engine/game.h"

enum { FINGERPRINT_SIZE = 17 /* 16 hexadecimal digits and a NUL */ };

struct record {
    char fingerprint[FINGERPRINT_SIZE]; /* of the level */
    char date[11];                      /* local, as YYYY-MM-DD */
    char replay[80];                    /* the name of the game's file in the replays folder */
    bool has_finished, has_crashed;
    bool was_helped;        /* by a hint or an undo */
    int game_length, score; /* `game_length` is as in struct seat_result */
    char title[64];         /* of the level */

    /* The first release did not record these, so they may be empty or zero. */
    char mode[16];
    char source[256]; /* the level's file, if it was played from one */
    int par;          /* the fewest moves in which the level can be finished */
    int place;        /* 1 for the winner; 0 if the player did not finish */
    int64_t time;     /* in seconds since 1970 */
    bool is_contest;  /* as in struct seat_result */
    /* The names of the AIs that finished behind and ahead of the player, each followed by a comma. */
    char beaten_ais[MAX_SEATS * AI_NAME_SIZE], winning_ais[MAX_SEATS * AI_NAME_SIZE];
};

typedef ARRAY(struct record) record_list;

/* Computes a level's *fingerprint*, a hash of its mode, map and rules. Records identify levels by fingerprint, so an
 * edited level counts as a new one. */
void records_fingerprint(const struct mode *mode, const struct level *level, char fingerprint[FINGERPRINT_SIZE]);

/* Fills in a record with the game's result. Returns false unless exactly one person played. */
bool records_make(const struct game *game, struct record *record);

/* Appends a record of a game that is over and stored at `replay_path`, if exactly one person played it. */
bool records_add(const struct game *game, const char *replay_path, struct error *error);

/* Returns the records, oldest first. Lines that cannot be read are skipped. */
record_list records_read(void);

/* If the file has damaged lines, keeps it under another name and rewrites it without them. Returns false, with a
 * message in `error`, if there was damage. */
bool records_check_and_repair(struct error *error);

/* Whether any of the records is of a game on this level that reached the goal. */
bool records_have_finish(const record_list *records, const struct mode *mode, const struct level *level);

/* How often the player has finished ahead of an AI, and how often behind it. */
void records_against(const record_list *records, const char *ai, int *wins, int *losses);

/* Appends the five best scores on the game's level, marking the newest result. */
void records_format_high_scores(const struct game *game, struct text *text);

#endif
