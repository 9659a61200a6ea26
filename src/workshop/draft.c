#include "workshop/draft.h"

#include <string.h>

#include "base/paint.h"
#include "base/word.h"
#include "workshop/spare.h"

enum { HISTORY_MIB = 64, MAX_VERSIONS = 2000 };

static bool check_editable(const struct mode *mode, const char *file, struct error *error)
{
    struct text names = {0};
    ARRAY(const char *) editable = {0};
    if (mode->maker && mode->maker->palette)
        return true;
    for (int i = 0; all_modes[i]; i++)
        if (all_modes[i]->maker && all_modes[i]->maker->palette)
            array_push(&editable, all_modes[i]->name);
    array_push(&editable, NULL);
    word_list(&names, editable.items);
    error_write(error, file, NOWHERE, "the editor draws a %s level; change a %s level in a text editor",
                text_string(&names), mode->name);
    text_free(&names);
    array_free(&editable);
    return false;
}

static bool lay_out(const struct level *level, const struct maker_ops *maker, struct grid *grid, struct error *error)
{
    char tiles[128] = " ";
    for (int i = 0; maker->palette[i].tile; i++)
        tiles[i + 1] = maker->palette[i].tile;
    if (level->rows.count)
        return level_grid(level, tiles, ' ', grid, error);
    *grid = paint_new(maker->blank.size, maker->blank.tile);
    return true;
}

struct draft *draft_of(struct level *level, struct error *error)
{
    const struct mode *mode = mode_find(level->mode, level->source, level->mode_place, error);
    struct grid grid;
    if (!mode || !check_editable(mode, *level->source ? level->source : NULL, error) ||
        !lay_out(level, mode->maker, &grid, error)) {
        level_free(level);
        return NULL;
    }
    level_set_grid(level, &(struct grid){0});
    for (int i = 0; i < level->rules.count; i++)
        level->rules.items[i].key_place = level->rules.items[i].value_place = NOWHERE;
    struct draft *draft = mem_zeroed(1, sizeof *draft);
    draft->mode = mode;
    array_push(&draft->versions, (struct version){.level = level, .grid = grid});
    return draft;
}

static struct draft *blank(const struct mode *mode, const char *name, struct error *error)
{
    struct level *level = level_new(name);
    level_put_heading(level, "mode", mode->name);
    level_put_heading(level, "title", *name ? "" : "Untitled");
    level_finish(level);
    return draft_of(level, error);
}

struct draft *draft_blank(const struct mode *mode, struct error *error)
{
    return blank(mode, "", error);
}

static struct draft *open_text(const char *name, const struct reading_options *options, struct error *error)
{
    char *text = library_text(name, false, error);
    const struct format *format = options && options->format ? options->format : text ? format_recognise(text) : NULL;
    struct level *level = text ? library_parse(name, text, options, error) : NULL;
    if (level && library_is_built_in(name)) {
        char *title = text_format("%s (copy)", level->title);
        level_put_heading(level, "title", title);
        level_put_heading(level, "cup", "");
        free(title);
    }
    struct draft *draft = level ? draft_of(level, error) : NULL;
    if (!draft || (format != &ini_format && format != &json_format)) {
        free(text);
        return draft;
    }
    draft->base = text;
    draft->path = strcmp(name, "-") == 0 || library_is_built_in(name) ? NULL : file_full_path(name);
    return draft;
}

struct draft *draft_open(const char *name, const struct mode *mode, const struct reading_options *options,
                         struct error *error)
{
    bool is_file = strcmp(name, "-") != 0 && !library_is_built_in(name);
    char *path = file_full_path(name);
    struct draft *draft = is_file ? spare_find(path) : NULL;
    if (!draft && (!is_file || !file_is_empty(name))) {
        draft = open_text(name, options, error);
    } else if (!draft && file_check_writable(name, error)) {
        draft = blank(mode, name, error);
        if (draft)
            draft->path = mem_string(path);
    }
    free(path);
    return draft;
}

