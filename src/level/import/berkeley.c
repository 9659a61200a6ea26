/* Reads the .lay mazes of UC Berkeley's Pac-Man projects. A maze with a single dot and no ghost is a search problem,
 * and becomes a level of the cheese mode. Any other becomes a level of the chase mode. */
#include <string.h>

#include "level/formats.h"
#include "level/import/import.h"

/* Their tiles are % wall, . dot, o power pellet, P Pac-Man, and G or a digit for a ghost. In a cheese level,
 * floor becomes '.', the dot a cheese '*', and Pac-Man the mouse 'M'. */
static const struct tile_set chase_tiles = {.name = "Berkeley", .their_tiles = "% .oPG1234", .our_tiles = "# .oPGGGGG"};
static const struct tile_set cheese_tiles = {.name = "Berkeley", .their_tiles = "% .oP", .our_tiles = "#.*.M"};

static bool recognise(const char *text)
{
    return import_has_only(text, chase_tiles.their_tiles) && strchr(text, '%');
}

/* Returns true if the text is a maze but for a few unknown tiles, and then `error` points to the first of them. */
static bool explain_near_miss(const char *source, const char *text, struct error *error)
{
    return strstr(text, "%%%") && import_has_mostly(text, chase_tiles.their_tiles) &&
           !import_check_tiles(source, text, &chase_tiles, error);
}

/* Berkeley's own reader strips each line, so spaces at the end are never floor. */
static char *without_trailing_spaces(const char *text)
{
    struct text trimmed = {0};
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        text_add_bytes(&trimmed, text, length);
        text_trim_end(&trimmed);
        text_add(&trimmed, "\n");
    }
    return text_take(&trimmed);
}

static bool read_maze(struct level *level, const char *text, struct error *error)
{
    bool is_search_problem = !strpbrk(text, "G1234") && import_count_tiles(text, ".") == 1;
    level_set_heading(level, "mode", is_search_problem ? "cheese" : "chase");
    if (is_search_problem)
        level_set_rule(level, "neighbours", "4");
    char *trimmed = without_trailing_spaces(text);
    bool ok = import_rows(level, is_search_problem ? &cheese_tiles : &chase_tiles, line_cursor_start(trimmed), error);
    free(trimmed);
    return ok;
}

const struct level_format berkeley_format = {.name = "berkeley",
                                             .title = "Berkeley Pac-Man",
                                             .recognise = recognise,
                                             .explain_near_miss = explain_near_miss,
                                             .read = read_maze};
