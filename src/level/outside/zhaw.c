/* The tracks of the ZHAW's racetrack exercise, in which each car is drawn as a character of its own. */
#include <string.h>

#include "level/formats.h"
#include "level/outside/import.h"

enum { MAX_STARTS = 9 };

static const struct dialect dialect = {"ZHAW", "# <>^v", "#.<>^v", 'S'};

static bool recognise(const char *text)
{
    int starts = 0;
    for (const char *at = text; *at && starts <= MAX_STARTS; at++)
        starts += !strchr("# <>^v\t\n", *at) && (*at & 0xc0) != 0x80;
    return strchr(text, '#') && strpbrk(text, "<>^v") && starts >= 1 && starts <= MAX_STARTS;
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    return import_rows(level, &dialect, reading_start(text), error);
}

const struct format zhaw_format = {"zhaw", "ZHAW", recognise, read_track};
