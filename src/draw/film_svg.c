/* Writes a film as an SVG picture, in two layers. The *ground* is the backgrounds and the block glyphs, as rectangles
 * merged from quarters of cells. The *ink* is every other glyph, as a shape if it has one and otherwise as text.
 *
 * The frames are shared out as in a segment tree. Whatever stays the same through a span of frames is drawn once, in a
 * group that is shown for that span, and the rest is left to the span's two halves. So every spot is drawn exactly once
 * at any moment, scenery costs no more than in a still picture, and a browser shows only a few groups at a time. */
#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "draw/film.h"
#include "draw/glyph_shape.h"
#include "formats/svg_motion.h"

enum { PIXELS_PER_COLUMN = 10, BASELINE = 12, MONO_PAPER = 0xffffff, MONO_INK = 0x000000, MONO_DIM = 0x909090 };

/* What is at one spot of a layer. */
struct spot {
    uint32_t glyph; /* a full block for all of the ground, and 0 where there is nothing to draw */
    int colour;
    bool bold;
};

struct colours {
    int foreground, background;
};

struct layer {
    const struct film *film;
    struct svg *svg;
    bool is_ground;
    struct vec size;                                /* in spots */
    struct colours palette[ROLE_COUNT][ROLE_COUNT]; /* by the roles of the foreground and background */
};

static struct colours colours_of(enum theme theme, enum role foreground, enum role background)
{
    struct terminal_style style =
        theme_style(theme, theme == THEME_MONO ? 0 : THEME_DIRECT_COLOUR, foreground, background);
    if (theme != THEME_MONO)
        return (struct colours){style.foreground, style.background};
    if (style.reverse)
        return (struct colours){MONO_PAPER, MONO_INK};
    return (struct colours){style.dim ? MONO_DIM : MONO_INK, MONO_PAPER};
}

static int page_colour(const struct layer *layer)
{
    return layer->palette[ROLE_TEXT][ROLE_BACKGROUND].background;
}

static struct spot spot_at(const struct layer *layer, int frame, struct vec at)
{
    struct canvas canvas = layer->film->frames.items[frame].canvas;
    struct vec place = layer->is_ground ? vec(at.x / 2, at.y / 2) : at;
    struct cell cell = canvas.cells[place.y * canvas.stride + place.x];
    struct colours colours = layer->palette[cell.style.foreground][cell.style.background];
    unsigned quarters = glyph_shape_quarters(cell.glyph);
    if (layer->is_ground) {
        int colour = quarters >> (at.x % 2 + at.y % 2 * 2) & 1 ? colours.foreground : colours.background;
        return colour == page_colour(layer) ? (struct spot){0} : (struct spot){U'█', colour, false};
    }
    if (quarters || cell.glyph <= ' ')
        return (struct spot){0};
    return (struct spot){cell.glyph, colours.foreground, cell.style.bold};
}

static bool same_pen(struct spot a, struct spot b)
{
    return a.glyph && b.glyph && a.colour == b.colour && a.bold == b.bold;
}

static bool same_spot(struct spot a, struct spot b)
{
    return a.glyph == b.glyph && a.colour == b.colour && a.bold == b.bold;
}

/* How many spots from this one on have its pen, up to `most`. */
static int run_length(const struct spot *spots, struct spot pen, int most)
{
    int length = 0;
    while (length < most && same_pen(spots[length], pen))
        length++;
    return length;
}

/* Adds a rectangle that is as wide as the run of colour at `at`, and as deep as that whole width goes on, and clears
 * the spots that it covers. */
static void take_rectangle(const struct layer *layer, struct spot *spots, struct vec at, struct text *path)
{
    struct spot *row = &spots[at.y * layer->size.x + at.x], pen = *row;
    int width = run_length(row, pen, layer->size.x - at.x), height = 1;
    memset(row, 0, (size_t)width * sizeof *row);
    for (; at.y + height < layer->size.y && run_length(row + layer->size.x, pen, width) == width; height++) {
        row += layer->size.x;
        memset(row, 0, (size_t)width * sizeof *row);
    }
    text_printf(path, "M%d %dh%dv%dh-%dz", at.x * SHAPE_WIDTH / 2, at.y * SHAPE_HEIGHT / 2, width * SHAPE_WIDTH / 2,
                height * SHAPE_HEIGHT / 2, width * SHAPE_WIDTH / 2);
}

static bool is_ascii_in(struct spot spot, struct spot pen)
{
    return same_pen(spot, pen) && spot.glyph < 0x7f;
}

/* Adds the phrase that starts at `at`, stretched to fit its cells whatever the font, and clears its spots. A phrase is
 * ASCII with single spaces. Any other glyph may come from a font of another width, so it stands alone. */
static void take_phrase(const struct layer *layer, struct spot *spots, struct vec at, struct text *out)
{
    struct spot *row = &spots[at.y * layer->size.x + at.x], pen = *row;
    int length = 1, room = pen.glyph < 0x7f ? layer->size.x - at.x : 1;
    for (int i = 1; i < room && (is_ascii_in(row[i], pen) || (!row[i].glyph && i == length)); i++)
        if (row[i].glyph)
            length = i + 1;
    struct text phrase = {0};
    for (int i = 0; i < length; i++) {
        text_add_glyph(&phrase, row[i].glyph ? row[i].glyph : ' ');
        row[i] = (struct spot){0};
    }
    int width = utf8_width(text_string(&phrase)) * SHAPE_WIDTH;
    text_printf(out, "<text x=\"%d\" y=\"%d\"", at.x * SHAPE_WIDTH + width / 2, at.y * SHAPE_HEIGHT + BASELINE);
    if (length > 1)
        text_printf(out, " textLength=\"%d\"", width);
    text_add(out, ">");
    svg_escape(out, text_string(&phrase));
    text_add(out, "</text>");
    text_free(&phrase);
}

