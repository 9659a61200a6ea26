#include "modes/common/puzzle.h"

#include "base/statistics.h"
#include "draw/view.h"

enum { MOVES_PER_LINE = 25, COLUMNS_PER_CELL = 2 };

struct astar *puzzle_new_search(struct astar_problem problem, const struct solve_options *options)
{
    problem.weight = solve_weight(options);
    problem.seed = options->seed;
    problem.memory_limit = options->memory_limit;
    return astar_new(&problem);
}

void puzzle_append_found_path(const struct astar *search, heading_list *headings)
{
    int step_count;
    struct astar_node *path = astar_path(search, search->current, &step_count);
    for (int i = 1; i <= step_count; i++) /* path[0] is the start, which no move leads to. */
        array_push(headings, path[i].move);
    free(path);
}

void puzzle_play_headings(struct game *game, const heading_list *headings)
{
    struct error ignored;
    for (int i = 0; i < headings->count; i++)
        game_play(game, compass_command(headings->items[i]), &ignored);
}

enum verdict puzzle_read_solution(struct game *game, const struct json_file *file, struct error *message)
{
    const json_t *moves = json_file_get(file->root, "solution"), *seed_json = json_file_get(file->root, "seed");
    uint64_t seed = 0;
    message->text[0] = '\0';
    if (!json_is_array(moves) || (seed_json && !json_file_seed(seed_json, &seed))) {
        error_write(message, file->file, json_file_place(file, json_is_array(moves) ? seed_json : moves),
                    "a solution is {\"solution\": [\"n\", \"e\", ...]}, and any \"seed\" is a whole number");
        return VERDICT_UNREADABLE;
    }
    game_begin(game, &(struct setup){.seed = seed, .seat_count = 1, .seats = {{.ai = "solution"}}});
    for (size_t i = 0; i < json_array_size(moves); i++) {
        const json_t *move = json_array_get(moves, i);
        struct command command = {0};
        struct error cause;
        if (!json_is_string(move) || !compass_parse_direction(json_string_value(move), &command)) {
            error_write(message, file->file, json_file_place(file, move),
                        "a move should be one of n, ne, e, se, s, sw, w and nw");
            return VERDICT_UNREADABLE;
        }
        if (!game_play(game, command, &cause)) {
            error_write(message, file->file, json_file_place(file, move), "move %zu: %s", i + 1, cause.text);
            return VERDICT_ILLEGAL;
        }
    }
    if (game_outcome(game).has_reached_goal)
        return VERDICT_GOOD;
    error_write(message, file->file, NOWHERE, "the game is %s after %d move%s",
                game_is_over(game) ? "lost" : "not finished", game->turn, text_plural(game->turn));
    return VERDICT_ILLEGAL;
}

json_t *puzzle_solution_to_json(const struct game *game, const struct solve_options *options)
{
    (void)options;
    json_t *moves = json_array(), *root = json_pack("{s:o}", "solution", moves);
    struct text command_text = {0};
    for (int turn = 0; turn < game->turn; turn++) {
        text_clear(&command_text);
        compass_format(game->log.items[turn].command, &command_text);
        json_array_append_new(moves, json_string(text_string(&command_text)));
    }
    text_free(&command_text);
    if (game->setup.seed)
        json_object_set_new(root, "seed", json_integer((json_int_t)game->setup.seed));
    return root;
}

void puzzle_print_solution_at_size(struct game *game, struct vec picture_size, bool ascii, struct text *text)
{
    const bool has_tints = false;
    struct canvas canvas = canvas_new(picture_size.x, picture_size.y, ascii, has_tints);
    game_seek(game, 0);
    game->mode->view->picture(game, canvas);
    canvas_to_text(canvas, text);
    canvas_free(&canvas);
    game_seek(game, game->log.count);
    for (int turn = 0; turn < game->turn; turn++) {
        text_add(text, turn % MOVES_PER_LINE ? " " : "\n");
        compass_format(game->log.items[turn].command, text);
    }
    text_add(text, "\n");
}

void puzzle_print_solution(struct game *game, bool ascii, struct text *text)
{
    struct vec size = game->mode->rules->size(game->world);
    puzzle_print_solution_at_size(game, vec(COLUMNS_PER_CELL * size.x, size.y), ascii, text);
}

json_t *puzzle_result_to_json(const struct game *game)
{
    struct outcome outcome = game_outcome(game);
    const char *outcome_name = "unfinished";
    if (outcome.has_reached_goal)
        outcome_name = "won";
    else if (game_is_over(game))
        outcome_name = "lost";
    return json_pack("{s:b, s:i, s:s}", "finished", outcome.has_reached_goal, "moves", outcome.length, "outcome",
                     outcome_name);
}

void puzzle_print_statistics(const json_t *results, struct text *text)
{
    struct statistics percent_won = {0}, moves = {0};
    for (size_t i = 0; i < json_array_size(results); i++) {
        const json_t *result = json_array_get(results, i);
        statistics_add(&percent_won, json_is_true(json_object_get(result, "finished")) ? 100 : 0);
        statistics_add(&moves, json_number_value(json_object_get(result, "moves")));
    }
    statistics_print_heading(text);
    statistics_print_row(text, "games won, %", &percent_won);
    statistics_print_row(text, "moves", &moves);
}

void puzzle_print_moves_and_par(const struct game *game, struct text *text)
{
    struct outcome outcome = game_outcome(game);
    int par = game->level->par;
    text_printf(text, "%d move%s", outcome.length, text_plural(outcome.length));
    if (outcome.has_reached_goal && par)
        text_printf(text, outcome.length == par ? ", which is par" : "; par is %d", par);
    text_add(text, ".\n");
}

struct canvas puzzle_panel_area(struct canvas canvas, struct board board, struct vec board_size, int reserved_width)
{
    enum { TYPICAL_PANEL_ROWS = 14, GAP_COLUMNS = 3, MARGIN_COLUMNS = 1 };
    /* board_anchor and `origin` give the middles of cells, and the board's edges are half a cell from those. */
    int board_right = board_anchor(board, board_size).x - board_anchor_inset(board.scale).x;
    int board_top = board.origin.y - board.scale / 2;
    int x = int_min(board.canvas.width + MARGIN_COLUMNS, board_right + GAP_COLUMNS);
    /* The panel starts level with the board, but no lower than if it were centred. */
    int y = int_clamp(board_top, 0, (board.canvas.height - TYPICAL_PANEL_ROWS) / 2);
    return canvas_part(canvas, (struct rect){x, y, reserved_width - 2 * MARGIN_COLUMNS, board.canvas.height - y});
}
