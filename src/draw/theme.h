/* What each role looks like, on direct colour, on 256 colours, on 8 and on none. */
#ifndef DRAW_THEME_H
#define DRAW_THEME_H

#include <stdbool.h>

#include "draw/role.h"

enum theme { THEME_DARK, THEME_LIGHT, THEME_MONO, THEME_PAPER };
enum { THEME_DEFAULT_COLOUR = -1, THEME_DIRECT_COLOUR = 1 << 24 };

extern const char *const theme_names[];

struct terminal_style {
    int foreground, background; /* colour numbers, or THEME_DEFAULT_COLOUR */
    bool reverse, dim;
};

/* `colours` is THEME_DIRECT_COLOUR, 256, 8 or 0. With colours a theme paints its own background, so it reads on any
 * terminal. */
struct terminal_style theme_style(enum theme theme, int colours, enum role foreground, enum role background);

#endif
