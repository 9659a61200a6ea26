#include "formats/svg.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"

enum { MAP_MARGIN = 2 }; /* in grid points, from the outermost points of the map to its edge */

/* These are in pixels. The *heading* is the title and the notes under it. */
enum { MIN_PAGE_WIDTH = 420, HEADING_MARGIN = 24 };
enum { TITLE_HEIGHT = 44, TITLE_BASELINE_Y = 40, TITLE_FONT_SIZE = 26 };
enum { NOTE_HEIGHT = 20, NOTE_FONT_SIZE = 14, NOTE_DOT_WIDTH = 18 };

/* A generous guess at the width of a letter, as a fraction of the font size. */
#define LETTER_WIDTH 0.62

/* The Okabe-Ito palette for colour-blind readers, with its yellow darkened to show on the paper. */
const char *svg_colour(int seat)
{
    static const char *const colours[] = {"#d55e00", "#0072b2", "#009e73", "#cc79a7",
                                          "#e69f00", "#56b4e9", "#7a6a00", "#000000"};
    return colours[seat % COUNT(colours)];
}

void svg_note(struct svg *svg, const char *colour, const char *format, ...)
{
    if (svg->note_count == SVG_MAX_NOTES)
        return;
    va_list arguments;
    va_start(arguments, format);
    svg->notes[svg->note_count].colour = colour;
    vsnprintf(svg->notes[svg->note_count++].text, sizeof svg->notes[0].text, format, arguments);
    va_end(arguments);
}

void svg_escape(struct text *out, const char *text)
{
    while (*text) {
        uint32_t glyph = utf8_next(&text);
        if (glyph == '<')
            text_add(out, "&lt;");
        else if (glyph == '>')
            text_add(out, "&gt;");
        else if (glyph == '&')
            text_add(out, "&amp;");
        else if (glyph < ' ' || glyph == 0xfffe || glyph == 0xffff || glyph == UTF8_INVALID)
            text_add(out, "?");
        else
            text_add_glyph(out, glyph);
    }
}

/* The hatching reaches 1.2 beyond the first and the last point on each axis, so it spans size - 1 + 2.4. */
void svg_hatch(struct svg *svg)
{
    text_printf(&svg->shapes,
                "<rect x=\"-1.2\" y=\"-1.2\" width=\"%d.4\" height=\"%d.4\" rx=\".6\" fill=\"url(#hatch)\"/>\n",
                svg->size.x + 1, svg->size.y + 1);
}

void svg_dot(struct svg *svg, struct vec position, double radius, const char *fill, const char *outline)
{
    text_printf(&svg->shapes, "<circle cx=\"%d\" cy=\"%d\" r=\"%g\" fill=\"%s\"", position.x, position.y, radius, fill);
    if (strcmp(outline, "none") != 0)
        text_printf(&svg->shapes, " stroke=\"%s\" stroke-width=\".09\"", outline);
    text_add(&svg->shapes, "/>\n");
}

void svg_figure(struct svg *svg, struct vec position, const char *path, const char *fill)
{
    text_printf(&svg->shapes, "<path d=\"M%d %d%s\" fill=\"%s\" stroke=\"" SVG_INK "\" stroke-width=\".05\"/>\n",
                position.x, position.y, path, fill);
}

void svg_cross(struct svg *svg, struct vec position, const char *colour)
{
    text_printf(&svg->shapes, "<path d=\"M%d %dm-.35 -.35l.7 .7m0 -.7l-.7 .7\" stroke=\"%s\" stroke-width=\".16\"/>\n",
                position.x, position.y, colour);
}

/* Browsers draw very small font sizes badly, so the label is set at size 20 and scaled down. */
void svg_label(struct svg *svg, struct vec position, double size, const char *colour, const char *text)
{
    text_printf(&svg->shapes,
                "<text transform=\"translate(%d %d) scale(%g)\" y=\"7\" font-size=\"20\" font-weight=\"bold\" "
                "text-anchor=\"middle\" fill=\"%s\">",
                position.x, position.y, size / 20, colour);
    svg_escape(&svg->shapes, text);
    text_add(&svg->shapes, "</text>\n");
}

/* Shrinks the font if the line would be wider than `max_width`. */
static void add_heading_line(struct text *out, struct vec position, double font_size, int max_width, const char *text)
{
    text_printf(out,
                "<text x=\"%d\" y=\"%d\" font-size=\"%.1f\" font-style=\"italic\" fill=\"" SVG_INK
                "\" xml:space=\"preserve\">",
                position.x, position.y, fmin(font_size, max_width / (LETTER_WIDTH * utf8_width(text) + 1)));
    svg_escape(out, text);
    text_add(out, "</text>\n");
}

/* Returns how many columns of notes fit on the page, if each is as wide as the longest note. */
static int count_note_columns(const struct svg *svg, int page_width)
{
    int longest_note_width = 0;
    for (int i = 0; i < svg->note_count; i++)
        longest_note_width = int_max(longest_note_width, utf8_width(svg->notes[i].text));
    int column_width = 2 * NOTE_DOT_WIDTH + (int)(LETTER_WIDTH * NOTE_FONT_SIZE * longest_note_width);
    return int_max(1, (page_width - 2 * HEADING_MARGIN) / column_width);
}

