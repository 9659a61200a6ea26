/* Writes a film (a timed series of terminal frames) as an SVG picture, in two layers. The *ground* is the backgrounds
 * and the block glyphs, as rectangles merged from quarters of character cells. The *ink* is every other glyph, as a
 * shape if glyph_shape.h has one and otherwise as text.
 *
 * Time is divided as in a segment tree. Whatever stays the same through a span of frames is drawn once, in a group
 * that is shown for that span, and the rest is left to the span's two halves. So nothing is drawn twice
 * at any moment, scenery costs no more than in a still picture, and a browser shows only a few groups at a time. */
#include <math.h>
#include <string.h>

#include "base/utf8.h"
#include "draw/film.h"
#include "draw/glyph_shape.h"
#include "formats/svg_motion.h"

enum { PIXELS_PER_COLUMN = 10, PIXELS_PER_ROW = 20 };  /* for the size at which the picture is shown */
enum { TEXT_BASELINE_Y = 12, LAST_ASCII_GLYPH = '~' }; /* the baseline is in the units of SHAPE_CELL_HEIGHT */
enum { MONO_PAPER = 0xffffff, MONO_INK = 0x000000, MONO_DIM = 0x909090 };

/* A *spot* is the unit of a layer: a quarter of a cell in the ground, and a whole cell in the ink. Its *pen* is its
 * colour and boldness. */
struct spot {
    uint32_t glyph; /* always a full block in the ground; 0 where there is nothing to draw */
    int colour;     /* 0xRRGGBB */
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
        theme_style(theme, theme == THEME_MONO ? THEME_NO_COLOUR : THEME_DIRECT_COLOUR, foreground, background);
    if (theme != THEME_MONO)
        return (struct colours){style.foreground, style.background};
    if (style.reverse)
        return (struct colours){MONO_PAPER, MONO_INK};
    return (struct colours){style.dim ? MONO_DIM : MONO_INK, MONO_PAPER};
}

static int background_colour(const struct layer *layer)
{
    return layer->palette[ROLE_TEXT][ROLE_BACKGROUND].background;
}

static struct spot spot_at(const struct layer *layer, int frame, struct vec position)
{
    struct canvas canvas = layer->film->frames.items[frame].canvas;
    struct vec cell_position = layer->is_ground ? vec(position.x / 2, position.y / 2) : position;
    struct cell cell = canvas.cells[cell_position.y * canvas.stride + cell_position.x];
    struct colours colours = layer->palette[cell.style.foreground][cell.style.background];
    unsigned quarters = glyph_shape_quarters(cell.glyph);
    if (layer->is_ground) {
        int quarter = position.x % 2 + position.y % 2 * 2; /* its bit in `quarters` */
        int colour = quarters >> quarter & 1 ? colours.foreground : colours.background;
        return colour == background_colour(layer) ? (struct spot){0} : (struct spot){U'█', colour, false};
    }
    if (quarters || cell.glyph <= ' ')
        return (struct spot){0};
    return (struct spot){cell.glyph, colours.foreground, cell.style.bold};
}

/* An empty spot has no pen, and so matches nothing. */
static bool same_pen(struct spot a, struct spot b)
{
    return a.glyph && b.glyph && a.colour == b.colour && a.bold == b.bold;
}

static bool same_spot(struct spot a, struct spot b)
{
    return a.glyph == b.glyph && a.colour == b.colour && a.bold == b.bold;
}

static int run_length_of_pen(const struct spot *spots, struct spot pen, int max_length)
{
    int length = 0;
    while (length < max_length && same_pen(spots[length], pen))
        length++;
    return length;
}

/* Adds a rectangle of one colour to the path, and clears the spots that it covers. The rectangle is grown greedily from
 * `position`: first to the right, and then downward. */
static void take_rectangle(const struct layer *layer, struct spot *spots, struct vec position, struct text *path)
{
    struct spot *row = &spots[position.y * layer->size.x + position.x], pen = *row;
    int width = run_length_of_pen(row, pen, layer->size.x - position.x), height = 1;
    memset(row, 0, (size_t)width * sizeof *row);
    for (; position.y + height < layer->size.y && run_length_of_pen(row + layer->size.x, pen, width) == width;
         height++) {
        row += layer->size.x;
        memset(row, 0, (size_t)width * sizeof *row);
    }
    enum { SPOT_WIDTH = SHAPE_CELL_WIDTH / 2, SPOT_HEIGHT = SHAPE_CELL_HEIGHT / 2 };
    text_printf(path, "M%d %dh%dv%dh-%dz", position.x * SPOT_WIDTH, position.y * SPOT_HEIGHT, width * SPOT_WIDTH,
                height * SPOT_HEIGHT, width * SPOT_WIDTH);
}

/* Adds the phrase that starts at `position`, stretched to fit its cells whatever the font, and clears its spots. A
 * phrase is ASCII with single spaces. Any other glyph may come from a font of another width, so it stands alone. */
