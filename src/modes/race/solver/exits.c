#include "modes/race/solver/exits.h"

enum { START_TEST_WORK = 2 }; /* the work (see sweep.h) of testing one cell as the start of a move */

static struct exit exit_at(struct vec at, struct vec velocity, bool is_landing)
{
    return (struct exit){(int16_t)at.x, (int16_t)at.y, (int8_t)velocity.x, (int8_t)velocity.y, is_landing, .cost = 0};
}

static void visit_landings(const struct exit_search *search)
{
    const struct sweep_map *map = search->map;
    struct car after = {.at = map->track->target_cells[search->target].items[0], .progress = *search->progress};
    progress_take(map->track, &after.progress, search->target);
    for (after.velocity.y = -map->top_speed.y; after.velocity.y <= map->top_speed.y; after.velocity.y++)
        for (after.velocity.x = -map->top_speed.x; after.velocity.x <= map->top_speed.x; after.velocity.x++)
            if (sweep_map_holds(map, after.at, after.velocity))
                search->visit(search->context, exit_at(after.at, after.velocity, /* is_landing */ true), &after);
}

/* Whether a move at this velocity can start here: the map must hold the slowest car that could choose that velocity. */
static bool can_start_move(const struct sweep_map *map, struct vec at, struct vec velocity)
{
    const struct race_rules *rules = &map->track->rules;
    return (!rules->max_speed || vec_chebyshev(velocity) <= rules->max_speed) &&
           sweep_map_holds(map, at, vec_sub(velocity, vec_clamp(velocity, rules->acceleration)));
}

/* Visits the moves at `velocity` that cross `cell` of the target. They start on the line drawn backward from the cell.
 * A start that has been tried at this velocity, for another cell of the target, is skipped. */
static void visit_crossings(struct exit_search *search, struct vec cell, struct vec velocity, int64_t *budget)
{
    const struct track *track = search->map->track;
    for (struct line line = line_start(cell, vec_scale(velocity, -1)); line_next(&line); *budget -= START_TEST_WORK) {
        if (!can_start_move(search->map, line.at, velocity) ||
            search->last_velocity_tried[grid_index(&track->grid, line.at)] > search->velocities_done)
            continue;
        search->last_velocity_tried[grid_index(&track->grid, line.at)] = search->velocities_done + 1;
        struct car after;
        struct move move = move_make(track, &(struct car){line.at, velocity, *search->progress}, velocity, &after);
        *budget -= vec_chebyshev(velocity); /* move_make looks at this many cells */
        if (move.took_target)
            search->visit(search->context, exit_at(line.at, velocity, /* is_landing */ false), &after);
    }
}

bool exit_search_advance(struct exit_search *search, int64_t *budget)
{
    const struct track *track = search->map->track;
    if (search->target < track->checkpoint_count) {
        visit_landings(search);
        return true;
    }
    if (!search->last_velocity_tried)
        search->last_velocity_tried =
            mem_zeroed((size_t)grid_cell_count(&track->grid), sizeof *search->last_velocity_tried);
    const cell_list *cells = &track->target_cells[search->target];
    /* A move that finishes may be faster than any state that the map holds. */
    struct vec max_speed = vec_add(search->map->top_speed, vec(track->rules.acceleration, track->rules.acceleration));
    int vx_count = 2 * max_speed.x + 1;
    for (; search->velocities_done < vx_count * (2 * max_speed.y + 1); search->velocities_done++) {
        struct vec velocity =
            vec_sub(vec(search->velocities_done % vx_count, search->velocities_done / vx_count), max_speed);
        for (; search->cells_done < cells->count; search->cells_done++) {
            if (*budget <= 0)
                return false;
            visit_crossings(search, cells->items[search->cells_done], velocity, budget);
        }
        search->cells_done = 0;
    }
    return true;
}

void exit_search_free(struct exit_search *search)
{
    free(search->last_velocity_tried);
    *search = (struct exit_search){0};
}

void exit_seed_sweep(const struct track *track, struct exit exit, struct sweep *sweep)
{
    struct vec at = vec(exit.x, exit.y), velocity = vec(exit.vx, exit.vy);
    if (exit.is_landing) {
        sweep_seed(sweep, at, velocity, exit.cost);
        return;
    }
    int max_acceleration = track->rules.acceleration;
    for (int y = -max_acceleration; y <= max_acceleration; y++)
        for (int x = -max_acceleration; x <= max_acceleration; x++) {
            struct vec before = vec_sub(velocity, vec(x, y));
            if (vec_chebyshev(vec(x, y)) <= move_grip(track, at, before))
                sweep_seed(sweep, at, before, exit.cost + 1); /* The crossing is itself a move. */
        }
}
