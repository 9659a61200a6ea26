/* Turns colour roles into terminal colours, for terminals with direct (24-bit) colour, 256 colours, 8 or none. */
#ifndef DRAW_THEME_H
#define DRAW_THEME_H

#include <stdbool.h>

#include "draw/role.h"

enum theme { THEME_DARK, THEME_LIGHT, THEME_MONO, THEME_PAPER };
enum { THEME_DEFAULT_COLOUR = -1 };                          /* a colour number that means the terminal's own default */
enum { THEME_NO_COLOUR = 0, THEME_DIRECT_COLOUR = 1 << 24 }; /* values of `colour_count` */

extern const char *const theme_names[]; /* in the order of enum theme, ending with NULL */

struct terminal_style {
    int foreground, background; /* terminal colour numbers (0xRRGGBB for direct colour), or THEME_DEFAULT_COLOUR */
    bool reverse, dim;
};

/* `colour_count` is THEME_DIRECT_COLOUR, 256, 8 or THEME_NO_COLOUR. Where there are colours, a theme paints its own
 * background, so it is legible on any terminal. */
struct terminal_style theme_style(enum theme theme, int colour_count, enum role foreground, enum role background);

#endif
