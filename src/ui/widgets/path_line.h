/* A path as the player types it in a prompt. */
#ifndef UI_WIDGETS_PATH_LINE_H
#define UI_WIDGETS_PATH_LINE_H

#include "base/text.h"

/* Returns the path with the home directory in place of a leading "~/". The caller frees it. */
char *path_line_expand(const char *line);

/* Completes the path in `line` as a shell does, up to the longest prefix that all matching files share. If several
 * files match, it appends the names of the first few to `choices`. */
void path_line_complete(struct text *line, struct text *choices);

#endif
