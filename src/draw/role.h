/* Colours, named by what they mean. A theme says what each looks like. */
#ifndef DRAW_ROLE_H
#define DRAW_ROLE_H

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
    ROLE_INK,       /* lettering on a bright background */
    ROLE_PAPER,     /* the background of a track or a plot */
    ROLE_GRID,      /* the dot that marks a grid point */
    ROLE_GRID_LINE, /* fainter than ROLE_GRID */
    ROLE_WALL,
    ROLE_OUTFIELD, /* what lies behind a wall */
    ROLE_MAZE,     /* the walls of a maze */
    ROLE_ROAD,     /* road on a zoomed-out map */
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
    ROLE_YELLOW, /* a yellow that shows on any background */
    ROLE_GREY,
    ROLE_WAKE_TINT, /* the slipstream behind a car */
    ROLE_GOOD_TINT,
    ROLE_WARNING_TINT,
    ROLE_DANGER_TINT,
    ROLE_SILVER,
    ROLE_BRONZE,
    ROLE_WATER,
    ROLE_DEPTH, /* the first of DEPTH_SHADE_COUNT shades, from near to far, for the 3D view of the fish school */
    ROLE_PLAYER = ROLE_DEPTH + DEPTH_SHADE_COUNT, /* sky blue, the first of the players' colours; see role_player */
    ROLE_PLAYER_ORANGE,
    ROLE_PLAYER_GREEN,
    ROLE_PLAYER_PINK,
    ROLE_PLAYER_RED,
    ROLE_PLAYER_YELLOW,
    ROLE_PLAYER_BLUE,
    ROLE_PLAYER_NEUTRAL,                                   /* white on a dark background, and black on a light one */
    ROLE_PLAYER_FADED = ROLE_PLAYER + PLAYER_COLOUR_COUNT, /* the first of their dimmer versions */
    ROLE_PLAYER_FADED_PINK = ROLE_PLAYER_FADED + (ROLE_PLAYER_PINK - ROLE_PLAYER),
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
