/* The .lay mazes of Berkeley's Pac-Man projects. One with a single dot and no ghost is a search problem, and so
 * becomes mouse and cheese. */
#include <string.h>

#include "level/formats.h"
#include "level/outside/import.h"

static const struct tile_set chase = {.name = "Berkeley", .their_tiles = "% .oPG1234", .our_tiles = "# .oPGGGGG"};
static const struct tile_set cheese = {.name = "Berkeley", .their_tiles = "% .oP", .our_tiles = "#.*.M"};

static bool recognise(const char *text)
{
    return import_has_only(text, chase.their_tiles) && strchr(text, '%');
}

static bool explain_near_miss(const char *source, const char *text, struct error *error)
{
    return strstr(text, "%%%") && import_has_mostly(text, chase.their_tiles) &&
           !import_check_tiles(source, text, &chase, error);
}

/* Berkeley's own reader strips each line, so spaces at the end are never floor. */
static char *without_trailing_spaces(const char *text)
{
    struct text bare = {0};
    for (size_t length; *text; text += length + (text[length] == '\n')) {
        length = strcspn(text, "\n");
        text_add_bytes(&bare, text, length);
        text_trim(&bare);
        text_add(&bare, "\n");
    }
    return text_take(&bare);
}

static bool read_maze(struct level *level, const char *text, struct error *error)
{
    bool is_search = !strpbrk(text, "G1234") && import_count(text, ".") == 1;
    level_put_heading(level, "mode", is_search ? "cheese" : "chase");
    if (is_search)
        level_put_rule(level, "neighbours", "4");
    char *bare = without_trailing_spaces(text);
    bool read = import_rows(level, is_search ? &cheese : &chase, line_cursor_start(bare), error);
    free(bare);
    return read;
}

const struct level_format berkeley_format = {.name = "berkeley",
                                             .title = "Berkeley Pac-Man",
                                             .recognise = recognise,
                                             .explain_near_miss = explain_near_miss,
                                             .read = read_maze};
