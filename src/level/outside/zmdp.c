/* ZMDP's racetracks: a header of "key value" and comment lines, which concern its own noisy rules, then "---". */
#include <string.h>

#include "level/formats.h"
#include "level/outside/import.h"

static const struct dialect dialect = {"ZMDP", "@ sf", "#.SF", 0};

static bool is_header_line(const char *line)
{
    line += strspn(line, " \t");
    size_t key = strspn(line, "ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz0123456789_");
    return *line == '#' || *line == '\n' || (key && (line[key] == ' ' || line[key] == '\t'));
}

static bool take_header(struct reading *reading)
{
    while (is_header_line(reading->at))
        reading_next(reading);
    if (strncmp(reading->at, "---", 3) != 0)
        return false;
    reading_next(reading);
    return true;
}

static bool recognise(const char *text)
{
    return take_header(&(struct reading){text, 1});
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    struct reading reading = reading_start(text);
    if (!take_header(&reading))
        return error_at(error, level->source, ((struct place){reading.line, 1}),
                        "the ZMDP format starts with 'key value' lines, and then a line '---'");
    return import_rows(level, &dialect, reading, error);
}

const struct format zmdp_format = {"zmdp", "ZMDP", recognise, read_track};
