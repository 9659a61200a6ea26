#include "modes/race/solver/sweep_map.h"

static struct sweep_map map_with_sizes_only(const struct track *track, int speed_cap)
{
    struct vec top_speed = speed_cap ? vec_clamp(track_top_speed(track), speed_cap) : track_top_speed(track);
    return (struct sweep_map){.track = track,
                              .top_speed = top_speed,
                              .lane_count = int_divide_up(2 * top_speed.x + 1, SWEEP_LANE_GROUP) * SWEEP_LANE_GROUP,
                              .strip_count = 2 * top_speed.y + 1,
                              .words_per_row = int_divide_up(track->grid.width, 64)};
}

struct span sweep_map_reachable_speeds(const struct sweep_map *map, int coordinate, int axis_length, int top_speed)
{
    const struct track *track = map->track;
    struct span speed = {0, 0};
    while (speed.high < top_speed && track_run_up(track, speed.high + 1) <= coordinate)
        speed.high++;
    while (-speed.low < top_speed && track_run_up(track, 1 - speed.low) < axis_length - coordinate)
        speed.low--;
    return speed;
}

static void find_blocks(struct sweep_map *map)
{
    const struct track *track = map->track;
    const struct vec any_motion = {1, 0}; /* Grip depends on whether a car is moving, but not on its velocity. */
    map->block_index = mem_zeroed((size_t)track->grid.height * (size_t)map->words_per_row, sizeof *map->block_index);
    for (int y = 0; y < track->grid.height; y++)
        for (int word = 0; word < map->words_per_row; word++) {
            struct sweep_block block = {.y = y,
                                        .word_index = word,
                                        .vy_span =
                                            sweep_map_reachable_speeds(map, y, track->grid.height, map->top_speed.y)};
            for (int bit = 0; bit < 64; bit++) {
                struct vec at = vec(word * 64 + bit, y);
                for (int grip = 0; track_can_stand(track, at) && grip <= move_grip(track, at, any_motion); grip++)
                    block.cells_with_grip[grip] |= (uint64_t)1 << bit;
            }
            map->block_index[y * map->words_per_row + word] = block.cells_with_grip[0] ? map->blocks.count : NO_BLOCK;
            if (block.cells_with_grip[0])
                array_push(&map->blocks, block);
        }
}

static void find_run_up_cells(struct sweep_map *map)
{
    int width = map->track->grid.width;
    map->run_up_cells = mem_zeroed((size_t)map->words_per_row * (size_t)map->lane_count, sizeof *map->run_up_cells);
    for (int x = 0; x < width; x++) {
        struct span speed = sweep_map_reachable_speeds(map, x, width, map->top_speed.x);
        for (int vx = speed.low; vx <= speed.high; vx++)
            map->run_up_cells[x / 64 * map->lane_count + vx + map->top_speed.x] |= (uint64_t)1 << x % 64;
    }
}

enum { CLEAR_WORD_WORK = 10 }; /* the work (see sweep.h) of finding one word of `clear_moves` */

/* A row of passable cells has a padding word of zeros at each end, so that a move off the side needs no test. */
static int padded_row_words(const struct sweep_map *map)
{
    return map->words_per_row + 2;
}

/* Returns a bit for each cell that does not block a car with this heading. */
static uint64_t *new_passable_rows(const struct sweep_map *map, struct vec heading)
{
    const struct grid *grid = &map->track->grid;
    uint64_t *rows = mem_zeroed((size_t)grid->height * (size_t)padded_row_words(map), sizeof *rows);
    for (int y = 0; y < grid->height; y++)
        for (int x = 0; x < grid->width; x++)
            rows[y * padded_row_words(map) + 1 + x / 64] |= (uint64_t)!tile_blocks(grid_at(grid, vec(x, y)), heading)
                                                            << x % 64;
    return rows;
}

/* Returns the cells of a block from which a move at `velocity` meets no wall. The line has the same shape from every
 * cell, so it is walked once, and each step ANDs in the passable cells at that offset. The line starts at x = 64 to
 * skip the padding word at the left. */