static void take_phrase(const struct layer *layer, struct spot *spots, struct vec position, struct text *out)
{
    struct spot *row = &spots[position.y * layer->size.x + position.x], pen = *row;
    int length = 1, max_length = pen.glyph <= LAST_ASCII_GLYPH ? layer->size.x - position.x : 1;
    for (int i = 1; i < max_length; i++) {
        bool is_single_space = !row[i].glyph && i == length;
        if (same_pen(row[i], pen) && row[i].glyph <= LAST_ASCII_GLYPH)
            length = i + 1;
        else if (!is_single_space)
            break;
    }
    struct text phrase = {0};
    for (int i = 0; i < length; i++) {
        text_add_glyph(&phrase, row[i].glyph ? row[i].glyph : ' ');
        row[i] = (struct spot){0};
    }
    int width = utf8_width(text_string(&phrase)) * SHAPE_CELL_WIDTH;
    text_printf(out, "<text x=\"%d\" y=\"%d\"", position.x * SHAPE_CELL_WIDTH + width / 2,
                position.y * SHAPE_CELL_HEIGHT + TEXT_BASELINE_Y);
    if (length > 1)
        text_printf(out, " textLength=\"%d\"", width);
    text_add(out, ">");
    svg_escape(out, text_string(&phrase));
    text_add(out, "</text>");
    text_free(&phrase);
}

static void write_and_free_paths(struct text *out, struct text paths[PAINT_KIND_COUNT], struct spot pen)
{
    for (int paint = 0; paint < PAINT_KIND_COUNT; paint++) {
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

/* Draws and clears all the spots that have the same pen as spots[first]. No earlier spot has that pen. */
static void draw_with_pen(const struct layer *layer, struct spot *spots, int first)
{
    struct text *out = &layer->svg->shapes, paths[PAINT_KIND_COUNT] = {0};
    struct spot pen = spots[first];
    text_printf(out, "<g fill=\"#%06x\"%s>", pen.colour, pen.bold ? " font-weight=\"bold\"" : "");
    for (int i = first; i < layer->size.x * layer->size.y; i++) {
        if (!same_pen(spots[i], pen))
            continue;
        struct vec position = vec(i % layer->size.x, i / layer->size.x);
        if (layer->is_ground)
            take_rectangle(layer, spots, position, &paths[PAINT_FILL]);
        else if (glyph_shape_add(paths, spots[i].glyph, position))
            spots[i] = (struct spot){0};
        else
            take_phrase(layer, spots, position, out);
    }
    write_and_free_paths(out, paths, pen);
    svg_end(layer->svg);
}

/* Draws the frames from `first` up to but excluding `end`. `positions` are the spots that an enclosing span has not
 * already drawn. */
static void draw_span(const struct layer *layer, int first, int end, const struct vec *positions, int position_count)
{
    int spot_count = layer->size.x * layer->size.y;
    struct spot *unchanging = mem_zeroed((size_t)spot_count, sizeof *unchanging);
    ARRAY(struct vec) changing = {0};
    bool is_blank = true;
    for (int i = 0; i < position_count; i++) {
        struct spot spot = spot_at(layer, first, positions[i]);
        int frame = first + 1;
        while (frame < end && same_spot(spot, spot_at(layer, frame, positions[i])))
            frame++;
        if (frame < end) {
            array_push(&changing, positions[i]);
        } else if (spot.glyph) {
            unchanging[positions[i].y * layer->size.x + positions[i].x] = spot;
            is_blank = false;
        }
    }
    if (!is_blank) {
        svg_begin_between(layer->svg, film_time(layer->film, first),
                          end < layer->film->frames.count ? film_time(layer->film, end) : INFINITY);
        for (int i = 0; i < spot_count; i++)
            if (unchanging[i].glyph)
                draw_with_pen(layer, unchanging, i);
        svg_end(layer->svg);
    }
    free(unchanging);
    if (changing.count) {
        draw_span(layer, first, (first + end) / 2, changing.items, changing.count);
        draw_span(layer, (first + end) / 2, end, changing.items, changing.count);
    }
    array_free(&changing);
}

static void draw_layer(struct layer *layer, const char *attributes)
{
    struct canvas canvas = layer->film->frames.items->canvas;
    ARRAY(struct vec) positions = {0};
    layer->size = vec_scale(vec(canvas.width, canvas.height), layer->is_ground ? 2 : 1);
    for (int i = 0; i < layer->size.x * layer->size.y; i++)
        array_push(&positions, vec(i % layer->size.x, i / layer->size.x));
    text_printf(&layer->svg->shapes, "<g %s>\n", attributes);
    draw_span(layer, 0, layer->film->frames.count, positions.items, positions.count);
    svg_end(layer->svg);
    array_free(&positions);
}

char *film_to_svg(const struct film *film, const char *title)
{
    struct canvas canvas = film->frames.items->canvas;
    struct vec page_size = vec(canvas.width * SHAPE_CELL_WIDTH, canvas.height * SHAPE_CELL_HEIGHT);
    struct svg svg = {.wants_animation = film->frames.count > 1};
    struct layer layer = {.film = film, .svg = &svg};
    for (int foreground = 0; foreground < ROLE_COUNT; foreground++)
        for (int background = 0; background < ROLE_COUNT; background++)
            layer.palette[foreground][background] = colours_of(film->theme, foreground, background);
    svg_set_last_move(&svg, film_time(film, film->frames.count - 1));
    svg_open_page(&svg.shapes, vec(canvas.width * PIXELS_PER_COLUMN, canvas.height * PIXELS_PER_ROW), page_size,
                  "font-family=\"DejaVu Sans Mono, Menlo, Consolas, monospace\" font-size=\"13.3\"", title);
    text_printf(&svg.shapes, "<rect width=\"%d\" height=\"%d\" fill=\"#%06x\"/>\n", page_size.x, page_size.y,
                background_colour(&layer));
    layer.is_ground = true;
    draw_layer(&layer, "shape-rendering=\"crispEdges\"");
    layer.is_ground = false;
    draw_layer(&layer, "text-anchor=\"middle\" stroke-linecap=\"round\" stroke-linejoin=\"round\"");
    text_add(&svg.shapes, "</svg>\n");
    return text_take(&svg.shapes);
}
