/* Solves mouse and cheese by A* with decremental state-space relaxation.
 *
 * The trail makes every path a state of its own, and there are far too many paths. But most of a trail never matters.
 * So the first pass of A* forbids a second visit only to the cheeses' cells. If the path that it finds crosses itself,
 * the cells of the crossings are *watched* from then on: the state records whether each has been entered, and a second
 * visit is forbidden. Then A* makes another pass. Every pass solves an easier puzzle than the real one, so each gives a
 * true lower bound, and the first path that does not cross itself is a shortest solution.
 *
 * With many cheeses, --algorithm greedy would cross itself somewhere new in pass after pass. So it starts with a
 * *nearest-first* pass, which heads for the nearest cheese and never steps onto the path by which a node was reached.
 * That pass can miss a solution, so it proves nothing, and the ordinary passes follow if it fails.
 *
 * The cost of a node varies a millionfold, as a cat's step may take a breadth-first search of the whole map. So a slice
 * (one call of `advance`) ends when it has spent either its nodes or its *work*, which is counted in cells searched. A
 * slice may end part way through expanding a node. */
#include "modes/cheese/solver.h"

#include <stdio.h>
#include <string.h>

#include "base/word.h"
#include "modes/cheese/rules.h"
#include "modes/cheese/tour.h"
#include "modes/common/puzzle.h"

enum { MAX_WATCHED_CELLS = 1024, UNWATCHED = 0, MIN_CHEESES_FOR_NEAREST_FIRST = 13 };

/* The choices of --heuristic, in the order of the names in read_options. The last is called "greedy" there: it
 * estimates the moves left as the length of a nearest-neighbour tour. */
enum heuristic { HEURISTIC_AUTO, HEURISTIC_STRAIGHT, HEURISTIC_WALLS, HEURISTIC_NEAREST_NEIGHBOUR };

/* The estimate allows for walls only if the number of cells times the number of cheeses is within this limit. */
enum { MAX_CACHED_DISTANCES = 4 << 20 };

/* A slice may do this much work for each node that it is given, and never has less than the minimum. */
enum { WORK_PER_NODE = 256, MIN_SLICE_WORK = 1 << 16 };

/* A state of the search. Only as much of `entered` is stored as the watched cells need. */
struct search_state {
    struct cheese_set uneaten;
    struct vec mouse;
    int cats[CHEESE_MAX_CATS];              /* as cell indexes */
    uint8_t entered[MAX_WATCHED_CELLS / 8]; /* a bit for each watched cell that the mouse has been on */
};

struct solver {
    const struct cheese_map *map;
    struct cheese_state *start_state;
    struct solve_options options;
    enum heuristic heuristic;
    struct tour tour;        /* estimates the moves that remain */
    struct paths *paths;     /* moves the mouse and the cats; a cache shared with the map would make the work vary */
    uint16_t *watch_numbers; /* for each cell, 1 + the index of its bit in `entered`, or UNWATCHED */
    int watched_count;
    struct intern states;          /* gives each search_state an id, which is its A* key */
    struct astar *astar;           /* NULL until the tour is ready */
    int64_t expanded_before;       /* the nodes expanded by the earlier passes */
    struct search_state expanding; /* the state of the node that A* is expanding */
    int next_heading;              /* the next move to try from `expanding`, or COMPASS_POINTS if all have been tried */
    bool is_nearest_first;
    heading_set moves_onto_trail; /* the moves from `expanding` that a nearest-first pass rules out */
    int64_t trail_work;           /* the steps taken back along paths to find those moves */
    heading_list solution;
    struct solve_report report;
};

static struct search_state state_of_key(const struct solver *solver, uint64_t key)
{
    struct search_state state = {0};
    memcpy(&state, intern_get(&solver->states, (int)key), solver->states.record_size);
    return state;
}

static bool is_empty(const struct cheese_set *set)
{
    return memcmp(set, &(struct cheese_set){0}, sizeof *set) == 0;
}

/* Records the mouse's entry to its cell, and eats any cheese there. Returns false if this pass forbids the cell. */
static bool try_enter_cell(const struct solver *solver, struct search_state *state)
{
    const struct cheese_map *map = solver->map;
    int cell = grid_index(&map->grid, state->mouse), bit = solver->watch_numbers[cell] - 1;
    bool is_watched = solver->watch_numbers[cell] != UNWATCHED;
    if (cheese_is_on_trail(map, solver->start_state, state->mouse) ||
        (is_watched && state->entered[bit / 8] >> bit % 8 & 1))
        return false;
    if (is_watched)
        state->entered[bit / 8] |= (uint8_t)(1U << bit % 8);
    for (int cheese = 0; map->grid.tiles[cell] == CHEESE_TILE_CHEESE && cheese < map->cheese_count; cheese++)
        if (vec_equal(map->cheeses[cheese], state->mouse)) {
            bool was_uneaten = cheese_set_has(&state->uneaten, cheese);
            state->uneaten.bits[cheese / 64] &= ~((uint64_t)1 << cheese % 64);
            return was_uneaten;
        }
    return true;
}

