#include "base/word.h"

#include <math.h>
#include <stdio.h>
#include <string.h>

#include "base/vec.h"

enum { MAX_WORD_LENGTH = 63 };

static char to_lower(char letter)
{
    return (char)(letter >= 'A' && letter <= 'Z' ? letter - 'A' + 'a' : letter);
}

bool word_equal(const char *a, const char *b)
{
    while (*a && to_lower(*a) == to_lower(*b)) {
        a++;
        b++;
    }
    return *a == *b;
}

void word_lower(char *word)
{
    for (; *word; word++)
        *word = to_lower(*word);
}

char *word_trim(char *word)
{
    word += strspn(word, " \t");
    for (size_t end = strlen(word); end && (word[end - 1] == ' ' || word[end - 1] == '\t');)
        word[--end] = '\0';
    return word;
}

int word_find(const char *word, const char *const *words)
{
    for (int i = 0; words[i]; i++)
        if (word_equal(word, words[i]))
            return i;
    return -1;
}

int word_count(const char *const *words)
{
    int count = 0;
    while (words[count])
        count++;
    return count;
}

void word_list(struct text *text, const char *const *words)
{
    for (int i = 0; words[i]; i++) {
        if (i > 0)
            text_add(text, words[i + 1] ? ", " : " or ");
        text_add(text, words[i]);
    }
}

/* The Levenshtein distance, ignoring letter case, by dynamic programming over one row: row[j] is the distance from the
 * part of `a` read so far to the first j letters of `b`. */
static int edit_distance(const char *a, const char *b)
{
    int length = (int)strnlen(b, MAX_WORD_LENGTH), row[MAX_WORD_LENGTH + 1] = {0};
    for (int j = 0; j <= length; j++)
        row[j] = j;
    for (int i = 0; i < MAX_WORD_LENGTH && a[i]; i++) {
        int diagonal = row[0]++; /* row[j - 1] as it was before a[i] was read */
        for (int j = 1; j <= length; j++) {
            int substitution_cost = diagonal + (to_lower(a[i]) != to_lower(b[j - 1]));
            diagonal = row[j];
            row[j] = int_min(substitution_cost, int_min(row[j], row[j - 1]) + 1);
        }
    }
    return row[length];
}

const char *word_nearest(const char *word, const char *const *words)
{
    const char *nearest = words[0];
    for (int i = 0; words[i]; i++)
        if (edit_distance(word, words[i]) < edit_distance(word, nearest))
            nearest = words[i];
    return nearest;
}

bool word_report_unknown(struct error *error, const char *file, struct place place, const char *kind, const char *word,
                         const char *const *words)
{
    struct text known_words = {0};
    word_list(&known_words, words);
    error_write(error, file, place, "unknown %s '%.60s'; did you mean '%s'? It can be %s", kind, word,
                word_nearest(word, words), text_string(&known_words));
    text_free(&known_words);
    return false;
}

bool word_to_real(const char *word, double *value)
{
    char copy[MAX_WORD_LENGTH + 1];
    size_t length = strlen(word);
    if (!length || length > MAX_WORD_LENGTH || strspn(word, "0123456789+-.,eE") != length)
        return false;
    memcpy(copy, word, length + 1);
    char *comma = strchr(copy, ',');
    if (comma) {
        bool could_be_thousands = strlen(comma) == strlen(",000") && strtol(copy, NULL, 10) != 0;
        if (could_be_thousands)
            return false;
        *comma = '.';
    }
    char *end;
    *value = strtod(copy, &end);
    return !*end && isfinite(*value);
}

bool word_to_int(const char *word, int low, int high, int *value)
{
    double real;
    if (!word_to_real(word, &real) || real < low || real > high || real != floor(real))
        return false;
    *value = (int)real;
    return true;
}

bool word_to_bool(const char *word, bool *value)
{
    /* The words for true are at the odd indexes. */
    static const char *const words[] = {"off", "on", "no", "yes", "false", "true", "0", "1", NULL};
    int index = word_find(word, words);
    *value = index % 2 == 1;
    return index >= 0;
}

void word_from_real(struct text *text, double value)
{
    char digits[32];
    /* A double always reads back from 17 significant digits, and %g drops trailing zeros. */
    for (int precision = 15; precision <= 17; precision++) {
        snprintf(digits, sizeof digits, "%.*g", precision, value);
        if (strtod(digits, NULL) == value)
            break;
    }
    text_add(text, digits);
}
