#include "level/formats.h"

#include "base/file.h"
#include "base/word.h"

/* The first that matches is the file's, and its errors never fall through to another. */
static const struct format *const formats[] = {&json_format,     &ini_format,  &bonet_format,
                                               &mdplib_format,   &zmdp_format, &course_format,
                                               &berkeley_format, &karo_format, &zhaw_format};

const struct format *format_find(const char *name, struct error *error)
{
    const char *names[COUNT(formats) + 1] = {0};
    for (int i = 0; i < COUNT(formats); i++)
        names[i] = formats[i]->name;
    int index = word_find(name, names);
    if (index < 0)
        word_unknown(error, NULL, NOWHERE, "format", name, names);
    return index < 0 ? NULL : formats[index];
}

static int recognise(const char *text)
{
    for (int i = 0; i < COUNT(formats); i++)
        if (formats[i]->recognise(text))
            return i;
    return -1;
}

const struct format *format_recognise(const char *text)
{
    int index = recognise(text);
    return index < 0 ? NULL : formats[index];
}

const struct format *format_for_name(const char *path)
{
    return file_has_extension(path, "json") ? &json_format : &ini_format;
}

static void list_formats(const char *source, const char *text, struct error *error)
{
    struct text known = {0};
    for (int i = 0; i < COUNT(formats); i++)
        text_printf(&known, "%s%s", i == 0 ? "" : i < COUNT(formats) - 1 ? ", " : " or ", formats[i]->title);
    error_write(error, source, (struct place){1, 1}, "%s; a level is %s; see paperchase-level(5)",
                *text ? "this is in no known format" : "the file is empty", text_string(&known));
    text_free(&known);
}

struct level *level_parse_as(const struct format *format, const char *source, const char *text, struct error *error)
{
    int index = format ? 0 : recognise(text);
    if (index < 0) {
        list_formats(source, text, error);
        return NULL;
    }
    format = format ? format : formats[index];
    struct level *level = level_new(source);
    if (!format->read(level, text, error)) {
        level_free(level);
        return NULL;
    }
    level->format = format->name;
    level_finish(level);
    return level;
}

struct level *level_parse(const char *source, const char *text, struct error *error)
{
    return level_parse_as(NULL, source, text, error);
}

static char *spell(const struct level *level, const struct format *format, const char *old_text)
{
    struct error ignored;
    struct level *old = old_text ? level_parse_as(format, level->source, old_text, &ignored) : NULL;
    char *text;
    if (format == &ini_format) {
        text = level_rewrite_ini(old ? old_text : "", old, level);
    } else if (old) {
        text = level_rewrite_json(old_text, old, level);
    } else {
        json_t *json = level_to_json(level, NULL);
        text = json_file_layout(json);
        json_decref(json);
    }
    level_free(old);
    return text;
}

/* Whatever is written is read back, so that nothing can be lost unnoticed. */
char *level_write(const struct level *level, const struct format *format, const char *old_text, struct error *error)
{
    struct error cause;
    char *text = spell(level, format, old_text);
    struct level *again = level_parse_as(format, level->source, text, &cause);
    const char *lost = again ? level_difference(level, again) : NULL;
    if (!again || lost) {
        error_write(error, NULL, NOWHERE, "%s cannot hold this level: %s%s", format->name, lost ? lost : cause.text,
                    lost ? " would not read back as it is" : "");
        free(text);
        text = NULL;
    }
    level_free(again);
    return text;
}
