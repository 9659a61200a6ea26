/* Finds the mistakes that people make in drawing a track. A move can pass through the exact corner between two cells,
 * so only cells that touch by their sides are a barrier. A *target* is a checkpoint, a gate or the finish, numbered in
 * that order. A *line* is a target that cars cross: a gate or the finish. */
#include <math.h>
#include <stdio.h>

#include "engine/game.h"
#include "modes/race/maker/maker.h"
#include "modes/race/map.h"
#include "steer/paths.h"

enum {
    MAX_GOAL_SIDE = 4,    /* a finish that fits in a square of this side is a spot, not a line */
    MAX_THICKNESS = 8,    /* anything thicker is an area to reach, not a line to cross */
    MAX_SLIP_STEPS = 10,  /* going round a line is a slip, not a lap, if it takes at most this many extra steps */
    MAX_CELLS_TRIED = 64, /* a limit on the starts, and on the finish cells, that are tried */
};

/* Once this much of a lap has nothing to collect, turning back is about as short as going round. */
static const double skippable_lap_fraction = 0.45;

static const struct vec axes[] = {{0, 1}, {1, 0}};

/* A cell of a line, and the open cells on either side of the line there. */
struct crossing {
    struct vec cell, before, after;
};

static bool is_wall(const struct track *track, struct vec cell)
{
    return grid_at(&track->grid, cell) == TILE_WALL;
}

/* Warns of diagonal gaps between walls. A map with one gap often has dozens, so there is a single warning, at the first
 * gap, which gives the count. */
static void warn_of_gaps(const struct track *track, const struct level *level, warning_list *warnings)
{
    int gap_count = 0;
    struct vec first_gap = WHOLE_MAP;
    for (int i = 0; i < grid_cell_count(&track->grid); i++)
        for (int dx = -1; dx <= 1; dx += 2) {
            struct vec cell = grid_point(&track->grid, i), beside = vec(cell.x + dx, cell.y);
            if (!is_wall(track, cell) || !is_wall(track, vec(beside.x, cell.y + 1)) || is_wall(track, beside) ||
                is_wall(track, vec(cell.x, cell.y + 1)))
                continue;
            if (!gap_count++)
                first_gap = cell;
        }
    char count_note[48] = "";
    if (gap_count > 1)
        snprintf(count_note, sizeof count_note, " (the first of %d such gaps)", gap_count);
    if (gap_count)
        warn_at(warnings, level, first_gap,
                "a car can pass through the gap between this wall and the diagonal one below it; fill a cell beside "
                "them%s",
                count_note);
}

/* Fills in the crossing of a line at `cell`, going in `direction`. Returns false unless the line begins at `cell`, is
 * thin there, and has open ground on both sides. */
static bool find_crossing(const struct track *track, struct vec cell, struct vec direction, struct crossing *crossing)
{
    int target = track_target_at(track, cell);
    *crossing = (struct crossing){.cell = cell, .before = vec_sub(cell, direction), .after = cell};
    if (is_wall(track, crossing->before) || track_target_at(track, crossing->before) == target)
        return false;
    for (int i = 0; i < MAX_THICKNESS && track_target_at(track, crossing->after) == target; i++)
        crossing->after = vec_add(crossing->after, direction);
    return !is_wall(track, crossing->after) && track_target_at(track, crossing->after) != target;
}

/* Looks for a crossing whose two sides are joined by a short path that crosses no line, and fills it in if found. */
static bool find_slip(const struct track *track, const struct paths *between_lines, int target,
                      struct crossing *crossing)
{
    for (int i = 0; i < track->target_cells[target].count; i++)
        for (int axis = 0; axis < COUNT(axes); axis++) {
            if (!find_crossing(track, track->target_cells[target].items[i], axes[axis], crossing))
                continue;
            int max_steps = vec_chebyshev(vec_sub(crossing->after, crossing->before)) + MAX_SLIP_STEPS;
            if (paths_are_near(between_lines, crossing->before, crossing->after, max_steps))
                return true;
        }
    return false;
}

/* The finish of a single lap may be a goal to aim at rather than a line across the road. A finish counts as a goal if
 * it has no arrow, and is either small or the only thing to cross. */
static bool is_goal(const struct track *track, int target)
{
    const cell_list *cells = &track->target_cells[target];
    if (target != track_finish_target(track) || track->rules.laps > 1 ||
        grid_at(&track->grid, cells->items[0]) != TILE_FINISH)
        return false;
    bool is_small = true;
    for (int i = 1; i < cells->count; i++)
        is_small &= vec_chebyshev(vec_sub(cells->items[i], cells->items[0])) < MAX_GOAL_SIDE;
    return is_small || !track->gate_count;
}

/* Warns of each line that can be slipped past. Returns true if the track has a finish and the finish, which is the last
 * target checked, cannot be slipped past. */
static bool warn_of_slips(const struct track *track, const struct level *level, warning_list *warnings)
{
    const char *walls_and_lines = "#123456789F<>^v";
    struct paths *paths = paths_new(&track->grid, (struct paths_options){.walls = walls_and_lines, .diagonals = true});
    bool is_line_sealed = true;
    for (int target = track->checkpoint_count; target < track_target_count(track); target++) {
        struct crossing crossing;
        struct text name = {0};
        is_line_sealed = !find_slip(track, paths, target, &crossing);
        track_name_target(track, target, &name);
        if (!is_line_sealed && !is_goal(track, target))
            warn_at(warnings, level, crossing.cell,
                    "a car can slip past %s here; draw it from wall to wall, with no diagonal step",
                    text_string(&name));
        text_free(&name);
    }
    paths_free(paths);
    return is_line_sealed && track->has_finish;
}

