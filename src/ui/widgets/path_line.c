#include "ui/widgets/path_line.h"

#include <glob.h>
#include <stdlib.h>
#include <string.h>

#include "base/file.h"

enum { MAX_CHOICES = 12 };

char *path_line_expand(const char *line)
{
    const char *home = getenv("HOME");
    return home && strncmp(line, "~/", 2) == 0 ? text_format("%s%s", home, line + 1) : mem_strdup(line);
}

/* The pattern for every path that begins with this text. The caller frees it. */
static char *glob_pattern_for(const char *prefix)
{
    struct text pattern = {0};
    for (; *prefix; prefix++)
        text_printf(&pattern, "%s%c", strchr("*?[\\", *prefix) ? "\\" : "", *prefix);
    text_add(&pattern, "*");
    return text_take(&pattern);
}

/* Returns how many leading bytes all the paths share, without splitting a UTF-8 character. */
static size_t common_prefix_length(const glob_t *found)
{
    const char *first = found->gl_pathv[0];
    size_t length = strlen(first);
    for (size_t i = 1; i < found->gl_pathc; i++)
        while (strncmp(first, found->gl_pathv[i], length) != 0)
            length--;
    while (length && (first[length] & 0xc0) == 0x80) /* a UTF-8 continuation byte */
        length--;
    return length;
}

void path_line_complete(struct text *line, struct text *choices)
{
    char *prefix = path_line_expand(text_string(line)), *pattern = glob_pattern_for(prefix);
    size_t typed_length = strlen(prefix), folder_length = (size_t)(file_base_name(prefix) - prefix);
    glob_t found = {0};
    if (glob(pattern, GLOB_MARK, NULL, &found) == 0 && common_prefix_length(&found) >= typed_length) {
        text_add_bytes(line, found.gl_pathv[0] + typed_length, common_prefix_length(&found) - typed_length);
        for (size_t i = 0; found.gl_pathc > 1 && i < found.gl_pathc && i < MAX_CHOICES; i++)
            text_printf(choices, "%s  ", found.gl_pathv[i] + folder_length);
        if (found.gl_pathc > MAX_CHOICES)
            text_printf(choices, "and %zu more", found.gl_pathc - MAX_CHOICES);
    }
    globfree(&found);
    free(pattern);
    free(prefix);
}
