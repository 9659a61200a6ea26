/* The three families of tracks whose header gives the size of the map. */
#include "level/formats.h"
#include "level/outside/import.h"

struct family {
    struct dialect dialect;
    const char *shapes[2]; /* of the header's lines */
    const char *header;    /* the same, in words */
    bool width_first;
};

/* The planning benchmarks of Bonet and Geffner, which momba ships too. */
static const struct family bonet = {{"Bonet", "x.sg", "#.SF", 0}, {"dim:99"}, "'dim: ROWS COLUMNS'", false};

/* mdp-lib's potholes and error-prone cells are plain road under our rules. */
static const struct family mdplib = {
    {"mdp-lib", "X oPSG", "#...SF", 0}, {"9", "9"}, "a line with the width, then one with the height", true};

/* The tracks that courses on reinforcement learning hand out. */
static const struct family course = {{"AI-course", "#.SF", "#.SF", 0}, {"9,9"}, "'ROWS,COLUMNS'", false};

static bool take_header(const struct family *family, struct reading *reading, int numbers[2])
{
    return reading_take(reading, family->shapes[0], numbers) &&
           (!family->shapes[1] || reading_take(reading, family->shapes[1], numbers + 1));
}

static bool recognise(const struct family *family, const char *text)
{
    return take_header(family, &(struct reading){text, 1}, (int[2]){0});
}

static bool read_track(const struct family *family, struct level *level, const char *text, struct error *error)
{
    struct reading reading = reading_start(text);
    int numbers[2] = {0}, line = reading.line;
    if (!take_header(family, &reading, numbers))
        return error_at(error, level->source, ((struct place){line, 1}), "the %s format starts with %s",
                        family->dialect.name, family->header);
    struct vec size = vec(numbers[!family->width_first], numbers[family->width_first]);
    return import_sized_rows(level, &family->dialect, reading, size, line, error);
}

static bool is_bonet(const char *text)
{
    return recognise(&bonet, text);
}

static bool read_bonet(struct level *level, const char *text, struct error *error)
{
    return read_track(&bonet, level, text, error);
}

static bool is_mdplib(const char *text)
{
    return recognise(&mdplib, text);
}

static bool read_mdplib(struct level *level, const char *text, struct error *error)
{
    return read_track(&mdplib, level, text, error);
}

static bool is_course(const char *text)
{
    return recognise(&course, text);
}

static bool read_course(struct level *level, const char *text, struct error *error)
{
    level_put_rule(level, "max_speed", "5");
    return read_track(&course, level, text, error);
}

const struct format bonet_format = {"bonet", "Bonet", is_bonet, read_bonet};
const struct format mdplib_format = {"mdplib", "mdp-lib", is_mdplib, read_mdplib};
const struct format course_format = {"course", "AI-course", is_course, read_course};