static enum mouse_fate move_cats(const struct solver *solver, struct search_state *state, int mouse_heading)
{
    const struct cheese_map *map = solver->map;
    struct vec cats[CHEESE_MAX_CATS];
    for (int cat = 0; cat < map->cat_count; cat++)
        cats[cat] = grid_point(&map->grid, state->cats[cat]);
    enum mouse_fate fate = cheese_move_cats(map, solver->paths, (struct mover){state->mouse, mouse_heading},
                                            is_empty(&state->uneaten), cats);
    for (int cat = 0; cat < map->cat_count; cat++)
        state->cats[cat] = grid_index(&map->grid, cats[cat]);
    return fate;
}

/* Returns the headings on which the mouse would step onto the path that led to this node. */
static heading_set find_moves_onto_trail(struct solver *solver, const struct astar_node *node)
{
    heading_set moves = 0;
    struct vec offset = vec(0, 0); /* of a cell of the trail from the mouse */
    for (; node->parent >= 0; node = &solver->astar->nodes.items[node->parent]) {
        offset = vec_sub(offset, vec_compass(node->move));
        if (vec_chebyshev(offset) == 1)
            moves |= (heading_set)(1U << vec_bearing(offset));
        solver->trail_work++;
    }
    return moves;
}

/* A*'s `expand` callback. It adds nothing: add_next_successor adds the successors before A* is advanced again. */
static void begin_expanding(void *context, struct astar *astar, const struct astar_node *node)
{
    (void)astar;
    struct solver *solver = context;
    solver->expanding = state_of_key(solver, node->key);
    solver->next_heading = 0;
    solver->moves_onto_trail = solver->is_nearest_first ? find_moves_onto_trail(solver, node) : 0;
}

static void add_next_successor(struct solver *solver)
{
    struct search_state next = solver->expanding;
    int heading = solver->next_heading;
    solver->next_heading += paths_heading_increment(solver->paths);
    if (solver->moves_onto_trail >> heading & 1)
        return;
    if (paths_step(solver->paths, &next.mouse, heading) && try_enter_cell(solver, &next) &&
        move_cats(solver, &next, heading) == MOUSE_FREE)
        astar_add(solver->astar, (uint64_t)intern_add(&solver->states, &next), /* cost */ 1, heading);
}

static int estimate_moves_left(void *context, uint64_t key)
{
    struct solver *solver = context;
    struct search_state state = state_of_key(solver, key);
    if (solver->is_nearest_first)
        return tour_nearest_first_score(&solver->tour, state.mouse, &state.uneaten);
    if (solver->heuristic == HEURISTIC_NEAREST_NEIGHBOUR)
        return tour_nearest_neighbour_length(&solver->tour, state.mouse, &state.uneaten);
    return tour_lower_bound(&solver->tour, state.mouse, &state.uneaten);
}

static bool is_goal(void *context, const struct astar_node *node)
{
    struct search_state state = state_of_key(context, node->key);
    return is_empty(&state.uneaten);
}

static size_t bytes_used(const void *context)
{
    const struct solver *solver = context;
    return intern_bytes(&solver->states) + intern_bytes(&solver->tour.sets);
}

static void start_pass(struct solver *solver)
{
    const struct cheese_map *map = solver->map;
    solver->expanded_before = solver->report.expanded;
    astar_free(solver->astar);
    intern_free(&solver->states);
    size_t entered_words = (size_t)int_divide_up(solver->watched_count, 64);
    solver->states.record_size = offsetof(struct search_state, entered) + entered_words * sizeof(uint64_t);
    solver->astar = astar_new(&(struct astar_problem){.context = solver,
                                                      .expand = begin_expanding,
                                                      .estimate = estimate_moves_left,
                                                      .is_goal = is_goal,
                                                      .bytes = bytes_used,
                                                      .weight = solve_weight(&solver->options),
                                                      .seed = solver->options.seed,
                                                      .memory_limit = solver->options.memory_limit});
    struct search_state state = {.mouse = solver->start_state->mouse};
    for (int cat = 0; cat < map->cat_count; cat++)
        state.cats[cat] = grid_index(&map->grid, solver->start_state->cats[cat]);
    for (int cheese = 0; cheese < map->cheese_count; cheese++)
        if (!cheese_is_on_trail(map, solver->start_state, map->cheeses[cheese]))
            state.uneaten.bits[cheese / 64] |= (uint64_t)1 << cheese % 64;
    astar_add(solver->astar, (uint64_t)intern_add(&solver->states, &state), /* cost */ 0, /* move */ 0);
    solver->report.lower_bound =
        int_max(solver->report.lower_bound, tour_lower_bound(&solver->tour, state.mouse, &state.uneaten));
}

