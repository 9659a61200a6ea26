#include "formats/move_list.h"

#include <string.h>

#include "base/word.h"

enum { MAX_MOVES = 250000, MAX_WORD = 40 };

/* The moves are in the order of a three by three pad, read from its top left. */
static const char *const moves[] = {"UP_LEFT", "UP",        "UP_RIGHT", "LEFT",       "NONE",
                                    "RIGHT",   "DOWN_LEFT", "DOWN",     "DOWN_RIGHT", NULL};

/* Steps past a line, and returns the start of it, without the blanks round it, in `buffer`. */
static const char *take_line(const char **text, char buffer[MAX_WORD + 1])
{
    const char *start = *text + strspn(*text, " \t"), *end = start + strcspn(start, "\n");
    *text = end + (*end == '\n');
    size_t length = end - start < MAX_WORD ? (size_t)(end - start) : MAX_WORD;
    memcpy(buffer, start, length);
    buffer[length] = '\0';
    return word_trim(buffer);
}

bool move_list_recognise(const char *text)
{
    if (json_file_recognise(text))
        return false;
    for (char buffer[MAX_WORD + 1]; *text;)
        if (word_find(take_line(&text, buffer), moves) >= 0)
            return true;
    return false;
}

/* Appends a line of JSON for each line of the list. */
static bool translate_moves(struct text *json, const char *file, const char *text, struct error *error)
{
    for (struct place place = {1, 1}; *text; place.line++) {
        char buffer[MAX_WORD + 1];
        const char *word = take_line(&text, buffer);
        int move = word_find(word, moves);
        if (place.line > MAX_MOVES)
            return error_at(error, file, place, "too many moves; the limit is %d lines", MAX_MOVES);
        if (*word && move < 0)
            return word_report_unknown(error, file, place, "move", word, moves);
        if (*word)
            text_printf(json, "[%d, %d],", move % 3 - 1, 1 - move / 3);
        text_add(json, "\n");
    }
    return true;
}

/* A list does not say which car it is for, so it may be driven from any start. */
bool move_list_parse(struct json_file *parsed, const char *file, const char *text, struct error *error)
{
    struct text json = {0};
    text_add(&json, "{\"start\": \"any\", \"y\": \"up\", \"solution\": [[0, 0],\n");
    bool read = translate_moves(&json, file, text, error);
    text_add(&json, "]}");
    read = read && json_file_parse(parsed, file, text_string(&json), error);
    if (read)
        parsed->added_lines = 1;
    text_free(&json);
    return read;
}