/* A circuit, cut open at its finish. */
struct lap {
    struct paths *paths; /* shortest paths, for which the finish counts as a wall */
    struct crossing finish;
    bool is_one_way;
};

/* Returns the fraction of the lap at which the shortest lap through any of `cells` reaches that cell: from 0 just after
 * the finish to 1 just before it. Returns -1 if the cells are not on the circuit. */
static double lap_fraction(const struct lap *lap, const struct vec *cells, int count)
{
    int best_distance_in = 0, best_lap_length = PATHS_FAR;
    for (int i = 0; i < count; i++) {
        int distance_in = paths_distance(lap->paths, cells[i], lap->finish.after),
            distance_out = paths_distance(lap->paths, cells[i], lap->finish.before);
        if (distance_in + distance_out < best_lap_length) {
            best_distance_in = distance_in;
            best_lap_length = distance_in + distance_out;
        }
    }
    return best_lap_length < PATHS_FAR ? (double)best_distance_in / best_lap_length : -1;
}

/* A part of the lap. Both fields are fractions of the lap. */
struct stretch {
    double start, length;
};

/* Returns the longest part of the lap that a car from this start could leave out: a stretch between two consecutive
 * *stops*. These are the lap_fraction of the finish (0), of the start, and of each checkpoint and gate. A car cannot
 * cross a one-way finish backward, so with such a finish it can leave out only the stretch that begins there. */
static struct stretch longest_stretch(const struct track *track, const struct lap *lap, struct vec start)
{
    double start_fraction = lap_fraction(lap, &start, 1), stops[TRACK_MAX_TARGETS + 1] = {0, start_fraction};
    struct stretch longest = {0};
    int stop_count = 2;
    if (start_fraction < 0)
        return longest;
    for (int target = 0; target < track_finish_target(track); target++)
        stops[stop_count++] = lap_fraction(lap, track->target_cells[target].items, track->target_cells[target].count);
    for (int i = 0; i < (lap->is_one_way ? 1 : stop_count); i++) {
        double next_stop = 1; /* the end of the lap, unless a stop comes sooner */
        for (int j = 1; j < stop_count; j++) {
            double tie_break = j < i ? 1e-9 : 0; /* of two stops at one place, the one listed first comes first */
            if (j != i && stops[j] >= stops[i] + tie_break && stops[j] < next_stop)
                next_stop = stops[j];
        }
        if (stops[i] >= 0 && next_stop - stops[i] > longest.length)
            longest = (struct stretch){stops[i], next_stop - stops[i]};
    }
    return longest;
}

/* Finds a place to cross the finish, trying each cell along both axes from the middle on. Returns whether the track is
 * a circuit, which it is if a way leads round from one side of the finish to the other. */
static bool cut_lap_at_finish(const struct track *track, struct lap *lap)
{
    const cell_list *finish = &track->target_cells[track_finish_target(track)];
    for (int i = 0; i < 2 * int_min(finish->count, MAX_CELLS_TRIED); i++) {
        struct vec cell = finish->items[(finish->count / 2 + i / 2) % finish->count],
                   arrow = tile_arrow(grid_at(&track->grid, cell));
        lap->is_one_way = !vec_is_zero(arrow);
        if (find_crossing(track, cell, lap->is_one_way ? arrow : axes[i % 2], &lap->finish))
            return paths_distance(lap->paths, lap->finish.before, lap->finish.after) != PATHS_FAR;
    }
    return false;
}

static struct vec middle_cell_of(const struct track *track, const struct lap *lap, struct stretch stretch)
{
    struct vec middle = lap->finish.cell;
    double least_error = INFINITY;
    for (int i = 0; i < grid_cell_count(&track->grid); i++) {
        struct vec cell = grid_point(&track->grid, i);
        double fraction_error =
            is_wall(track, cell) ? INFINITY : fabs(lap_fraction(lap, &cell, 1) - stretch.start - stretch.length / 2);
        if (fraction_error < least_error) {
            least_error = fraction_error;
            middle = cell;
        }
    }
    return middle;
}

/* Once a lap has gates, the fault lies in the stretch that still lacks one, so the warning points there. */
static void warn_of_short_lap(const struct track *track, const struct level *level, const struct lap *lap,
                              struct stretch stretch, warning_list *warnings)
{
    if (track->gate_count || track->checkpoint_count)
        warn_at(warnings, level, middle_cell_of(track, lap, stretch),
                "a car can leave out this part of the lap, and finish without going round; add a gate here");
    else
        warn_at(warnings, level, lap->finish.cell, "this finish can be reached without going round; %s",
                lap->is_one_way ? "put the starts, or a gate, just after it"
                                : "add two or more gates round the lap, or make it one-way");
}

static void check_lap_goes_round(const struct track *track, const struct level *level, warning_list *warnings)
{
    struct lap lap = {.paths = paths_new(&track->grid, (struct paths_options){.walls = "#F<>^v", .diagonals = true})};
    bool is_circuit = cut_lap_at_finish(track, &lap);
    for (int i = 0; is_circuit && i < int_min(track->starts.count, MAX_CELLS_TRIED); i++) {
        struct stretch stretch = longest_stretch(track, &lap, track->starts.items[i]);
        if (stretch.length >= skippable_lap_fraction) {
            warn_of_short_lap(track, level, &lap, stretch, warnings);
            break;
        }
    }
    paths_free(lap.paths);
}

void inspect_track(const struct game *game, warning_list *warnings)
{
    warn_of_gaps(game->world, game->level, warnings);
    bool is_finish_sealed = warn_of_slips(game->world, game->level, warnings);
    if (is_finish_sealed)
        check_lap_goes_round(game->world, game->level, warnings);
}
