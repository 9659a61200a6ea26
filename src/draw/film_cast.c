/* Writes a film as asciicast v2: a line of JSON that describes the terminal, and then one for each burst of output.
 * Each frame sends only the cells that differ from the frame before. */
#include <math.h>

#include "base/utf8.h"
#include "draw/film.h"
#include "formats/json_file.h"

static const double closing_seconds = 2;

/* What the terminal has been told so far, so that nothing is said twice. */
struct recorder {
    enum theme theme;
    struct text output; /* for the next line of the file */
    struct vec cursor;
    struct terminal_style style;
    bool bold;
};

static const struct terminal_style plain = {THEME_DEFAULT_COLOUR, THEME_DEFAULT_COLOUR, false, false};

/* `code` is 38 for the foreground and 48 for the background. */
static void add_colour(struct text *codes, int code, int rgb)
{
    text_printf(codes, ";%d;2;%d;%d;%d", code, rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
}

/* A space shows only its background, so it takes whatever pen is in hand. */
static void set_style(struct recorder *recorder, struct cell cell)
{
    struct terminal_style style = theme_style(recorder->theme, recorder->theme == THEME_MONO ? 0 : THEME_DIRECT_COLOUR,
                                              cell.style.foreground, cell.style.background);
    struct terminal_style *old = &recorder->style;
    struct text codes = {0};
    if (cell.glyph == ' ') {
        style.foreground = old->foreground;
        style.dim = old->dim;
        cell.style.bold = recorder->bold;
    }
    if (cell.style.bold != recorder->bold || style.dim != old->dim)
        text_printf(&codes, ";22%s%s", cell.style.bold ? ";1" : "", style.dim ? ";2" : "");
    if (style.reverse != old->reverse)
        text_add(&codes, style.reverse ? ";7" : ";27");
    if (style.foreground != old->foreground)
        add_colour(&codes, 38, style.foreground);
    if (style.background != old->background)
        add_colour(&codes, 48, style.background);
    if (codes.length)
        text_printf(&recorder->output, "\033[%sm", text_string(&codes) + 1);
    text_free(&codes);
    recorder->style = style;
    recorder->bold = cell.style.bold;
}

static void send_cell(struct recorder *recorder, struct vec at, struct cell cell)
{
    if (at.y == recorder->cursor.y && at.x > recorder->cursor.x)
        text_printf(&recorder->output, "\033[%dC", at.x - recorder->cursor.x);
    else if (!vec_equal(at, recorder->cursor))
        text_printf(&recorder->output, "\033[%d;%dH", at.y + 1, at.x + 1);
    set_style(recorder, cell);
    text_add_glyph(&recorder->output, cell.glyph);
    recorder->cursor = vec(at.x + utf8_glyph_width(cell.glyph), at.y);
}

static bool looks_the_same(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.style.background == b.style.background &&
           (a.glyph == ' ' || (a.style.foreground == b.style.foreground && a.style.bold == b.style.bold));
}

/* `shown` is the frame before, or NULL. */
static void send_frame(struct recorder *recorder, struct canvas canvas, const struct canvas *shown)
{
    for (struct vec at = {0, 0}; at.y < canvas.height; at.y++)
        for (at.x = 0; at.x < canvas.width; at.x++) {
            struct cell cell = *canvas_cell(canvas, at.x, at.y);
            if (cell.glyph && !(shown && looks_the_same(cell, *canvas_cell(*shown, at.x, at.y))))
                send_cell(recorder, at, cell);
        }
}

/* Frees the value. */
static void add_line(struct text *file, json_t *value)
{
    json_file_dump(file, value);
    text_add(file, "\n");
    json_decref(value);
}

static void add_output(struct text *file, struct recorder *recorder, double time)
{
    if (recorder->output.length)
        add_line(file, json_pack("[f,s,s]", round(1000 * time) / 1000, "o", text_string(&recorder->output)));
    text_clear(&recorder->output);
}

/* The terminal has one more row than the film, where the cursor comes to rest without scrolling the last frame. */
char *film_to_cast(const struct film *film, const char *title)
{
    const struct film_frame *frames = film->frames.items;
    int rows = frames->canvas.height + 1;
    struct recorder recorder = {.theme = film->theme, .style = plain};
    struct text file = {0};
    add_line(&file, json_pack("{s:i,s:i,s:i,s:s,s:{s:s}}", "version", 2, "width", frames->canvas.width, "height", rows,
                              "title", title, "env", "TERM", "xterm-256color"));
    text_add(&recorder.output, "\033[?25l\033[m\033[H\033[2J");
    for (int i = 0; i < film->frames.count; i++) {
        send_frame(&recorder, frames[i].canvas, i ? &frames[i - 1].canvas : NULL);
        add_output(&file, &recorder, film_time(film, i));
    }
    text_printf(&recorder.output, "\033[m\033[%dH\033[?25h", rows);
    add_output(&file, &recorder, film_time(film, film->frames.count - 1) + closing_seconds);
    text_free(&recorder.output);
    return text_take(&file);
}
