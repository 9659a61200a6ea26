/* Ratings on the Elo scale, with their uncertainty, from who beat whom.
 *
 * This is the Bradley-Terry model: a player of strength a beats one of strength b with chance 1 / (1 + e^(b - a)). The
 * strengths are those that make the results most likely, found by Newton's method. There is just one top, since the
 * log-likelihood is concave. Its curvature at the top, the Fisher information, says how far they could be out. */
#ifndef BASE_RATING_H
#define BASE_RATING_H

enum { RATING_MAX_PLAYERS = 8, RATING_MEAN = 1500 };

/* All zeros but `count` is no games yet. */
struct rating_tally {
    int count;
    double wins[RATING_MAX_PLAYERS][RATING_MAX_PLAYERS]; /* of the first over the second; a tie is half to each */
};

/* Adds a game that all took part in. A lower place is better. `weight` is 1 for a game that is independent of the rest.
 */
void rating_add_game(struct rating_tally *tally, const int *places, double weight);

struct rating {
    double elo, low, high; /* with its 95% interval */
};

void rating_compute(const struct rating_tally *tally, struct rating *ratings);

#endif
