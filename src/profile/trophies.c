#include "profile/trophies.h"

#include <string.h>

#include "base/utf8.h"

enum { FILE_VERSION = 1 };

static const char file_name[] = "trophies.jsonl";
#define LINE_TEMPLATE "{s:i, s:s, s:s, s:i}" /* for json_pack and json_unpack */

bool trophies_add(const char *event, int place, struct error *error)
{
    char date[DATE_SIZE];
    store_local_date(date);
    return store_append_and_free(
        file_name, json_pack(LINE_TEMPLATE, "format", FILE_VERSION, "event", event, "date", date, "place", place),
        error);
}

trophy_list trophies_read(void)
{
    trophy_list trophies = {0};
    json_t *lines = store_read_lines(file_name);
    for (size_t i = 0; i < json_array_size(lines); i++) {
        struct trophy trophy;
        const char *event, *date;
        int version;
        if (json_unpack(json_array_get(lines, i), LINE_TEMPLATE, "format", &version, "event", &event, "date", &date,
                        "place", &trophy.place) != 0 ||
            version != FILE_VERSION || trophy.place < 1)
            continue;
        utf8_copy_printable(trophy.event, sizeof trophy.event, event);
        utf8_copy_printable(trophy.date, sizeof trophy.date, date);
        array_push(&trophies, trophy);
    }
    json_decref(lines);
    return trophies;
}

int trophies_best(const trophy_list *trophies, const char *event)
{
    char as_read[sizeof trophies->items->event]; /* trophies_read cuts a long name short. */
    utf8_copy_printable(as_read, sizeof as_read, event);
    int best_place = 0;
    array_each (const struct trophy, trophy, trophies)
        if (strcmp(trophy->event, as_read) == 0 && (!best_place || trophy->place < best_place))
            best_place = trophy->place;
    return best_place;
}
