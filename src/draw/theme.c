#include "draw/theme.h"

#include <stddef.h>

const char *const theme_names[] = {"dark", "light", "mono", NULL};

enum { OWN = THEME_DEFAULT_COLOUR, BLACK, RED, GREEN, YELLOW, BLUE, MAGENTA, CYAN, WHITE };

/* What a role does where colour is scarce. */
enum weight {
    PLAIN,
    WEAK,  /* dim */
    TINT,  /* vanishes as a background */
    SOLID, /* reverse video as a background */
};

struct paint {
    int dark, light, basic;
    enum weight weight;
};

/* The players have the nearest colours to the Okabe-Ito set, which the colour-blind can tell apart. */
static const struct paint paints[ROLE_COUNT] = {
    [ROLE_BACKGROUND] = {233, 231, OWN, TINT},
    [ROLE_TEXT] = {253, 235, OWN, PLAIN},
    [ROLE_DIM] = {246, 242, OWN, PLAIN},
    [ROLE_FAINT] = {240, 249, OWN, WEAK},
    [ROLE_ACCENT] = {117, 25, CYAN, SOLID},
    [ROLE_GOOD] = {120, 28, GREEN, SOLID},
    [ROLE_WARNING] = {221, 130, YELLOW, SOLID},
    [ROLE_DANGER] = {203, 160, RED, SOLID},
    [ROLE_BAR] = {236, 253, OWN, TINT},
    [ROLE_SELECTION] = {117, 25, CYAN, SOLID},
    [ROLE_INK] = {16, 231, BLACK, PLAIN},
    [ROLE_PAPER] = {235, 230, OWN, TINT},
    [ROLE_GRID] = {241, 110, OWN, WEAK},
    [ROLE_WALL] = {67, 24, BLUE, SOLID},
    [ROLE_MAZE] = {69, 26, BLUE, SOLID},
    [ROLE_ROAD] = {236, 254, OWN, TINT},
    [ROLE_SNOW] = {255, 243, OWN, PLAIN},
    [ROLE_SNOW_TINT] = {243, 251, OWN, TINT},
    [ROLE_ICE] = {123, 31, CYAN, PLAIN},
    [ROLE_ICE_TINT] = {24, 153, OWN, TINT},
    [ROLE_STONE] = {137, 94, RED, PLAIN},
    [ROLE_STONE_TINT] = {95, 180, OWN, TINT},
    [ROLE_PRIZE] = {226, 172, YELLOW, SOLID},
    [ROLE_GATE] = {183, 91, MAGENTA, SOLID},
    [ROLE_GOOD_TINT] = {238, 194, OWN, TINT},
    [ROLE_WARNING_TINT] = {58, 222, OWN, TINT},
    [ROLE_DANGER_TINT] = {52, 217, OWN, TINT},
    [ROLE_SILVER] = {252, 245, OWN, PLAIN},
    [ROLE_BRONZE] = {173, 130, RED, PLAIN},
    [ROLE_WATER] = {17, 195, OWN, TINT},
    [ROLE_DEPTH] = {231, 17, OWN, PLAIN},
    {159, 25, CYAN, PLAIN},
    {74, 68, CYAN, WEAK},
    {31, 110, BLUE, WEAK},
    [ROLE_PLAYER] = {214, 172, YELLOW, SOLID},
    {75, 32, CYAN, SOLID},
    {36, 29, GREEN, SOLID},
    {175, 132, MAGENTA, SOLID},
    {202, 166, RED, SOLID},
    {227, 100, WHITE, SOLID},
    {32, 25, BLUE, SOLID},
    {255, 236, WHITE, SOLID},
    [ROLE_PLAYER_FADED] = {136, 222, YELLOW, WEAK},
    {67, 117, CYAN, WEAK},
    {29, 115, GREEN, WEAK},
    {96, 218, MAGENTA, WEAK},
    {130, 216, RED, WEAK},
    {143, 186, WHITE, WEAK},
    {25, 111, BLUE, WEAK},
    {245, 248, WHITE, WEAK},
};

struct look theme_look(enum theme theme, int colours, enum role foreground, enum role background)
{
    const struct paint *pen = &paints[foreground], *ground = &paints[background];
    if (colours >= 256)
        return theme == THEME_LIGHT ? (struct look){pen->light, ground->light, false, false}
                                    : (struct look){pen->dark, ground->dark, false, false};
    bool solid = ground->weight == SOLID;
    if (!colours)
        return (struct look){OWN, OWN, solid, !solid && pen->weight == WEAK};
    if (solid)
        return (struct look){ground->basic == BLUE ? WHITE : BLACK, ground->basic, false, false};
    if (theme == THEME_DARK)
        return (struct look){pen->basic == OWN || pen->basic == BLACK ? WHITE : pen->basic, BLACK, false,
                             pen->weight == WEAK};
    static const int on_white[] = {BLACK, RED,     GREEN, RED,
                                   BLUE,  MAGENTA, BLUE,  BLACK}; /* yellow and cyan do not show */
    return (struct look){pen->basic == OWN ? BLACK : on_white[pen->basic], WHITE, false, pen->weight == WEAK};
}
