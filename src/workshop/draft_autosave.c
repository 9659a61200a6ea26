#include "workshop/draft_autosave.h"

#include <string.h>

#include "base/paint.h"
#include "profile/store.h"
#include "workshop/draft_tiles.h"

/* JSON must be UTF-8 but a path need not be, so '%' and every byte that is not printable ASCII are written as %XX. */
static json_t *path_to_json(const char *path)
{
    struct text text = {0};
    for (const char *byte = path; byte && *byte; byte++) {
        bool needs_escape = *byte < ' ' || *byte > '~' || *byte == '%';
        text_printf(&text, needs_escape ? "%%%02x" : "%c", *byte & 0xff);
    }
    json_t *json = path ? json_string(text_string(&text)) : json_null();
    text_free(&text);
    return json;
}

/* The tiles are stored apart from the level, because a level drops blank rows and trailing blanks. */
static char *format_autosave(const struct draft *draft)
{
    const struct draft_version *current = draft_current_version(draft);
    struct grid grid = draft_tiles_without_varieties(draft->mode, &current->grid);
    json_t *root =
        json_pack("{s:i, s:o, s:s?, s:o, s:b, s:i, s:s#}", "format", AUTOSAVE_FORMAT, "path", path_to_json(draft->path),
                  "base", draft->saved_text, "level", level_to_json(current->level, NULL), "stale_par",
                  current->has_stale_par, "width", grid.width, "tiles", grid.tiles, grid_cell_count(&grid));
    char *text = json_file_layout(root);
    json_decref(root);
    free(grid.tiles);
    return text;
}

bool draft_autosave(struct draft *draft, struct error *error)
{
    if (!draft_is_changed(draft)) {
        bool can_redo_recovered = draft->is_from_autosave && draft->current_index + 1 < draft->versions.count;
        if (!can_redo_recovered)
            store_delete_file(&draft->autosave_path);
        return true;
    }
    char *text = format_autosave(draft);
    char *path = store_write_new_file(STORE_DRAFTS, draft->mode->name, text, error);
    free(text);
    if (!path)
        return false;
    store_delete_file(&draft->autosave_path);
    draft->autosave_path = path;
    return true;
}

static bool has_newer_format(const struct json_file *file)
{
    return json_number_value(json_file_get(file->root, "format")) > AUTOSAVE_FORMAT;
}

static bool read_grid(const struct json_file *file, struct grid *grid, struct error *error)
{
    const char *tiles = json_string_value(json_file_get(file->root, "tiles"));
    int width;
    if (has_newer_format(file))
        return json_file_error(file, json_file_get(file->root, "format"), error,
                               "this draft is from a newer Paperchase; upgrade to open it");
    if (!tiles || !*tiles || !json_file_int(json_file_get(file->root, "width"), 1, GRID_MAX_SIDE, &width) ||
        strlen(tiles) % (size_t)width || strlen(tiles) / (size_t)width > GRID_MAX_SIDE)
        return json_file_error(file, file->root, error,
                               "this is not a draft, which has \"tiles\" in rows of its \"width\"");
    *grid = (struct grid){width, (int)strlen(tiles) / width, mem_strdup(tiles)};
    return true;
}

/* Reads the draft's file, and adds its level to the undo history before the recovered version, so that the recovery
 * can be undone. If the file has changed since the autosave, its new text becomes `saved_text`. */
static void insert_saved_version(struct draft *draft)
{
    struct error ignored;
    bool file_differs = draft->path && draft_would_overwrite(draft, draft->path);
    char *text = file_differs ? file_read_text(draft->path, LEVEL_MAX_BYTES, &ignored) : NULL;
    if (text) { /* Something else has changed the file since the autosave was written. */
        free(draft->saved_text);
        draft->saved_text = text;
        draft->file_has_changed = true;
    }
    struct level *level =
        draft->saved_text && draft->path ? level_parse(draft->path, draft->saved_text, &ignored) : NULL;
    struct draft *saved_draft = level ? draft_from_level(level, &ignored) : NULL;
    draft->saved_number = -1; /* a number that no edit will be given */
    if (saved_draft && saved_draft->mode == draft->mode) {
        struct draft_version recovered_version = draft->versions.items[0];
        draft->versions.items[0] = saved_draft->versions.items[0];
        saved_draft->versions.count = 0; /* Its only version has been moved, and must not be freed with it. */
        draft->versions.items[0].number = draft->saved_number;
        array_push(&draft->versions, recovered_version);
        draft->current_index = 1;
    }
    draft_free(saved_draft);
}

struct draft *autosave_read(const struct json_file *file, struct error *error)
{
    struct grid grid = {0};
    struct level *level = level_new(file->file);
    if (!read_grid(file, &grid, error) || !level_from_json(level, file, json_file_get(file->root, "level"), error)) {
        level_free(level);
        free(grid.tiles);
        return NULL;
    }
    level_set_grid(level, &grid);
    struct draft *draft = draft_from_level(level, error);
    if (!draft) {
        free(grid.tiles);
        return NULL;
    }
    draft_tiles_apply_rule(draft->mode, draft_current_version(draft)->level, &grid);
    const bool amends_last_step = true; /* so that the draft still has one version */
    draft_set_grid(draft, grid, amends_last_step);
    draft->versions.items[0].has_stale_par = json_is_true(json_file_get(file->root, "stale_par"));
    const char *path = json_string_value(json_file_get(file->root, "path"));
    const char *saved_text = json_string_value(json_file_get(file->root, "base"));
    draft->path = path ? text_percent_decode(path) : NULL;
    draft->saved_text = saved_text ? mem_strdup(saved_text) : NULL;
    draft->is_from_autosave = true;
    draft->autosave_path = mem_strdup(file->file);
    insert_saved_version(draft);
    return draft;
}

struct draft *autosave_open(const char *autosave_path, struct error *error)
{
    struct json_file file;
    if (!library_json_file(autosave_path, &file, error))
        return NULL;
    struct draft *draft = autosave_read(&file, error);
    json_file_free(&file);
    return draft;
}

bool autosave_has_newer_format(const char *autosave_path)
{
    struct json_file file = {0};
    struct error ignored;
    bool is_newer = library_json_file(autosave_path, &file, &ignored) && has_newer_format(&file);
    json_file_free(&file);
    return is_newer;
}

struct draft *autosave_find(const char *path)
{
    file_names autosaves = store_list(STORE_DRAFTS);
    struct draft *found = NULL;
    for (int i = autosaves.count - 1; i >= 0 && !found; i--) {
        struct error ignored;
        struct draft *draft = autosave_open(autosaves.items[i], &ignored);
        if (draft && draft->path && strcmp(draft->path, path) == 0)
            found = draft;
        else
            draft_free(draft);
    }
    file_names_free(&autosaves);
    return found;
}
