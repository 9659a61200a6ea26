/* What the one-player puzzles with compass moves share: solution files, reports, and an AI that runs the solver. */
#ifndef COMMON_PUZZLE_H
#define COMMON_PUZZLE_H

#include "draw/board.h"
#include "engine/game.h"
#include "modes/common/compass.h"

typedef ARRAY(int) heading_list;

extern const struct agent_ops puzzle_agent;

/* Returns true if the agent's last search found no solution. `agent` is a puzzle_agent's state, or NULL. */
bool puzzle_found_no_solution(const void *agent);

/* Makes an A* for a problem, with the weight, the seed and the memory limit that the options ask for. */
struct astar *puzzle_new_search(struct astar_problem problem, const struct solve_options *options);

/* Appends to `headings` the moves of the path that an A* has found. The search must label its moves with headings. */
void puzzle_append_found_path(const struct astar *search, heading_list *headings);

/* Plays a move in the game for each heading. */
void puzzle_play(struct game *game, const heading_list *headings);

/* These three serve in a mode's solver_ops. A solution file is {"solution": ["n", "e", ...]}, with an optional seed. */
enum verdict puzzle_read_solution(struct game *game, const struct json_file *file, struct error *message);
json_t *puzzle_write_solution(const struct game *game, const struct solve_options *options);

/* Appends a picture of the starting position, and then the moves. */
void puzzle_print_solution(struct game *game, bool ascii, struct text *text);

/* Does the same as puzzle_print_solution, but draws the picture on the given canvas, and then frees the canvas. */
void puzzle_print_on(struct canvas canvas, struct game *game, struct text *text);

/* These two serve in a mode's report_ops: the result of one game, and a table of statistics over many results. */
json_t *puzzle_result(const struct game *game);
void puzzle_table(const json_t *results, struct text *text);

/* Appends the line of a summary that follows its headline: the moves taken, and par. */
void puzzle_summary(const struct game *game, struct text *text);

/* Returns the part of the canvas for a puzzle's side panel, just to the right of a board of `board_size` cells. */
struct canvas puzzle_panel(struct canvas canvas, struct board board, struct vec board_size, int width);

#endif
