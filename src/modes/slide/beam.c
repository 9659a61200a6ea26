#include "modes/slide/beam.h"

#include <string.h>

#include "modes/slide/estimator.h"

/* A side is a direction in which the gap can move: north, east, south or west. */
enum { SIDES = 4, NO_SIDE = -1, SEEN_SLOTS_PER_WIDTH = 16 };

/* A position's score is the sum of its tiles' squared straight-line distances from their goal cells, plus
 * CONFLICT_SCORE for each linear conflict (see estimator.h). Squaring favours moving the farthest tiles first, while
 * those moves can still bring other tiles nearer too. */
enum { CONFLICT_SCORE = 8 };

/* How a position was reached: the index of its parent in the previous layer, and the side to which the gap moved. */
struct link {
    uint16_t parent, side;
};

/* A successor that may be kept for the next layer. Its tiles are filled in only if it is kept. */
struct candidate {
    uint64_t hash;
    struct link link;
    int16_t lower_bound; /* on the moves still needed */
    int16_t score;       /* relative to the starting position's score; lower is more promising */
};

struct position {
    struct candidate summary;
    uint8_t gap, tiles[SLIDE_MAX_CELLS]; /* the empty cell, and the tile in each cell */
};

/* What one tile in one cell adds to a position. */
struct tile_cost {
    uint64_t hash;       /* a position's hash is the XOR of these, which is Zobrist hashing */
    int distance, score; /* from the goal cell: Manhattan, and squared straight-line */
};

typedef ARRAY(struct position) position_list;

struct beam {
    struct estimator estimator;
    int width, moves_to_beat;
    int neighbours[SLIDE_MAX_CELLS][SIDES];
    struct vec points[SLIDE_MAX_CELLS];                       /* the column and row of each cell */
    struct tile_cost costs[SLIDE_MAX_CELLS][SLIDE_MAX_CELLS]; /* by tile and cell */
    position_list layer, next_layer;
    int next_to_expand; /* an index into `layer` */
    ARRAY(struct candidate) candidates, sorted;
    ARRAY(struct link *) links; /* for each layer after the first, the link of each of its positions */
    uint32_t *seen_hashes;      /* the low halves of recent hashes; a collision overwrites the slot */
    int goal_index;             /* in `layer`, once there is a solution */
    struct beam_result result;
};

static struct tile_cost cost_of(const struct beam *beam, int tile, int cell, struct rng *rng)
{
    struct vec to_goal = vec_sub(beam->estimator.goal_points[tile], beam->points[cell]);
    return (struct tile_cost){
        .hash = rng_next(rng), .distance = abs(to_goal.x) + abs(to_goal.y), .score = vec_dot(to_goal, to_goal)};
}

struct beam *beam_new(const struct slide_board *board, const uint8_t *tiles, int width, int moves_to_beat)
{
    struct beam *beam = mem_zeroed(1, sizeof *beam);
    struct position start = {.gap = (uint8_t)tiles_find(tiles, GAP)};
    struct rng rng = {0};
    beam->estimator = estimator_for(board);
    beam->width = width;
    beam->moves_to_beat = moves_to_beat;
    beam->seen_hashes = mem_zeroed((size_t)width * SEEN_SLOTS_PER_WIDTH, sizeof *beam->seen_hashes);
    beam->result.is_exhaustive = true;
    for (int cell = 0; cell < board->cell_count; cell++) {
        beam->points[cell] = slide_point(board, cell);
        for (int side = 0; side < SIDES; side++)
            beam->neighbours[cell][side] = slide_neighbour(board, cell, COMPASS_RIGHT_ANGLE * side);
        for (int tile = 1; tile < board->cell_count; tile++)
            beam->costs[tile][cell] = cost_of(beam, tile, cell, &rng);
    }
    memcpy(start.tiles, tiles, (size_t)board->cell_count);
    start.summary.lower_bound = (int16_t)estimate_with_conflicts(&beam->estimator, tiles);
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
    free(beam->seen_hashes);
    free(beam);
}

size_t beam_bytes(int width, int moves_to_beat)
{
    /* For each unit of width: two layers, two lists of candidates, the seen hashes, and a link for each move. */
    return (size_t)width * (2 * sizeof(struct position) + sizeof(struct candidate) * 2 * SIDES +
                            SEEN_SLOTS_PER_WIDTH * sizeof(uint32_t) + (size_t)moves_to_beat * sizeof(struct link));
}

/* Returns the change in linear conflicts if the tile in `cell` slides into the gap. A tile that moves along a row keeps
 * its order in that row, so only the conflicts in the tile's goal column can change, and only if the tile enters or
 * leaves that column. The same holds with rows and columns exchanged. */
static int conflict_change(const struct beam *beam, struct position *position, int cell)
{
    const struct estimator *estimator = &beam->estimator;
    struct vec from = beam->points[cell], to = beam->points[position->gap];
    struct vec goal = estimator->goal_points[position->tiles[cell]];
    bool is_along_row = from.y == to.y;
    int goal_line = is_along_row ? goal.x : goal.y;
    int from_line = is_along_row ? from.x : from.y, to_line = is_along_row ? to.x : to.y;
    if (goal_line != from_line && goal_line != to_line)
        return 0;
    int (*count_conflicts)(const struct estimator *, const uint8_t *, int) =
        is_along_row ? estimate_column_conflicts : estimate_row_conflicts;
    int before = count_conflicts(estimator, position->tiles, goal_line);
    tiles_swap(position->tiles, cell, position->gap);
    int after = count_conflicts(estimator, position->tiles, goal_line);
    tiles_swap(position->tiles, cell, position->gap);
    return after - before;
}

