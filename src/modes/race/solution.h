/* Solution files, which are those of the paper-racing-gpi tools. */
#ifndef RACE_SOLUTION_H
#define RACE_SOLUTION_H

#include "game/mode.h"

enum verdict solution_read(struct game *game, const struct document *file, struct error *remark);
json_t *solution_write(const struct game *game, bool y_down);
void solution_print(struct game *game, bool ascii, struct text *text);

#endif
