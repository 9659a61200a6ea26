#include "level/import/import.h"

#include <ctype.h>
#include <string.h>

#include "base/text.h"
#include "base/utf8.h"

/* Any number of MAX_DIGITS digits fits in an int. A longer one is read as INT32_MAX. */
enum { MAX_DIGITS = 9 };

static void skip_line(struct line_cursor *cursor)
{
    cursor->text += strcspn(cursor->text, "\n");
    cursor->text += *cursor->text == '\n';
    cursor->line_number++;
}

static void skip_empty_lines(struct line_cursor *cursor)
{
    while (*cursor->text == '\n')
        skip_line(cursor);
}

struct line_cursor line_cursor_start(const char *text)
{
    struct line_cursor cursor = {text, 1};
    skip_empty_lines(&cursor);
    return cursor;
}

void line_cursor_next(struct line_cursor *cursor)
{
    skip_line(cursor);
    skip_empty_lines(cursor);
}

bool line_cursor_match(struct line_cursor *cursor, const char *pattern, int *numbers)
{
    struct line_cursor scan = *cursor;
    for (const char *first_nonblank = scan.text + strspn(scan.text, " \t\n"); scan.text < first_nonblank; scan.text++)
        scan.line_number += *scan.text == '\n';
    for (; *pattern; pattern++) {
        size_t length = 1;
        if (*pattern == '9') {
            length = strspn(scan.text, "0123456789");
            if (!length)
                return false;
            *numbers++ = length > MAX_DIGITS ? INT32_MAX : (int)strtol(scan.text, NULL, 10);
        } else if (tolower((unsigned char)*scan.text) != *pattern) {
            return false;
        }
        scan.text += length + strspn(scan.text + length, " \t");
    }
    if (*scan.text && *scan.text != '\n')
        return false;
    line_cursor_next(&scan);
    *cursor = scan;
    return true;
}

/* Returns the end of a row without its trailing blanks. If spaces are road ('.'), those within `width` stay. */
static const char *row_end(const struct tile_set *tile_set, const char *row, int width)
{
    const char *end = row + strcspn(row, "\n"), *space = strchr(tile_set->their_tiles, ' ');
    bool are_spaces_road = space && tile_set->our_tiles[space - tile_set->their_tiles] == '.';
    while (end > row && (end[-1] == '\t' || (end[-1] == ' ' && (!are_spaces_road || end - row > width))))
        end--;
    return end;
}

/* Translates the cursor's line and adds it to the level. Only wall may lie beyond `max_width`,
 * and that wall is dropped. */
static bool add_row(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, int max_width,
                    struct error *error)
{
    char tiles[GRID_MAX_SIDE];
    int x = 0;
    for (const char *next = cursor.text, *end = row_end(tile_set, next, max_width); next < end; x++) {
        const char *start = next, *their_tile = strchr(tile_set->their_tiles, *next);
        struct place place = {cursor.line_number, x + 1};
        if (utf8_next(&next) == '\t')
            return error_at(error, level->source, place, "a tab in the map could be any width; use spaces or tiles");
        if (!their_tile && !tile_set->default_tile)
            return error_at(error, level->source, place, "'%.*s' is not a tile of the %s format; its tiles are \"%s\"",
                            (int)(next - start), start, tile_set->name, tile_set->their_tiles);
        if (x == GRID_MAX_SIDE)
            return error_at(error, level->source, place, "the row is too long; the limit is %d cells", GRID_MAX_SIDE);
        tiles[x] = tile_set->default_tile;
        if (their_tile)
            tiles[x] = tile_set->our_tiles[their_tile - tile_set->their_tiles];
        else if (tile_set->default_tile_name)
            level_note_guess(level, place, "'%.*s' is not a tile of the %s format, so it was read as %s",
                             (int)(next - start), start, tile_set->name, tile_set->default_tile_name);
        if (x >= max_width && tiles[x] != GRID_WALL)
            return error_at(error, level->source, place, "the row is too long; the header gives %d column%s", max_width,
                            text_plural(max_width));
    }
    return level_add_row(level, tiles, (size_t)int_min(x, max_width), (struct place){cursor.line_number, 1}, error);
}

static bool is_all_road(const char *row)
{
    return !row[strspn(row, ".")];
}

enum map_edge { TOP_EDGE, BOTTOM_EDGE };

/* In some formats, lines of spaces at the top or bottom of a map are read as road. If a row of wall separates such rows
 * from the rest of the map, they were only blank lines, and are dropped. */
static void drop_margin(struct level *level, enum map_edge edge)
{
    bool is_top = edge == TOP_EDGE;
    struct level_row *rows = level->rows.items;
    int row_count = level->rows.count, inward = is_top ? 1 : -1, edge_row = is_top ? 0 : row_count - 1;
    int margin_rows = 0, margin_width = 0;
    for (; margin_rows < row_count && is_all_road(rows[edge_row + inward * margin_rows].tiles); margin_rows++)
        margin_width = int_max(margin_width, (int)strlen(rows[edge_row + inward * margin_rows].tiles));
    if (margin_rows == row_count || (int)strspn(rows[edge_row + inward * margin_rows].tiles, "#") < margin_width)
        return;
    for (int i = 0; i < margin_rows; i++)
        free(rows[edge_row + inward * i].tiles);
    level->rows.count -= margin_rows;
    if (is_top)
        memmove(rows, rows + margin_rows, (size_t)level->rows.count * sizeof *rows);
}

bool import_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct error *error)
{
    for (; *cursor.text; skip_line(&cursor))
        if (!add_row(level, tile_set, cursor, GRID_MAX_SIDE, error))
            return false;
    level_trim_map(level);
    drop_margin(level, TOP_EDGE);
    drop_margin(level, BOTTOM_EDGE);
    return true;
}

bool import_sized_rows(struct level *level, const struct tile_set *tile_set, struct line_cursor cursor, struct vec size,
                       int header_line, struct error *error)
{
    struct place header_place = {header_line, 1};
    if (int_min(size.x, size.y) < 1 || vec_chebyshev(size) > GRID_MAX_SIDE)
        return error_at(error, level->source, header_place, "the header should give from 1 to %d rows and columns",
                        GRID_MAX_SIDE);
    for (; *cursor.text && level->rows.count < size.y; skip_line(&cursor))
        if (!add_row(level, tile_set, cursor, size.x, error))
            return false;
    level_trim_map(level);
    if (level->rows.count < size.y)
        return error_at(error, level->source, header_place, "the header gives %d rows, but the map has %d", size.y,
                        level->rows.count);
    bool is_rest_blank = !cursor.text[strspn(cursor.text, " \t\n")];
    return is_rest_blank ||
           error_at(error, level->source, ((struct place){cursor.line_number, 1}),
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
    int character_count = (int)strlen(text) - import_count_tiles(text, "\n");
    return 10 * (character_count - import_count_tiles(text, tiles)) <= character_count;
}

bool import_check_tiles(const char *source, const char *text, const struct tile_set *tile_set, struct error *error)
{
    struct level *level = level_new(source);
    bool ok = import_rows(level, tile_set, line_cursor_start(text), error);
    level_free(level);
    return ok;
}

int import_count_tiles(const char *text, const char *tiles)
{
    int count = 0;
    for (text = strpbrk(text, tiles); text; text = strpbrk(text + 1, tiles))
        count++;
    return count;
}
