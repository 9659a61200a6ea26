/* Reads and writes rally JSON, the format of the paper-racing-gpi racetrack tools, whose map is rows of numbers. */
#include <string.h>

#include "level/formats.h"

/* Indexed by the number in the file: road, stone, snow, ice, checkpoint, start. */
static const char tile_of_code[] = ".o~=*S";
enum { MAX_CODE = 5 }; /* the last index of tile_of_code */

static bool read_row(const struct json_file *parsed, const json_t *row, char tiles[GRID_MAX_SIDE + 1], bool *has_start,
                     struct error *error)
{
    size_t width = json_array_size(row);
    if (width == 0 || width > GRID_MAX_SIDE)
        return json_file_error(parsed, row, error, "a row should be an array of 1 to %d numbers", GRID_MAX_SIDE);
    for (size_t x = 0; x < width; x++) {
        const json_t *cell = json_array_get(row, x);
        int code;
        if (!json_file_int(cell, 0, MAX_CODE, &code))
            return json_file_error(parsed, cell, error,
                                   "not a tile; use 0 road, 1 stone, 2 snow, 3 ice, 4 checkpoint or 5 start");
        tiles[x] = tile_of_code[code];
        if (tiles[x] == 'S' && *has_start)
            return json_file_error(parsed, cell, error, "a second start; a rally map has at most one 5");
        *has_start |= tiles[x] == 'S';
    }
    tiles[width] = '\0';
    return true;
}

static bool read_rows(struct level *level, const struct json_file *parsed, const json_t *map, bool *has_start,
                      struct error *error)
{
    struct place *places = json_file_item_places(parsed, map);
    size_t width = json_array_size(json_array_get(map, 0));
    bool ok = true;
    for (size_t y = 0; ok && y < json_array_size(map); y++) {
        const json_t *row = json_array_get(map, y);
        char tiles[GRID_MAX_SIDE + 1];
        if (!read_row(parsed, row, tiles, has_start, error))
            ok = false;
        else if (json_array_size(row) != width)
            ok = error_at(error, level->source, places[y], "this row has %zu cells; it should have %zu like the first",
                          json_array_size(row), width);
        else
            ok = level_add_row(level, tiles, width, places[y], error);
    }
    free(places);
    return ok;
}

static void set_default_rule(struct level *level, const char *key, const char *value)
{
    if (!level_find_rule(level, key))
        level_set_rule(level, key, value);
}

/* A map with no start gets one on its first road cell. */
bool level_read_rally(struct level *level, const struct json_file *parsed, json_t *map, struct error *error)
{
    bool has_start = false;
    if (!read_rows(level, parsed, map, &has_start, error))
        return false;
    for (int y = 0; !has_start && y < level->rows.count; y++) {
        char *road = strchr(level->rows.items[y].tiles, '.');
        if (road) {
            *road = 'S';
            has_start = true;
        }
    }
    set_default_rule(level, "acceleration", "2");
    set_default_rule(level, "collisions", "off");
    return true;
}

bool format_is_rally(const char *text)
{
    struct json_file parsed;
    bool is_rally = json_file_parse(&parsed, "", text, &(struct error){0}) &&
                    json_is_array(json_array_get(json_file_get(parsed.root, "map"), 0));
    json_file_free(&parsed);
    return is_rally;
}

static bool check_fits_rally(const struct level *level, struct error *error)
{
    size_t width = level->rows.count ? strlen(level->rows.items[0].tiles) : 0;
    int start_count = 0;
    if (strcmp(level->mode, LEVEL_DEFAULT_MODE) != 0)
        return error_at(error, level->source, level->mode_place, "rally JSON cannot hold a %s level, only a race",
                        level->mode);
    for (int y = 0; y < level->rows.count; y++) {
        const char *row = level->rows.items[y].tiles;
        size_t valid_length = strspn(row, tile_of_code);
        bool has_bad_tile = row[valid_length] != '\0';
        int error_column = has_bad_tile ? (int)valid_length : int_min((int)valid_length, (int)width);
        if (has_bad_tile || valid_length != width)
            return level_error(level, vec(error_column, y), error,
                               "rally JSON cannot hold %s; it is a rectangle of road, stones, snow, ice, checkpoints "
                               "and one start",
                               has_bad_tile ? "this tile" : "rows of different lengths");
        for (const char *start = strchr(row, 'S'); start; start = strchr(start + 1, 'S'))
            if (++start_count > 1)
                return level_error(level, vec((int)(start - row), y), error, "rally JSON cannot hold a second start");
    }
    return start_count > 0 || level_error(level, vec(0, 0), error, "rally JSON cannot hold a map with no start");
}

json_t *level_to_rally(const struct level *level, struct error *error)
{
    if (!check_fits_rally(level, error))
        return NULL;
    json_t *map = json_array();
    for (int y = 0; y < level->rows.count; y++) {
        json_t *row = json_array();
        for (const char *tile = level->rows.items[y].tiles; *tile; tile++)
            json_array_append_new(row, json_integer(strchr(tile_of_code, *tile) - tile_of_code));
        json_array_append_new(map, row);
    }
    return map;
}
