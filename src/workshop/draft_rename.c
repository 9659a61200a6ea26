#include "workshop/draft_rename.h"

#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "base/utf8.h"
#include "base/word.h"
#include "workshop/draft_autosave.h"

char *draft_file_name(const char *title)
{
    struct text name = {0};
    for (bool gap = false; *title && name.length < 60; title++) {
        char c = *title;
        bool is_ascii = (unsigned char)c < 0x80;
        bool keeps = !is_ascii || (c >= 'a' && c <= 'z') || (c >= 'A' && c <= 'Z') || (c >= '0' && c <= '9');
        if (keeps)
            text_printf(&name, "%s%c", gap && name.length ? "-" : "", c);
        gap = !keeps;
    }
    char *string = text_take(&name);
    word_lower(string);
    utf8_sanitize(string);
    return string;
}

static char *path_for_title(const char *path, const char *title, struct error *error)
{
    const char *base = file_base_name(path), *extension = strrchr(base, '.');
    char *name = draft_file_name(title), *renamed = NULL;
    if (*name)
        renamed = text_format("%.*s%s%s", (int)(base - path), path, name, extension ? extension : "");
    else
        error_write(error, NULL, NOWHERE, "A name needs a letter or a digit.");
    free(name);
    return renamed;
}

/* Returns the file's text with the new title, or NULL if it is not a level in a format that has titles. */
static char *with_title(const char *path, const char *text, const char *title)
{
    struct error ignored;
    const struct level_format *format = text ? format_recognise(text) : NULL;
    if (format != &ini_format && format != &json_format)
        return NULL;
    struct level *level = level_parse_as(format, path, text, &ignored);
    if (!level)
        return NULL;
    level_put_heading(level, "title", title);
    char *retitled = level_write(level, format, text, &ignored);
    level_free(level);
    return retitled;
}

/* A draft is tied to its file by the path, and by the text that it last saw there. */
static bool move_draft(struct draft *draft, const char *path, const char *title, struct error *error)
{
    char *base = with_title(path, draft->base, title);
    struct level *level = level_copy(draft_now(draft)->level);
    level_put_heading(level, "title", title);
    draft_set_level(draft, level, false);
    free(draft->path);
    draft->path = file_full_path(path);
    if (base) {
        free(draft->base);
        draft->base = base;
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
    char *renamed = path_for_title(path, title, error);
    if (!renamed)
        return NULL;
    char *full = file_full_path(path), *text = file_read_text(path, LEVEL_MAX_BYTES, &ignored);
    char *retitled = with_title(path, text, title);
    struct draft *draft = autosave_find(full);
    bool done = move_file(path, renamed, error);
    if (done && retitled && !file_write(renamed, retitled, error)) {
        move_file(renamed, path, &ignored);
        done = false;
    }
    /* If this fails, the changes are still kept under the old name. */
    if (done && draft)
        move_draft(draft, renamed, title, &ignored);
    draft_free(draft);
    free(retitled);
    free(text);
    free(full);
    if (done)
        return renamed;
    free(renamed);
    return NULL;
}
