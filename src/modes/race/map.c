#include "modes/race/map.h"

#include <string.h>

#include "base/bfs.h"

#define FIELD(name) offsetof(struct race_rules, name)

/* Each row has the key, its type, its field and its default value. */
const struct rule track_rule_table[] = {
    {"acceleration", RULE_INT, FIELD(acceleration), "1", .low = 1, .high = 2},
    {"order", RULE_CHOICE, FIELD(order), "numbered", .choices = (const char *const[]){"numbered", "any", NULL}},
    {"laps", RULE_INT, FIELD(laps), "1", .low = 1, .high = 999},
    {"max_speed", RULE_INT, FIELD(max_speed), "0", .low = 0, .high = 1000},
    {"collisions", RULE_SWITCH, FIELD(collisions), .default_value = "on"},
    {"surfaces", RULE_SWITCH, FIELD(surfaces), .default_value = "on"},
    {"max_rounds", RULE_INT, FIELD(max_rounds), "5000", .low = 1, .high = 100000},
    {"slipstream", RULE_SWITCH, FIELD(slipstream), .default_value = "off"},
    {"claim", RULE_SWITCH, FIELD(claim), .default_value = "off"},
    {"dead_heats", RULE_SWITCH, FIELD(dead_heats), .default_value = "on"},
    {0},
};

static void simplify_tiles_and_note_walls(struct track *track)
{
    for (int i = 0; i < grid_cell_count(&track->grid); i++) {
        char *tile = &track->grid.tiles[i];
        if (*tile == ' ')
            *tile = TILE_WALL;
        if (!track->rules.surfaces && (*tile == TILE_SNOW || *tile == TILE_ICE))
            *tile = TILE_ROAD;
        track->has_walls |= tile_blocks(*tile, vec(0, 0));
    }
}

/* Makes every cell with one of these tiles part of a target. */
static void mark_target(struct track *track, const char *tiles, int target)
{
    for (int i = 0; i < grid_cell_count(&track->grid); i++)
        if (strchr(tiles, track->grid.tiles[i])) {
            track->target_at_cell[i] = (int16_t)target;
            array_push(&track->target_cells[target], grid_point(&track->grid, i));
        }
}

static bool find_starts_and_targets(struct track *track, const struct level *level, struct error *error)
{
    track->target_at_cell = mem_zeroed((size_t)grid_cell_count(&track->grid), sizeof *track->target_at_cell);
    for (int i = 0; i < grid_cell_count(&track->grid); i++) {
        struct vec cell = grid_point(&track->grid, i);
        track->target_at_cell[i] = NO_TARGET;
        if (track->grid.tiles[i] == TILE_START)
            array_push(&track->starts, cell);
        if (track->grid.tiles[i] != TILE_CHECKPOINT)
            continue;
        if (track->checkpoint_count == TRACK_MAX_CHECKPOINTS)
            return level_error(level, cell, error, "too many checkpoints; the limit is %d", TRACK_MAX_CHECKPOINTS);
        array_push(&track->target_cells[track->checkpoint_count], cell);
        track->target_at_cell[i] = (int16_t)track->checkpoint_count++;
    }
    for (int digit = '1'; digit <= '9'; digit++)
        if (memchr(track->grid.tiles, digit, (size_t)grid_cell_count(&track->grid)))
            mark_target(track, (char[]){(char)digit, '\0'}, track->checkpoint_count + track->gate_count++);
    mark_target(track, "F<>^v", track_finish_target(track));
    track->has_finish = track->target_cells[track_finish_target(track)].count > 0;
    return true;
}

static bool check_course(const struct track *track, const struct level *level, struct error *error)
{
    if (!track->starts.count)
        return level_error(level, vec(0, 0), error, "the map has no start; put an 'S' on the road");
    if (!track_target_count(track))
        return level_error(level, vec(0, 0), error,
                           "the map has nothing to reach; add a checkpoint '*', a gate '1' or a finish 'F'");
    if (track->rules.laps > 1 && !(track->has_finish && track->gate_count))
        return level_rule_error(level, "laps", error, "more than one lap needs a finish and a gate; the map has no %s",
                                track->has_finish ? "gate" : "finish");
    if (track->rules.claim && (track->gate_count || track->has_finish))
        return level_rule_error(level, "claim", error,
                                "a claim rally has checkpoints '*' only; take out the %s, or set claim = off",
                                track->gate_count ? "gates" : "finish");
    return true;
}

/* Fills in `clearance` by the two-pass distance transform. One pass scans from the top left and one from the bottom
 * right. In each pass, a cell takes the least value of its four already visited neighbours, plus one. */
