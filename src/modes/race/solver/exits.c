#include "modes/race/solver/exits.h"

static struct exit exit_at(struct vec at, struct vec velocity, bool lands)
{
    return (struct exit){(int16_t)at.x, (int16_t)at.y, (int8_t)velocity.x, (int8_t)velocity.y, lands, 0};
}

static void visit_landings(const struct sweep_map *map, const struct progress *progress, int checkpoint,
                           exit_visitor *visit, void *context)
{
    struct car after = {.at = map->track->cells[checkpoint].items[0], .progress = *progress};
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
    return (!rules->max_speed || vec_span(velocity) <= rules->max_speed) &&
           sweep_map_holds(map, at, vec_sub(velocity, vec_clamp(velocity, rules->acceleration)));
}

struct crossing_search {
    const struct sweep_map *map;
    const struct progress *progress;
    int target;
    exit_visitor *visit;
    void *context;
    int *tried; /* of each cell: the number of the last velocity tried from it */
    int number;
};

/* The cells to launch from lie on the line drawn back from a cell of the target. */
static void visit_crossings_at(struct crossing_search *search, struct vec velocity)
{
    const struct track *track = search->map->track;
    const cell_list *cells = &track->cells[search->target];
    search->number++;
    for (int i = 0; i < cells->count; i++)
        for (struct line line = line_start(cells->items[i], vec_scale(velocity, -1)); line_next(&line);) {
            if (!can_launch(search->map, line.at, velocity) ||
                search->tried[grid_index(&track->grid, line.at)] == search->number)
                continue;
            search->tried[grid_index(&track->grid, line.at)] = search->number;
            struct car after;
            struct move move = move_make(track, &(struct car){line.at, velocity, *search->progress}, velocity, &after);
            if (move.took)
                search->visit(search->context, exit_at(line.at, velocity, false), &after);
        }
}

void exits_visit(const struct sweep_map *map, const struct progress *progress, int target, exit_visitor *visit,
                 void *context)
{
    const struct track *track = map->track;
    if (target < track->checkpoints) {
        visit_landings(map, progress, target, visit, context);
        return;
    }
    struct crossing_search search = {
        map, progress, target, visit, context, mem_zeroed((size_t)grid_cells(&track->grid), sizeof(int)), 0};
    struct vec most = vec_add(map->top, vec(track->rules.acceleration, track->rules.acceleration));
    for (int vy = -most.y; vy <= most.y; vy++)
        for (int vx = -most.x; vx <= most.x; vx++)
            visit_crossings_at(&search, vec(vx, vy));
    free(search.tried);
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
            if (vec_span(vec(x, y)) <= move_grip(track, at, before))
                sweep_seed(sweep, at, before, exit.cost + 1);
        }
}