enum failure { PROVED_UNSOLVABLE, LIMIT_REACHED };

static void give_up(struct solver *solver, enum failure failure, const char *reason)
{
    solver->report.is_done = true;
    solver->report.is_unsolvable = failure == PROVED_UNSOLVABLE;
    snprintf(solver->report.note, sizeof solver->report.note, "%s", reason);
}

/* Keeps the path that was found if it never crosses itself. Otherwise watches the crossings, in a new pass. */
static void accept_or_retry(struct solver *solver)
{
    const struct grid *grid = &solver->map->grid;
    int step_count;
    bool crosses_itself = false;
    struct astar_node *path = astar_path(solver->astar, solver->astar->current, &step_count);
    bool *is_entered = mem_zeroed((size_t)grid_cell_count(grid), sizeof *is_entered);
    for (int i = 1; i <= step_count; i++) {
        int cell = grid_index(grid, state_of_key(solver, path[i].key).mouse);
        if (is_entered[cell])
            crosses_itself = true;
        if (is_entered[cell] && solver->watch_numbers[cell] == UNWATCHED && solver->watched_count < MAX_WATCHED_CELLS)
            solver->watch_numbers[cell] = (uint16_t)++solver->watched_count;
        is_entered[cell] = true;
    }
    for (int i = 1; !crosses_itself && i <= step_count; i++)
        array_push(&solver->solution, path[i].move);
    free(is_entered);
    free(path);
    if (!crosses_itself) {
        solver->report.moves = step_count;
        solver->report.goals_taken = solver->report.goal_count;
        solver->report.is_done = true;
    } else if (solver->watched_count == MAX_WATCHED_CELLS) {
        give_up(solver, LIMIT_REACHED, "the trail matters in too many cells");
    } else {
        start_pass(solver);
    }
}

static int64_t work_done(const struct solver *solver)
{
    return solver->tour.work_done + solver->trail_work + paths_cells_flooded(solver->paths);
}

/* Measures distances until the tour is ready or the work reaches the limit. Starts the first pass once it is ready. */
static void prepare_first_pass(struct solver *solver, int64_t work_limit)
{
    while (!tour_is_ready(&solver->tour) && work_done(solver) < work_limit)
        tour_measure_next_cheese(&solver->tour);
    if (tour_is_ready(&solver->tour))
        start_pass(solver);
}

static void search_slice(struct solver *solver, int64_t node_budget, int64_t work_limit)
{
    while (solver->astar->status == ASTAR_RUNNING && work_done(solver) < work_limit) {
        if (solver->next_heading < COMPASS_POINTS)
            add_next_successor(solver);
        else if (node_budget-- > 0)
            astar_advance(solver->astar, 1);
        else
            break;
    }
}

static bool advance(void *data, int64_t node_budget)
{
    struct solver *solver = data;
    struct solve_report *report = &solver->report;
    if (report->is_done)
        return true;
    int64_t work_budget = (node_budget < INT32_MAX ? node_budget : INT32_MAX) * WORK_PER_NODE;
    int64_t work_limit = work_done(solver) + (work_budget > MIN_SLICE_WORK ? work_budget : MIN_SLICE_WORK);
    if (!solver->astar) {
        prepare_first_pass(solver, work_limit);
        return false;
    }
    search_slice(solver, node_budget, work_limit);
    bool is_mid_node = solver->next_heading != COMPASS_POINTS; /* The open set then gives no true lower bound. */
    bool gives_bound = !is_mid_node && !solver->is_nearest_first && solver->heuristic != HEURISTIC_NEAREST_NEIGHBOUR;
    solve_update_report(report, solver->astar, solver->expanded_before, gives_bound);
    enum astar_status status = solver->astar->status;
    if (status == ASTAR_FOUND) {
        accept_or_retry(solver);
    } else if (status == ASTAR_EXHAUSTED && solver->is_nearest_first) {
        solver->is_nearest_first = false;
        start_pass(solver);
    } else if (status == ASTAR_EXHAUSTED) {
        give_up(solver, PROVED_UNSOLVABLE, "every way ends at a cat or at the mouse's own trail");
    } else if (status == ASTAR_OUT_OF_MEMORY) {
        report->is_done = true;
    }
    return report->is_done;
}

