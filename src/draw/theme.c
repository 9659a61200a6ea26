#include "draw/theme.h"

#include "base/vec.h"

const char *const theme_names[] = {"dark", "light", "mono", "paper", NULL};

/* The ANSI colour numbers, from BLACK = 0. */
enum { DEFAULT = THEME_DEFAULT_COLOUR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* How a role is shown on a terminal with eight colours or none. */
enum fallback {
    PLAIN,
    DIM,   /* is dimmed as a foreground */
    TINT,  /* vanishes as a background */
    SOLID, /* reverse video as a background */
};

/* A role's colour in each theme, as 0xRRGGBB, and the one of the eight ANSI colours that is nearest in meaning. */
struct palette_entry {
    int dark, light, paper, ansi;
    enum fallback fallback;
};

/* An entry with no name continues the series above it: the further shades of depth, or the other players. The players
 * have the Okabe-Ito colours, which the colour-blind can tell apart, a little darker on a light ground. */
static const struct palette_entry palette[ROLE_COUNT] = {
    [ROLE_BACKGROUND] = {0x121417, 0xffffff, 0xfbf8ec, DEFAULT, TINT},
    [ROLE_TEXT] = {0xdadde0, 0x22262a, 0x1d2b53, DEFAULT, PLAIN},
    [ROLE_DIM] = {0x949aa1, 0x666c72, 0x6b6f7a, DEFAULT, PLAIN},
    [ROLE_FAINT] = {0x565b61, 0xb2b6ba, 0xb9b5a6, DEFAULT, DIM},
    [ROLE_ACCENT] = {0x87d7ff, 0x005faf, 0x005faf, CYAN, SOLID},
    [ROLE_GOOD] = {0x87e787, 0x008700, 0x1d7a36, GREEN, SOLID},
    [ROLE_WARNING] = {0xffd75f, 0xaf5f00, 0xb35f00, YELLOW, SOLID},
    [ROLE_DANGER] = {0xff5f5f, 0xd70000, 0xcf1d1d, RED, SOLID},
    [ROLE_BAR] = {0x2e3238, 0xdde1e5, 0xe2dcc0, DEFAULT, TINT},
    [ROLE_SELECTION] = {0x87d7ff, 0x005faf, 0x005faf, CYAN, SOLID},
    [ROLE_INK] = {0x000000, 0xffffff, 0xffffff, BLACK, PLAIN},
    [ROLE_PAPER] = {0x2e3136, 0xffffff, 0xfdfbf0, DEFAULT, TINT},
    [ROLE_GRID] = {0x62686f, 0x9db4d2, 0x93b1d6, DEFAULT, DIM},
    [ROLE_GRID_LINE] = {0x40454b, 0xe0e3e9, 0xd5e0f5, DEFAULT, DIM},
    [ROLE_WALL] = {0x5f87af, 0x8590a0, 0x7fae7f, BLUE, SOLID},
    [ROLE_OUTFIELD] = {0x0e1319, 0xd8dbdf, 0xb9dab2, DEFAULT, TINT},
    [ROLE_MAZE] = {0x5f87ff, 0x005fd7, 0x1d3f9a, BLUE, SOLID},
    [ROLE_ROAD] = {0x3a3d42, 0xeceef0, 0xf1ecd2, DEFAULT, TINT},
    [ROLE_SNOW] = {0xffffff, 0x7d8aa8, 0x7d8ab8, DEFAULT, PLAIN},
    [ROLE_SNOW_TINT] = {0x6e747c, 0xe0dcfa, 0xdfdcf6, DEFAULT, TINT},
    [ROLE_ICE] = {0x87ffff, 0x0087af, 0x1487af, CYAN, PLAIN},
    [ROLE_ICE_TINT] = {0x0a5a80, 0xc8f0ff, 0xc8eefa, DEFAULT, TINT},
    [ROLE_STONE] = {0xd7af87, 0x5f4630, 0x5f4630, RED, PLAIN},
    [ROLE_STONE_TINT] = {0x80604f, 0xcfb08a, 0xcfb08a, DEFAULT, TINT},
    [ROLE_PRIZE] = {0xffe81a, 0xd17d00, 0xc97400, YELLOW, SOLID},
    [ROLE_GATE] = {0xffd787, 0x8a5a00, 0x8a5a00, MAGENTA, SOLID},
    [ROLE_GATE_TINT] = {0x4a463c, 0xffeec8, 0xf8e2b8, DEFAULT, TINT},
    [ROLE_NEXT_GATE_TINT] = {0x875f0a, 0xffd75f, 0xffd45f, DEFAULT, TINT},
    [ROLE_BLACK] = {0x0a0a0a, 0x30343a, 0x2a3350, DEFAULT, TINT},
    [ROLE_WHITE] = {0xeeeeee, 0xfefefe, 0xfffffa, DEFAULT, TINT},
    [ROLE_YELLOW] = {0xffd700, 0xffbf00, 0xffbb00, YELLOW, SOLID},
    [ROLE_GREY] = {0xbcbcbc, 0x808080, 0x808080, WHITE, SOLID},
    [ROLE_BOOST] = {0xff87ff, 0xa000d0, 0x9a1dc4, MAGENTA, SOLID},
    [ROLE_WAKE_TINT] = {0x5a3a7c, 0xfad7ff, 0xf6d7fa, DEFAULT, TINT},
    [ROLE_GOOD_TINT] = {0x1f5a35, 0xd7ffd7, 0xd7f5d0, DEFAULT, TINT},
    [ROLE_WARNING_TINT] = {0x5f5a0a, 0xffd787, 0xffd787, DEFAULT, TINT},
    [ROLE_DANGER_TINT] = {0x5f0f0f, 0xffb4b4, 0xffb8b0, DEFAULT, TINT},
    [ROLE_SILVER] = {0xd0d0d0, 0x85898e, 0x80848c, DEFAULT, PLAIN},
    [ROLE_BRONZE] = {0xd7875f, 0xaf5f00, 0xa85a14, RED, PLAIN},
    [ROLE_WATER] = {0x04124f, 0xd7f7ff, 0xd7f3f8, DEFAULT, TINT},
    [ROLE_DEPTH] = {0xffffff, 0x00005f, 0x0a1450, DEFAULT, PLAIN},
    {0xafffff, 0x004a9a, 0x0a4a9a, CYAN, PLAIN},
    {0x7fc8e8, 0x2f6fb8, 0x2f6fb8, CYAN, DIM},
    {0x4f9fcf, 0x5f8fcf, 0x5f8fcf, BLUE, DIM},
    [ROLE_PLAYER] = {0x56b4e9, 0x0066b2, 0x0060b0, CYAN, SOLID},
    {0xe69f00, 0xe08a00, 0xe08a00, YELLOW, SOLID},
    {0x00b583, 0x008f66, 0x008f66, GREEN, SOLID},
    {0xdc8ab8, 0xc4609b, 0xc4609b, MAGENTA, SOLID},
    {0xf05a14, 0xd03c00, 0xd03c00, RED, SOLID},
    {0xf0e442, 0xa89a00, 0xa89a00, WHITE, SOLID},
    {0x3f6fe0, 0x3fa8e0, 0x3fa8e0, BLUE, SOLID},
    {0xeeeeee, 0x303030, 0x303030, WHITE, SOLID},
    [ROLE_PLAYER_FADED] = {0x4a82a8, 0x87afd7, 0x87afd7, CYAN, DIM},
    {0xa87f14, 0xf5c57f, 0xf2c27f, YELLOW, DIM},
    {0x14855f, 0x87d0af, 0x87cfaf, GREEN, DIM},
    {0x8f5f82, 0xf0b0d5, 0xeab0d0, MAGENTA, DIM},
    {0xa85014, 0xffaf87, 0xf8a887, RED, DIM},
    {0xa8a45a, 0xd7d07f, 0xd4cd7f, WHITE, DIM},
    {0x2f55a8, 0xa8d7f5, 0xa8d4f0, BLUE, DIM},
    {0x8a8a8a, 0xa8a8a8, 0xa8a8a8, WHITE, DIM},
};

static int rgb_of(enum theme theme, enum role role)
{
    if (theme == THEME_PAPER)
        return palette[role].paper;
    return theme == THEME_LIGHT ? palette[role].light : palette[role].dark;
}

/* Index 0 is red, 1 is green and 2 is blue. */
static int channel(int rgb, int index)
{
    return rgb >> 8 * (2 - index) & 0xff;
}

/* Returns the nearest of xterm's 256 colours. From 16 they form a cube with six levels of red, green and blue (0, and
 * then 55 + 40n), and from 232 a ramp of greys (8 + 10n). Each formula is inverted, with rounding, to find the
 * best of the cube and the best grey, and those two are compared. */
static int nearest_of_256(int rgb)
{
    enum { FIRST_OF_CUBE = 16, FIRST_GREY = 232, GREY_COUNT = 24 };
    int mean = (channel(rgb, 0) + channel(rgb, 1) + channel(rgb, 2)) / 3;
    int grey_index = int_clamp((mean - 8 + 10 / 2) / 10, 0, GREY_COUNT - 1);
    int cube_index = 0, cube_error = 0, grey_error = 0;
    for (int i = 0; i < 3; i++) {
        int value = channel(rgb, i);
        int level = value <= (55 + 40) / 2 ? 0 : int_max(1, (value - 55 + 40 / 2) / 40);
        int cube_difference = value - (level ? 55 + 40 * level : 0), grey_difference = value - (8 + 10 * grey_index);
        cube_index = 6 * cube_index + level;
        cube_error += cube_difference * cube_difference;
        grey_error += grey_difference * grey_difference;
    }
    return grey_error < cube_error ? FIRST_GREY + grey_index : FIRST_OF_CUBE + cube_index;
}

/* Returns black or white, whichever stands out more on this background. Brightness is the Rec. 601 luma. */
static int ink_on(int rgb)
{
    enum { MID_BRIGHTNESS = 135 };
    enum { NEAR_BLACK = 0x000008 }; /* not 0, since a direct-colour terminal takes 0 to 7 for the ANSI colours */
    int brightness = (299 * channel(rgb, 0) + 587 * channel(rgb, 1) + 114 * channel(rgb, 2)) / 1000;
    return brightness > MID_BRIGHTNESS ? NEAR_BLACK : 0xffffff;
}

static struct terminal_style full_colour_style(enum theme theme, int colour_count, enum role foreground,
                                               enum role background)
{
    int back = rgb_of(theme, background), front = foreground == ROLE_INK ? ink_on(back) : rgb_of(theme, foreground);
    if (colour_count == THEME_DIRECT_COLOUR)
        return (struct terminal_style){.foreground = front, .background = back};
    return (struct terminal_style){.foreground = nearest_of_256(front), .background = nearest_of_256(back)};
}

struct terminal_style theme_style(enum theme theme, int colour_count, enum role foreground, enum role background)
{
    const struct palette_entry *front_entry = &palette[foreground], *back_entry = &palette[background];
    if (colour_count >= 256)
        return full_colour_style(theme, colour_count, foreground, background);
    bool is_solid = back_entry->fallback == SOLID, is_dim = !is_solid && front_entry->fallback == DIM;
    if (colour_count == THEME_NO_COLOUR)
        return (struct terminal_style){
            .foreground = DEFAULT, .background = DEFAULT, .reverse = is_solid, .dim = is_dim};
    int front = front_entry->ansi, back = back_entry->ansi;
    if (is_solid)
        return (struct terminal_style){.foreground = back == BLUE ? WHITE : BLACK, .background = back};
    if (theme == THEME_DARK)
        return (struct terminal_style){
            .foreground = front == DEFAULT || front == BLACK ? WHITE : front, .background = BLACK, .dim = is_dim};
    /* Yellow, cyan and white do not show on white, so darker colours replace them. The index is the ANSI colour. */
    static const int on_white[] = {BLACK, RED, GREEN, RED, BLUE, MAGENTA, BLUE, BLACK};
    return (struct terminal_style){
        .foreground = front == DEFAULT ? BLACK : on_white[front], .background = WHITE, .dim = is_dim};
}
