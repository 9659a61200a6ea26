/* Ratings on the Elo scale, with their uncertainty, from who beat whom.
 *
 * This is the Bradley-Terry model: a player of strength a beats one of strength b with chance 1 / (1 + e^(b - a)). The
 * strengths are the maximum-likelihood estimate, found by Newton's method. The log-likelihood is concave, so it has
 * just one maximum. Its curvature there, the Fisher information, gives the standard errors. */
#ifndef BASE_RATING_H
#define BASE_RATING_H

enum { RATING_MAX_PLAYERS = 8, RATING_MEAN = 1500 };

/* To start a tally, set `count` and leave the rest zero. */
struct rating_tally {
    int count;                                           /* of players */
    double wins[RATING_MAX_PLAYERS][RATING_MAX_PLAYERS]; /* [a][b] counts a's wins over b; a tie is half each */
};

/* Adds a game among all the players. `places` has the finishing place of each, and lower is better. `weight` is 1 for a
 * game that is independent of the other games. */
void rating_add_game(struct rating_tally *tally, const int *places, double weight);

struct rating {
    double elo, low, high; /* `low` to `high` is the 95% confidence interval of `elo` */
};

/* Fills in one rating for each player. */
void rating_compute(const struct rating_tally *tally, struct rating *ratings);

#endif
