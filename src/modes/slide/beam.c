#include "modes/slide/beam.h"

#include <string.h>

#include "modes/slide/estimator.h"

enum { SIDES = 4, SEEN_SLOTS_PER_WIDTH = 16 };

/* A position's score is the sum of its tiles' squared straight-line distances from home, plus this much for each linear
 * conflict. Squaring brings the far tiles in first, while moving them still carries others the right way too. */
enum { CONFLICT_SCORE = 8 };

/* How a position was reached: from which one of the layer before, and to which side the gap moved. */
struct link {
    uint16_t parent, side;
};

/* What is known of a position before its tiles are written out. */
struct candidate {
    uint64_t hash;
    struct link link;
    int16_t bound; /* on the moves still needed */
    int16_t score; /* counted from the start's; the lower, the more promising */
};

struct position {
    struct candidate about;
    uint8_t gap, tiles[SLIDE_MAX_CELLS];
};

/* What one tile in one cell adds to a position. */
struct tile_cost {
    uint64_t hash; /* a position's hash is the XOR of these, which is Zobrist hashing */
    int distance, score;
};

typedef ARRAY(struct position) position_list;

struct beam {
    struct estimator estimator;
    int width, moves_to_beat;
    int neighbours[SLIDE_MAX_CELLS][SIDES];
    struct vec points[SLIDE_MAX_CELLS];
    struct tile_cost costs[SLIDE_MAX_CELLS][SLIDE_MAX_CELLS]; /* by tile and cell */
    position_list layer, next_layer;
    int visited; /* the positions of `layer` that have been expanded */
    ARRAY(struct candidate) candidates, sorted;
    ARRAY(struct link *) links; /* for each move made, those of the layer that it led to */
    uint32_t *seen;             /* parts of the hashes of recent positions; a new one overwrites an old one */
    int goal_index;             /* in `layer`, once there is a run */
    struct beam_result result;
};

static struct tile_cost cost_of(const struct beam *beam, int tile, int cell, struct rng *rng)
{
    struct vec way = vec_sub(beam->estimator.homes[tile], beam->points[cell]);
    return (struct tile_cost){.hash = rng_next(rng), .distance = abs(way.x) + abs(way.y), .score = vec_dot(way, way)};
}

struct beam *beam_new(const struct slide_board *board, const uint8_t *tiles, int width, int moves_to_beat)
{
    struct beam *beam = mem_zeroed(1, sizeof *beam);
    struct position start = {.gap = (uint8_t)tiles_find(tiles, GAP)};
    struct rng rng = {0};
    beam->estimator = estimator_for(board);
    beam->width = width;
    beam->moves_to_beat = moves_to_beat;
    beam->seen = mem_zeroed((size_t)width * SEEN_SLOTS_PER_WIDTH, sizeof *beam->seen);
    beam->result.is_exhaustive = true;
    for (int cell = 0; cell < board->cells; cell++) {
        beam->points[cell] = slide_point(board, cell);
        for (int side = 0; side < SIDES; side++)
            beam->neighbours[cell][side] = slide_neighbour(board, cell, 2 * side);
        for (int tile = 1; tile < board->cells; tile++)
            beam->costs[tile][cell] = cost_of(beam, tile, cell, &rng);
    }
    memcpy(start.tiles, tiles, (size_t)board->cells);
    start.about.bound = (int16_t)estimate_with_conflicts(&beam->estimator, tiles);
    array_push(&beam->layer, start);
    return beam;
}

void beam_free(struct beam *beam)
{
    if (!beam)
        return;
    for (int i = 0; i < beam->links.count; i++)
        free(beam->links.items[i]);
    array_free(&beam->links);
    array_free(&beam->layer);
    array_free(&beam->next_layer);
    array_free(&beam->candidates);
    array_free(&beam->sorted);
    free(beam->seen);
    free(beam);
}

size_t beam_bytes(int width, int moves_to_beat)
{
    return (size_t)width * (2 * sizeof(struct position) + sizeof(struct candidate) * 2 * SIDES +
                            SEEN_SLOTS_PER_WIDTH * sizeof(uint32_t) + (size_t)moves_to_beat * sizeof(struct link));
}

/* Returns how the linear conflicts change if the tile in `cell` slides into the gap. A tile that moves along a row
 * keeps its order in that row, so only its own goal column can change, and only if it enters or leaves it. */
static int conflict_change(const struct beam *beam, struct position *position, int cell)
{
    const struct estimator *estimator = &beam->estimator;
    struct vec from = beam->points[cell], to = beam->points[position->gap];
    struct vec home = estimator->homes[position->tiles[cell]];
    bool along_row = from.y == to.y;
    int line = along_row ? home.x : home.y;
    if (along_row ? line != from.x && line != to.x : line != from.y && line != to.y)
        return 0;
    int (*count)(const struct estimator *, const uint8_t *, int) =
        along_row ? estimate_column_conflicts : estimate_row_conflicts;
    int before = count(estimator, position->tiles, line);
    tiles_swap(position->tiles, cell, position->gap);
    int after = count(estimator, position->tiles, line);
    tiles_swap(position->tiles, cell, position->gap);
    return after - before;
}

