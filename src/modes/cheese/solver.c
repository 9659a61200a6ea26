/* Solves mouse and cheese by A* with decremental state-space relaxation.
 *
 * The trail makes every path a state of its own, and there are far too many. But most of a trail never matters. So A*
 * first runs as if only the cheeses' cells could not be entered twice. If its path does cross itself, the cells where
 * it does are *watched* from then on, and it runs again. Every run solves an easier puzzle than the real one, so each
 * gives a true lower bound, and the first path that keeps the rule is a shortest one.
 *
 * A greedy search for many cheeses would cross itself somewhere new in run after run. So it starts with a *nearest
 * first* run, which heads for the nearest cheese and never steps onto the path by which a node was reached. That run
 * can miss a solution, so it proves nothing, and the ordinary runs follow if it fails.
 *
 * The cost of a node varies a millionfold, as a cat's step may take a flood of the whole map. So a slice ends when it
 * has spent either its nodes or its *work*, which is counted in cells flooded, and it may end in mid-node. */
#include "modes/cheese/solver.h"

#include <stdio.h>
#include <string.h>

#include "base/word.h"
#include "modes/cheese/rules.h"
#include "modes/cheese/tour.h"
#include "modes/common/puzzle.h"

enum { MAX_WATCHED = 1024, UNWATCHED = 0, MANY_CHEESES = 13 };

enum heuristic { HEURISTIC_AUTO, HEURISTIC_STRAIGHT, HEURISTIC_WALLS, HEURISTIC_GREEDY };

/* The estimate allows for walls only if a distance map for every cheese fits in this many cells. */
enum { MAX_DISTANCE_CELLS = 4 << 20 };

/* A slice may do this much work for each node that it is given, and never has less than the minimum. */
enum { WORK_PER_NODE = 256, MIN_SLICE_WORK = 1 << 16 };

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
    enum heuristic heuristic;
    struct tour tour;
    struct paths *cat_paths; /* not the map's own, whose cache would make the work depend on earlier questions */
    uint16_t *watch;         /* of each cell: its bit in `entered` plus one, or UNWATCHED */
    int watched;
    struct intern positions;
    struct astar *astar;     /* NULL until the tour is ready */
    int64_t expanded_before; /* by the earlier runs */
    struct position expanding;
    int next_heading; /* the next move to try from `expanding`, or COMPASS_POINTS if all have been tried */
    bool is_nearest_first;
    heading_set onto_trail; /* the moves from `expanding` that a nearest-first run rules out */
    int64_t trail_work;     /* the steps taken back along paths to find those moves */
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
static bool move_cats(const struct solver *solver, struct position *position, int heading)
{
    const struct cheese_map *map = solver->map;
    struct vec cats[CHEESE_MAX_CATS];
    for (int cat = 0; cat < map->cat_count; cat++)
        cats[cat] = grid_point(&map->grid, position->cats[cat]);
    bool safe = cheese_move_cats(map, solver->cat_paths, (struct mover){position->mouse, heading},
                                 is_empty(&position->left), cats);
    for (int cat = 0; cat < map->cat_count; cat++)
        position->cats[cat] = grid_index(&map->grid, cats[cat]);
    return safe;
}

static heading_set moves_onto_trail(struct solver *solver, const struct astar_node *node)
{
    heading_set moves = 0;
    struct vec offset = vec(0, 0); /* of a cell of the trail from the mouse */
    for (; node->parent >= 0; node = &solver->astar->nodes.items[node->parent]) {
        offset = vec_sub(offset, vec_compass(node->move));
        if (vec_span(offset) == 1)
            moves |= (heading_set)(1U << vec_bearing(offset));
        solver->trail_work++;
    }
    return moves;
}

/* Only notes the node. Its successors are added one at a time, before A* is advanced again. */
static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    (void)astar;
    struct solver *solver = context;
    solver->expanding = position_of(solver, node->key);
    solver->next_heading = 0;
    solver->onto_trail = solver->is_nearest_first ? moves_onto_trail(solver, node) : 0;
}

static void add_next_successor(struct solver *solver)
{
    struct position next = solver->expanding;
    int heading = solver->next_heading;
    solver->next_heading += paths_stride(solver->cat_paths);
    if (solver->onto_trail >> heading & 1)
        return;
    if (paths_step(solver->cat_paths, &next.mouse, heading) && enter(solver, &next) &&
        move_cats(solver, &next, heading))
        astar_add(solver->astar, (uint64_t)intern_add(&solver->positions, &next), 1, heading);
}

