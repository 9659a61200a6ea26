/* Beam search, which finds short runs on boards that are too large for an exact search.
 *
 * It is breadth-first search that keeps, of each layer, only the `width` positions that look nearest to the goal. A
 * wider beam takes longer and usually finds a shorter run. It looks only for runs shorter than the best one known, so
 * it drops any position whose moves so far plus a lower bound on the rest come to that many. If it never had to drop a
 * position for any other reason, it has tried everything, and has proved the best run to be a shortest one. */
#ifndef SLIDE_BEAM_H
#define SLIDE_BEAM_H

#include "modes/common/puzzle.h"
#include "modes/slide/map.h"

enum { BEAM_MAX_WIDTH = 1 << 16 };

struct beam;

struct beam_result {
    bool is_exhaustive; /* no position was dropped for want of room */
    bool has_run;
    int64_t expanded;
};

/* Looks for a run of fewer than `moves_to_beat` moves from `tiles`, which is not the goal. It borrows the board. */
struct beam *beam_new(const struct slide_board *board, const uint8_t *tiles, int width, int moves_to_beat);
void beam_free(struct beam *beam);

/* Returns the most memory that such a search can need. */
size_t beam_bytes(int width, int moves_to_beat);

/* Expands up to `nodes` positions of one layer. Returns true, and must not be called again, once the search is over. */
bool beam_advance(struct beam *beam, int64_t nodes);

struct beam_result beam_result(const struct beam *beam);

/* Replaces `run` with the gap's moves in the run that was found. */
void beam_take_run(const struct beam *beam, heading_list *run);

#endif
