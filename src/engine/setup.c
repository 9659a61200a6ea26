#include "engine/setup.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"
#include "base/word.h"

enum { MAX_NAME_COLUMNS = 12 };

/* Zero-width characters are left out, since some of them reverse the direction of the text that follows. */
void seat_set_name(struct seat *seat, const char *name)
{
    char *copy = mem_strdup(name);
    int byte_count = 0, column_count = 0;
    utf8_sanitize(copy);
    for (const char *cursor = word_trim(copy); *cursor && byte_count + UTF8_MAX < (int)sizeof seat->name;) {
        uint32_t glyph = utf8_next(&cursor);
        column_count += utf8_glyph_width(glyph);
        if (column_count > MAX_NAME_COLUMNS)
            break;
        if (utf8_glyph_width(glyph) > 0)
            byte_count += utf8_write(glyph, seat->name + byte_count);
    }
    while (byte_count && seat->name[byte_count - 1] == ' ')
        byte_count--;
    seat->name[byte_count] = '\0';
    free(copy);
}

void setup_add(struct setup *setup, const char *ai)
{
    int index = setup->seat_count++;
    struct seat *seat = &setup->seats[index];
    snprintf(seat->ai, sizeof seat->ai, "%s", ai);
    seat->start = index == 0 ? START_BEST : index;
    if (index > 0 && !seat_is_person(&setup->seats[0])) /* an AI in seat 0 chooses its start only while alone */
        setup->seats[0].start = 0;
}

int setup_person_count(const struct setup *setup)
{
    int person_count = 0;
    for (int i = 0; i < setup->seat_count; i++)
        person_count += seat_is_person(&setup->seats[i]);
    return person_count;
}

void setup_seat_name(const struct setup *setup, int seat, char name[SEAT_NAME_SIZE])
{
    const char *custom_name = setup->seats[seat].name, *ai = setup->seats[seat].ai, *colon = strchr(ai, ':');
    int same_name_count = 0, ordinal = 0; /* `ordinal` numbers this seat among those of its name, from 1 */
    for (int i = 0; i < setup->seat_count; i++)
        if (strcmp(setup->seats[i].name, custom_name) == 0 && (*custom_name || strcmp(setup->seats[i].ai, ai) == 0)) {
            same_name_count++;
            ordinal += i <= seat;
        }
    const char *base_name = colon ? colon + 1 : ai; /* an AI named "KIND:STYLE" is shown as its style */
    if (*custom_name)
        base_name = custom_name;
    else if (!*ai)
        base_name = same_name_count > 1 ? "Player" : "You";
    snprintf(name, SEAT_NAME_SIZE, same_name_count > 1 ? "%s %c" : "%s", base_name, '0' + ordinal);
    for (char *letter = name; *letter && !*custom_name; letter++) { /* "red-biro" becomes "Red Biro" */
        if (*letter == '-')
            *letter = ' ';
        if (*letter >= 'a' && *letter <= 'z' && (letter == name || letter[-1] == ' '))
            *letter = (char)(*letter - 'a' + 'A');
    }
}
