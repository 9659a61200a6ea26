#include "game/setup.h"

#include <stdio.h>
#include <string.h>

#include "base/word.h"

void setup_add(struct setup *setup, const char *ai)
{
    struct seat *seat = &setup->seats[setup->count];
    snprintf(seat->ai, sizeof seat->ai, "%s", ai);
    seat->start = setup->count ? setup->count : START_BEST;
    if (setup->count++ && !seat_is_person(&setup->seats[0]))
        setup->seats[0].start = 0;
}

static bool add_named(struct setup *setup, const struct mode *mode, const char *name, struct error *error)
{
    ARRAY(const char *) names = {0};
    for (const struct ai_info *ai = mode->agent->players; ai->name; ai++)
        array_push(&names, ai->name);
    array_push(&names, NULL);
    int index = word_find(name, names.items);
    if (index >= 0)
        setup_add(setup, names.items[index]);
    else
        word_unknown(error, "--ai", NOWHERE, "AI", name, names.items);
    array_free(&names);
    return index >= 0;
}

bool setup_fill(struct setup *setup, const struct mode *mode, int people, const char *ais, struct error *error)
{
    char *list = mem_string(ais && !word_equal(ais, "none") ? ais : ""), *rest;
    int seats = people;
    bool good = true;
    setup->count = 0;
    for (int i = 0; i < people && i < MAX_SEATS; i++)
        setup_add(setup, "");
    for (char *name = strtok_r(list, ",", &rest); good && name; name = strtok_r(NULL, ",", &rest))
        good = ++seats > MAX_SEATS || add_named(setup, mode, word_trim(name), error);
    free(list);
    int most = mode->rules->max_seats;
    return good &&
           ((seats >= 1 && seats <= most) || error_set(error, "%d players were asked for; a %s level takes %s%d", seats,
                                                       mode->name, most > 1 ? "1 to " : "", most));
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
    const char *base = style ? style + 1 : *ai ? ai : alike > 1 ? "Player" : "You";
    snprintf(name, SEAT_NAME_SIZE, alike > 1 ? "%s %c" : "%s", base, '0' + number);
    if (name[0] >= 'a' && name[0] <= 'z')
        name[0] = (char)(name[0] - 'a' + 'A');
}
