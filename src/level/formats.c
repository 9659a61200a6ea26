#include "level/formats.h"

#include "base/word.h"

struct format {
    const char *name;
    bool (*recognise)(const char *text);
    bool (*read)(struct level *level, const char *text, struct error *error);
};

/* The first that matches is the file's, and its errors never fall through to another. */
static const struct format formats[] = {
    {"JSON (an object with a \"map\")", document_recognise, level_read_json},
    {"INI (with [level] and [map] sections)", level_is_ini, level_read_ini},
};

static bool read_any(struct level *level, const char *text, struct error *error)
{
    const char *names[COUNT(formats) + 1] = {0};
    for (int i = 0; i < COUNT(formats); i++) {
        if (formats[i].recognise(text))
            return formats[i].read(level, text, error);
        names[i] = formats[i].name;
    }
    struct text known = {0};
    word_list(&known, names);
    error_write(error, level->source, (struct place){1, 1}, "%s; a level is %s",
                *text ? "this is in no known format" : "the file is empty", text_string(&known));
    text_free(&known);
    return false;
}

struct level *level_parse(const char *source, const char *text, struct error *error)
{
    struct level *level = level_new(source);
    if (!read_any(level, text, error)) {
        level_free(level);
        return NULL;
    }
    level_finish(level);
    return level;
}
