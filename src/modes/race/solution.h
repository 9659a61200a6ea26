/* Reads, writes and prints solution files, in the format of the paper-racing-gpi tools. */
#ifndef RACE_SOLUTION_H
#define RACE_SOLUTION_H

#include "engine/solver.h"

enum verdict solution_read(struct game *game, const struct json_file *file, struct error *message);
json_t *solution_write(const struct game *game, const struct solve_options *options);
void solution_print(struct game *game, bool ascii, struct text *text);

#endif
