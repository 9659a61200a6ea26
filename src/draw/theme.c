#include "draw/theme.h"

#include <stddef.h>

const char *const theme_names[] = {"dark", "light", "mono", NULL};

enum { DEFAULT = THEME_DEFAULT_COLOUR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* How a role is shown on a terminal with eight colours or none. */
enum fallback {
    PLAIN,
    DIM,   /* dim */
    TINT,  /* vanishes as a background */
    SOLID, /* reverse video as a background */
};

/* `dark` and `light` are xterm's 256-colour numbers for the two themes, and `basic` is one of the eight ANSI
 * colours. */
struct palette_entry {
    int dark, light, basic;
    enum fallback fallback;
};

/* The players have the nearest colours to the Okabe-Ito set, which the colour-blind can tell apart. */
static const struct palette_entry palette[ROLE_COUNT] = {
    [ROLE_BACKGROUND] = {233, 231, DEFAULT, TINT},
    [ROLE_TEXT] = {253, 235, DEFAULT, PLAIN},
    [ROLE_DIM] = {246, 242, DEFAULT, PLAIN},
    [ROLE_FAINT] = {240, 249, DEFAULT, DIM},
    [ROLE_ACCENT] = {117, 25, CYAN, SOLID},
    [ROLE_GOOD] = {120, 28, GREEN, SOLID},
    [ROLE_WARNING] = {221, 130, YELLOW, SOLID},
    [ROLE_DANGER] = {203, 160, RED, SOLID},
    [ROLE_BAR] = {236, 253, DEFAULT, TINT},
    [ROLE_SELECTION] = {117, 25, CYAN, SOLID},
    [ROLE_INK] = {16, 231, BLACK, PLAIN},
    [ROLE_PAPER] = {235, 230, DEFAULT, TINT},
    [ROLE_GRID] = {241, 110, DEFAULT, DIM},
    [ROLE_WALL] = {67, 24, BLUE, SOLID},
    [ROLE_MAZE] = {69, 26, BLUE, SOLID},
    [ROLE_ROAD] = {236, 254, DEFAULT, TINT},
    [ROLE_SNOW] = {255, 243, DEFAULT, PLAIN},
    [ROLE_SNOW_TINT] = {243, 251, DEFAULT, TINT},
    [ROLE_ICE] = {123, 31, CYAN, PLAIN},
    [ROLE_ICE_TINT] = {24, 153, DEFAULT, TINT},
    [ROLE_STONE] = {137, 94, RED, PLAIN},
    [ROLE_STONE_TINT] = {95, 180, DEFAULT, TINT},
    [ROLE_PRIZE] = {226, 172, YELLOW, SOLID},
    [ROLE_GATE] = {183, 91, MAGENTA, SOLID},
    [ROLE_GOOD_TINT] = {238, 194, DEFAULT, TINT},
    [ROLE_WARNING_TINT] = {58, 222, DEFAULT, TINT},
    [ROLE_DANGER_TINT] = {52, 217, DEFAULT, TINT},
    [ROLE_SILVER] = {252, 245, DEFAULT, PLAIN},
    [ROLE_BRONZE] = {173, 130, RED, PLAIN},
    [ROLE_WATER] = {17, 195, DEFAULT, TINT},
    [ROLE_DEPTH] = {231, 17, DEFAULT, PLAIN},
    {159, 25, CYAN, PLAIN},
    {74, 68, CYAN, DIM},
    {31, 110, BLUE, DIM},
    [ROLE_PLAYER] = {214, 172, YELLOW, SOLID},
    {75, 32, CYAN, SOLID},
    {36, 29, GREEN, SOLID},
    {175, 132, MAGENTA, SOLID},
    {202, 166, RED, SOLID},
    {227, 100, WHITE, SOLID},
    {32, 25, BLUE, SOLID},
    {255, 236, WHITE, SOLID},
    [ROLE_PLAYER_FADED] = {136, 222, YELLOW, DIM},
    {67, 117, CYAN, DIM},
    {29, 115, GREEN, DIM},
    {96, 218, MAGENTA, DIM},
    {130, 216, RED, DIM},
    {143, 186, WHITE, DIM},
    {25, 111, BLUE, DIM},
    {245, 248, WHITE, DIM},
};

struct terminal_style theme_style(enum theme theme, int colours, enum role foreground, enum role background)
{
    const struct palette_entry *pen = &palette[foreground], *ground = &palette[background];
    if (colours >= 256)
        return theme == THEME_LIGHT ? (struct terminal_style){pen->light, ground->light, false, false}
                                    : (struct terminal_style){pen->dark, ground->dark, false, false};
    bool solid = ground->fallback == SOLID;
    if (!colours)
        return (struct terminal_style){DEFAULT, DEFAULT, solid, !solid && pen->fallback == DIM};
    if (solid)
        return (struct terminal_style){ground->basic == BLUE ? WHITE : BLACK, ground->basic, false, false};
    if (theme == THEME_DARK)
        return (struct terminal_style){pen->basic == DEFAULT || pen->basic == BLACK ? WHITE : pen->basic, BLACK, false,
                                       pen->fallback == DIM};
    /* Yellow, cyan and white do not show on white, so darker colours replace them. */
    static const int on_white[] = {BLACK, RED, GREEN, RED, BLUE, MAGENTA, BLUE, BLACK};
    return (struct terminal_style){pen->basic == DEFAULT ? BLACK : on_white[pen->basic], WHITE, false,
                                   pen->fallback == DIM};
}
