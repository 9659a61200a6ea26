/* The colour and the glyphs that the physics lab's plots and panel use for each body (a moving object), and for each
 * earlier run (a simulation with previous settings, kept for comparison). */
#ifndef LAB_VIEW_LOOKS_H
#define LAB_VIEW_LOOKS_H

#include "draw/canvas.h"

struct looks {
    enum role role;            /* the colour */
    uint32_t glyph, aim_glyph; /* for the body, and for the point that a hunter aims at */
    char path_glyph;           /* draws the body's path on an ASCII terminal */
};

/* `body` is one of the BODY_ constants in modes/lab/map.h. */
static inline struct looks looks_of_body(int body)
{
    static const struct looks looks[] = {{ROLE_PLAYER, U'◉', ' ', '*'},
                                         {ROLE_PLAYER_RED, U'●', U'○', 'o'},
                                         {ROLE_PLAYER_PINK, U'◆', U'◇', '~'},
                                         {ROLE_PLAYER_GREEN, U'■', U'□', 'x'}};
    return looks[(unsigned)body % 4];
}

/* Index 0 is the latest of the earlier runs, and its glyph is the digit 1. */
static inline struct looks looks_of_earlier_run(int index)
{
    static const enum role roles[] = {ROLE_PLAYER_ORANGE, ROLE_BOOST, ROLE_SILVER};
    return (struct looks){roles[(unsigned)index % 3], (uint32_t)('1' + index), ' ', ':'};
}

#endif
