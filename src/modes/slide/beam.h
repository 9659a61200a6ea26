/* Beam search, which finds short solutions to sliding-tile puzzles that are too large for an exact search.
 *
 * Beam search is breadth-first search that keeps only the `width` most promising positions of each layer. A wider beam
 * takes longer and usually finds a shorter solution. The search also prunes any position whose moves so far, plus a
 * lower bound on the moves remaining, reach the length of the best known solution. If no layer ever exceeded the width,
 * the search was exhaustive, which proves that the best solution is optimal. */
#ifndef SLIDE_BEAM_H
#define SLIDE_BEAM_H

#include "modes/common/puzzle.h"
#include "modes/slide/map.h"

enum { BEAM_MAX_WIDTH = 1 << 16 }; /* an index into a layer must fit in 16 bits */

struct beam;

struct beam_result {
    bool is_exhaustive; /* no layer has exceeded the width */
    bool has_solution;
    int64_t expanded_count;
};

/* Seeks a solution of fewer than `moves_to_beat` moves from `tiles`, which is not the goal. Borrows the board. */
struct beam *beam_new(const struct slide_board *board, const uint8_t *tiles, int width, int moves_to_beat);
void beam_free(struct beam *beam);

/* Returns the most memory that such a search can need. */
size_t beam_bytes(int width, int moves_to_beat);

/* Expands up to `node_budget` positions of one layer. Returns true once the search is over, and must not be called
 * again after that. */
bool beam_advance(struct beam *beam, int64_t node_budget);

struct beam_result beam_result(const struct beam *beam);

/* Replaces `solution` with the gap's moves in the solution that was found. */
void beam_get_solution(const struct beam *beam, heading_list *solution);

#endif
