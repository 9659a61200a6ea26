/* The tracks of the ZHAW's racetrack exercise, in which each car is drawn as a character of its own. */
#include <string.h>

#include "base/utf8.h"
#include "level/formats.h"
#include "level/outside/import.h"

enum { MAX_CARS = 9 };

static const struct tile_set tile_set = {
    .name = "ZHAW", .their_tiles = "# <>^v", .our_tiles = "#.<>^v", .default_tile = 'S'};

/* Any character that is not a tile is a car. If there are too many, `excess` is set to the first that is over. */
static int count_cars(const char *text, struct place *excess)
{
    int cars = 0;
    for (struct place place = {1, 1}; *text; place.column++) {
        if (*text == '\n')
            place = (struct place){place.line + 1, 0};
        if (!strchr("# <>^v\t\n", *text) && ++cars == MAX_CARS + 1)
            *excess = place;
        utf8_next(&text);
    }
    return cars;
}

static bool recognise(const char *text)
{
    int cars = count_cars(text, &(struct place){0});
    return strchr(text, '#') && strpbrk(text, "<>^v") && cars >= 1 && cars <= MAX_CARS;
}

/* A track opens with a row of wall and is more wall than cars. Full stops would be the road of one of our own maps. */
static bool explain_near_miss(const char *source, const char *text, struct error *error)
{
    struct place place = {1, 1};
    int cars = count_cars(text, &place);
    const char *first_row = text + strspn(text, " \n");
    if (first_row[strspn(first_row, "# ")] != '\n' || import_count(text, "#") <= cars || import_count(text, ".") > 1)
        return false;
    if (cars > MAX_CARS)
        error_write(error, source, place,
                    "this looks like a ZHAW track, but it has %d cars and the limit is %d; every character but #, a "
                    "space and < > ^ v is a car",
                    cars, MAX_CARS);
    else
        error_write(error, source, place, "this looks like a ZHAW track, but it has no %s",
                    cars ? "finish line; draw one with <, >, ^ or v" : "car; put a letter where each one starts");
    return true;
}

static bool read_track(struct level *level, const char *text, struct error *error)
{
    return import_rows(level, &tile_set, line_cursor_start(text), error);
}

const struct level_format zhaw_format = {.name = "zhaw",
                                         .title = "ZHAW",
                                         .recognise = recognise,
                                         .explain_near_miss = explain_near_miss,
                                         .read = read_track};
