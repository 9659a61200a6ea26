/* What the one-player puzzles with compass moves share: solution files, reports, and an AI that runs the solver. */
#ifndef COMMON_PUZZLE_H
#define COMMON_PUZZLE_H

#include "draw/board.h"
#include "engine/game.h"
#include "modes/common/compass.h"

typedef ARRAY(int) heading_list; /* moves, as compass points (vec.h) */

extern const struct agent_ops puzzle_agent;

/* Returns true if the agent's last search found no solution. `agent` is a puzzle_agent's state, or NULL. */
bool puzzle_found_no_solution(const void *agent);

/* Makes an A* for a problem, with the weight, the seed and the memory limit that the options ask for. */
struct astar *puzzle_new_search(struct astar_problem problem, const struct solve_options *options);

/* Appends to `headings` the moves of the path that an A* has found. The search must label its moves with headings. */
void puzzle_append_found_path(const struct astar *search, heading_list *headings);

void puzzle_play_headings(struct game *game, const heading_list *headings);

/* These three serve in a mode's solver_ops. A solution file is {"solution": ["n", "e", ...]}, with an optional seed. */
enum verdict puzzle_read_solution(struct game *game, const struct json_file *file, struct error *message);
json_t *puzzle_solution_to_json(const struct game *game, const struct solve_options *options);

/* Appends a picture of the starting position, and then the moves. */
void puzzle_print_solution(struct game *game, bool ascii, struct text *text);

/* Does the same, with a picture of `picture_size` columns and rows. */
void puzzle_print_solution_at_size(struct game *game, struct vec picture_size, bool ascii, struct text *text);

/* These two serve in a mode's report_ops: the result of one game, and a table of statistics over many results. */
json_t *puzzle_result_to_json(const struct game *game);
void puzzle_print_statistics(const json_t *results, struct text *text);

/* Appends the line of a summary that follows its headline: the moves taken, and par, the fewest possible. */
void puzzle_print_moves_and_par(const struct game *game, struct text *text);

/* Returns the part of the canvas for a puzzle's side panel, just to the right of a board of `board_size` cells.
 * `reserved_width` is the number of columns that the caller has left free beside the board's canvas. */
struct canvas puzzle_panel_area(struct canvas canvas, struct board board, struct vec board_size, int reserved_width);

#endif
