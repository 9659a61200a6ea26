#include "modes/race/solver/sweep_map.h"

static struct sweep_map map_dimensions(const struct track *track, int cap)
{
    struct vec top = cap ? vec_clamp(track_top_speed(track), cap) : track_top_speed(track);
    return (struct sweep_map){.track = track,
                              .top = top,
                              .lanes = int_divide_up(2 * top.x + 1, SWEEP_LANE_GROUP) * SWEEP_LANE_GROUP,
                              .strips = 2 * top.y + 1,
                              .words = int_divide_up(track->grid.width, 64)};
}

struct span sweep_map_speeds(const struct sweep_map *map, int at, int side, int top)
{
    const struct track *track = map->track;
    struct span speed = {0, 0};
    while (speed.high < top && track_run_up(track, speed.high + 1) <= at)
        speed.high++;
    while (-speed.low < top && track_run_up(track, 1 - speed.low) < side - at)
        speed.low--;
    return speed;
}

static void find_blocks(struct sweep_map *map)
{
    const struct track *track = map->track;
    map->block_index = mem_zeroed((size_t)track->grid.height * (size_t)map->words, sizeof *map->block_index);
    for (int y = 0; y < track->grid.height; y++)
        for (int word = 0; word < map->words; word++) {
            struct sweep_block block = {y, word, {0}, sweep_map_speeds(map, y, track->grid.height, map->top.y)};
            for (int bit = 0; bit < 64; bit++) {
                struct vec at = vec(word * 64 + bit, y);
                for (int grip = 0; track_can_stand(track, at) && grip <= move_grip(track, at, vec(1, 0)); grip++)
                    block.grip[grip] |= (uint64_t)1 << bit;
            }
            map->block_index[y * map->words + word] = block.grip[0] ? map->blocks.count : NO_BLOCK;
            if (block.grip[0])
                array_push(&map->blocks, block);
        }
}

static void find_room(struct sweep_map *map)
{
    int width = map->track->grid.width;
    map->has_room = mem_zeroed((size_t)map->words * (size_t)map->lanes, sizeof *map->has_room);
    for (int x = 0; x < width; x++) {
        struct span speed = sweep_map_speeds(map, x, width, map->top.x);
        for (int vx = speed.low; vx <= speed.high; vx++)
            map->has_room[x / 64 * map->lanes + vx + map->top.x] |= (uint64_t)1 << x % 64;
    }
}

enum { CLEAR_WORD_WORK = 10 }; /* a sweep does this many words in the time that one word of `clear` takes */

/* The cells that are no wall to a car heading this way, as rows with an empty word at each end. */
static uint64_t *passable_rows(const struct sweep_map *map, struct vec heading)
{
    const struct grid *grid = &map->track->grid;
    uint64_t *rows = mem_zeroed((size_t)grid->height * (size_t)(map->words + 2), sizeof *rows);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            rows[y * (map->words + 2) + 1 + x / 64] |= (uint64_t)!tile_blocks(grid_at(grid, vec(x, y)), heading)
                                                       << x % 64;
    return rows;
}

/* Returns the cells of a block from which a move at `velocity` meets no wall. The line has the same shape from every
 * cell, so it is walked once, and each step ANDs in the passable cells at that offset. It starts at x = 64 to allow
 * for the empty word at the left. */
static uint64_t clear_cells(const struct sweep_map *map, const uint64_t *passable, const struct sweep_block *block,
                            struct vec velocity)
{
    if ((unsigned)(block->y + velocity.y) >= (unsigned)map->track->grid.height)
        return 0;
    uint64_t clear = block->grip[0];
    for (struct line line = line_start(vec(64, block->y), velocity); clear && line_next(&line);) {
        const uint64_t *words = &passable[line.at.y * (map->words + 2) + block->word + line.at.x / 64];
        int shift = line.at.x % 64;
        clear &= shift ? words[0] >> shift | words[1] << (64 - shift) : words[0];
    }
    return clear;
}

bool sweep_map_find_clear_moves(struct sweep_map *map, int64_t budget)
{
    if (!map->track->has_walls)
        return true;
    for (int i = 0; !map->clear && i < HEADINGS; i++)
        map->passable[i] = passable_rows(map, vec(i % 3 - 1, i / 3 - 1));
    if (!map->clear)
        map->clear = mem_zeroed(sweep_map_set_words(map), sizeof *map->clear);
    for (; map->clear_blocks < map->blocks.count && budget > 0; map->clear_blocks++) {
        budget -= CLEAR_WORD_WORK * sweep_map_velocities(map);
        for (int vy = -map->top.y; vy <= map->top.y; vy++)
            for (int vx = -map->top.x; vx <= map->top.x; vx++)
                map->clear[sweep_map_strip(map, map->clear_blocks, vy) + (size_t)(vx + map->top.x)] =
                    clear_cells(map, map->passable[3 * int_sign(vy) + int_sign(vx) + 4],
                                &map->blocks.items[map->clear_blocks], vec(vx, vy));
    }
    return map->clear_blocks == map->blocks.count;
}

struct sweep_map *sweep_map_new(const struct track *track, int cap)
{
    struct sweep_map *map = mem_zeroed(1, sizeof *map);
    *map = map_dimensions(track, cap);
    find_blocks(map);
    find_room(map);
    return map;
}

void sweep_map_free(struct sweep_map *map)
{
    if (!map)
        return;
    array_free(&map->blocks);
    free(map->block_index);
    free(map->has_room);
    for (int i = 0; i < HEADINGS; i++)
        free(map->passable[i]);
    free(map->clear);
    free(map);
}

static size_t count_blocks(const struct track *track)
{
    size_t count = 0;
    for (int y = 0; y < track->grid.height; y++)
        for (int x = 0; x < track->grid.width; x++)
            if (track_can_stand(track, vec(x, y))) {
                count++;
                x |= 63; /* the rest of the block need not be looked at */
            }
    return count;
}

static size_t bytes_of_block(const struct track *track, int cap)
{
    struct sweep_map map = map_dimensions(track, cap);
    return (size_t)sweep_map_velocities(&map) * sizeof(uint64_t);
}

struct sweep_map *sweep_map_within(const struct track *track, size_t set_bytes)
{
    size_t blocks = count_blocks(track);
    int cap = int_max(1, vec_chebyshev(track_top_speed(track)));
    while (cap > 1 && blocks * bytes_of_block(track, cap) > set_bytes)
        cap = cap * 3 / 4;
    return sweep_map_new(track, cap);
}

bool sweep_map_has_all_speeds(const struct sweep_map *map)
{
    return vec_equal(map->top, track_top_speed(map->track));
}
