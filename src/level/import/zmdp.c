/* Reads the racetracks of the ZMDP planner: a header of "key value" lines and comments, then "---", then the map. The
 * header sets up ZMDP's own random rules, and is ignored. */
#include <string.h>

#include "level/formats.h"
#include "level/import/import.h"

static const struct tile_set tile_set = {
    .name = "ZMDP", .their_tiles = "@ sf", .our_tiles = "#.SF", .default_tile = '.', .default_tile_name = "road"};

static bool is_header_line(const char *line)
{
    line += strspn(line, " \t");
    size_t key_length = strspn(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    bool starts_with_key = key_length && (line[key_length] == ' ' || line[key_length] == '\t');
    return starts_with_key || *line == '#' || *line == '\n';
}

/* Steps past the header and its "---" line. Returns false if that line is missing. */
static bool skip_header(struct line_cursor *cursor)
{
    while (is_header_line(cursor->text))
        line_cursor_next(cursor);
    if (strncmp(cursor->text, "---", 3) != 0)
        return false;
    line_cursor_next(cursor);
    return true;
}

static bool recognise(const char *text)
{
    return skip_header(&(struct line_cursor){.text = text, .line_number = 1});
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    struct line_cursor cursor = line_cursor_start(text);
    if (!skip_header(&cursor))
        return error_at(error, level->source, ((struct place){cursor.line_number, 1}),
                        "the ZMDP format starts with 'key value' lines, and then a line '---'");
    return import_rows(level, &tile_set, cursor, error);
}

const struct level_format zmdp_format = {.name = "zmdp", .title = "ZMDP", .recognise = recognise, .read = read_track};
