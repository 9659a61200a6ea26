/* Opens a draft from a file or a built-in level, and saves it. */
#include <string.h>

#include "workshop/draft.h"
#include "workshop/draft_autosave.h"

static struct draft *new_blank_draft(const struct mode *mode, const char *name, struct error *error)
{
    struct level *level = level_new(name);
    level_set_heading(level, "mode", mode->name);
    level_set_heading(level, "title", *name ? "" : LEVEL_NO_TITLE);
    level_finish_reading(level); /* This fills in an empty title from the name. */
    return draft_from_level(level, error);
}

struct draft *draft_blank(const struct mode *mode, struct error *error)
{
    return new_blank_draft(mode, "", error);
}

static struct draft *open_existing_level(const char *name, const struct level_format *format, struct error *error)
{
    char *text = library_text(name, /* may_be_replay */ false, error);
    if (!text)
        return NULL;
    if (!format)
        format = format_recognise(text);
    struct level *level = level_parse_as(format, name, text, error);
    if (level && library_is_built_in(name)) {
        char *title = text_format("%s (copy)", level->title);
        level_set_heading(level, "title", title);
        level_set_heading(level, "cup", "");
        free(title);
    }
    struct draft *draft = level ? draft_from_level(level, error) : NULL;
    bool is_native_format = format == &ini_format || format == &json_format;
    if (!draft || !is_native_format) {
        free(text);
        return draft;
    }
    draft->saved_text = text;
    draft->path = strcmp(name, "-") == 0 || library_is_built_in(name) ? NULL : file_full_path(name);
    return draft;
}

struct draft *draft_open(const char *name, const struct mode *mode, const struct level_format *format,
                         struct error *error)
{
    if (strcmp(name, "-" /* standard input */) == 0 || library_is_built_in(name))
        return open_existing_level(name, format, error);
    char *path = file_full_path(name);
    struct draft *draft = autosave_find(path);
    if (!draft && !file_is_missing_or_empty(name)) { /* A missing file counts as empty. */
        draft = open_existing_level(name, format, error);
    } else if (!draft && file_check_writable(name, error)) {
        draft = new_blank_draft(mode, name, error);
        if (draft)
            draft->path = mem_strdup(path);
    }
    free(path);
    return draft;
}

static bool is_own_file(const struct draft *draft, const char *path)
{
    return draft->path && file_is_same(draft->path, path);
}

bool draft_would_overwrite(const struct draft *draft, const char *path)
{
    struct error ignored;
    if (file_is_missing_or_empty(path))
        return false;
    char *text = is_own_file(draft, path) && draft->saved_text ? file_read_text(path, LEVEL_MAX_BYTES, &ignored) : NULL;
    bool matches_saved_text = text && strcmp(text, draft->saved_text) == 0;
    free(text);
    return !matches_saved_text || draft->file_has_changed;
}

bool draft_save(struct draft *draft, const char *path, struct error *error)
{
    const struct level_format *old_format = draft->saved_text ? format_recognise(draft->saved_text) : NULL;
    const struct level_format *format = old_format && is_own_file(draft, path) ? old_format : format_for_path(path);
    struct level *level = draft_make_level(draft);
    free(level->source);
    level->source = mem_strdup(path);
    level_finish_reading(level);
    const char *text_to_update = format == old_format ? draft->saved_text : NULL;
    char *text = level_to_file_text(level, format, text_to_update, error);
    level_free(level);
    if (!text || !file_write(path, text, error)) {
        free(text);
        return false;
    }
    char *full_path = file_full_path(path);
    free(draft->path);
    free(draft->saved_text);
    draft->path = full_path;
    draft->saved_text = text;
    draft->is_from_autosave = draft->file_has_changed = false;
    draft->saved_number = draft_current_version(draft)->number;
    return true;
}
