/* Solves mouse and cheese by A* with decremental state-space relaxation.
 *
 * The trail makes every path a state of its own, and there are far too many. But most of a trail never matters. So A*
 * first runs as if only the cheeses' cells could not be entered twice. If its path does cross itself, the cells where
 * it does are *watched* from then on, and it runs again. Every run solves an easier puzzle than the real one, so each
 * gives a true lower bound, and the first path that keeps the rule is a shortest one. */
#include "modes/cheese/solver.h"

#include <stdio.h>
#include <string.h>

#include "modes/cheese/rules.h"
#include "modes/cheese/tour.h"
#include "modes/common/puzzle.h"

enum { MAX_WATCHED = 1024, UNWATCHED = 0 };

/* The estimate allows for walls only if a distance map for every cheese fits in this many cells. */
enum { MAX_DISTANCE_CELLS = 4 << 20 };

/* A state of the search. Only as much of `entered` is stored as the watched cells need. */
struct position {
    struct cheese_set left;
    struct vec mouse;
    int cats[CHEESE_MAX_CATS];        /* as cell indexes */
    uint8_t entered[MAX_WATCHED / 8]; /* a bit for each watched cell that the mouse has been on */
};

struct solver {
    const struct cheese_map *map;
    struct cheese_state *start;
    struct solve_options options;
    struct tour tour;
    uint16_t *watch; /* of each cell: its bit in `entered` plus one, or UNWATCHED */
    int watched;
    struct intern positions;
    struct astar *astar;
    heading_list run;
    struct solve_report report;
};

static struct position position_of(const struct solver *solver, uint64_t key)
{
    struct position position = {0};
    memcpy(&position, intern_get(&solver->positions, (int)key), solver->positions.size);
    return position;
}

static bool is_empty(const struct cheese_set *set)
{
    return memcmp(set, &(struct cheese_set){0}, sizeof *set) == 0;
}

/* Notes that the mouse has entered its cell. Returns false if it may not, as far as this run of the search knows. */
static bool enter(const struct solver *solver, struct position *position)
{
    const struct cheese_map *map = solver->map;
    int cell = grid_index(&map->grid, position->mouse), bit = solver->watch[cell] - 1;
    if (cheese_is_on_trail(map, solver->start, position->mouse) ||
        (bit >= 0 && position->entered[bit / 8] >> bit % 8 & 1))
        return false;
    if (bit >= 0)
        position->entered[bit / 8] |= (uint8_t)(1U << bit % 8);
    for (int cheese = 0; map->grid.tiles[cell] == CHEESE_TILE_CHEESE && cheese < map->cheese_count; cheese++)
        if (vec_equal(map->cheeses[cheese], position->mouse)) {
            bool fresh = cheese_set_has(&position->left, cheese);
            position->left.bits[cheese / 64] &= ~((uint64_t)1 << cheese % 64);
            return fresh;
        }
    return true;
}

/* Moves the cats, and returns whether the mouse is still free. */
static bool move_cats(const struct cheese_map *map, struct position *position, int heading)
{
    struct vec cats[CHEESE_MAX_CATS];
    for (int cat = 0; cat < map->cat_count; cat++)
        cats[cat] = grid_point(&map->grid, position->cats[cat]);
    bool safe = cheese_move_cats(map, (struct mover){position->mouse, heading}, is_empty(&position->left), cats);
    for (int cat = 0; cat < map->cat_count; cat++)
        position->cats[cat] = grid_index(&map->grid, cats[cat]);
    return safe;
}

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    struct solver *solver = context;
    const struct cheese_map *map = solver->map;
    const struct position from = position_of(solver, node->key);
    for (int heading = 0; heading < COMPASS_POINTS; heading += paths_stride(map->paths)) {
        struct position next = from;
        if (paths_step(map->paths, &next.mouse, heading) && enter(solver, &next) && move_cats(map, &next, heading))
            astar_add(astar, (uint64_t)intern_add(&solver->positions, &next), 1, heading);
    }
}

static int estimate(void *context, uint64_t key)
{
    struct solver *solver = context;
    struct position position = position_of(solver, key);
    return tour_bound(&solver->tour, position.mouse, &position.left);
}

static bool is_goal(void *context, const struct astar_node *node)
{
    struct position position = position_of(context, node->key);
    return is_empty(&position.left);
}

static size_t bytes(const void *context)
{
    const struct solver *solver = context;
    return intern_bytes(&solver->positions) + intern_bytes(&solver->tour.sets);
}

