#include "modes/race/solver/exits.h"

enum { LAUNCH_WORK = 2 }; /* the work of looking at one cell to launch from */

static struct exit exit_at(struct vec at, struct vec velocity, bool lands)
{
    return (struct exit){(int16_t)at.x, (int16_t)at.y, (int8_t)velocity.x, (int8_t)velocity.y, lands, 0};
}

static void visit_landings(const struct sweep_map *map, const struct progress *progress, int checkpoint,
                           exit_visitor *visit, void *context)
{
    struct car after = {.at = map->track->target_cells[checkpoint].items[0], .progress = *progress};
    progress_take(map->track, &after.progress, checkpoint);
    for (after.velocity.y = -map->top.y; after.velocity.y <= map->top.y; after.velocity.y++)
        for (after.velocity.x = -map->top.x; after.velocity.x <= map->top.x; after.velocity.x++)
            if (sweep_map_holds(map, after.at, after.velocity))
                visit(context, exit_at(after.at, after.velocity, true), &after);
}

/* The slowest car that could choose this velocity must be one that the map holds. */
static bool can_launch(const struct sweep_map *map, struct vec at, struct vec velocity)
{
    const struct race_rules *rules = &map->track->rules;
    return (!rules->max_speed || vec_chebyshev(velocity) <= rules->max_speed) &&
           sweep_map_holds(map, at, vec_sub(velocity, vec_clamp(velocity, rules->acceleration)));
}

/* The cells to launch from lie on the line drawn back from a cell of the target. */
static void visit_crossings(struct exit_search *search, struct vec cell, struct vec velocity, int64_t *budget)
{
    const struct track *track = search->map->track;
    for (struct line line = line_start(cell, vec_scale(velocity, -1)); line_next(&line); *budget -= LAUNCH_WORK) {
        if (!can_launch(search->map, line.at, velocity) ||
            search->tried[grid_index(&track->grid, line.at)] > search->velocities_done)
            continue;
        search->tried[grid_index(&track->grid, line.at)] = search->velocities_done + 1;
        struct car after;
        struct move move = move_make(track, &(struct car){line.at, velocity, *search->progress}, velocity, &after);
        *budget -= vec_chebyshev(velocity);
        if (move.took_target)
            search->visit(search->context, exit_at(line.at, velocity, false), &after);
    }
}

bool exit_search_advance(struct exit_search *search, int64_t *budget)
{
    const struct track *track = search->map->track;
    if (search->target < track->checkpoint_count) {
        visit_landings(search->map, search->progress, search->target, search->visit, search->context);
        return true;
    }
    if (!search->tried)
        search->tried = mem_zeroed((size_t)grid_cell_count(&track->grid), sizeof *search->tried);
    const cell_list *cells = &track->target_cells[search->target];
    struct vec most = vec_add(search->map->top, vec(track->rules.acceleration, track->rules.acceleration));
    int row = 2 * most.x + 1;
    for (; search->velocities_done < row * (2 * most.y + 1); search->velocities_done++) {
        struct vec velocity = vec_sub(vec(search->velocities_done % row, search->velocities_done / row), most);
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
    free(search->tried);
    *search = (struct exit_search){0};
}

void exits_seed(const struct track *track, struct exit exit, struct sweep *sweep)
{
    struct vec at = vec(exit.x, exit.y), velocity = vec(exit.vx, exit.vy);
    if (exit.lands) {
        sweep_seed(sweep, at, velocity, exit.cost);
        return;
    }
    int most = track->rules.acceleration;
    for (int y = -most; y <= most; y++)
        for (int x = -most; x <= most; x++) {
            struct vec before = vec_sub(velocity, vec(x, y));
            if (vec_chebyshev(vec(x, y)) <= move_grip(track, at, before))
                sweep_seed(sweep, at, before, exit.cost + 1);
        }
}
