/* Writes a film as asciicast v2, the format of asciinema: a line of JSON that describes the terminal, and then a line
 * for each burst of output. Each frame sends only the cells that differ from the frame before. */
#include <math.h>

#include "base/utf8.h"
#include "draw/film.h"
#include "formats/json_file.h"

enum { SGR_FOREGROUND = 38, SGR_BACKGROUND = 48 };

static const double final_pause_seconds = 2;

/* The state of the terminal that plays the recording, tracked so that no redundant escape sequence is written. */
struct recorder {
    enum theme theme;
    struct text output; /* for the next line of the file */
    struct vec cursor;
    struct terminal_style style;
    bool bold;
};

/* Appends the parameters of an SGR (colour) escape sequence. `code` is SGR_FOREGROUND or SGR_BACKGROUND. */
static void add_colour(struct text *codes, int code, int rgb)
{
    text_printf(codes, ";%d;2;%d;%d;%d", code, rgb >> 16, rgb >> 8 & 0xff, rgb & 0xff);
}

/* A space shows only its background, so it keeps the current foreground. The SGR codes are 1 for bold, 2 for dim, 22
 * for neither, 7 for reverse video and 27 for normal video. */
static void set_style(struct recorder *recorder, struct cell cell)
{
    struct terminal_style style =
        theme_style(recorder->theme, recorder->theme == THEME_MONO ? THEME_NO_COLOUR : THEME_DIRECT_COLOUR,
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
        add_colour(&codes, SGR_FOREGROUND, style.foreground);
    if (style.background != old->background)
        add_colour(&codes, SGR_BACKGROUND, style.background);
    if (codes.length) /* The ';' before the first code is skipped. */
        text_printf(&recorder->output, "\033[%sm", text_string(&codes) + 1);
    text_free(&codes);
    recorder->style = style;
    recorder->bold = cell.style.bold;
}

/* The escape sequence C moves the cursor to the right, and H moves it to a row and column, counted from 1. */
static void send_cell(struct recorder *recorder, struct vec position, struct cell cell)
{
    if (position.y == recorder->cursor.y && position.x > recorder->cursor.x)
        text_printf(&recorder->output, "\033[%dC", position.x - recorder->cursor.x);
    else if (!vec_equal(position, recorder->cursor))
        text_printf(&recorder->output, "\033[%d;%dH", position.y + 1, position.x + 1);
    set_style(recorder, cell);
    text_add_glyph(&recorder->output, cell.glyph);
    recorder->cursor = vec(position.x + utf8_glyph_width(cell.glyph), position.y);
}

static bool looks_the_same(struct cell a, struct cell b)
{
    return a.glyph == b.glyph && a.style.background == b.style.background &&
           (a.glyph == ' ' || (a.style.foreground == b.style.foreground && a.style.bold == b.style.bold));
}

/* Sends the cells that differ from the `previous` frame, or every cell if that is NULL. */
static void send_frame(struct recorder *recorder, struct canvas canvas, const struct canvas *previous)
{
    for (struct vec position = {0, 0}; position.y < canvas.height; position.y++)
        for (position.x = 0; position.x < canvas.width; position.x++) {
            struct cell cell = *canvas_cell(canvas, position.x, position.y);
            if (cell.glyph != GLYPH_RIGHT_HALF &&
                !(previous && looks_the_same(cell, *canvas_cell(*previous, position.x, position.y))))
                send_cell(recorder, position, cell);
        }
}

static void add_line_and_free(struct text *file, json_t *value)
{
    json_file_dump(file, value);
    text_add(file, "\n");
    json_decref(value);
}

/* Adds the pending output to the file as an "o" (output) event, with its time rounded to a millisecond. */
static void flush_output(struct text *file, struct recorder *recorder, double time)
{
    if (recorder->output.length)
        add_line_and_free(file, json_pack("[f,s,s]", round(1000 * time) / 1000, "o", text_string(&recorder->output)));
    text_clear(&recorder->output);
}

/* The terminal has one more row than the film, where the cursor comes to rest without scrolling the last frame. */
char *film_to_cast(const struct film *film, const char *title)
{
    const struct film_frame *frames = film->frames.items;
    int row_count = frames->canvas.height + 1;
    struct recorder recorder = {.theme = film->theme,
                                .style = {.foreground = THEME_DEFAULT_COLOUR, .background = THEME_DEFAULT_COLOUR}};
    struct text file = {0};
    add_line_and_free(&file, json_pack("{s:i,s:i,s:i,s:s,s:{s:s}}", "version", 2, "width", frames->canvas.width,
                                       "height", row_count, "title", title, "env", "TERM", "xterm-256color"));
    text_add(&recorder.output, "\033[?25l\033[m\033[H\033[2J"); /* Hide the cursor, reset the style, and clear. */
    for (int i = 0; i < film->frames.count; i++) {
        send_frame(&recorder, frames[i].canvas, i ? &frames[i - 1].canvas : NULL);
        flush_output(&file, &recorder, film_time(film, i));
    }
    text_printf(&recorder.output, "\033[m\033[%dH\033[?25h", row_count); /* Show the cursor on the last row. */
    flush_output(&file, &recorder, film_time(film, film->frames.count - 1) + final_pause_seconds);
    text_free(&recorder.output);
    return text_take(&file);
}