static int estimate(void *context, uint64_t key)
{
    struct solver *solver = context;
    struct position position = position_of(solver, key);
    if (solver->is_nearest_first)
        return tour_nearest_first(&solver->tour, position.mouse, &position.left);
    if (solver->heuristic == HEURISTIC_GREEDY)
        return tour_nearest_neighbour(&solver->tour, position.mouse, &position.left);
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
    solver->expanded_before = solver->report.expanded;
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
    solver->report.lower_bound =
        int_max(solver->report.lower_bound, tour_bound(&solver->tour, position.mouse, &position.left));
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

static int64_t work_done(const struct solver *solver)
{
    return solver->tour.work + solver->trail_work + paths_cells_flooded(solver->cat_paths);
}

/* Prepares the tour until it is ready, and then starts the first run, or until the work reaches the limit. */
static void prepare(struct solver *solver, int64_t work_limit)
{
    while (!tour_is_ready(&solver->tour) && work_done(solver) < work_limit)
        tour_prepare(&solver->tour);
    if (tour_is_ready(&solver->tour))
        start_run(solver);
}

/* Returns false if the work reached its limit in mid-node, when the open set gives no true lower bound. */
static bool search_slice(struct solver *solver, int64_t nodes, int64_t work_limit)
{
    while (solver->astar->status == ASTAR_RUNNING && work_done(solver) < work_limit) {
        if (solver->next_heading < COMPASS_POINTS)
            add_next_successor(solver);
        else if (nodes-- > 0)
            astar_advance(solver->astar, 1);
        else
            break;
    }
    return solver->next_heading == COMPASS_POINTS;
}

static bool advance(void *data, int64_t nodes)
{
    struct solver *solver = data;
    struct solve_report *report = &solver->report;
    if (report->done)
        return true;
    int64_t work = (nodes < INT32_MAX ? nodes : INT32_MAX) * WORK_PER_NODE;
    int64_t work_limit = work_done(solver) + (work > MIN_SLICE_WORK ? work : MIN_SLICE_WORK);
    if (!solver->astar) {
        prepare(solver, work_limit);
        return false;
    }
    bool gives_bound =
        search_slice(solver, nodes, work_limit) && !solver->is_nearest_first && solver->heuristic != HEURISTIC_GREEDY;
    solve_note_search(report, solver->astar, solver->expanded_before, gives_bound);
    enum astar_status status = solver->astar->status;
    if (status == ASTAR_FOUND) {
        accept_or_retry(solver);
    } else if (status == ASTAR_EXHAUSTED && solver->is_nearest_first) {
        solver->is_nearest_first = false;
        start_run(solver);
    } else if (status == ASTAR_EXHAUSTED) {
        give_up(solver, true, "every way ends at a cat or at the mouse's own trail");
    } else if (status == ASTAR_OUT_OF_MEMORY) {
        report->done = true;
    }
    return report->done;
}

static bool can_know_walls(const struct game *game)
{
    const struct cheese_map *map = game->world;
    return map->cheese_count * grid_cells(&map->grid) <= MAX_DISTANCE_CELLS;
}

static bool read_options(const struct game *game, const struct solve_options *options, enum heuristic *heuristic,
                         struct error *error)
{
    static const char *const names[] = {"auto", "straight", "walls", "greedy", NULL};
    int index = options->heuristic ? word_find(options->heuristic, names) : HEURISTIC_AUTO;
    if (index < 0)
        return word_report_unknown(error, NULL, NOWHERE, "cheese heuristic", options->heuristic, names);
    *heuristic = (enum heuristic)index;
    if (index == HEURISTIC_WALLS && !can_know_walls(game))
        return error_set(error, "--heuristic walls would need too much memory for so many cheeses; use straight");
    return !options->max_speed || error_set(error, "--max-speed does not apply to a cheese level");
}

static bool wants_walls(enum heuristic heuristic, enum solve_algorithm algorithm)
{
    if (heuristic == HEURISTIC_AUTO)
        return algorithm == SOLVE_AUTO || algorithm == SOLVE_ANYTIME;
    return heuristic != HEURISTIC_STRAIGHT;
}

static void *begin(const struct game *game, const struct solve_options *options, struct error *error)
{
    const struct cheese_map *map = game->world;
    enum heuristic heuristic = HEURISTIC_AUTO;
    if (!read_options(game, options, &heuristic, error))
        return NULL;
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    *solver = (struct solver){
        .map = map,
        .start = mem_copy(game->state, game->state_size),
        .options = *options,
        .heuristic = heuristic,
        .tour = {.map = map, .knows_walls = wants_walls(heuristic, options->algorithm) && can_know_walls(game)},
        .cat_paths = cheese_map_new_paths(map),
        .is_nearest_first = options->algorithm == SOLVE_GREEDY && map->cheese_count >= MANY_CHEESES,
        .next_heading = COMPASS_POINTS,
        .watch = mem_zeroed((size_t)grid_cells(&map->grid), sizeof *solver->watch),
        .report = {.moves = SOLVE_NO_RUN, .goal_count = map->cheese_count}};
    struct vec cheese;
    if (cheese_is_cut_off(map, solver->start, &cheese)) {
        char *why = text_format("the cheese at column %d, row %d cannot be reached", cheese.x + 1, cheese.y + 1);
        give_up(solver, true, why);
        free(why);
    } else {
        prepare(solver, MIN_SLICE_WORK);
    }
    return solver;
}

static const struct solve_report *report(const void *solver)
{
    return &((const struct solver *)solver)->report;
}

/* The game's map is given the solver's paths in exchange for its own. They know every step that the cats take in the
 * run, so the rules need not search for them again. */
static void play_best_run(void *data, struct game *game)
{
    struct solver *solver = data;
    struct cheese_map *map = game->world;
    if (map == solver->map && map->cat_count && solver->run.count) {
        struct paths *own = map->paths;
        map->paths = solver->cat_paths;
        solver->cat_paths = own;
    }
    puzzle_play(game, &solver->run);
}

static void end(void *data)
{
    struct solver *solver = data;
    astar_free(solver->astar);
    intern_free(&solver->positions);
    tour_free(&solver->tour);
    paths_free(solver->cat_paths);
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

static const struct estimate_info estimates[] = {
    {"straight", "To the nearest cheese, plus a spanning tree of the rest, as if through walls.", .admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "straight"},
    {"walls", "To the nearest cheese, plus a spanning tree of the rest, going round walls.", .admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "walls", .suits = can_know_walls},
    {"greedy", "A leg to the nearest cheese, then to the nearest left, and so on to the last.",
     .algorithm = SOLVE_ASTAR, .heuristic = "greedy"},
    {0},
};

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
    .estimates = estimates,
};