static bool can_afford_wall_distances(const struct game *game)
{
    const struct cheese_map *map = game->world;
    return map->cheese_count * grid_cell_count(&map->grid) <= MAX_CACHED_DISTANCES;
}

static bool read_options(const struct game *game, const struct solve_options *options, enum heuristic *heuristic,
                         struct error *error)
{
    static const char *const names[] = {"auto", "straight", "walls", "greedy", NULL};
    int index = options->heuristic ? word_find(options->heuristic, names) : HEURISTIC_AUTO;
    if (index < 0)
        return word_report_unknown(error, NULL, NOWHERE, "cheese heuristic", options->heuristic, names);
    *heuristic = (enum heuristic)index;
    if (index == HEURISTIC_WALLS && !can_afford_wall_distances(game))
        return error_set(error, "--heuristic walls would need too much memory for so many cheeses; use straight");
    return !options->max_speed || error_set(error, "--max-speed does not apply to a cheese level");
}

static bool wants_wall_distances(enum heuristic heuristic, enum solve_algorithm algorithm)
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
        .start_state = mem_duplicate(game->state, game->state_size),
        .options = *options,
        .heuristic = heuristic,
        .tour = {.map = map,
                 .respects_walls =
                     wants_wall_distances(heuristic, options->algorithm) && can_afford_wall_distances(game)},
        .paths = cheese_map_new_paths(map),
        .is_nearest_first = options->algorithm == SOLVE_GREEDY && map->cheese_count >= MIN_CHEESES_FOR_NEAREST_FIRST,
        .next_heading = COMPASS_POINTS,
        .watch_numbers = mem_zeroed((size_t)grid_cell_count(&map->grid), sizeof *solver->watch_numbers),
        .report = {.moves = SOLVE_NO_RUN, .goal_count = map->cheese_count}};
    struct vec cheese;
    if (cheese_is_cut_off(map, solver->start_state, &cheese)) {
        char *reason = text_format("the cheese at column %d, row %d cannot be reached", cheese.x + 1, cheese.y + 1);
        give_up(solver, PROVED_UNSOLVABLE, reason);
        free(reason);
    } else {
        prepare_first_pass(solver, MIN_SLICE_WORK);
    }
    return solver;
}

static const struct solve_report *get_report(const void *solver)
{
    return &((const struct solver *)solver)->report;
}

/* Swaps the solver's path cache with the map's. The solver's cache already holds every step that the cats take in the
 * solution, so the rules need not search for those steps again. */
static void play_best_run(void *data, struct game *game)
{
    struct solver *solver = data;
    struct cheese_map *map = game->world;
    if (map == solver->map && map->cat_count && solver->solution.count) {
        struct paths *map_paths = map->paths;
        map->paths = solver->paths;
        solver->paths = map_paths;
    }
    puzzle_play_headings(game, &solver->solution);
}

static void end(void *data)
{
    struct solver *solver = data;
    astar_free(solver->astar);
    intern_free(&solver->states);
    tour_free(&solver->tour);
    paths_free(solver->paths);
    array_free(&solver->solution);
    free(solver->watch_numbers);
    free(solver->start_state);
    free(solver);
}

static const struct astar *current_search(const void *solver)
{
    return ((const struct solver *)solver)->astar;
}

static struct vec locate(const void *solver, uint64_t key)
{
    return state_of_key(solver, key).mouse;
}

static const struct estimate_info estimates[] = {
    {"straight", "To the nearest cheese, plus a spanning tree of the rest, as if through walls.", .is_admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "straight"},
    {"walls", "To the nearest cheese, plus a spanning tree of the rest, going round walls.", .is_admissible = true,
     .algorithm = SOLVE_ASTAR, .heuristic = "walls", .suits = can_afford_wall_distances},
    {"greedy", "A leg to the nearest cheese, then to the next nearest, and so on to the last.",
     .algorithm = SOLVE_ASTAR, .heuristic = "greedy"},
    {0},
};

const struct solver_ops cheese_solver = {
    .begin = begin,
    .advance = advance,
    .report = get_report,
    .play_best_run = play_best_run,
    .end = end,
    .read_solution = puzzle_read_solution,
    .solution_to_json = puzzle_solution_to_json,
    .print_solution = puzzle_print_solution,
    .search = current_search,
    .locate = locate,
    .estimates = estimates,
};
