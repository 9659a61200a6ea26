#include "ui/widgets/path_line.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum { MAX_CHOICES = 12 };

char *path_line_expand(const char *line)
{
    const char *home = getenv("HOME");
    return home && strncmp(line, "~/", 2) == 0 ? text_format("%s%s", home, line + 1) : mem_string(line);
}

/* The pattern for every path that begins with this text. The caller frees it. */
static char *pattern_for(const char *start)
{
    struct text pattern = {0};
    for (; *start; start++)
        text_printf(&pattern, "%s%c", strchr("*?[\\", *start) ? "\\" : "", *start);
    text_add(&pattern, "*");
    return text_take(&pattern);
}

/* The bytes that all the paths begin with, not counting part of a character. */
static size_t shared_length(const glob_t *found)
{
    const char *first = found->gl_pathv[0];
    size_t length = strlen(first);
    for (size_t i = 1; i < found->gl_pathc; i++)
        while (strncmp(first, found->gl_pathv[i], length) != 0)
            length--;
    while (length && (first[length] & 0xc0) == 0x80)
        length--;
    return length;
}

void path_line_complete(struct text *line, struct text *choices)
{
    char *start = path_line_expand(text_string(line)), *pattern = pattern_for(start);
    size_t typed = strlen(start), folder = (size_t)(file_base_name(start) - start);
    glob_t found = {0};
    if (glob(pattern, GLOB_MARK, NULL, &found) == 0 && shared_length(&found) >= typed) {
        text_add_bytes(line, found.gl_pathv[0] + typed, shared_length(&found) - typed);
        for (size_t i = 0; found.gl_pathc > 1 && i < found.gl_pathc && i < MAX_CHOICES; i++)
            text_printf(choices, "%s  ", found.gl_pathv[i] + folder);
        if (found.gl_pathc > MAX_CHOICES)
            text_printf(choices, "and %zu more", found.gl_pathc - MAX_CHOICES);
    }
    globfree(&found);
    free(pattern);
    free(start);
}
