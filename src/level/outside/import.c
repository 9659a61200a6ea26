#include "level/outside/import.h"

#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

/* Any number of MAX_DIGITS digits fits in an int. */
enum { MAX_DIGITS = 9, LOWER_CASE_BIT = 'a' - 'A' };

static void next_line(struct line_cursor *cursor)
{
    cursor->at += strcspn(cursor->at, "\n");
    cursor->at += *cursor->at == '\n';
    cursor->line++;
}

static void skip_empty_lines(struct line_cursor *cursor)
{
    while (*cursor->at == '\n')
        next_line(cursor);
}

struct line_cursor line_cursor_start(const char *text)
{
    struct line_cursor cursor = {text, 1};
    skip_empty_lines(&cursor);
    return cursor;
}

void line_cursor_next(struct line_cursor *cursor)
{
    next_line(cursor);
    skip_empty_lines(cursor);
}

bool line_cursor_match(struct line_cursor *cursor, const char *pattern, int *numbers)
{
    struct line_cursor line = *cursor;
    for (const char *first = line.at + strspn(line.at, " \t\n"); line.at < first; line.at++)
        line.line += *line.at == '\n';
    for (; *pattern; pattern++) {
        size_t length = 1;
        if (*pattern == '9') {
            length = strspn(line.at, "0123456789");
            if (!length)
                return false;
            *numbers++ = length > MAX_DIGITS ? INT32_MAX : (int)strtol(line.at, NULL, 10);
        } else if ((*line.at | LOWER_CASE_BIT) != *pattern) {
            return false;
        }
        line.at += length + strspn(line.at + length, " \t");
    }
    if (*line.at && *line.at != '\n')
        return false;
    line_cursor_next(&line);
    *cursor = line;
    return true;
}

/* Returns the end of a row without its trailing blanks. Where spaces are road, those within `width` stay. */
static const char *row_end(const struct tile_set *tile_set, const char *row, int width)
{
    const char *end = row + strcspn(row, "\n"), *space = strchr(tile_set->their_tiles, ' ');
    bool spaces_matter = space && tile_set->our_tiles[space - tile_set->their_tiles] == '.';
    while (end > row && (end[-1] == '\t' || (end[-1] == ' ' && (!spaces_matter || end - row > width))))
        end--;
    return end;
}

static bool add_row(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, int width,
                    struct error *error)
{
    char tiles[GRID_MAX_SIDE];
    int x = 0;
    for (const char *at = cursor.at, *end = row_end(tile_set, at, width); at < end; x++) {
        const char *start = at, *known = strchr(tile_set->their_tiles, *at);
        struct place place = {cursor.line, x + 1};
        if (utf8_next(&at) == '\t')
            return error_at(error, level->source, place, "a tab in the map could be any width; use spaces or tiles");
        if (!known && !tile_set->default_tile)
            return error_at(error, level->source, place, "'%.*s' is not a tile of the %s format; its tiles are \"%s\"",
                            (int)(at - start), start, tile_set->name, tile_set->their_tiles);
        if (x == GRID_MAX_SIDE)
            return error_at(error, level->source, place, "the row is too long; the limit is %d cells", GRID_MAX_SIDE);
        tiles[x] = tile_set->default_tile;
        if (known)
            tiles[x] = tile_set->our_tiles[known - tile_set->their_tiles];
        else if (tile_set->guess)
            level_add_guess(level, place, "'%.*s' is not a tile of the %s format, so it was read as %s",
                            (int)(at - start), start, tile_set->name, tile_set->guess);
        if (x >= width && tiles[x] != GRID_OUTSIDE)
            return error_at(error, level->source, place, "the row is too long; the header gives %d column%s", width,
                            text_plural(width));
    }
    return level_add_row(level, tiles, (size_t)int_min(x, width), (struct place){cursor.line, 1}, error);
}

static bool is_all_road(const char *row)
{
    return !row[strspn(row, ".")];
}

/* Lines of spaces at the top or bottom of a map are read as road. If the next row is a wall that shuts them out, they
 * were only blank lines, and this drops them. */
static void drop_margin(struct level *level, bool at_top)
{
    struct level_row *rows = level->rows.items;
    int count = level->rows.count, step = at_top ? 1 : -1, first = at_top ? 0 : count - 1;
    int margin = 0, widest = 0;
    for (; margin < count && is_all_road(rows[first + step * margin].tiles); margin++)
        widest = int_max(widest, (int)strlen(rows[first + step * margin].tiles));
    if (margin == count || (int)strspn(rows[first + step * margin].tiles, "#") < widest)
        return;
    for (int i = 0; i < margin; i++)
        free(rows[first + step * i].tiles);
    level->rows.count -= margin;
    if (at_top)
        memmove(rows, rows + margin, (size_t)level->rows.count * sizeof *rows);
}

bool import_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct error *error)
{
    for (; *cursor.at; next_line(&cursor))
        if (!add_row(level, tile_set, cursor, GRID_MAX_SIDE, error))
            return false;
    level_trim_map(level);
    drop_margin(level, true);
    drop_margin(level, false);
    return true;
}

bool import_sized_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct vec size,
                       int header_line, struct error *error)
{
    struct place header = {header_line, 1};
    if (int_min(size.x, size.y) < 1 || vec_span(size) > GRID_MAX_SIDE)
        return error_at(error, level->source, header, "the header should give from 1 to %d rows and columns",
                        GRID_MAX_SIDE);
    for (; *cursor.at && level->rows.count < size.y; next_line(&cursor))
        if (!add_row(level, tile_set, cursor, size.x, error))
            return false;
    level_trim_map(level);
    if (level->rows.count < size.y)
        return error_at(error, level->source, header, "the header gives %d rows, but the map has %d", size.y,
                        level->rows.count);
    return !cursor.at[strspn(cursor.at, " \t\n")] ||
           error_at(error, level->source, ((struct place){cursor.line, 1}),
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

bool import_has_mostly(const char *text, const char *tiles)
{
    int length = (int)strlen(text) - import_count(text, "\n");
    return 10 * (length - import_count(text, tiles)) <= length;
}

bool import_check_tiles(const char *source, const char *text, const struct tile_set *tile_set, struct error *error)
{
    struct level *level = level_new(source);
    bool read = import_rows(level, tile_set, line_cursor_start(text), error);
    level_free(level);
    return read;
}

int import_count(const char *text, const char *tiles)
{
    int count = 0;
    for (text = strpbrk(text, tiles); text; text = strpbrk(text + 1, tiles))
        count++;
    return count;
}
