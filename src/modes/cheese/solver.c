/* The trail makes every path a state of its own, and there are far too many. But most of a trail never matters. So A*
 * first runs as if only the cheeses' cells could not be entered twice. If its path does cross itself, the cells where
 * it does are *watched* from then on, and it runs again. Every run solves an easier puzzle than the real one, so each
 * gives a true lower bound, and the first path that keeps the rule is a shortest one. */
#include "modes/cheese/solver.h"

#include <stdio.h>
#include <string.h>

#include "modes/cheese/rules.h"
#include "modes/cheese/tour.h"
#include "modes/common/puzzle.h"

enum { MAX_WATCHED = 1024, UNWATCHED = 0, WALL_SIGHT_CELLS = 4 << 20 };

/* Only the start of one is interned: as much of `entered` as there are watched cells. */
struct position {
    struct cheese_set left;
    struct vec mouse;
    int cats[PANTRY_MAX_CATS]; /* cells */
    uint8_t entered[MAX_WATCHED / 8];
};

struct solver {
    const struct pantry *pantry;
    struct forage *start;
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

/* False if the mouse may not enter the cell, as far as this run of the search knows. */
static bool enter(const struct solver *solver, struct position *position)
{
    const struct pantry *pantry = solver->pantry;
    int cell = grid_index(&pantry->grid, position->mouse), bit = solver->watch[cell] - 1;
    if (forage_has_been(pantry, solver->start, position->mouse) ||
        (bit >= 0 && position->entered[bit / 8] >> bit % 8 & 1))
        return false;
    if (bit >= 0)
        position->entered[bit / 8] |= (uint8_t)(1U << bit % 8);
    for (int cheese = 0; pantry->grid.tiles[cell] == PANTRY_CHEESE && cheese < pantry->cheese_count; cheese++)
        if (vec_equal(pantry->cheeses[cheese], position->mouse)) {
            bool fresh = cheese_set_has(&position->left, cheese);
            position->left.bits[cheese / 64] &= ~((uint64_t)1 << cheese % 64);
            return fresh;
        }
    return true;
}

static bool survive(const struct pantry *pantry, struct position *position, int heading)
{
    struct vec cats[PANTRY_MAX_CATS];
    for (int cat = 0; cat < pantry->cat_count; cat++)
        cats[cat] = grid_point(&pantry->grid, position->cats[cat]);
    bool safe = pantry_move_cats(pantry, (struct mover){position->mouse, heading}, is_empty(&position->left), cats);
    for (int cat = 0; cat < pantry->cat_count; cat++)
        position->cats[cat] = grid_index(&pantry->grid, cats[cat]);
    return safe;
}

static void expand(void *context, struct astar *astar, const struct astar_node *node)
{
    struct solver *solver = context;
    const struct pantry *pantry = solver->pantry;
    const struct position from = position_of(solver, node->key);
    for (int heading = 0; heading < COMPASS_POINTS; heading += paths_stride(pantry->paths)) {
        struct position next = from;
        if (paths_step(pantry->paths, &next.mouse, heading) && enter(solver, &next) && survive(pantry, &next, heading))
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
    const struct pantry *pantry = solver->pantry;
    astar_free(solver->astar);
    intern_free(&solver->positions);
    solver->positions.size = offsetof(struct position, entered) + (size_t)int_divide_up(solver->watched, 64) * 8;
    solver->astar =
        astar_new(&(struct astar_problem){solver, expand, estimate, is_goal, bytes, solve_weight(&solver->options),
                                          solver->options.seed, solver->options.memory_limit});
    struct position position = {.mouse = solver->start->mouse};
    for (int cat = 0; cat < pantry->cat_count; cat++)
        position.cats[cat] = grid_index(&pantry->grid, solver->start->cats[cat]);
    for (int cheese = 0; cheese < pantry->cheese_count; cheese++)
        position.left.bits[cheese / 64] |= (uint64_t)!forage_has_been(pantry, solver->start, pantry->cheeses[cheese])
                                           << cheese % 64;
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
static void judge_path(struct solver *solver)
{
    const struct grid *grid = &solver->pantry->grid;
    int steps, crossings = 0;
    struct astar_node *path = astar_path(solver->astar, solver->astar->current, &steps);
    bool *entered = mem_zeroed((size_t)grid_cells(grid), sizeof *entered);
    for (int i = 1; i <= steps; i++) {
        int cell = grid_index(grid, position_of(solver, path[i].key).mouse);
        crossings += entered[cell];
        if (entered[cell] && solver->watch[cell] == UNWATCHED && solver->watched < MAX_WATCHED)
            solver->watch[cell] = (uint16_t)++solver->watched;
        entered[cell] = true;
    }
    for (int i = 1; !crossings && i <= steps; i++)
        array_push(&solver->run, path[i].move);
    free(entered);
    free(path);
    if (!crossings) {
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
        judge_path(solver);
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
    const struct pantry *pantry = game->world;
    bool is_auto = options->algorithm == SOLVE_AUTO || options->algorithm == SOLVE_ANYTIME;
    struct solver *solver = mem_zeroed(1, sizeof *solver);
    *solver = (struct solver){
        .pantry = pantry,
        .start = mem_copy(game->state, game->state_size),
        .options = *options,
        .tour = {.pantry = pantry,
                 .knows_walls = is_auto && pantry->cheese_count * grid_cells(&pantry->grid) <= WALL_SIGHT_CELLS},
        .watch = mem_zeroed((size_t)grid_cells(&pantry->grid), sizeof *solver->watch),
        .report = {.moves = SOLVE_NO_RUN, .goal_count = pantry->cheese_count}};
    struct vec cheese;
    if (forage_is_cut_off(pantry, solver->start, &cheese)) {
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
    begin,  advance, report, play_best_run, end, puzzle_read_solution, puzzle_write_solution, puzzle_print_solution,
    search, locate,
};
