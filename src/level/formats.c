#include "level/formats.h"

#include "base/file.h"
#include "base/word.h"
#include "formats/move_list.h"

/* A file is in the first format that recognises it. If that reader then fails, no other is tried. */
static const struct level_format *const formats[] = {&json_format,     &ini_format,  &bonet_format,
                                                     &mdplib_format,   &zmdp_format, &course_format,
                                                     &berkeley_format, &karo_format, &zhaw_format};

const struct level_format *format_find(const char *name, struct error *error)
{
    const char *names[COUNT(formats) + 1] = {0};
    for (int i = 0; i < COUNT(formats); i++)
        names[i] = formats[i]->name;
    int index = word_find(name, names);
    if (index < 0)
        word_report_unknown(error, NULL, NOWHERE, "format", name, names);
    return index < 0 ? NULL : formats[index];
}

const struct level_format *format_recognise(const char *text)
{
    for (int i = 0; i < COUNT(formats); i++) {
        const struct level_format *format = formats[i];
        if (format->recognise(text))
            return format;
    }
    return NULL;
}

const struct level_format *format_for_path(const char *path)
{
    return file_has_extension(path, "json") ? &json_format : &ini_format;
}

static void report_unknown_format(const char *source, const char *text, struct error *error)
{
    for (int i = 0; i < COUNT(formats); i++)
        if (formats[i]->explain_near_miss && formats[i]->explain_near_miss(source, text, error))
            return;
    if (move_list_recognise(text)) {
        error_write(error, source, (struct place){1, 1},
                    "this is a move list, not a level; 'paperchase replay' shows it");
        return;
    }
    const char *titles[COUNT(formats) + 1] = {0};
    for (int i = 0; i < COUNT(formats); i++)
        titles[i] = formats[i]->title;
    struct text known_titles = {0};
    word_list(&known_titles, titles);
    error_write(error, source, (struct place){1, 1}, "%s; a level is %s; see paperchase-level(5)",
                *text ? "this is in no known format" : "the file is empty", text_string(&known_titles));
    text_free(&known_titles);
}

struct level *level_parse_as(const struct level_format *format, const char *source, const char *text,
                             struct error *error)
{
    if (!format)
        format = format_recognise(text);
    if (!format) {
        report_unknown_format(source, text, error);
        return NULL;
    }
    struct level *level = level_new(source);
    if (!format->read(level, text, error)) {
        level_free(level);
        return NULL;
    }
    level->source_format = format->name;
    level_finish_reading(level);
    return level;
}

struct level *level_parse(const char *source, const char *text, struct error *error)
{
    return level_parse_as(NULL, source, text, error);
}

static char *to_unchecked_text(const struct level *level, const struct level_format *format, const char *old_text)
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
char *level_to_file_text(const struct level *level, const struct level_format *format, const char *old_text,
                         struct error *error)
{
    struct error cause;
    char *text = to_unchecked_text(level, format, old_text);
    struct level *read_back = level_parse_as(format, level->source, text, &cause);
    const char *lost_part = read_back ? level_difference(level, read_back) : NULL;
    if (!read_back)
        error_write(error, NULL, NOWHERE, "%s cannot hold this level: %s", format->name, error_cause(&cause));
    else if (lost_part)
        error_write(error, NULL, NOWHERE, "%s cannot hold this level: %s would not read back as it is", format->name,
                    lost_part);
    if (!read_back || lost_part) {
        free(text);
        text = NULL;
    }
    level_free(read_back);
    return text;
}
