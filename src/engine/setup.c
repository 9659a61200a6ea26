#include "engine/setup.h"

#include <stdio.h>
#include <string.h>

#include "base/mem.h"
#include "base/utf8.h"
#include "base/word.h"

enum { MAX_NAME_COLUMNS = 12 };

/* Characters of no width are left out, since some of them would reverse the rest of the line. */
void seat_set_name(struct seat *seat, const char *name)
{
    char *copy = mem_string(name);
    int length = 0, columns = 0;
    utf8_sanitize(copy);
    for (const char *at = word_trim(copy); *at && length + UTF8_MAX < AI_NAME_SIZE;) {
        uint32_t glyph = utf8_next(&at);
        columns += utf8_glyph_width(glyph);
        if (columns > MAX_NAME_COLUMNS)
            break;
        if (utf8_glyph_width(glyph) > 0)
            length += utf8_write(glyph, seat->name + length);
    }
    while (length && seat->name[length - 1] == ' ')
        length--;
    seat->name[length] = '\0';
    free(copy);
}

void setup_add(struct setup *setup, const char *ai)
{
    int index = setup->count++;
    struct seat *seat = &setup->seats[index];
    snprintf(seat->ai, sizeof seat->ai, "%s", ai);
    seat->start = index ? index : START_BEST;
    if (index && !seat_is_person(&setup->seats[0])) /* the first AI is no longer alone */
        setup->seats[0].start = 0;
}

int setup_people(const struct setup *setup)
{
    int people = 0;
    for (int i = 0; i < setup->count; i++)
        people += seat_is_person(&setup->seats[i]);
    return people;
}

void setup_seat_name(const struct setup *setup, int seat, char name[SEAT_NAME_SIZE])
{
    const char *own = setup->seats[seat].name, *ai = setup->seats[seat].ai, *style = strchr(ai, ':');
    int alike = 0, number = 0;
    for (int i = 0; i < setup->count; i++)
        if (strcmp(setup->seats[i].name, own) == 0 && (*own || strcmp(setup->seats[i].ai, ai) == 0)) {
            alike++;
            number += i <= seat;
        }
    const char *base = style ? style + 1 : ai;
    if (*own)
        base = own;
    else if (!*ai)
        base = alike > 1 ? "Player" : "You";
    snprintf(name, SEAT_NAME_SIZE, alike > 1 ? "%s %c" : "%s", base, '0' + number);
    for (char *at = name; *at && !*own; at++) { /* "red-biro" becomes "Red Biro" */
        if (*at == '-')
            *at = ' ';
        if (*at >= 'a' && *at <= 'z' && (at == name || at[-1] == ' '))
            *at = (char)(*at - 'a' + 'A');
    }
}
