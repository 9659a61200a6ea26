#include "level/outside/import.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

static void step(struct reading *reading)
{
    reading->at += strcspn(reading->at, "\n");
    reading->at += *reading->at == '\n';
    reading->line++;
}

static void skip_empty_lines(struct reading *reading)
{
    while (*reading->at == '\n')
        step(reading);
}

struct reading reading_start(const char *text)
{
    struct reading reading = {text, 1};
    skip_empty_lines(&reading);
    return reading;
}

void reading_next(struct reading *reading)
{
    step(reading);
    skip_empty_lines(reading);
}

bool reading_take(struct reading *reading, const char *shape, int *numbers)
{
    struct reading line = *reading;
    for (const char *first = line.at + strspn(line.at, " \t\n"); line.at < first; line.at++)
        line.line += *line.at == '\n';
    for (; *shape; shape++) {
        size_t length = *shape == '9' ? strspn(line.at, "0123456789") : (*line.at | ('a' - 'A')) == *shape;
        if (!length)
            return false;
        if (*shape == '9')
            *numbers++ = length > 9 ? INT32_MAX : (int)strtol(line.at, NULL, 10);
        line.at += length + strspn(line.at + length, " \t");
    }
    if (*line.at && *line.at != '\n')
        return false;
    reading_next(&line);
    *reading = line;
    return true;
}

/* Blanks at the end are dropped, but for spaces within `width` in a dialect where they are road. */
static const char *row_end(const struct dialect *dialect, const char *row, int width)
{
    const char *end = row + strcspn(row, "\n"), *space = strchr(dialect->theirs, ' ');
    bool spaces_matter = space && dialect->ours[space - dialect->theirs] == '.';
    while (end > row && (end[-1] == '\t' || (end[-1] == ' ' && (!spaces_matter || end - row > width))))
        end--;
    return end;
}

static bool add_row(struct level *level, const struct dialect *dialect, struct reading reading, int width,
                    struct error *error)
{
    char tiles[GRID_MAX_SIDE];
    int x = 0;
    for (const char *at = reading.at, *end = row_end(dialect, at, width); at < end; x++) {
        const char *start = at, *known = strchr(dialect->theirs, *at);
        struct place place = {reading.line, x + 1};
        if (utf8_next(&at) == '\t')
            return error_at(error, level->source, place, "a tab in the map could be any width; use spaces or tiles");
        if (!known && !dialect->otherwise)
            return error_at(error, level->source, place, "'%.*s' is not a tile of the %s format; its tiles are \"%s\"",
                            (int)(at - start), start, dialect->name, dialect->theirs);
        if (x == GRID_MAX_SIDE)
            return error_at(error, level->source, place, "the row is too long; the limit is %d cells", GRID_MAX_SIDE);
        tiles[x] = *(known ? &dialect->ours[known - dialect->theirs] : &dialect->otherwise);
        if (x >= width && tiles[x] != GRID_OUTSIDE)
            return error_at(error, level->source, place, "the row is too long; the header gives %d column%s", width,
                            text_plural(width));
    }
    return level_add_row(level, tiles, (size_t)int_min(x, width), (struct place){reading.line, 1}, error);
}

static bool is_all_road(const char *row)
{
    return !row[strspn(row, ".")];
}

/* Lines of spaces at the top (`way` 1) or bottom are road, unless a wall shuts them out: then they are blank lines. */
static void drop_margin(struct level *level, int way)
{
    struct level_row *rows = level->rows.items;
    int count = level->rows.count, first = way > 0 ? 0 : count - 1, margin = 0;
    size_t widest = 0;
    for (; margin < count && is_all_road(rows[first + way * margin].tiles); margin++)
        widest = widest > strlen(rows[first + way * margin].tiles) ? widest : strlen(rows[first + way * margin].tiles);
    if (margin == count || strspn(rows[first + way * margin].tiles, "#") < widest)
        return;
    for (int i = 0; i < margin; i++)
        free(rows[first + way * i].tiles);
    level->rows.count -= margin;
    memmove(rows, rows + (way > 0 ? margin : 0), (size_t)level->rows.count * sizeof *rows);
}

bool import_rows(struct level *level, const struct dialect *dialect, struct reading reading, struct error *error)
{
    for (; *reading.at; step(&reading))
        if (!add_row(level, dialect, reading, GRID_MAX_SIDE, error))
            return false;
    level_trim_map(level);
    drop_margin(level, 1);
    drop_margin(level, -1);
    return true;
}

bool import_sized_rows(struct level *level, const struct dialect *dialect, struct reading reading, struct vec size,
                       int header_line, struct error *error)
{
    struct place header = {header_line, 1};
    if (int_min(size.x, size.y) < 1 || vec_span(size) > GRID_MAX_SIDE)
        return error_at(error, level->source, header, "the header should give from 1 to %d rows and columns",
                        GRID_MAX_SIDE);
    for (; *reading.at && level->rows.count < size.y; step(&reading))
        if (!add_row(level, dialect, reading, size.x, error))
            return false;
    level_trim_map(level);
    if (level->rows.count < size.y)
        return error_at(error, level->source, header, "the header gives %d rows, but the map has %d", size.y,
                        level->rows.count);
    return !reading.at[strspn(reading.at, " \t\n")] ||
           error_at(error, level->source, ((struct place){reading.line, 1}),
                    "the map goes on here, but the header gives %d row%s", size.y, text_plural(size.y));
}

bool import_has_only(const char *text, const char *tiles)
{
    for (; *text; text += *text == '\n') {
        text += strspn(text, tiles);
        text += strspn(text, " \t");
        if (*text && *text != '\n')
            return false;
    }
    return true;
}

int import_count(const char *text, const char *tiles)
{
    int count = 0;
    for (text = strpbrk(text, tiles); text; text = strpbrk(text + 1, tiles))
        count++;
    return count;
}