/* Adds to the candidates each successor that could still beat the best solution. Undoing the last move is skipped. */
static void expand(struct beam *beam, int index)
{
    struct position *position = &beam->layer.items[index];
    int depth = beam->links.count;
    int reverse_side = depth ? (position->summary.link.side + SIDES / 2) % SIDES : NO_SIDE;
    for (int side = 0; side < SIDES; side++) {
        int cell = beam->neighbours[position->gap][side];
        if (cell == NO_CELL || side == reverse_side)
            continue;
        const struct tile_cost *costs = beam->costs[position->tiles[cell]];
        struct tile_cost before = costs[cell], after = costs[position->gap];
        int added_conflicts = conflict_change(beam, position, cell);
        struct candidate next = {.hash = position->summary.hash ^ before.hash ^ after.hash,
                                 .link = {(uint16_t)index, (uint16_t)side},
                                 .lower_bound = (int16_t)(position->summary.lower_bound + after.distance -
                                                          before.distance + MOVES_PER_CONFLICT * added_conflicts),
                                 .score = (int16_t)(position->summary.score + after.score - before.score +
                                                    CONFLICT_SCORE * added_conflicts)};
        if (depth + 1 + next.lower_bound < beam->moves_to_beat)
            array_push(&beam->candidates, next);
    }
}

/* Copies the candidates to `sorted`, best first. Scores are small whole numbers, which suits a counting sort. */
static void sort_candidates(struct beam *beam)
{
    const struct candidate *first = beam->candidates.items, *end = first + beam->candidates.count;
    int min_score = first->score, max_score = first->score;
    for (const struct candidate *candidate = first; candidate < end; candidate++) {
        min_score = int_min(min_score, candidate->score);
        max_score = int_max(max_score, candidate->score);
    }
    /* Each score is counted one slot late, so that the running totals give the start of its bucket. */
    int *bucket_starts = mem_zeroed((size_t)(max_score - min_score) + 2, sizeof *bucket_starts);
    for (const struct candidate *candidate = first; candidate < end; candidate++)
        bucket_starts[candidate->score - min_score + 1]++;
    for (int bucket = 1; bucket <= max_score - min_score; bucket++)
        bucket_starts[bucket] += bucket_starts[bucket - 1];
    array_reserve(&beam->sorted, beam->candidates.count);
    for (const struct candidate *candidate = first; candidate < end; candidate++)
        beam->sorted.items[bucket_starts[candidate->score - min_score]++] = *candidate;
    free(bucket_starts);
}

/* Records a hash, and returns whether it was seen recently. Without this check the beam would fill with duplicates. The
 * high half of the hash, scaled to the size of the table, chooses the slot. */
static bool check_and_mark_seen(struct beam *beam, uint64_t hash)
{
    uint32_t *slot = &beam->seen_hashes[(hash >> 32) * SEEN_SLOTS_PER_WIDTH * (uint64_t)beam->width >> 32];
    bool was_seen = *slot == (uint32_t)hash;
    *slot = (uint32_t)hash;
    return was_seen;
}

/* Makes the best candidates the new layer. A hash collision could drop a position that is not a duplicate, so
 * duplicates are kept while the search is still exhaustive. */
static void keep_best(struct beam *beam)
{
    position_list next = beam->next_layer;
    struct link *links = mem_resize(NULL, (size_t)int_min(beam->width, beam->candidates.count), sizeof *links);
    if (beam->candidates.count > beam->width)
        beam->result.is_exhaustive = false;
    next.count = 0;
    for (int i = 0; i < beam->candidates.count && next.count < beam->width; i++) {
        struct candidate candidate = beam->sorted.items[i];
        if (!beam->result.is_exhaustive && check_and_mark_seen(beam, candidate.hash))
            continue;
        if (candidate.lower_bound == 0) {
            beam->result.has_solution = true;
            beam->goal_index = next.count;
        }
        links[next.count] = candidate.link;
        array_push(&next, beam->layer.items[candidate.link.parent]);
        struct position *position = &array_last(&next);
        int cell = beam->neighbours[position->gap][candidate.link.side];
        tiles_swap(position->tiles, position->gap, cell);
        position->gap = (uint8_t)cell;
        position->summary = candidate;
    }
    array_push(&beam->links, links);
    beam->next_layer = beam->layer;
    beam->layer = next;
}

bool beam_advance(struct beam *beam, int64_t node_budget)
{
    for (; node_budget > 0 && beam->next_to_expand < beam->layer.count; node_budget--) {
        expand(beam, beam->next_to_expand++);
        beam->result.expanded_count++;
    }
    if (beam->next_to_expand < beam->layer.count)
        return false;
    if (!beam->candidates.count)
        return true;
    sort_candidates(beam);
    keep_best(beam);
    beam->next_to_expand = beam->candidates.count = 0;
    return beam->result.has_solution;
}

struct beam_result beam_result(const struct beam *beam)
{
    return beam->result;
}

void beam_get_solution(const struct beam *beam, heading_list *solution)
{
    array_reserve(solution, beam->links.count);
    solution->count = beam->links.count;
    for (int move = solution->count - 1, index = beam->goal_index; move >= 0; move--) {
        struct link link = beam->links.items[move][index];
        solution->items[move] = COMPASS_RIGHT_ANGLE * link.side;
        index = link.parent;
    }
}
