#include "profile/daily.h"

#include <stdio.h>
#include <string.h>
#include <strings.h>
#include <time.h>

static const char name_prefix[] = "daily", title_prefix[] = "Daily race ";

int daily_today(void)
{
    return (int)(time(NULL) / SECONDS_PER_DAY);
}

void daily_date(int day, char date[DATE_SIZE])
{
    struct tm fields;
    strftime(date, DATE_SIZE, "%Y-%m-%d", gmtime_r(&(time_t){(time_t)day * SECONDS_PER_DAY}, &fields));
}

/* timegm makes 30 February into 2 March, so a date is real only if it comes back the same. */
static bool parse_date(const char *text, int *day)
{
    struct tm fields = {0};
    char again[DATE_SIZE];
    const char *end = strptime(text, "%Y-%m-%d", &fields);
    if (!end || *end || fields.tm_year < 70)
        return false;
    *day = (int)(timegm(&fields) / SECONDS_PER_DAY);
    daily_date(*day, again);
    return strcmp(text, again) == 0;
}

bool daily_is_name(const char *name)
{
    size_t length = strlen(name_prefix);
    return strncasecmp(name, name_prefix, length) == 0 && (!name[length] || name[length] == '/');
}

struct level *daily_level(const char *name, struct error *error)
{
    const char *slash = strchr(name, '/');
    int day = daily_today();
    if (!slash || parse_date(slash + 1, &day))
        return mode_default()->competition->daily_level((time_t)day * SECONDS_PER_DAY, error);
    error_write(error, name, NOWHERE,
                "no such file, and no such day; write a date from 1970 on, as in daily/2026-12-25");
    return NULL;
}

bool daily_day_of(const struct record *record, int *day)
{
    return strncmp(record->title, title_prefix, strlen(title_prefix)) == 0 &&
           parse_date(record->title + strlen(title_prefix), day);
}

/* The par of a record's level. The first release did not note it, so then the level is made again to find it out; that
 * is 0 if the record is of other rules. */
static int par_of(const struct record *record, int day)
{
    if (record->par)
        return record->par;
    char fingerprint[FINGERPRINT_SIZE] = "";
    struct level *level = mode_default()->competition->daily_level((time_t)day * SECONDS_PER_DAY, &(struct error){0});
    if (level)
        records_fingerprint(mode_default(), level, fingerprint);
    int par = level && strcmp(fingerprint, record->level) == 0 ? level->par : 0;
    level_free(level);
    return par;
}

struct daily_result daily_result(const record_list *records, int day)
{
    struct daily_result result = {0};
    for (int i = 0; i < records->count; i++) {
        const struct record *record = &records->items[i];
        int its_day;
        if (!record->finished || record->is_contest || !daily_day_of(record, &its_day) || its_day != day)
            continue;
        int par = par_of(record, day);
        enum medal medal = medal_for(record, par);
        if (par && (!result.best || medal > result.medal || (medal == result.medal && record->count < result.best)))
            result = (struct daily_result){record->count, medal};
    }
    return result;
}

/* Whether a record is of a daily race that was finished on its own day. */
static bool is_on_its_day(const struct record *record, int *day)
{
    int played = (int)(record->time / SECONDS_PER_DAY);
    return record->finished && daily_day_of(record, day) && (record->time || parse_date(record->date, &played)) &&
           played == *day;
}

/* Records are in the order in which they were made, so those that count come day after day. */
struct streak daily_streak(const record_list *records, int today)
{
    struct streak streak = {0};
    int last = 0;
    for (int i = 0, day; i < records->count; i++) {
        if (!is_on_its_day(&records->items[i], &day) || day <= last)
            continue;
        streak.current = day == last + 1 ? streak.current + 1 : 1;
        streak.longest = int_max(streak.longest, streak.current);
        last = day;
    }
    if (last < today - 1)
        streak.current = 0;
    return streak;
}
