/* Everything that the player has won, gathered for the records command and the records screen. */
#ifndef PROFILE_HONOURS_H
#define PROFILE_HONOURS_H

#include "profile/medal.h"

struct level_result {
    char *name; /* as a LEVEL argument on the command line; NULL if it is not in the library and its file is gone */
    char title[64], fingerprint[FINGERPRINT_SIZE]; /* the fingerprint is a hash of the map and rules */
    bool has_best; /* a level may have been played only in contests (see medal.h), or never finished */
    int best;      /* a score, or else a number of moves */
    bool is_score; /* `best` is a score */
    int par;
    enum medal medal;
};

typedef ARRAY(struct level_result) level_result_list;

/* Returns a result for each level played: the menu's levels in order, and then daily races and any others. */
level_result_list honours_levels(const record_list *records);
void honours_free_levels(level_result_list *levels);

/* One line of the records listing. A heading has an empty value. */
struct honours_line {
    char label[64], value[48];
    enum medal medal;
};

typedef ARRAY(struct honours_line) honours_lines;

/* Returns the whole listing: medal totals, daily streak, trophies, results against each AI, and best results. */
honours_lines honours_list(void);

#endif
