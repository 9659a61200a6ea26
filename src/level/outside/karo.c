/* Karopapier's maps. Its many kinds of ground beside the road are all wall here. */
#include <string.h>

#include "level/formats.h"
#include "level/outside/import.h"

static const struct dialect dialect = {"Karopapier", "O.SF123456789XYZWLNVGTP", "..SF123456789##########", 0};

static bool recognise(const char *text)
{
    return import_has_only(text, dialect.theirs) && strchr(text, 'S') && strchr(text, 'F');
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    level_put_rule(level, "order", "any");
    return import_rows(level, &dialect, reading_start(text), error);
}

const struct format karo_format = {"karo", "Karopapier", recognise, read_track};
