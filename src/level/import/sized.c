/* Reads the three racetrack formats whose header gives the size of the map: Bonet, mdp-lib and AI-course. */
#include "level/formats.h"
#include "level/import/import.h"

struct file_layout {
    struct tile_set tile_set;
    const char *header_patterns[2]; /* one per header line, or NULL; each '9' matches a whole number */
    const char *header_description; /* for error messages */
    bool is_width_first;
};

/* The planning benchmarks of Bonet and Geffner, which the momba modelling library ships too. */
static const struct file_layout bonet = {.tile_set = {.name = "Bonet", .their_tiles = "x.isg", .our_tiles = "#..SF"},
                                         .header_patterns = {"dim:99"}, /* each 9 stands for a number */
                                         .header_description = "'dim: ROWS COLUMNS'"};

/* mdp-lib's error-prone cells, o, are plain road under our rules, and its potholes, P, are wall. */
static const struct file_layout mdplib = {.tile_set = {.name = "mdp-lib",
                                                       .their_tiles = "XP .oSG",
                                                       .our_tiles = "##...SF",
                                                       .default_tile = '#',
                                                       .default_tile_name = "wall"},
                                          .header_patterns = {"9", "9"},
                                          .header_description = "a line with the width, then one with the height",
                                          .is_width_first = true};

/* The tracks that courses on reinforcement learning hand out. */
static const struct file_layout course = {.tile_set = {.name = "AI-course", .their_tiles = "#.SF", .our_tiles = "#.SF"},
                                          .header_patterns = {"9,9"},
                                          .header_description = "'ROWS,COLUMNS'"};

static bool match_header(const struct file_layout *layout, struct line_cursor *cursor, int numbers[2])
{
    return line_cursor_match(cursor, layout->header_patterns[0], numbers) &&
           (!layout->header_patterns[1] || line_cursor_match(cursor, layout->header_patterns[1], numbers + 1));
}

static bool recognise(const struct file_layout *layout, const char *text)
{
    int unused_numbers[2] = {0};
    return match_header(layout, &(struct line_cursor){.text = text, .line_number = 1}, unused_numbers);
}

static bool read_track(const struct file_layout *layout, struct level *level, const char *text, struct error *error)
{
    struct line_cursor cursor = line_cursor_start(text);
    int numbers[2] = {0}, header_line = cursor.line_number;
    if (!match_header(layout, &cursor, numbers))
        return error_at(error, level->source, ((struct place){header_line, 1}), "the %s format starts with %s",
                        layout->tile_set.name, layout->header_description);
    struct vec size = layout->is_width_first ? vec(numbers[0], numbers[1]) : vec(numbers[1], numbers[0]);
    return import_sized_rows(level, &layout->tile_set, cursor, size, header_line, error);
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
    level_set_rule(level, "max_speed", "5");
    return read_track(&course, level, text, error);
}

const struct level_format bonet_format = {.name = "bonet", .title = "Bonet", .recognise = is_bonet, .read = read_bonet};
const struct level_format mdplib_format = {
    .name = "mdplib", .title = "mdp-lib", .recognise = is_mdplib, .read = read_mdplib};
const struct level_format course_format = {
    .name = "course", .title = "AI-course", .recognise = is_course, .read = read_course};
