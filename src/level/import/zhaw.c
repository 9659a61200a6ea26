/* Reads the tracks of the racetrack programming exercise of ZHAW, the Zurich University of Applied Sciences. Each car
 * is drawn as a character of its own, and becomes a start cell, 'S'. */
#include <string.h>

#include "base/utf8.h"
#include "level/formats.h"
#include "level/import/import.h"

enum { MAX_CARS = 9 };

static const struct tile_set tile_set = {
    .name = "ZHAW", .their_tiles = "# <>^v", .our_tiles = "#.<>^v", .default_tile = 'S'};

/* Any character that is not a tile is a car. `first_excess_car` is set only if there are more than MAX_CARS. */
static int count_cars(const char *text, struct place *first_excess_car)
{
    int car_count = 0;
    for (struct place place = {1, 1}; *text; place.column++) {
        if (*text == '\n')
            place = (struct place){place.line + 1, 0}; /* The loop then steps on to column 1. */
        if (!strchr("# <>^v\t\n", *text) && ++car_count == MAX_CARS + 1)
            *first_excess_car = place;
        utf8_next(&text);
    }
    return car_count;
}

static bool recognise(const char *text)
{
    int car_count = count_cars(text, &(struct place){0});
    return strchr(text, '#') && strpbrk(text, "<>^v") && car_count >= 1 && car_count <= MAX_CARS;
}

/* A text is taken for a faulty ZHAW track if it opens with a row of wall, has more walls than cars, and has at most one
 * full stop. Several full stops suggest one of our own maps, where '.' is road. */
static bool explain_near_miss(const char *source, const char *text, struct error *error)
{
    struct place place = {1, 1};
    int car_count = count_cars(text, &place);
    const char *first_row = text + strspn(text, " \n");
    bool opens_with_wall = first_row[strspn(first_row, "# ")] == '\n';
    if (!opens_with_wall || import_count_tiles(text, "#") <= car_count || import_count_tiles(text, ".") > 1)
        return false;
    if (car_count > MAX_CARS)
        error_write(error, source, place,
                    "this looks like a ZHAW track, but it has %d cars and the limit is %d; every character but #, a "
                    "space and < > ^ v is a car",
                    car_count, MAX_CARS);
    else
        error_write(error, source, place, "this looks like a ZHAW track, but it has no %s",
                    car_count ? "finish line; draw one with <, >, ^ or v" : "car; put a letter where each one starts");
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
