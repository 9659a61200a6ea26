/* Reads, writes and prints solution files: a car's accelerations, in the JSON format of the paper-racing-gpi tools. */
#ifndef RACE_SOLUTION_H
#define RACE_SOLUTION_H

#include "engine/solver.h"

/* Plays the file's moves in `game`. `message` says what is wrong or what had to be assumed, or is left empty. */
enum verdict solution_play(struct game *game, const struct json_file *file, struct error *message);

/* Returns the game's moves as the contents of a solution file. */
json_t *solution_to_json(const struct game *game, const struct solve_options *options);

/* Appends a map of the run and a table of its moves. */
void solution_print(struct game *game, bool ascii, struct text *text);

#endif
