/* Colours, named by what they mean. A theme says what each looks like. */
#ifndef DRAW_ROLE_H
#define DRAW_ROLE_H

/* The shades show distance in the 3D view of the fish school. */
enum { PLAYER_COLOUR_COUNT = 8, DEPTH_SHADE_COUNT = 4 };

/* A _TINT is the background that goes with the role of the same name. Each role has an entry in theme.c's palette. */
enum role {
    ROLE_KEEP, /* as a background: whatever is there already */
    ROLE_BACKGROUND,
    ROLE_TEXT,
    ROLE_DIM,
    ROLE_FAINT,
    ROLE_ACCENT,
    ROLE_GOOD,
    ROLE_WARNING,
    ROLE_DANGER,
    ROLE_BAR, /* the background of the title bar and the footer */
    ROLE_SELECTION,
    ROLE_INK,   /* lettering on a bright background */
    ROLE_PAPER, /* the background of a track or a plot */
    ROLE_GRID,
    ROLE_GRID_LINE, /* fainter than a mark on the grid */
    ROLE_WALL,
    ROLE_OUTFIELD, /* what lies behind a wall */
    ROLE_MAZE,
    ROLE_ROAD, /* in an overview */
    ROLE_SNOW,
    ROLE_SNOW_TINT,
    ROLE_ICE,
    ROLE_ICE_TINT,
    ROLE_STONE,
    ROLE_STONE_TINT,
    ROLE_PRIZE, /* gold, for checkpoints, winners and the like */
    ROLE_GATE,
    ROLE_GATE_TINT,
    ROLE_NEXT_GATE_TINT,
    ROLE_BLACK,
    ROLE_WHITE,
    ROLE_BOOST,
    ROLE_YOLK,      /* a yellow that shows on any background */
    ROLE_FUR,       /* a neutral grey */
    ROLE_WAKE_TINT, /* the slipstream behind a car */
    ROLE_GOOD_TINT,
    ROLE_WARNING_TINT,
    ROLE_DANGER_TINT,
    ROLE_SILVER,
    ROLE_BRONZE,
    ROLE_WATER,
    ROLE_DEPTH, /* the first of DEPTH_SHADE_COUNT shades, from near to far */
    ROLE_PLAYER = ROLE_DEPTH + DEPTH_SHADE_COUNT,
    ROLE_PLAYER_FADED = ROLE_PLAYER + PLAYER_COLOUR_COUNT,
    ROLE_COUNT = ROLE_PLAYER_FADED + PLAYER_COLOUR_COUNT,
};

static inline enum role role_player(int number)
{
    return (enum role)(ROLE_PLAYER + number % PLAYER_COLOUR_COUNT);
}

static inline enum role role_player_faded(int number)
{
    return (enum role)(ROLE_PLAYER_FADED + number % PLAYER_COLOUR_COUNT);
}

#endif
