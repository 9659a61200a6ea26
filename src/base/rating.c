#include "base/rating.h"

#include <math.h>

enum { NEWTON_STEPS = 50 };

typedef double matrix[RATING_MAX_PLAYERS][RATING_MAX_PLAYERS];

static const double elo_per_strength = 400 / M_LN10, standard_errors_for_95_percent = 1.96;

/* One game of n players gives a result for every pair, but those results are not independent: a player who beats one
 * opponent is likelier to beat the next. Among equal players, the variance of a player's wins is (n + 1) / 3 times what
 * independent results would give, so each pair's weight is divided by that factor. */
void rating_add_game(struct rating_tally *tally, const int *places, double weight)
{
    weight *= 3.0 / (tally->count + 1);
    for (int a = 0; a < tally->count; a++)
        for (int b = 0; b < tally->count; b++)
            if (a != b && places[a] <= places[b])
                tally->wins[a][b] += places[a] == places[b] ? weight / 2 : weight;
}

/* Gauss-Jordan elimination in place. The matrix is positive definite, so no pivot is zero. */
static void invert(matrix m, int size)
{
    for (int pivot = 0; pivot < size; pivot++) {
        double scale = 1 / m[pivot][pivot];
        m[pivot][pivot] = 1;
        for (int column = 0; column < size; column++)
            m[pivot][column] *= scale;
        for (int row = 0; row < size; row++) {
            if (row == pivot)
                continue;
            double factor = m[row][pivot];
            m[row][pivot] = 0;
            for (int column = 0; column < size; column++)
                m[row][column] -= factor * m[pivot][column];
        }
    }
}

/* Computes the gradient of the log-likelihood, and the inverse of the Fisher information, which is the covariance.
 *
 * As a prior, each player is given one drawn game, spread over the opponents, so that a player who never loses still
 * has a finite rating. Only differences of strength matter, so the information matrix is singular. Adding 1 to every
 * entry makes it invertible, and adds just 1 / player_count^2 to every entry of the inverse, which is subtracted
 * again. */
static void compute_gradient_and_covariance(const struct rating_tally *tally, const double *strengths, double *gradient,
                                            matrix covariance)
{
    int player_count = tally->count;
    double prior_wins = 0.5 / (player_count - 1);
    for (int a = 0; a < player_count; a++) {
        gradient[a] = 0;
        covariance[a][a] = 1;
        for (int b = 0; b < player_count; b++) {
            if (a == b)
                continue;
            double game_count = tally->wins[a][b] + tally->wins[b][a] + 2 * prior_wins;
            double win_chance = 1 / (1 + exp(strengths[b] - strengths[a])),
                   information = game_count * win_chance * (1 - win_chance);
            gradient[a] += tally->wins[a][b] + prior_wins - game_count * win_chance;
            covariance[a][b] = 1 - information;
            covariance[a][a] += information;
        }
    }
    invert(covariance, player_count);
    for (int i = 0; i < player_count * player_count; i++)
        covariance[i / player_count][i % player_count] -= 1.0 / (player_count * player_count);
}

void rating_compute(const struct rating_tally *tally, struct rating *ratings)
{
    double strengths[RATING_MAX_PLAYERS] = {0}, gradient[RATING_MAX_PLAYERS];
    matrix covariance = {0};
    for (int step = 0; step < NEWTON_STEPS && tally->count > 1; step++) {
        compute_gradient_and_covariance(tally, strengths, gradient, covariance);
        for (int a = 0; a < tally->count; a++)
            for (int b = 0; b < tally->count; b++)
                strengths[a] += covariance[a][b] * gradient[b];
    }
    for (int a = 0; a < tally->count; a++) {
        double elo = RATING_MEAN + elo_per_strength * strengths[a];
        double margin = standard_errors_for_95_percent * elo_per_strength * sqrt(covariance[a][a]);
        ratings[a] = (struct rating){elo, elo - margin, elo + margin};
    }
}
