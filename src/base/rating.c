#include "base/rating.h"

#include <math.h>

enum { NEWTON_STEPS = 50 };

typedef double matrix[RATING_MAX_PLAYERS][RATING_MAX_PLAYERS];

static const double elo_per_unit = 400 / M_LN10, standard_errors_for_95_percent = 1.96;

/* One game of n players gives a result for every pair, but those are not independent: whoever beats one is likelier to
 * beat the next. Among equals, a player's wins vary (n + 1) / 3 times as much as if they were, so each pair counts for
 * that much less. */
void rating_add_game(struct rating_tally *tally, const int *places, double weight)
{
    weight *= 3.0 / (tally->count + 1);
    for (int a = 0; a < tally->count; a++)
        for (int b = 0; b < tally->count; b++)
            if (a != b && places[a] <= places[b])
                tally->wins[a][b] += places[a] == places[b] ? weight / 2 : weight;
}

/* Gauss-Jordan elimination in place. The matrix is positive definite, so no pivot is zero. */
static void invert(matrix m, int count)
{
    for (int pivot = 0; pivot < count; pivot++) {
        double scale = 1 / m[pivot][pivot];
        m[pivot][pivot] = 1;
        for (int column = 0; column < count; column++)
            m[pivot][column] *= scale;
        for (int row = 0; row < count; row++) {
            if (row == pivot)
                continue;
            double factor = m[row][pivot];
            m[row][pivot] = 0;
            for (int column = 0; column < count; column++)
                m[row][column] -= factor * m[pivot][column];
        }
    }
}

/* Works out the slope of the log-likelihood and the inverse of its curvature.
 *
 * Each player is lent one drawn game, spread over the others, so that one who never loses still has a finite rating.
 * Only differences of strength matter, which leaves the curvature singular. Adding 1 to every entry mends that, and
 * adds just 1 / count^2 to every entry of the inverse, which is taken off again. */
static void measure(const struct rating_tally *tally, const double *strengths, double *slope, matrix covariance)
{
    int count = tally->count;
    double lent = 0.5 / (count - 1);
    for (int a = 0; a < count; a++) {
        slope[a] = 0;
        covariance[a][a] = 1;
        for (int b = 0; b < count; b++) {
            if (a == b)
                continue;
            double games = tally->wins[a][b] + tally->wins[b][a] + 2 * lent;
            double chance = 1 / (1 + exp(strengths[b] - strengths[a])), information = games * chance * (1 - chance);
            slope[a] += tally->wins[a][b] + lent - games * chance;
            covariance[a][b] = 1 - information;
            covariance[a][a] += information;
        }
    }
    invert(covariance, count);
    for (int i = 0; i < count * count; i++)
        covariance[i / count][i % count] -= 1.0 / (count * count);
}

void rating_compute(const struct rating_tally *tally, struct rating *ratings)
{
    double strengths[RATING_MAX_PLAYERS] = {0}, slope[RATING_MAX_PLAYERS];
    matrix covariance = {0};
    for (int step = 0; step < NEWTON_STEPS && tally->count > 1; step++) {
        measure(tally, strengths, slope, covariance);
        for (int a = 0; a < tally->count; a++)
            for (int b = 0; b < tally->count; b++)
                strengths[a] += covariance[a][b] * slope[b];
    }
    for (int a = 0; a < tally->count; a++) {
        double elo = RATING_MEAN + elo_per_unit * strengths[a];
        double margin = standard_errors_for_95_percent * elo_per_unit * sqrt(covariance[a][a]);
        ratings[a] = (struct rating){elo, elo - margin, elo + margin};
    }
}
