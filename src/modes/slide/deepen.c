#include "modes/slide/deepen.h"

void deepen_start(struct deepen *search, const struct tray *tray, const struct patterns *patterns, tile_board board,
                  int bound)
{
    *search = (struct deepen){.patterns = patterns};
    for (int cell = 0; cell < tray->cells; cell++) {
        int count = 0;
        for (int heading = 0; heading < COMPASS_POINTS; heading += 2)
            if (tray_neighbour(tray, cell, heading) != NO_CELL)
                search->neighbours[cell][count++] = (int8_t)tray_neighbour(tray, cell, heading);
        search->neighbours[cell][count] = NO_CELL;
        search->tiles[cell] = (uint8_t)tiles_at(board, cell);
    }
    struct deepen_frame *root = search->frames;
    *root = (struct deepen_frame){.gap = (int8_t)tiles_find(board, GAP), .came_from = NO_CELL};
    for (int side = 0; side < 2; side++)
        root->moves[side] = (uint8_t)patterns_index(patterns, board, side, search->indices[side]);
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

static inline void slide(struct deepen *search, int from, int to)
{
    int tile = search->tiles[to] = search->tiles[from];
    struct change plain = change_for(search->patterns, tile, from, to),
                  mirrored = mirror_change_for(search->patterns, tile, from, to);
    search->indices[0][plain.group] ^= plain.flip;
    search->indices[1][mirrored.group] ^= mirrored.flip;
}

/* The gap's distance from home changes by one with every move, so the bound rises in twos. */
bool deepen_advance(struct deepen *search, int64_t nodes)
{
    const struct patterns *patterns = search->patterns;
    struct deepen_frame *frame = &search->frames[search->depth];
    int spare = search->bound - search->depth - 1; /* the moves that may follow the next one */
    int64_t left = nodes;
    while (frame->moves[0] && left > 0) {
        int cell = (int)search->neighbours[frame->gap][frame->next_side++];
        if (cell == NO_CELL && frame == search->frames) {
            frame->next_side = 0;
            search->bound += 2;
            spare += 2;
        } else if (cell == NO_CELL) {
            slide(search, frame->came_from, frame->gap);
            frame--;
            spare++;
        } else if (cell != frame->came_from) {
            int tile = search->tiles[cell];
            int plain =
                frame->moves[0] + gain(patterns, search->indices[0], change_for(patterns, tile, cell, frame->gap));
            if (plain > spare)
                continue;
            int mirrored = patterns->has_mirror
                               ? frame->moves[1] + gain(patterns, search->indices[1],
                                                        mirror_change_for(patterns, tile, cell, frame->gap))
                               : 0;
            if (mirrored > spare)
                continue;
            slide(search, cell, frame->gap);
            frame[1] = (struct deepen_frame){(int8_t)cell, frame->gap, 0, {(uint8_t)plain, (uint8_t)mirrored}};
            frame++;
            spare--;
            left--;
        }
    }
    search->depth = (int)(frame - search->frames);
    search->expanded += nodes - left;
    return !frame->moves[0];
}

void deepen_run(const struct deepen *search, const struct tray *tray, heading_list *run)
{
    for (const struct deepen_frame *frame = search->frames + 1; frame <= search->frames + search->depth; frame++)
        array_push(run, vec_bearing(vec_sub(tray_point(tray, frame->gap), tray_point(tray, frame->came_from))));
}
