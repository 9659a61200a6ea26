#include "modes/slide/deepen.h"

enum { BRANCH_DEPTH = 14, WORTH_A_THREAD = 20000 };

void deepen_start(struct deepen *search, const struct tray *tray, const struct patterns *patterns, tile_board board,
                  int bound)
{
    struct diver *diver = search->divers;
    *search = (struct deepen){.patterns = patterns};
    for (int cell = 0; cell < tray->cells; cell++) {
        int count = 0;
        for (int heading = 0; heading < COMPASS_POINTS; heading += 2)
            if (tray_neighbour(tray, cell, heading) != NO_CELL)
                search->neighbours[cell][count++] = (int8_t)tray_neighbour(tray, cell, heading);
        search->neighbours[cell][count] = NO_CELL;
        diver->tiles[cell] = (uint8_t)tiles_at(board, cell);
    }
    struct deepen_frame *root = diver->frames;
    *root = (struct deepen_frame){.gap = (int8_t)tiles_find(board, GAP), .came_from = NO_CELL};
    for (int side = 0; side < 2; side++)
        root->moves[side] = (uint8_t)patterns_index(patterns, board, side, diver->indices[side]);
    search->divers[1] = *diver;
    search->bound = int_max(bound, patterns_estimate(patterns, board));
    search->bound += (search->bound + tray_distance(tray, root->gap, tiles_find(tray->goal, GAP))) % 2;
}

/* How one group's index changes when a tile slides. */
struct change {
    int group;
    uint32_t flip;
};

static inline struct change change_for(const struct patterns *patterns, int tile, int from, int to)
{
    return (struct change){patterns->group[tile], (uint32_t)(from ^ to) << patterns->shift[tile]};
}

static inline struct change mirror_change_for(const struct patterns *patterns, int tile, int from, int to)
{
    return change_for(patterns, patterns->mirror_tile[tile], patterns->mirror_cell[from], patterns->mirror_cell[to]);
}

static inline int gain(const struct patterns *patterns, const uint32_t *indices, struct change change)
{
    const uint8_t *table = patterns->tables[change.group];
    return table[indices[change.group] ^ change.flip] - table[indices[change.group]];
}

static inline void slide(const struct patterns *patterns, struct diver *diver, int from, int to)
{
    int tile = diver->tiles[to] = diver->tiles[from];
    struct change plain = change_for(patterns, tile, from, to), mirrored = mirror_change_for(patterns, tile, from, to);
    diver->indices[0][plain.group] ^= plain.flip;
    diver->indices[1][mirrored.group] ^= mirrored.flip;
}

/* It works on a copy, so that the two cores never write to one cache line. */
static void dive(void *context, int worker)
{
    struct deepen *search = context;
    const struct patterns *patterns = search->patterns;
    struct diver diver = search->divers[worker];
    struct deepen_frame *frame = &diver.frames[diver.depth];
    int spare = search->bound - diver.depth - 1; /* the moves that may follow the next one */
    int64_t left = search->shares[worker];
    while (frame->moves[0] && left > 0 && !diver.surfaced) {
        int cell = (int)search->neighbours[frame->gap][frame->next_side++];
        if (cell == NO_CELL && frame == diver.frames) {
            diver.surfaced = true;
        } else if (cell == NO_CELL) {
            slide(patterns, &diver, frame->came_from, frame->gap);
            frame--;
            spare++;
        } else if (cell != frame->came_from) {
            int tile = diver.tiles[cell];
            int plain =
                frame->moves[0] + gain(patterns, diver.indices[0], change_for(patterns, tile, cell, frame->gap));
            if (plain > spare)
                continue;
            int mirrored = patterns->has_mirror
                               ? frame->moves[1] + gain(patterns, diver.indices[1],
                                                        mirror_change_for(patterns, tile, cell, frame->gap))
                               : 0;
            if (mirrored > spare ||
                (frame == diver.frames + BRANCH_DEPTH && diver.branches++ % PARALLEL_WORKERS != worker))
                continue;
            slide(patterns, &diver, cell, frame->gap);
            frame[1] = (struct deepen_frame){(int8_t)cell, frame->gap, 0, {(uint8_t)plain, (uint8_t)mirrored}};
            frame++;
            spare--;
            left--;
        }
    }
    diver.depth = (int)(frame - diver.frames);
    diver.expanded = search->shares[worker] - left;
    search->divers[worker] = diver;
}

static bool is_home(const struct diver *diver)
{
    return !diver->frames[diver->depth].moves[0];
}

/* The diver that is at the goal in the earlier branch, or NULL. */
static const struct diver *leader(const struct deepen *search)
{
    const struct diver *first = &search->divers[0], *second = &search->divers[1];
    return is_home(second) && (!is_home(first) || second->branches < first->branches) ? second
           : is_home(first)                                                           ? first
                                                                                      : NULL;
}

/* A diver goes on for as long as it could still find an earlier answer. */
static bool is_needed(const struct deepen *search, const struct diver *diver)
{
    return !diver->surfaced && !is_home(diver) && (!leader(search) || diver->branches < leader(search)->branches);
}

/* The gap's distance from home changes by one with every move, so the bound rises in twos. */
static void raise_bound(struct deepen *search)
{
    search->bound += 2;
    for (struct diver *diver = search->divers; diver < search->divers + PARALLEL_WORKERS; diver++) {
        diver->surfaced = false;
        diver->branches = 0;
        diver->frames[0].next_side = 0;
    }
}

bool deepen_advance(struct deepen *search, int64_t nodes)
{
    for (int64_t end = search->expanded + nodes; search->expanded < end;) {
        bool first = is_needed(search, &search->divers[0]), second = is_needed(search, &search->divers[1]);
        if (!first && !second && leader(search))
            return true;
        if (!first && !second) {
            raise_bound(search);
            continue;
        }
        int64_t left = end - search->expanded;
        search->shares[0] = !first ? 0 : second ? (left + 1) / 2 : left;
        search->shares[1] = second ? left - search->shares[0] : 0;
        if (first && second && search->expanded > WORTH_A_THREAD && left > WORTH_A_THREAD) {
            parallel_run(dive, search);
        } else {
            dive(search, 0);
            dive(search, 1);
        }
        search->expanded += search->divers[0].expanded + search->divers[1].expanded;
    }
    return false;
}

void deepen_run(const struct deepen *search, const struct tray *tray, heading_list *run)
{
    const struct diver *diver = leader(search);
    for (int i = 1; diver && i <= diver->depth; i++)
        array_push(run, vec_bearing(vec_sub(tray_point(tray, diver->frames[i].gap),
                                            tray_point(tray, diver->frames[i].came_from))));
}