static void drop_versions(struct draft *draft, int from, int to)
{
    struct version *versions = draft->versions.items;
    for (int i = from; i < to; i++) {
        level_free(versions[i].level);
        free(versions[i].grid.tiles);
    }
    memmove(versions + from, versions + to, (size_t)(draft->versions.count - to) * sizeof *versions);
    draft->versions.count -= to - from;
}

void draft_free(struct draft *draft)
{
    if (!draft)
        return;
    drop_versions(draft, 0, draft->versions.count);
    array_free(&draft->versions);
    free(draft->path);
    free(draft->base);
    free(draft->spare);
    free(draft);
}

struct level *draft_level(const struct draft *draft)
{
    struct level *level = level_copy(draft_now(draft)->level);
    level_set_grid(level, &draft_now(draft)->grid);
    return level;
}

/* The oldest steps are forgotten when the history outgrows its memory. */
static bool add_version(struct draft *draft, struct level *level, struct grid grid, bool joins)
{
    const struct version *now = draft_now(draft);
    bool is_new_course = !paint_is_same(&grid, &now->grid) || !level_has_same_rules(level, now->level);
    bool stale_par = level->par && level->par == now->level->par && (now->stale_par || is_new_course);
    drop_versions(draft, draft->now + !joins, draft->versions.count);
    array_push(&draft->versions, (struct version){level, grid, ++draft->newest, stale_par});
    size_t bytes = 0;
    int first = draft->versions.count;
    while (first > 0 && bytes < HISTORY_MIB * MIB && draft->versions.count - first < MAX_VERSIONS)
        bytes += (size_t)grid_cells(&draft->versions.items[--first].grid);
    drop_versions(draft, 0, first);
    draft->now = draft->versions.count - 1;
    return true;
}

bool draft_set_grid(struct draft *draft, struct grid grid, bool joins)
{
    const struct version *now = draft_now(draft);
    if (!paint_is_same(&grid, &now->grid))
        return add_version(draft, level_copy(now->level), grid, joins);
    free(grid.tiles);
    return false;
}

bool draft_set_level(struct draft *draft, struct level *level, bool joins)
{
    if (level_difference(level, draft_now(draft)->level))
        return add_version(draft, level, paint_copy(&draft_now(draft)->grid), joins);
    level_free(level);
    return false;
}

bool draft_step(struct draft *draft, int way)
{
    int from = draft->now;
    draft->now = int_clamp(from + way, 0, draft->versions.count - 1);
    return draft->now != from;
}

void draft_set_par(struct draft *draft, int par)
{
    struct version *now = &draft->versions.items[draft->now];
    now->level->par = par;
    now->level->unproved = now->stale_par = false;
}

static bool is_own_file(const struct draft *draft, const char *path)
{
    return draft->path && file_is_same(draft->path, path);
}

bool draft_would_overwrite(const struct draft *draft, const char *path)
{
    struct error ignored;
    if (file_is_empty(path))
        return false;
    char *text = is_own_file(draft, path) && draft->base ? file_read_text(path, LEVEL_MAX_BYTES, &ignored) : NULL;
    bool is_base = text && strcmp(text, draft->base) == 0;
    free(text);
    return !is_base;
}

bool draft_save(struct draft *draft, const char *path, struct error *error)
{
    const struct format *old = draft->base ? format_recognise(draft->base) : NULL;
    const struct format *format = old && is_own_file(draft, path)    ? old
                                  : file_has_extension(path, "json") ? &json_format
                                                                     : &ini_format;
    struct level *level = draft_level(draft);
    free(level->source);
    level->source = mem_string(path);
    level_finish(level);
    char *text = level_write(level, format, format == old ? draft->base : NULL, error);
    level_free(level);
    if (!text || !file_write(path, text, error)) {
        free(text);
        return false;
    }
    char *full = file_full_path(path);
    free(draft->path);
    free(draft->base);
    draft->path = full;
    draft->base = text;
    draft->saved = draft_now(draft)->number;
    return true;
}