static uint64_t find_clear_cells(const struct sweep_map *map, const uint64_t *passable, const struct sweep_block *block,
                                 struct vec velocity)
{
    if ((unsigned)(block->y + velocity.y) >= (unsigned)map->track->grid.height)
        return 0;
    uint64_t clear = block->cells_with_grip[0];
    for (struct line line = line_start(vec(64, block->y), velocity); clear && line_next(&line);) {
        const uint64_t *words = &passable[line.at.y * padded_row_words(map) + block->word_index + line.at.x / 64];
        int shift = line.at.x % 64;
        clear &= shift ? words[0] >> shift | words[1] << (64 - shift) : words[0];
    }
    return clear;
}

bool sweep_map_find_clear_moves(struct sweep_map *map, int64_t budget)
{
    if (!map->track->has_walls)
        return true;
    if (!map->clear_moves) {
        /* A heading's index is 3 * (the sign of vy + 1) + (the sign of vx + 1). */
        for (int i = 0; i < SWEEP_HEADING_COUNT; i++)
            map->passable[i] = new_passable_rows(map, vec(i % 3 - 1, i / 3 - 1));
        map->clear_moves = mem_zeroed(sweep_map_set_words(map), sizeof *map->clear_moves);
    }
    for (; map->clear_blocks_done < map->blocks.count && budget > 0; map->clear_blocks_done++) {
        budget -= CLEAR_WORD_WORK * sweep_map_velocity_count(map);
        for (int vy = -map->top_speed.y; vy <= map->top_speed.y; vy++)
            for (int vx = -map->top_speed.x; vx <= map->top_speed.x; vx++)
                map->clear_moves[sweep_map_strip_offset(map, map->clear_blocks_done, vy) +
                                 (size_t)(vx + map->top_speed.x)] =
                    find_clear_cells(map, map->passable[3 * (int_sign(vy) + 1) + int_sign(vx) + 1],
                                     &map->blocks.items[map->clear_blocks_done], vec(vx, vy));
    }
    return map->clear_blocks_done == map->blocks.count;
}

struct sweep_map *sweep_map_new(const struct track *track, int speed_cap)
{
    struct sweep_map *map = mem_zeroed(1, sizeof *map);
    *map = map_with_sizes_only(track, speed_cap);
    find_blocks(map);
    find_run_up_cells(map);
    return map;
}

void sweep_map_free(struct sweep_map *map)
{
    if (!map)
        return;
    array_free(&map->blocks);
    free(map->block_index);
    free(map->run_up_cells);
    for (int i = 0; i < SWEEP_HEADING_COUNT; i++)
        free(map->passable[i]);
    free(map->clear_moves);
    free(map);
}

static size_t count_blocks(const struct track *track)
{
    size_t count = 0;
    for (int y = 0; y < track->grid.height; y++)
        for (int x = 0; x < track->grid.width; x++)
            if (track_can_stand(track, vec(x, y))) {
                count++;
                x |= 63; /* skips to the block's last cell */
            }
    return count;
}

static size_t bytes_per_block(const struct track *track, int speed_cap)
{
    struct sweep_map map = map_with_sizes_only(track, speed_cap);
    return (size_t)sweep_map_velocity_count(&map) * sizeof(uint64_t);
}

struct sweep_map *sweep_map_new_within(const struct track *track, size_t set_bytes)
{
    size_t block_count = count_blocks(track);
    int speed_cap = int_max(1, vec_chebyshev(track_top_speed(track)));
    while (speed_cap > 1 && block_count * bytes_per_block(track, speed_cap) > set_bytes)
        speed_cap = speed_cap * 3 / 4;
    return sweep_map_new(track, speed_cap);
}

bool sweep_map_has_all_speeds(const struct sweep_map *map)
{
    return vec_equal(map->top_speed, track_top_speed(map->track));
}
