#include "engine/setup.h"

#include <stdio.h>
#include <string.h>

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
    const char *ai = setup->seats[seat].ai, *style = strchr(ai, ':');
    int alike = 0, number = 0;
    for (int i = 0; i < setup->count; i++)
        if (strcmp(setup->seats[i].ai, ai) == 0) {
            alike++;
            number += i <= seat;
        }
    const char *base = style ? style + 1 : ai;
    if (!*ai)
        base = alike > 1 ? "Player" : "You";
    snprintf(name, SEAT_NAME_SIZE, alike > 1 ? "%s %c" : "%s", base, '0' + number);
    for (char *at = name; *at; at++) { /* "red-biro" becomes "Red Biro" */
        if (*at == '-')
            *at = ' ';
        if (*at >= 'a' && *at <= 'z' && (at == name || at[-1] == ' '))
            *at = (char)(*at - 'a' + 'A');
    }
}
