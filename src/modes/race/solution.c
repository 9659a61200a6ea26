#include "modes/race/solution.h"

#include "base/word.h"
#include "engine/game.h"
#include "modes/race/view/draw_track.h"

/* A solution with "start": "any" is tried from this many starts. It serves the move lists of the ZHAW racetrack game
 * (see level/import/zhaw.c), which has at most this many cars and does not say which one a list is for. */
enum { MAX_STARTS_TRIED = 9 };

struct solution {
    const struct json_file *file;
    const json_t *moves;
    size_t first_move_index; /* 1 if the list opens with the [0, 0] that is not a move */
    int start;               /* an index of the track's starts */
    bool allows_any_start;
    bool has_y_field, is_y_down; /* the file says which way positive y points; with no "y", up is tried first */
};

static bool read_pair(const json_t *pair, struct vec *acceleration)
{
    return json_array_size(pair) == 2 && json_file_int(json_array_get(pair, 0), -999, 999, &acceleration->x) &&
           json_file_int(json_array_get(pair, 1), -999, 999, &acceleration->y);
}

static bool parse_solution(const struct track *track, const struct json_file *file, struct solution *solution,
                           struct error *error)
{
    const json_t *start = json_file_get(file->root, "start"), *y_field = json_file_get(file->root, "y");
    *solution =
        (struct solution){.file = file, .moves = json_file_get(file->root, "solution"), .has_y_field = y_field != NULL};
    if (!json_is_array(solution->moves))
        return json_file_error(file, solution->moves, error, "a solution is {\"solution\": [[0, 0], [ax, ay], ...]}");
    solution->allows_any_start = json_is_string(start) && word_equal(json_string_value(start), "any");
    if (start && !solution->allows_any_start && !json_file_int(start, 0, track->starts.count - 1, &solution->start))
        return json_file_error(file, start, error,
                               "\"start\" should be from 0 to %d, a whole number, as the level has %d start%s",
                               track->starts.count - 1, track->starts.count, text_plural(track->starts.count));
    const char *y_direction = json_is_string(y_field) ? json_string_value(y_field) : "";
    solution->is_y_down = word_equal(y_direction, "down");
    if (y_field && !solution->is_y_down && !word_equal(y_direction, "up"))
        return json_file_error(file, y_field, error, "\"y\" should be \"up\" or \"down\"");
    for (size_t i = 0; i < json_array_size(solution->moves); i++) {
        struct vec acceleration;
        if (!read_pair(json_array_get(solution->moves, i), &acceleration))
            return json_file_error(file, json_array_get(solution->moves, i), error,
                                   "a move should be two whole numbers, [ax, ay]");
        if (i == 0 && vec_is_zero(acceleration))
            solution->first_move_index = 1;
    }
    return true;
}

static const char *describe_crash(const struct track *track, struct move move)
{
    if (move.outcome == MOVE_HITS_STONE)
        return "crashes on a stone";
    return grid_at(&track->grid, move.end) == TILE_WALL ? "crashes into a wall"
                                                        : "crosses the finish line the wrong way";
}

static bool drive_move(struct game *game, struct vec acceleration, struct error *cause)
{
    if (game_is_over(game))
        return error_set(cause, game_outcome(game).has_reached_goal ? "it comes after the finish"
                                                                    : "the car has retired, or max_rounds has passed");
    if (!game_play(game, (struct command){.argument = acceleration}, cause))
        return false;
    struct move move = ((const struct race *)game->state)->last.move;
    if (move_crashes(move))
        return error_set(cause, "the car %s at column %d, row %d", describe_crash(game->world, move), move.end.x + 1,
                         move.end.y + 1);
    return true;
}

static bool drive_from(struct game *game, const struct solution *solution, int start, bool y_down, struct error *error)
{
    game_begin(game, &(struct setup){.seat_count = 1, .seats = {{.ai = "solution", .start = start}}});
    for (size_t i = solution->first_move_index; i < json_array_size(solution->moves); i++) {
        const json_t *pair = json_array_get(solution->moves, i);
        struct vec acceleration = {0};
        struct error cause;
        read_pair(pair, &acceleration);
        if (!drive_move(game, vec(acceleration.x, y_down ? acceleration.y : -acceleration.y), &cause))
            return json_file_error(solution->file, pair, error, "move %zu: %s", i + 1 - solution->first_move_index,
                                   cause.text);
    }
    return game_outcome(game).has_reached_goal ||
           error_at(error, solution->file->file, NOWHERE, "the car has not finished after %d move%s", game->turn,
                    text_plural(game->turn));
}

