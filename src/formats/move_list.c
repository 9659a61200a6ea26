#include "formats/move_list.h"

#include <string.h>

#include "base/word.h"

enum { MAX_LINES = 250000, MAX_WORD_LENGTH = 40 };

/* The names are in reading order on a 3 by 3 keypad, so index % 3 is the column and index / 3 is the row. */
static const char *const move_names[] = {"UP_LEFT", "UP",        "UP_RIGHT", "LEFT",       "NONE",
                                         "RIGHT",   "DOWN_LEFT", "DOWN",     "DOWN_RIGHT", NULL};

/* Steps past a line. Copies it into `buffer` without the blanks at its ends, cut to MAX_WORD_LENGTH bytes. */
static const char *take_line(const char **text, char buffer[MAX_WORD_LENGTH + 1])
{
    const char *start = *text + strspn(*text, " \t"), *end = start + strcspn(start, "\n");
    *text = end + (*end == '\n');
    while (end > start && (end[-1] == ' ' || end[-1] == '\t'))
        end--;
    size_t length = end - start < MAX_WORD_LENGTH ? (size_t)(end - start) : MAX_WORD_LENGTH;
    memcpy(buffer, start, length);
    buffer[length] = '\0';
    return buffer;
}

bool move_list_recognise(const char *text)
{
    if (json_file_recognise(text))
        return false;
    for (char buffer[MAX_WORD_LENGTH + 1]; *text;)
        if (word_find(take_line(&text, buffer), move_names) >= 0)
            return true;
    return false;
}

/* Appends a line of JSON for each line of the list, blank or not, so that the line numbers correspond. A move becomes
 * "[x, y]," with y counted upward. The last move keeps its comma, because json_file_parse accepts a trailing comma. */
static bool translate_moves(struct text *json, const char *file_name, const char *text, struct error *error)
{
    for (struct place place = {1, 1}; *text; place.line++) {
        char buffer[MAX_WORD_LENGTH + 1];
        const char *word = take_line(&text, buffer);
        int move_index = word_find(word, move_names);
        if (place.line > MAX_LINES)
            return error_at(error, file_name, place, "too many moves; the limit is %d lines", MAX_LINES);
        if (*word && move_index < 0)
            return word_report_unknown(error, file_name, place, "move", word, move_names);
        if (*word)
            text_printf(json, "[%d, %d],", move_index % 3 - 1, 1 - move_index / 3);
        text_add(json, "\n");
    }
    return true;
}

/* A list does not say which car it is for, so it may be driven from any start. The reader of solution files skips a
 * leading [0, 0], so one is added; otherwise a list that starts with NONE would lose its first move. */
bool move_list_parse(struct json_file *parsed, const char *file_name, const char *text, struct error *error)
{
    struct text json = {0};
    text_add(&json, "{\"start\": \"any\", \"y\": \"up\", \"solution\": [[0, 0],\n");
    bool ok = translate_moves(&json, file_name, text, error);
    text_add(&json, "]}");
    ok = ok && json_file_parse(parsed, file_name, text_string(&json), error);
    if (ok)
        parsed->added_lines = 1; /* Error messages must not count the opening line of the JSON. */
    text_free(&json);
    return ok;
}
