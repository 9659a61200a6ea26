/* Reads the maps of Karopapier, an online racetrack game, as bare rows or as the JSON object of its API. Its many kinds
 * of ground beside the road all become wall. */
#include <string.h>

#include "base/encoding.h"
#include "level/formats.h"
#include "level/import/import.h"
#include "level/import/karo_circuit.h"

static const struct tile_set tile_set = {
    .name = "Karopapier", .their_tiles = "O.SF123456789XYZWLNVGTP", .our_tiles = "..SF123456789##########"};

bool format_is_karo_json(const char *text)
{
    struct json_file parsed = {0};
    bool is_karo = strstr(text, "\"mapcode\"") && json_file_parse(&parsed, "", text, &(struct error){0}) &&
                   json_file_get(parsed.root, "mapcode");
    json_file_free(&parsed);
    return is_karo;
}

static bool recognise(const char *text)
{
    return format_is_karo_json(text) ||
           (import_has_only(text, tile_set.their_tiles) && strchr(text, 'S') && strchr(text, 'F'));
}

static bool explain_near_miss(const char *source, const char *text, struct error *error)
{
    if (!strchr(text, 'O' /* their road */) || !import_has_mostly(text, tile_set.their_tiles))
        return false;
    if (import_check_tiles(source, text, &tile_set, error)) /* If not, `error` names the unknown tile. */
        error_write(error, source, (struct place){1, 1}, "this looks like a Karopapier map, but it has no %s",
                    strchr(text, 'S') ? "finish, F" : "start, S");
    return true;
}

/* The start of a row within "mapcode", the JSON string that holds the whole map on one line of the file. */
struct mapcode_cursor {
    const char *text;
    int row_number;
    struct place in_file; /* of the character just before the row, which is at first the opening quote */
};

/* Advances the cursor to the row of `in_map`, and returns the place in the file of that row and column. A line end is
 * an escape such as \n in the file, and so takes two columns. */
static struct place place_in_file(struct mapcode_cursor *cursor, struct place in_map)
{
    for (; cursor->row_number < in_map.line && *cursor->text; cursor->text++) {
        cursor->in_file.column += *cursor->text == '\n' || *cursor->text == '\r' ? 2 : 1;
        cursor->row_number += *cursor->text == '\n';
    }
    return (struct place){cursor->in_file.line, cursor->in_file.column + in_map.column};
}

/* import_rows gives the rows, or the error, a line and column within `mapcode`. They are converted to the file's. */
static bool read_mapcode(struct level *level, const char *mapcode, struct place quote_place, struct error *error)
{
    char *rows = encoding_decode(level->source, mapcode, strlen(mapcode), LEVEL_MAX_BYTES, error);
    bool ok = rows && import_rows(level, &tile_set, line_cursor_start(rows), error);
    free(rows);
    struct mapcode_cursor cursor = {.text = mapcode, .row_number = 1, .in_file = quote_place};
    if (!ok)
        return error_at(error, level->source, place_in_file(&cursor, error->place), "%s", error_cause(error));
    for (int y = 0; y < level->rows.count; y++)
        level->rows.items[y].place = place_in_file(&cursor, level->rows.items[y].place);
    return true;
}

static void copy_heading(struct level *level, const char *key, const json_t *value)
{
    if (json_is_string(value))
        level_set_heading(level, key, json_string_value(value));
}

static bool read_json(struct level *level, const char *text, struct error *error)
{
    struct json_file parsed;
    if (!json_file_parse(&parsed, level->source, text, error))
        return false;
    const json_t *mapcode = json_file_get(parsed.root, "mapcode");
    copy_heading(level, "title", json_file_get(parsed.root, "name"));
    copy_heading(level, "author", json_file_get(parsed.root, "author"));
    bool ok = json_is_string(mapcode)
                  ? read_mapcode(level, json_string_value(mapcode), json_file_place(&parsed, mapcode), error)
                  : json_file_error(&parsed, mapcode, error, "\"mapcode\" should be a string that holds the rows");
    json_file_free(&parsed);
    return ok;
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    level_set_rule(level, "order", "any");
    bool ok = json_file_recognise(text) ? read_json(level, text, error)
                                        : import_rows(level, &tile_set, line_cursor_start(text), error);
    if (ok)
        karo_enforce_lap(level);
    return ok;
}

const struct level_format karo_format = {.name = "karo",
                                         .title = "Karopapier",
                                         .recognise = recognise,
                                         .explain_near_miss = explain_near_miss,
                                         .read = read_track};