static void measure_clearance(struct track *track)
{
    static const struct vec visited_neighbours[] = {{-1, 0}, {-1, -1}, {0, -1}, {1, -1}};
    const struct grid *grid = &track->grid;
    int cell_count = grid_cell_count(grid);
    uint8_t *clearance = track->clearance = mem_zeroed((size_t)cell_count, 1);
    for (int i = 0; i < cell_count; i++) {
        bool is_gate_or_finish = track->target_at_cell[i] >= track->checkpoint_count;
        clearance[i] = grid->tiles[i] == TILE_WALL || is_gate_or_finish ? 0 : UINT8_MAX;
    }
    for (int scan_step = 1; scan_step >= -1; scan_step -= 2)
        for (int i = scan_step > 0 ? 0 : cell_count - 1; i >= 0 && i < cell_count; i += scan_step) {
            struct vec cell = grid_point(grid, i);
            int least = clearance[i];
            for (int n = 0; n < COUNT(visited_neighbours); n++) {
                struct vec neighbour = vec_add(cell, vec_scale(visited_neighbours[n], scan_step));
                if (grid_contains(grid, neighbour))
                    least = int_min(least, clearance[grid_index(grid, neighbour)] + 1);
            }
            clearance[i] = (uint8_t)least;
        }
}

static bool build_track(struct track *track, const struct level *level, struct error *error)
{
    if (!rules_read(track_rule_table, level, &track->rules, error) ||
        !level_grid(level, ".# o~=S*123456789F<>^v", TILE_WALL, &track->grid, error))
        return false;
    simplify_tiles_and_note_walls(track);
    if (!find_starts_and_targets(track, level, error) || !check_course(track, level, error))
        return false;
    measure_clearance(track);
    return true;
}

struct track *track_new(const struct level *level, struct error *error)
{
    struct track *track = mem_zeroed(1, sizeof *track);
    track->gate_distances = mem_zeroed(TRACK_MAX_GATES + 1, sizeof *track->gate_distances);
    track->over_budget_cell = mem_duplicate(&(int){-1}, sizeof(int));
    if (build_track(track, level, error))
        return track;
    track_free(track);
    return NULL;
}

void track_free(struct track *track)
{
    if (!track)
        return;
    for (int target = 0; target < TRACK_MAX_TARGETS; target++)
        array_free(&track->target_cells[target]);
    for (int gate = 0; gate <= TRACK_MAX_GATES; gate++)
        free(track->gate_distances[gate]);
    free(track->gate_distances);
    free(track->over_budget_cell);
    array_free(&track->starts);
    free(track->grid.tiles);
    free(track->target_at_cell);
    free(track->clearance);
    free(track);
}

int track_distance(const struct track *track, int target, struct vec cell)
{
    const cell_list *cells = &track->target_cells[target];
    if (target < track->checkpoint_count)
        return vec_chebyshev(vec_sub(cells->items[0], cell));
    int **distances = &track->gate_distances[target - track->checkpoint_count];
    if (!*distances) {
        struct bfs_terrain terrain = bfs_terrain_with_walls("#", /* wraps */ false);
        struct bfs bfs = bfs_new(&track->grid, &terrain);
        for (int i = 0; i < cells->count; i++)
            bfs_add(&bfs, cells->items[i], 0);
        for (struct bfs_visit visit; bfs_next(&bfs, &visit);)
            bfs_expand(&bfs, visit, HEADINGS_ALL);
        *distances = bfs_keep_distances(&bfs);
    }
    return grid_contains(&track->grid, cell) ? (*distances)[grid_index(&track->grid, cell)] : BFS_FAR;
}

int track_run_up(const struct track *track, int speed)
{
    int distance = 0;
    for (; speed > 0; speed -= track->rules.acceleration)
        distance += speed;
    return distance;
}

static int top_speed_within(const struct track *track, int side_length)
{
    int speed = 0;
    while (track_run_up(track, speed + 1) < side_length)
        speed++;
    return track->rules.max_speed ? int_min(speed, track->rules.max_speed) : speed;
}

struct vec track_top_speed(const struct track *track)
{
    return vec(top_speed_within(track, track->grid.width), top_speed_within(track, track->grid.height));
}

void track_name_target(const struct track *track, int target, struct text *text)
{
    struct vec cell = track->target_cells[target].items[0];
    if (target < track->checkpoint_count)
        text_printf(text, "the checkpoint at column %d, row %d", cell.x + 1, cell.y + 1);
    else if (target < track_finish_target(track))
        text_printf(text, "gate %c", grid_at(&track->grid, cell));
    else
        text_add(text, "the finish");
}