/* Lists the successors of a position that could still beat the best run, but for the one that takes a move back. */
static void expand(struct beam *beam, int index)
{
    struct position *position = &beam->layer.items[index];
    int moves = beam->links.count, back = moves ? (position->about.link.side + SIDES / 2) % SIDES : NO_CELL;
    for (int side = 0; side < SIDES; side++) {
        int cell = beam->neighbours[position->gap][side];
        if (cell == NO_CELL || side == back)
            continue;
        const struct tile_cost *costs = beam->costs[position->tiles[cell]];
        struct tile_cost before = costs[cell], after = costs[position->gap];
        int conflicts = conflict_change(beam, position, cell);
        struct candidate next = {
            .hash = position->about.hash ^ before.hash ^ after.hash,
            .link = {(uint16_t)index, (uint16_t)side},
            .bound = (int16_t)(position->about.bound + after.distance - before.distance + 2 * conflicts),
            .score = (int16_t)(position->about.score + after.score - before.score + CONFLICT_SCORE * conflicts)};
        if (moves + 1 + next.bound < beam->moves_to_beat)
            array_push(&beam->candidates, next);
    }
}

/* Copies the candidates to `sorted`, best first. Scores are small whole numbers, which suits a counting sort. */
static void sort_candidates(struct beam *beam)
{
    const struct candidate *first = beam->candidates.items, *end = first + beam->candidates.count;
    int least = first->score, most = first->score;
    for (const struct candidate *candidate = first; candidate < end; candidate++) {
        least = int_min(least, candidate->score);
        most = int_max(most, candidate->score);
    }
    int *starts = mem_zeroed((size_t)(most - least) + 2, sizeof *starts);
    for (const struct candidate *candidate = first; candidate < end; candidate++)
        starts[candidate->score - least + 1]++;
    for (int score = 1; score <= most - least; score++)
        starts[score] += starts[score - 1];
    array_reserve(&beam->sorted, beam->candidates.count);
    for (const struct candidate *candidate = first; candidate < end; candidate++)
        beam->sorted.items[starts[candidate->score - least]++] = *candidate;
    free(starts);
}

/* Notes a position, and returns whether it was seen lately. Without this the beam would fill with copies. */
static bool is_repeat(struct beam *beam, uint64_t hash)
{
    uint32_t *slot = &beam->seen[(hash >> 32) * SEEN_SLOTS_PER_WIDTH * (uint64_t)beam->width >> 32];
    bool repeat = *slot == (uint32_t)hash;
    *slot = (uint32_t)hash;
    return repeat;
}

/* Makes the best candidates the new layer. Hashes can collide, so a search that is still exhaustive ignores them. */
static void keep_best(struct beam *beam)
{
    position_list next = beam->next_layer;
    struct link *links = mem_resize(NULL, (size_t)int_min(beam->width, beam->candidates.count), sizeof *links);
    if (beam->candidates.count > beam->width)
        beam->result.is_exhaustive = false;
    next.count = 0;
    for (int i = 0; i < beam->candidates.count && next.count < beam->width; i++) {
        struct candidate candidate = beam->sorted.items[i];
        if (!beam->result.is_exhaustive && is_repeat(beam, candidate.hash))
            continue;
        if (candidate.bound == 0) {
            beam->result.has_run = true;
            beam->goal_index = next.count;
        }
        links[next.count] = candidate.link;
        array_push(&next, beam->layer.items[candidate.link.parent]);
        struct position *position = &array_last(&next);
        int cell = beam->neighbours[position->gap][candidate.link.side];
        tiles_swap(position->tiles, position->gap, cell);
        position->gap = (uint8_t)cell;
        position->about = candidate;
    }
    array_push(&beam->links, links);
    beam->next_layer = beam->layer;
    beam->layer = next;
}

bool beam_advance(struct beam *beam, int64_t nodes)
{
    for (; nodes > 0 && beam->visited < beam->layer.count; nodes--) {
        expand(beam, beam->visited++);
        beam->result.expanded++;
    }
    if (beam->visited < beam->layer.count)
        return false;
    if (!beam->candidates.count)
        return true;
    sort_candidates(beam);
    keep_best(beam);
    beam->visited = beam->candidates.count = 0;
    return beam->result.has_run;
}

struct beam_result beam_result(const struct beam *beam)
{
    return beam->result;
}

void beam_take_run(const struct beam *beam, heading_list *run)
{
    array_reserve(run, beam->links.count);
    run->count = beam->links.count;
    for (int move = run->count - 1, index = beam->goal_index; move >= 0; move--) {
        struct link link = beam->links.items[move][index];
        run->items[move] = 2 * link.side;
        index = link.parent;
    }
}
