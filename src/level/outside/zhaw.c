/* The tracks of the ZHAW's racetrack exercise, in which each car is drawn as a character of its own. */
#include <string.h>

#include "level/formats.h"
#include "level/outside/import.h"

enum { MAX_STARTS = 9 };

static const struct tile_set tile_set = {"ZHAW", "# <>^v", "#.<>^v", 'S'};

/* Any character that is not a tile is a car. It counts once, however many UTF-8 continuation bytes it has. */
static bool recognise(const char *text)
{
    int starts = 0;
    for (const char *at = text; *at && starts <= MAX_STARTS; at++)
        if (!strchr("# <>^v\t\n", *at) && (*at & 0xc0) != 0x80)
            starts++;
    return strchr(text, '#') && strpbrk(text, "<>^v") && starts >= 1 && starts <= MAX_STARTS;
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    return import_rows(level, &tile_set, line_cursor_start(text), error);
}

const struct level_format zhaw_format = {.name = "zhaw", .title = "ZHAW", .recognise = recognise, .read = read_track};
