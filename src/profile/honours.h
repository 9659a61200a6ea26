/* Everything that the player has won, gathered for the records command and the records screen. */
#ifndef PROFILE_HONOURS_H
#define PROFILE_HONOURS_H

#include "profile/medal.h"

struct level_result {
    char *name; /* as LEVEL takes it; NULL if the level has since changed or gone */
    char title[64], fingerprint[FINGERPRINT_SIZE];
    bool has_best; /* a level may have been played only in contests, or never finished */
    int best;      /* the score where the mode keeps scores, and otherwise the moves */
    int par;
    enum medal medal;
};

typedef ARRAY(struct level_result) level_result_list;

/* One for each level played, in the menu's order, and then the daily races. */
level_result_list honours_levels(const record_list *records);
void honours_free_levels(level_result_list *levels);

/* A line of the listing for people. A heading has no value. */
struct honour {
    char label[64], value[48];
    enum medal medal;
};

typedef ARRAY(struct honour) honour_list;

/* The medals in all, the daily streak, the trophies, the record against each AI, and the levels. */
honour_list honours_list(void);

#endif
