/* What the one-player puzzles share, whose moves are compass directions: solution files, a report, and an AI player
 * that is the mode's solver. */
#ifndef COMMON_PUZZLE_H
#define COMMON_PUZZLE_H

#include "engine/game.h"
#include "modes/common/compass.h"

typedef ARRAY(int) heading_list;

extern const struct agent_ops puzzle_agent;

/* Whether the agent, when it last thought, found no way to finish. */
bool puzzle_is_stumped(const void *agent);

/* Plays a solver's run in the game. */
void puzzle_play(struct game *game, const heading_list *run);

enum verdict puzzle_read_solution(struct game *game, const struct json_file *file, struct error *remark);
json_t *puzzle_write_solution(const struct game *game, const struct solve_options *options);

/* The board as it starts, by the mode's picture, and the moves. */
void puzzle_print_solution(struct game *game, bool ascii, struct text *text);

json_t *puzzle_result(const struct game *game);
void puzzle_table(const json_t *results, struct text *text);

/* The lines of a summary after its headline. */
void puzzle_summary(const struct game *game, struct text *text);

#endif
