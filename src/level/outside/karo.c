/* Karopapier's maps. Its many kinds of ground beside the road are all wall here. */
#include <string.h>

#include "level/formats.h"
#include "level/outside/import.h"

static const struct tile_set tile_set = {"Karopapier", "O.SF123456789XYZWLNVGTP", "..SF123456789##########", 0};

static bool recognise(const char *text)
{
    return import_has_only(text, tile_set.their_tiles) && strchr(text, 'S') && strchr(text, 'F');
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    level_put_rule(level, "order", "any");
    return import_rows(level, &tile_set, line_cursor_start(text), error);
}

const struct level_format karo_format = {
    .name = "karo", .title = "Karopapier", .recognise = recognise, .read = read_track};