static void add_heading(struct text *out, const struct svg *svg, const char *title, int page_width)
{
    int column_count = count_note_columns(svg, page_width), heading_width = page_width - 2 * HEADING_MARGIN;
    add_heading_line(out, vec(HEADING_MARGIN, TITLE_BASELINE_Y), TITLE_FONT_SIZE, heading_width, title);
    for (int i = 0; i < svg->note_count; i++) {
        struct vec position = vec(HEADING_MARGIN + i % column_count * heading_width / column_count,
                                  TITLE_HEIGHT + (i / column_count + 1) * NOTE_HEIGHT);
        if (svg->notes[i].colour) {
            struct vec dot_centre = vec_add(position, vec(6, -5)); /* The dot rests on the note's baseline. */
            text_printf(out, "<circle cx=\"%d\" cy=\"%d\" r=\"5\" fill=\"%s\"/>\n", dot_centre.x, dot_centre.y,
                        svg->notes[i].colour);
            position.x += NOTE_DOT_WIDTH;
        }
        add_heading_line(out, position, NOTE_FONT_SIZE, page_width - position.x - HEADING_MARGIN, svg->notes[i].text);
    }
}

/* Defines the fills url(#paper) and url(#hatch). */
static void add_patterns(struct text *out, bool on_crossings)
{
    text_printf(
        out,
        "<defs>\n<pattern id=\"paper\" x=\"-.5\" y=\"-.5\" width=\"1\" height=\"1\" patternUnits=\"userSpaceOnUse\">"
        "<rect width=\"1\" height=\"1\" fill=\"#fdfbf3\"/><path d=\"%s\" fill=\"none\" stroke=\"#b7d0e6\" "
        "stroke-width=\".05\"/></pattern>\n"
        "<pattern id=\"hatch\" width=\".4\" height=\".4\" patternUnits=\"userSpaceOnUse\" "
        "patternTransform=\"rotate(40)\">"
        "<path d=\"M.2 0v.4\" stroke=\"" SVG_INK "\" stroke-width=\".05\" opacity=\".35\"/></pattern>\n</defs>\n",
        on_crossings ? "M.5 0v1M0 .5h1" : "M0 0h1v1h-1z");
}

void svg_open_page(struct text *out, struct vec pixels, struct vec view_box, const char *attributes, const char *title)
{
    text_printf(
        out,
        "<?xml version=\"1.0\" encoding=\"UTF-8\"?>\n"
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"%d\" height=\"%d\" viewBox=\"0 0 %d %d\" %s>\n<title>",
        pixels.x, pixels.y, view_box.x, view_box.y, attributes);
    svg_escape(out, title);
    text_add(out, "</title>\n");
}

char *svg_finish(struct svg *svg, const char *title)
{
    enum { WANTED_SIDE_PIXELS = 900, MIN_SCALE = 6, MAX_SCALE = 48 }; /* A scale is pixels per grid point. */
    int scale = int_clamp(WANTED_SIDE_PIXELS / (vec_chebyshev(svg->size) + MAP_MARGIN), MIN_SCALE, MAX_SCALE);
    struct vec first_to_last_point = vec_sub(svg->size, vec(1, 1));
    struct vec map_pixels = vec_scale(vec_add(first_to_last_point, vec(2 * MAP_MARGIN, 2 * MAP_MARGIN)), scale);
    int page_width = int_max(map_pixels.x, MIN_PAGE_WIDTH);
    int heading_height =
        TITLE_HEIGHT + int_divide_up(svg->note_count, count_note_columns(svg, page_width)) * NOTE_HEIGHT;
    struct vec page_pixels = vec(page_width, heading_height + map_pixels.y);
    struct vec map_origin =
        vec((page_width - map_pixels.x) / 2 + MAP_MARGIN * scale, heading_height + MAP_MARGIN * scale);
    /* The paper, in grid points, reaches a page's size each way from the map's origin, and so covers the page. */
    struct rect paper = {-page_pixels.x / scale - MAP_MARGIN, -page_pixels.y / scale - MAP_MARGIN,
                         2 * page_pixels.x / scale + 2 * MAP_MARGIN, 2 * page_pixels.y / scale + 2 * MAP_MARGIN};
    struct text out = {0};
    svg_open_page(&out, page_pixels, page_pixels, "font-family=\"Georgia, serif\"", title);
    add_patterns(&out, svg->on_crossings);
    text_printf(&out,
                "<g transform=\"translate(%d %d) scale(%d)\" stroke-linejoin=\"round\" stroke-linecap=\"round\">\n"
                "<rect x=\"%d\" y=\"%d\" width=\"%d\" height=\"%d\" " SVG_PAPER "/>\n%s</g>\n",
                map_origin.x, map_origin.y, scale, paper.x, paper.y, paper.width, paper.height,
                text_string(&svg->shapes));
    add_heading(&out, svg, title, page_pixels.x);
    text_add(&out, "</svg>\n");
    text_free(&svg->shapes);
    return text_take(&out);
}