/* Writes and frees the paths of one pen. */
static void add_paths(struct text *out, struct text paths[PAINT_KINDS], struct spot pen)
{
    for (int paint = 0; paint < PAINT_KINDS; paint++) {
        if (!paths[paint].length)
            continue;
        if (paint == PAINT_LINE)
            text_printf(out, "<path fill=\"none\" stroke=\"#%06x\"%s", pen.colour,
                        pen.bold ? " stroke-width=\"1.3\"" : "");
        else if (paint == PAINT_DOTS)
            text_printf(out, "<path stroke=\"#%06x\" stroke-width=\"2.4\"", pen.colour);
        else
            text_add(out, paint == PAINT_SHADE ? "<path opacity=\".3\"" : "<path");
        text_printf(out, " d=\"%s\"/>", text_string(&paths[paint]));
        text_free(&paths[paint]);
    }
}

/* Draws and clears all the spots that have the same pen as the one at `first`, of which there are none before it. */
static void draw_with_pen(const struct layer *layer, struct spot *spots, int first)
{
    struct text *out = &layer->svg->shapes, paths[PAINT_KINDS] = {0};
    struct spot pen = spots[first];
    text_printf(out, "<g fill=\"#%06x\"%s>", pen.colour, pen.bold ? " font-weight=\"bold\"" : "");
    for (int i = first; i < layer->size.x * layer->size.y; i++) {
        if (!same_pen(spots[i], pen))
            continue;
        struct vec at = vec(i % layer->size.x, i / layer->size.x);
        if (layer->is_ground)
            take_rectangle(layer, spots, at, &paths[PAINT_FILL]);
        else if (glyph_shape_add(paths, spots[i].glyph, at))
            spots[i] = (struct spot){0};
        else
            take_phrase(layer, spots, at, out);
    }
    add_paths(out, paths, pen);
    svg_end(layer->svg);
}

/* Draws the frames from `first` up to `end`. `places` are the spots that no longer span has drawn. */
static void draw_span(const struct layer *layer, int first, int end, const struct vec *places, int count)
{
    int area = layer->size.x * layer->size.y;
    struct spot *steady = mem_zeroed((size_t)area, sizeof *steady);
    ARRAY(struct vec) changing = {0};
    bool is_blank = true;
    for (int i = 0; i < count; i++) {
        struct spot spot = spot_at(layer, first, places[i]);
        int frame = first + 1;
        while (frame < end && same_spot(spot, spot_at(layer, frame, places[i])))
            frame++;
        if (frame < end) {
            array_push(&changing, places[i]);
        } else if (spot.glyph) {
            steady[places[i].y * layer->size.x + places[i].x] = spot;
            is_blank = false;
        }
    }
    if (!is_blank) {
        svg_begin_between(layer->svg, film_time(layer->film, first),
                          end < layer->film->frames.count ? film_time(layer->film, end) : INFINITY);
        for (int i = 0; i < area; i++)
            if (steady[i].glyph)
                draw_with_pen(layer, steady, i);
        svg_end(layer->svg);
    }
    free(steady);
    if (changing.count) {
        draw_span(layer, first, (first + end) / 2, changing.items, changing.count);
        draw_span(layer, (first + end) / 2, end, changing.items, changing.count);
    }
    array_free(&changing);
}

static void draw_layer(struct layer *layer, bool is_ground, const char *attributes)
{
    struct canvas canvas = layer->film->frames.items->canvas;
    ARRAY(struct vec) places = {0};
    layer->is_ground = is_ground;
    layer->size = vec_scale(vec(canvas.width, canvas.height), is_ground ? 2 : 1);
    for (int i = 0; i < layer->size.x * layer->size.y; i++)
        array_push(&places, vec(i % layer->size.x, i / layer->size.x));
    text_printf(&layer->svg->shapes, "<g %s>\n", attributes);
    draw_span(layer, 0, layer->film->frames.count, places.items, places.count);
    svg_end(layer->svg);
    array_free(&places);
}

char *film_to_svg(const struct film *film, const char *title)
{
    struct canvas canvas = film->frames.items->canvas;
    struct vec page = vec(canvas.width * SHAPE_WIDTH, canvas.height * SHAPE_HEIGHT);
    struct svg svg = {.should_move = film->frames.count > 1};
    struct layer layer = {.film = film, .svg = &svg};
    for (int foreground = 0; foreground < ROLE_COUNT; foreground++)
        for (int background = 0; background < ROLE_COUNT; background++)
            layer.palette[foreground][background] = colours_of(film->theme, foreground, background);
    svg_set_last_move(&svg, film_time(film, film->frames.count - 1));
    svg_open_page(&svg.shapes, vec_scale(vec(canvas.width, 2 * canvas.height), PIXELS_PER_COLUMN), page,
                  "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"13.3\"", title);
    text_printf(&svg.shapes, "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", page.x, page.y,
                page_colour(&layer));
    draw_layer(&layer, true, "shape-rendering=\"crispEdges\"");
    draw_layer(&layer, false, "text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    text_add(&svg.shapes, "</svg>\n");
    return text_take(&svg.shapes);
}
