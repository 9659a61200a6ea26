#include "workshop/draft_rename.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "base/word.h"
#include "workshop/draft_autosave.h"

enum { MAX_NAME_BYTES = 60 };

char *draft_file_name(const char *title)
{
    struct text name = {0};
    for (bool follows_separator = false; *title && name.length < MAX_NAME_BYTES; title++) {
        char c = *title;
        bool is_ascii = (unsigned char)c < 0x80;
        bool is_kept = !is_ascii || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        if (is_kept)
            text_printf(&name, "%s%c", follows_separator && name.length ? "-" : "", c);
        follows_separator = !is_kept;
    }
    char *string = text_take(&name);
    word_lower(string);
    utf8_sanitize(string); /* The limit on bytes may have cut a character in two. */
    return string;
}

static char *path_for_title(const char *path, const char *title, struct error *error)
{
    char *name = draft_file_name(title), *new_path = NULL;
    if (*name)
        new_path = text_format("%.*s%s%s", (int)(file_base_name(path) - path), path, name, file_extension(path));
    else
        error_write(error, NULL, NOWHERE, "A name needs a letter or a digit.");
    free(name);
    return new_path;
}

/* Returns the file's text with the new title, or NULL if it is not a level in a format that has titles. */
static char *text_with_title(const char *path, const char *text, const char *title)
{
    struct error ignored;
    const struct level_format *format = text ? format_recognise(text) : NULL;
    if (format != &ini_format && format != &json_format)
        return NULL;
    struct level *level = level_parse_as(format, path, text, &ignored);
    if (!level)
        return NULL;
    level_set_heading(level, "title", title);
    char *new_text = level_to_file_text(level, format, text, &ignored);
    level_free(level);
    return new_text;
}

/* Gives a draft (a level's unsaved changes) the new title, and autosaves it. A draft identifies its file by the path
 * and by the text last seen there, so both must change too. */
static bool move_autosave(struct draft *draft, const char *new_path, const char *title, struct error *error)
{
    char *new_saved_text = text_with_title(new_path, draft->saved_text, title);
    struct level *level = level_copy(draft_current_version(draft)->level);
    level_set_heading(level, "title", title);
    draft_set_level(draft, level, /* amends_last_step */ false);
    free(draft->path);
    draft->path = file_full_path(new_path);
    if (new_saved_text) {
        free(draft->saved_text);
        draft->saved_text = new_saved_text;
    }
    return draft_autosave(draft, error);
}

static bool move_file(const char *from, const char *to, struct error *error)
{
    if (file_exists(to) && !file_is_same(from, to))
        return error_set(error, "There is already a %s; choose another name.", file_base_name(to));
    return rename(from, to) == 0 || error_set(error, "It cannot be renamed: %s.", strerror(errno));
}

char *draft_rename(const char *path, const char *title, struct error *error)
{
    struct error ignored;
    char *new_path = path_for_title(path, title, error);
    if (!new_path)
        return NULL;
    char *full_path = file_full_path(path), *text = file_read_text(path, LEVEL_MAX_BYTES, &ignored);
    char *new_text = text_with_title(path, text, title);
    struct draft *draft = autosave_find(full_path);
    bool succeeded = move_file(path, new_path, error);
    if (succeeded && new_text && !file_write(new_path, new_text, error)) {
        move_file(new_path, path, &ignored);
        succeeded = false;
    }
    if (succeeded && draft) /* If the autosave cannot be moved, it is still kept under the old name. */
        move_autosave(draft, new_path, title, &ignored);
    draft_free(draft);
    free(new_text);
    free(text);
    free(full_path);
    if (succeeded)
        return new_path;
    free(new_path);
    return NULL;
}