/* If the solution allows any start and works from none, the error is for the start from which the car gets furthest. */
static bool drive_solution(struct game *game, const struct solution *solution, bool y_down, struct error *error)
{
    const struct track *track = game->world;
    int starts_to_try = solution->allows_any_start ? int_min(track->starts.count, MAX_STARTS_TRIED) : 0;
    int best_start = solution->start, most_turns = 0;
    for (int start = 0; start < starts_to_try; start++) {
        if (drive_from(game, solution, start, y_down, error))
            return true;
        if (game->turn > most_turns) {
            most_turns = game->turn;
            best_start = start;
        }
    }
    return drive_from(game, solution, best_start, y_down, error);
}

static bool works_without_surfaces(const struct game *game, const struct solution *solution)
{
    struct error ignored;
    struct level *level = level_copy(game->level);
    level_set_rule(level, "surfaces", "off");
    struct game *other = game_new(level, &ignored);
    bool works = drive_solution(other, solution, solution->is_y_down, &ignored) ||
                 (!solution->has_y_field && drive_solution(other, solution, /* y_down */ true, &ignored));
    game_free(other);
    return works;
}

enum verdict solution_play(struct game *game, const struct json_file *file, struct error *message)
{
    struct solution solution;
    struct error cause;
    message->text[0] = '\0';
    if (!parse_solution(game->world, file, &solution, message))
        return VERDICT_UNREADABLE;
    if (drive_solution(game, &solution, solution.is_y_down, &cause))
        return VERDICT_GOOD;
    if (!solution.has_y_field && drive_solution(game, &solution, /* y_down */ true, &cause)) {
        error_write(message, file->file, NOWHERE,
                    "this is a solution only with positive ay down, so it was read that way");
        return VERDICT_GOOD;
    }
    drive_solution(game, &solution, solution.is_y_down, &cause); /* again, to get the first reading's error */
    error_write(message, file->file, cause.place, "%s%s", error_cause(&cause),
                works_without_surfaces(game, &solution)
                    ? "; it is legal with --set surfaces=off, where snow and ice act as road"
                    : "");
    return VERDICT_ILLEGAL;
}

json_t *solution_to_json(const struct game *game, const struct solve_options *options)
{
    bool y_down = options->y_down;
    json_t *moves = json_pack("[[i, i]]", 0, 0), *root = json_object();
    for (int turn = 0; turn < game->turn; turn++) {
        struct vec acceleration = game->log.items[turn].command.argument;
        json_array_append_new(moves, json_pack("[i, i]", acceleration.x, y_down ? acceleration.y : -acceleration.y));
    }
    json_object_set_new(root, "solution", moves);
    if (((const struct track *)game->world)->starts.count > 1)
        json_object_set_new(root, "start", json_integer(game->setup.seats[0].start));
    if (y_down)
        json_object_set_new(root, "y", json_string("down"));
    return root;
}

static void print_map(const struct game *game, const car_list *path, bool ascii, struct text *text)
{
    const struct track *track = game->world;
    struct track_picture picture = {.track = track, .race = game->snapshots.items[0], .setup = &game->setup};
    struct canvas canvas = canvas_new(2 * track->grid.width, track->grid.height, ascii, /* tints */ false);
    struct board board = {.canvas = canvas, .scale = 1};
    draw_track_ground(board, &picture);
    for (int i = 1; i < path->count; i++)
        board_line(board, path->items[i - 1].at, path->items[i].at, /* phase */ 1, (struct stroke){.role = ROLE_TEXT});
    draw_track_features(board, &picture);
    board_put(board, path->items[0].at, 0, 'S', pen(ROLE_TEXT));
    for (int i = 1; i < path->count; i++) {
        struct vec cell = path->items[i].at;
        board_put(board, cell, 0, grid_at(&track->grid, cell) == TILE_CHECKPOINT ? U'◉' : U'●', pen(ROLE_TEXT));
        board_put(board, cell, 1, (uint32_t)('0' + i % 10), pen(ROLE_TEXT)); /* beside it, the move number mod 10 */
    }
    canvas_to_text(canvas, text);
    canvas_free(&canvas);
}

void solution_print(struct game *game, bool ascii, struct text *text)
{
    car_list path = {0};
    do { /* the car at the start, and after each move */
        game_seek(game, path.count);
        array_push(&path, ((const struct race *)game->state)->racers[0].car);
    } while (path.count <= game->log.count);
    print_map(game, &path, ascii, text);
    text_add(text, "\nmove   column  row    velocity   acceleration   (positive y is up)\n");
    for (int i = 0; i < path.count; i++) {
        const struct car *car = &path.items[i];
        struct vec change = i ? game->log.items[i - 1].command.argument : vec(0, 0);
        text_printf(text, "%4d   %6d %4d   %4d %4d      %4d %4d\n", i, car->at.x + 1, car->at.y + 1, car->velocity.x,
                    -car->velocity.y, change.x, -change.y);
    }
    array_free(&path);
}
