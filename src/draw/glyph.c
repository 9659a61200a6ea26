#include "draw/glyph.h"

#include <stddef.h>

/* Each ASCII character stands in for a list of glyphs. The table is searched in order, so the commonest come first. */
static const struct {
    char ascii;
    const uint_least16_t *glyphs;
} stand_ins[] = {
    {'#', u"█"},
    {'.', u"·…░"},
    {'o', u"○•◦òóôõöø°"},
    {'O', u"●ÒÓÔÕÖØ"},
    {'@', u"◉"},
    {'*', u"◆★✦"},
    {'+', u"◇╭╮╰╯├┤┬┴┼±⊕"},
    {'x', u"×✕"},
    {'-', u"─╴╶–—⁻"},
    {'=', u"═━╱"},
    {'|', u"│╵╷‖"},
    {'^', u"↑▲"},
    {'v', u"↓▼✓"},
    {'<', u"←◀‹"},
    {'>', u"→▶›▷"},
    {'/', u"↗↙"},
    {'\\', u"↖↘"},
    {'~', u"≈❄"},
    {'w', u"≋"},
    {'z', u"↯"},
    {'$', u"♥"},
    {'%', u"□"},
    {':', u"∴▒"},
    {'\'', u"‘’"},
    {'"', u"“”"},
    {'0', u"⁰"},
    {'1', u"¹"},
    {'2', u"²"},
    {'3', u"³"},
    {'4', u"⁴"},
    {'5', u"⁵"},
    {'6', u"⁶"},
    {'7', u"⁷"},
    {'8', u"⁸"},
    {'9', u"⁹"},
    {'a', u"àáâãäå"},
    {'A', u"ÀÁÂÃÄÅ"},
    {'c', u"ç"},
    {'e', u"èéêë"},
    {'E', u"ÈÉÊË"},
    {'i', u"ìíîï"},
    {'n', u"ñ"},
    {'s', u"ß"},
    {'u', u"ùúûü"},
    {'U', u"ÙÚÛÜ"},
};

uint32_t glyph_ascii(uint32_t glyph)
{
    for (size_t i = 0; i < sizeof stand_ins / sizeof *stand_ins; i++)
        for (const uint_least16_t *known = stand_ins[i].glyphs; *known; known++)
            if (*known == glyph)
                return (uint32_t)stand_ins[i].ascii;
    bool is_block = glyph >= U'▀' && glyph <= U'■';
    return is_block ? '#' : '?';
}

uint32_t glyph_arrow(struct vec direction)
{
    return u"↑↗→↘↓↙←↖"[vec_bearing(direction)];
}

uint32_t glyph_quadrants(unsigned quarters)
{
    return u" ▘▝▀▖▌▞▛▗▚▐▜▄▙▟█"[quarters % 16];
}

uint32_t glyph_lines(unsigned arms)
{
    return u"■╵╶╰╷│╭├╴╯─┴╮┤┬┼"[arms % 16];
}