static void start_run(struct solver *solver)
{
    const struct cheese_map *map = solver->map;
    astar_free(solver->astar);
    intern_free(&solver->positions);
    solver->positions.size = offsetof(struct position, entered) + (size_t)int_divide_up(solver->watched, 64) * 8;
    solver->astar = astar_new(&(struct astar_problem){.context = solver,
                                                      .expand = expand,
                                                      .estimate = estimate,
                                                      .is_goal = is_goal,
                                                      .bytes = bytes,
                                                      .weight = solve_weight(&solver->options),
                                                      .seed = solver->options.seed,
                                                      .memory_limit = solver->options.memory_limit});
    struct position position = {.mouse = solver->start->mouse};
    for (int cat = 0; cat < map->cat_count; cat++)
        position.cats[cat] = grid_index(&map->grid, solver->start->cats[cat]);
    for (int cheese = 0; cheese < map->cheese_count; cheese++)
        if (!cheese_is_on_trail(map, solver->start, map->cheeses[cheese]))
            position.left.bits[cheese / 64] |= (uint64_t)1 << cheese % 64;
    astar_add(solver->astar, (uint64_t)intern_add(&solver->positions, &position), 0, 0);
    solver->report.lower_bound = int_max(solver->report.lower_bound, solver->astar->nodes.items[0].h);
}

static void give_up(struct solver *solver, bool unsolvable, const char *why)
{
    solver->report.done = true;
    solver->report.unsolvable = unsolvable;
    snprintf(solver->report.note, sizeof solver->report.note, "%s", why);
}

/* Keeps the path that was found if it never crosses itself, and otherwise watches the crossings. */
static void accept_or_retry(struct solver *solver)
{
    const struct grid *grid = &solver->map->grid;
    int steps;
    bool crosses = false;
    struct astar_node *path = astar_path(solver->astar, solver->astar->current, &steps);
    bool *entered = mem_zeroed((size_t)grid_cells(grid), sizeof *entered);
    for (int i = 1; i <= steps; i++) {
        int cell = grid_index(grid, position_of(solver, path[i].key).mouse);
        if (entered[cell])
            crosses = true;
        if (entered[cell] && solver->watch[cell] == UNWATCHED && solver->watched < MAX_WATCHED)
            solver->watch[cell] = (uint16_t)++solver->watched;
        entered[cell] = true;
    }
    for (int i = 1; !crosses && i <= steps; i++)
        array_push(&solver->run, path[i].move);
    free(entered);
    free(path);
    if (!crosses) {
        solver->report.moves = steps;
        solver->report.goals_taken = solver->report.goal_count;
        solver->report.done = true;
    } else if (solver->watched == MAX_WATCHED) {
        give_up(solver, false, "the trail matters in too many cells");
    } else {
        start_run(solver);
    }
}

static bool advance(void *data, int64_t nodes)
{
    struct solver *solver = data;
    struct solve_report *report = &solver->report;
    if (report->done)
        return true;
    struct astar *astar = solver->astar;
    int64_t before = report->expanded - astar->expanded;
    enum astar_status status = astar_advance(astar, nodes);
    solve_note_search(report, astar, before, true);
    if (status == ASTAR_FOUND)
        accept_or_retry(solver);
    else if (status == ASTAR_EXHAUSTED)
        give_up(solver, true, "every way ends at a cat or at the mouse's own trail");
    else if (status == ASTAR_OUT_OF_MEMORY)
        report->done = true;
    return report->done;
}

static void *begin(const struct game *game, const struct solve_options *options, struct error *error)
{
    if (options->heuristic || options->max_speed) {
        error_write(error, NULL, NOWHERE, "%s does not apply to a cheese level",
                    options->heuristic ? "--heuristic" : "--max-speed");
        return NULL;
    }
    const struct cheese_map *map = game->world;
    bool is_auto = options->algorithm == SOLVE_AUTO || options->algorithm == SOLVE_ANYTIME;
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    *solver = (struct solver){
        .map = map,
        .start = mem_copy(game->state, game->state_size),
        .options = *options,
        .tour = {.map = map,
                 .knows_walls = is_auto && map->cheese_count * grid_cells(&map->grid) <= MAX_DISTANCE_CELLS},
        .watch = mem_zeroed((size_t)grid_cells(&map->grid), sizeof *solver->watch),
        .report = {.moves = SOLVE_NO_RUN, .goal_count = map->cheese_count}};
    struct vec cheese;
    if (cheese_is_cut_off(map, solver->start, &cheese)) {
        char *why = text_format("the cheese at column %d, row %d cannot be reached", cheese.x + 1, cheese.y + 1);
        give_up(solver, true, why);
        free(why);
    } else {
        start_run(solver);
    }
    return solver;
}

static const struct solve_report *report(const void *solver)
{
    return &((const struct solver *)solver)->report;
}

static void play_best_run(void *solver, struct game *game)
{
    puzzle_play(game, &((const struct solver *)solver)->run);
}

static void end(void *data)
{
    struct solver *solver = data;
    astar_free(solver->astar);
    intern_free(&solver->positions);
    tour_free(&solver->tour);
    array_free(&solver->run);
    free(solver->watch);
    free(solver->start);
    free(solver);
}

static const struct astar *search(const void *solver)
{
    return ((const struct solver *)solver)->astar;
}

static struct vec locate(const void *solver, uint64_t key)
{
    return position_of(solver, key).mouse;
}

const struct solver_ops cheese_solver = {
    .begin = begin,
    .advance = advance,
    .report = report,
    .play_best_run = play_best_run,
    .end = end,
    .read_solution = puzzle_read_solution,
    .write_solution = puzzle_write_solution,
    .print_solution = puzzle_print_solution,
    .search = search,
    .locate = locate,
};
